"""A webhook receiver that runs a command, such as one that pulses a relay, for each grant.

    python relay.py HOME/webhook.secret -- gpioset --mode=time --sec=3 gpiochip0 17=1

It needs `pip install standardwebhooks`, and a clock that agrees with the gate's.
"""

import argparse
import subprocess
import threading
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from standardwebhooks import Webhook, WebhookVerificationError

parser = argparse.ArgumentParser(description="Runs a command for each grant.")
parser.add_argument("secret", type=Path, help="a copy of the gate's webhook.secret")
parser.add_argument("command", nargs="+")
parser.add_argument("--host", default="127.0.0.1")
parser.add_argument("--port", type=int, default=8641)
options = parser.parse_args()
verifier = Webhook(options.secret.read_text().strip())
expiries: dict[str, datetime] = {}
"""Of the grants that have opened the door, by id."""
deciding = threading.Lock()


def opens(grant: dict[str, str]) -> bool:
    """Only the first time that it comes, and only before it expires."""
    with deciding:
        now, expires = datetime.now(UTC), datetime.fromisoformat(grant["expires"])
        for old in [old for old, expiry in expiries.items() if expiry < now]:
            del expiries[old]
        is_new = grant["id"] not in expiries
        expiries[grant["id"]] = expires
        return is_new and now < expires


class Handler(BaseHTTPRequestHandler):
    timeout = 5

    def do_POST(self) -> None:
        try:
            body = self.rfile.read(min(abs(int(self.headers["content-length"] or 0)), 2**16))
            message = verifier.verify(body, dict(self.headers))
        except (WebhookVerificationError, ValueError):
            self.send_error(401)
            return
        if message["type"] == "grant" and opens(grant := message["data"]):
            print(f"Opening for {grant['person']} at {grant['source']}", flush=True)
            threading.Thread(target=subprocess.run, args=[options.command]).start()
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_: object) -> None:
        pass


with ThreadingHTTPServer((options.host, options.port), Handler) as server:
    print(f"Listening at http://{options.host}:{server.server_port}/", flush=True)
    server.serve_forever()
