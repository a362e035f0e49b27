"""nginx with the shipped nginx.conf, in front of `bande serve` with the systemd unit's settings."""

import re
from contextlib import contextmanager

from game.mace import beacon
from tests import needs
from tests.deploy import checkout
from tests.deploy.hosting import CERTIFICATES, Site, free_ports, running, self_signed
from tests.server import Server

BUFFERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def behind_nginx(edits=None, **settings):
    """`edits` are further replacements in nginx.conf."""
    nginx = needs.program("nginx")
    unit = (checkout.SOURCE / "deploy/bande.service").read_text()
    given = dict(re.findall(r"^Environment=(?!BANDE_DATA|BANDE_MACE_PORT)(\w+)=(.*)", unit, re.MULTILINE))
    with checkout.public_folder() as folder:
        home = checkout.install(folder / "bande")
        (folder / "www").mkdir()
        # Debian builds nginx with these paths below /var.
        paths = "".join(f"{name}_temp_path {folder / name};\n" for name in BUFFERS)
        (folder / "paths.conf").write_text(paths + "include /etc/nginx/mime.types;\n")
        checkout.publish(folder)
        tls = self_signed(folder)
        with Server(folder, **given, **settings) as server:
            plain, secure = free_ports(2)
            duel = beacon.last(server.hall()) if "BANDE_MACE_PORT" in settings else None
            replacements = {
                "listen 80": f"listen 127.0.0.1:{plain}",
                "listen 443": f"listen 127.0.0.1:{secure}",
                "[::]:80": f"127.0.0.2:{plain}",
                "[::]:443": f"127.0.0.2:{secure}",
                "127.0.0.1:8000;": f"127.0.0.1:{server.port};",
                "127.0.0.1:8001;": f"127.0.0.1:{duel.port if duel else server.port};",
                CERTIFICATES: folder,
                "/etc/nginx/mime.types": folder / "paths.conf",
                "/opt/bande": home,
                "/run/": f"{folder}/",
                "/var/log/nginx": folder,
                "/var/www/html": folder / "www",
                **(edits or {}),
            }
            (folder / "nginx.conf").write_text(checkout.adapted("nginx.conf", replacements))
            with running([nginx, "-c", folder / "nginx.conf", "-g", "daemon off;"], secure, folder):
                url, plain_url = f"https://127.0.0.1:{secure}", f"http://127.0.0.1:{plain}"
                yield Site(url, server.data, folder, tls, plain_url, server.port)
