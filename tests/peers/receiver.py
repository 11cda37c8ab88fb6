"""A webhook's receiver on loopback, which can be made to fail."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer


class Receiver(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/door"
        self.status = 204
        self.taken, self.refused = [], []
        """Each post's body and headers."""
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        status = self.server.status
        post = (self.rfile.read(int(self.headers["content-length"])), dict(self.headers))
        (self.server.taken if status < 300 else self.server.refused).append(post)
        self.send_response(status)
        self.end_headers()

    def log_message(self, *_):
        pass
