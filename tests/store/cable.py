"""A connection to a test's database server that breaks at a chosen word."""

import select
import socket
import socketserver
import threading
from contextlib import contextmanager


class Cable(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, server_port):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.server_port, self.port = server_port, self.server_address[1]
        self.loses_reply_to = None
        """The next request with these bytes reaches the server, but the reply never comes back."""


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        client, cable = self.request, self.server
        with socket.create_connection(("127.0.0.1", cable.server_port)) as server:
            while True:
                source = select.select([client, server], [], [])[0][0]
                if not (data := source.recv(65536)):
                    return
                (server if source is client else client).sendall(data)
                if source is client and cable.loses_reply_to and cable.loses_reply_to in data:
                    cable.loses_reply_to = None
                    server.recv(65536)
                    return


@contextmanager
def cable_to(server_port):
    with Cable(server_port) as cable:
        threading.Thread(target=cable.serve_forever, args=(0.01,)).start()
        try:
            yield cable
        finally:
            cable.shutdown()
