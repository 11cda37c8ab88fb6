"""A network between a browser and a server on loopback, which can be cut, delayed and hung."""

import socket
import threading
import time
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


class Proxy:
    def __init__(self, url):
        self._target = urlsplit(url)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"{self._target.scheme}://127.0.0.1:{self._listener.getsockname()[1]}"
        self._sockets, self._flowing = set(), threading.Event()
        self._flowing.set()
        self._is_cut = False
        self._lost_answers, self._held = [], {}
        self.requests = []
        """The first line of each."""
        threading.Thread(target=self._accept, daemon=True).start()

    @contextmanager
    def cut(self):
        """Every connection is dropped, and so is each new one."""
        self._is_cut = True
        self._drop(*self._sockets)
        try:
            yield
        finally:
            self._is_cut = False

    @contextmanager
    def hung(self):
        """Connections stay open, and all that they carry arrives afterwards."""
        self._flowing.clear()
        try:
            yield
        finally:
            self._flowing.set()

    @contextmanager
    def delaying(self, request):
        """Requests that begin so wait until the block ends."""
        released = self._held[request.encode()] = threading.Event()
        try:
            yield
        finally:
            del self._held[request.encode()]
            released.set()

    def lose_answer_to(self, request):
        """The next request that begins so reaches the server, and its answer does not return."""
        self._lost_answers.append(request.encode())

    def close(self):
        self._drop(self._listener, *self._sockets)
        self._flowing.set()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                threading.Thread(target=self._link, args=(client,), daemon=True).start()

    def _link(self, client):
        server, losing = socket.socket(), threading.Event()
        self._sockets |= {client, server}
        for end in (client, server):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

        def requests():
            with suppress(OSError):
                while data := client.recv(2**16):
                    self._inspect(data, losing)
                    self._flowing.wait()
                    server.sendall(data)
            self._drop(client, server)

        with suppress(OSError):
            if not self._is_cut:
                server.connect((self._target.hostname, self._target.port))
                threading.Thread(target=requests, daemon=True).start()
                while data := server.recv(2**16):
                    if losing.is_set():
                        # Half an answer, since a browser would send again after none at all.
                        client.sendall(data[:12])
                        time.sleep(0.05)
                        break
                    self._flowing.wait()
                    client.sendall(data)
        self._drop(client, server)

    def _inspect(self, data, losing):
        if b" HTTP/1.1\r\n" in data[:2000]:
            self.requests.append(data.partition(b"\r\n")[0].decode())
        for request, released in [*self._held.items()]:
            if data.startswith(request):
                released.wait()
        if lost := next((each for each in self._lost_answers if data.startswith(each)), None):
            self._lost_answers.remove(lost)
            losing.set()

    def _drop(self, *ends):
        for end in ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()
            self._sockets.discard(end)
