"""A webhook's receiver on loopback, which can be made to fail."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Receiver(ThreadingHTTPServer):
    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"http{'s' * bool(tls)}://127.0.0.1:{self.server_port}/door"
        self.status = 204
        self.drips = False
        """Whether it answers with an endless heading, a byte at a time."""
        self.taken, self.refused = [], []
        """Each post's body and headers."""
        self.on_taken = lambda body: None
        self.closed = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def messages(self, *types):
        """Those that it took."""
        everything = [json.loads(body) for body, _ in self.taken]
        return [message for message in everything if not types or message["type"] in types]

    def close(self):
        self.closed.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, status = self.server, self.server.status
        post = (self.rfile.read(int(self.headers["content-length"])), dict(self.headers))
        if server.drips:
            with suppress(OSError):
                self.wfile.write(b"HTTP/1.1 204 No Content\r\nSlow: ")
                while not server.closed.wait(0.05):
                    self.wfile.write(b"x")
            return
        (server.taken if status < 300 else server.refused).append(post)
        if status < 300:
            server.on_taken(post[0])
        self.send_response(status)
        self.end_headers()

    def log_message(self, *_):
        pass
