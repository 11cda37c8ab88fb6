"""Posts passages from the outbox, at least once each, signed as Standard Webhooks are."""

import json
from datetime import UTC, datetime
from pathlib import Path

import httpx
import standardwebhooks

from thermear.service.worker import Worker
from thermear.site.folders import kept_secret
from thermear.site.store.database import DatabaseFailure, explain
from thermear.site.store.events import Event
from thermear.site.store.outbox import Outbox

SECRET_FILE, SECRET_PREFIX = "webhook.secret", "whsec_"
_TIMEOUT_S = 5.0


class Webhook:
    def __init__(self, home: Path, url: str, outbox: Outbox) -> None:
        self._url, self._outbox = url, outbox
        secret = kept_secret(home / SECRET_FILE, SECRET_PREFIX)
        self._signer = standardwebhooks.Webhook(secret)
        # A proxy from the environment would be shown every name.
        self._client = httpx.Client(timeout=_TIMEOUT_S, trust_env=False)
        self._worker = Worker("Webhook", self._deliver_one, 1.0, self._explain)
        self.fault: str | None = None
        """Why the last delivery failed, if it did."""
        self._worker.start()

    def wake(self) -> None:
        self._worker.wake()

    def close(self) -> None:
        self._worker.close(patience_s=0.5)
        self._client.close()

    def _deliver_one(self) -> bool:
        if (event := self._outbox.next_due()) is None:
            if self.fault:
                raise ConnectionError(self.fault)
            return False
        try:
            self._post(event)
        except (httpx.HTTPError, ConnectionError) as error:
            self.fault = f"The receiver did not take an event: {error or type(error).__name__}"
            self._outbox.postpone(event.id)
            raise ConnectionError(self.fault) from error
        self.fault = None
        self._outbox.remove(event.id)
        return True

    def _post(self, event: Event) -> None:
        record = event.record()
        body = json.dumps({"type": event.kind, "timestamp": record["time"], "data": record})
        sent = datetime.now(UTC)
        headers = {
            "content-type": "application/json",
            "webhook-id": event.id,
            "webhook-timestamp": str(int(sent.timestamp())),
            "webhook-signature": self._signer.sign(event.id, sent, body),
        }
        # Streaming leaves the answer's body unread, however long it is.
        with self._client.stream("POST", self._url, content=body, headers=headers) as response:
            if not response.is_success:
                raise ConnectionError(f"it answered {response.status_code}")

    def _explain(self, error: Exception) -> str:
        from_database = isinstance(error, DatabaseFailure)
        return explain(self._outbox.engine, error) if from_database else str(error)
