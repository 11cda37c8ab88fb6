"""Posts grants and events, signed as Standard Webhooks are."""

import asyncio
import base64
import json
from datetime import UTC, datetime
from pathlib import Path

import httpx
import standardwebhooks

from thermear.service.access import Grant
from thermear.service.outputs.output import AuditedOutput, Record, grant_record
from thermear.site.folders import kept_secret

SECRET_FILE, SECRET_PREFIX = "webhook.secret", "whsec_"


class Webhook(AuditedOutput):
    def __init__(self, home: Path, url: str) -> None:
        self._url, self._signer = url, _signer(home / SECRET_FILE)
        self._tls = httpx.create_ssl_context(trust_env=False)
        self._tls.load_default_certs()  # the system's, which is where a private CA is installed

    def send_grant(self, grant: Grant) -> None:
        self._send("grant", f"grant_{grant.event.id}", grant_record(grant), grant.left_s)

    def send_event(self, record: Record, within_s: float) -> None:
        self._send(record["kind"], record["id"], record, within_s)

    def close(self) -> None:
        """No connection outlasts its message."""

    def _send(self, kind: str, message_id: str, record: Record, within_s: float) -> None:
        body = json.dumps({"type": kind, "timestamp": record["time"], "data": record})
        sent = datetime.now(UTC)
        headers = {
            "content-type": "application/json",
            "webhook-id": message_id,
            "webhook-timestamp": str(int(sent.timestamp())),
            "webhook-signature": self._signer.sign(message_id, sent, body),
        }
        try:
            # httpx's own timeouts are for each read, so a receiver that drips would never meet one.
            status = asyncio.run(asyncio.wait_for(self._post(body, headers), within_s))
        except TimeoutError as error:
            raise ConnectionError("The receiver did not answer in time.") from error
        except (httpx.HTTPError, OSError) as error:
            cause = (str(error) or type(error).__name__).rstrip(".")
            raise ConnectionError(f"The receiver cannot be reached: {cause}.") from error
        if not httpx.codes.is_success(status):
            raise ConnectionError(f"The receiver answered {status}.")

    async def _post(self, body: str, headers: dict[str, str]) -> int:
        async with (
            # A proxy from the environment would be shown every name.
            httpx.AsyncClient(verify=self._tls, timeout=None, trust_env=False) as client,
            # Streaming leaves the answer's body unread, however long it is.
            client.stream("POST", self._url, content=body, headers=headers) as response,
        ):
            return response.status_code


def _signer(file: Path) -> standardwebhooks.Webhook:
    try:
        key = base64.b64decode(kept_secret(file, SECRET_PREFIX).removeprefix(SECRET_PREFIX) + "==")
    except ValueError:
        key = b""
    if not key:
        raise ValueError(
            f"{file} is empty or damaged. Restore it, or delete it and give each receiver the new "
            "secret that Thermear then makes."
        )
    return standardwebhooks.Webhook(key)
