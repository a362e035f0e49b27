"""Mace Duel beside the Apache virtual host."""

import json

from websockets.sync.client import connect

from app import open_hall
from game.mace import beacon
from game.web.config import Config
from tests.deploy.apache import virtual_host
from tests.deploy.checkout import give_to_web_user
from tests.deploy.hosting import running
from tests.server import BANDE, START_SECONDS, wait_for


def test_apache_passes_the_socket_to_bande_mace(packages):
    with virtual_host(packages) as site:
        guest = site.visitor()
        guest.session()
        hall = open_hall(Config(data=site.data))
        command = [BANDE, "mace", "--port", str(site.duel_port)]
        with running(command, site.duel_port, site.folder, {"BANDE_DATA": str(site.data)}):
            wait_for(lambda: beacon.current(hall), "the duel's signal")
            give_to_web_user(site.data)
            url = guest.do("/api/mace/ticket")["url"]
            with connect(url, origin=site.url, ssl=site.tls, proxy=None) as line:
                assert line.remote_address[1] == site.port
                assert json.loads(line.recv(START_SECONDS))["type"] == "hello"
