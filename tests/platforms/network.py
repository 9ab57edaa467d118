"""All the network that the browsers get: a SOCKS 5 proxy that leads to our server and no further.

It gives the server a name, so that its pages are not a secure context, as on a home network.
"""

import select
import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer

HOST_NAME = "game.test"

_NO_PASSWORD = b"\x05\x00"
_CONNECTED = b"\x05\x00\x00\x01" + bytes(6)
_FORBIDDEN = b"\x05\x02\x00\x01" + bytes(6)
_BY_NAME = 3


class _Tunnel(StreamRequestHandler):
    rbufsize = 0  # What follows the handshake is read from the socket itself.
    disable_nagle_algorithm = True

    def handle(self):
        # Browsers open connections in advance, and drop them at any point.
        with suppress(ConnectionError, ValueError):
            host, port = self._destination()
            if host != HOST_NAME:
                self.server.refused.add(host)
            if (host, port) != (HOST_NAME, self.server.open_port):
                self.wfile.write(_FORBIDDEN)
                return
            with socket.create_connection(("127.0.0.1", port)) as upstream:
                self.wfile.write(_CONNECTED)
                _relay(self.connection, upstream)

    def _destination(self):
        read = self.rfile.read
        _version, method_count = read(2)
        read(method_count)
        self.wfile.write(_NO_PASSWORD)
        _version, _command, _reserved, address_type = read(4)
        if address_type != _BY_NAME:
            return "a numeric address", 0
        (length,) = read(1)
        return read(length).decode(), int.from_bytes(read(2))


def _relay(one, other):
    while True:
        for source in select.select([one, other], [], [])[0]:
            if not (data := source.recv(65536)):
                return
            (other if source is one else one).sendall(data)


class Network(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Tunnel)
        self.port = self.server_address[1]
        self.open_port = None
        self.refused = set()


@contextmanager
def closed_network():
    with Network() as network:
        threading.Thread(target=network.serve_forever).start()
        try:
            yield network
        finally:
            network.shutdown()
