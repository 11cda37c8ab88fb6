"""Publishes grants and events to an MQTT 5 broker."""

import json
import socket
import ssl
import struct
import threading
import time
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion, MQTTProtocolVersion
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties
from paho.mqtt.reasoncodes import ReasonCode
from pydantic import AnyUrl

from thermear.service.access import Grant
from thermear.service.outputs.output import AuditedOutput, Record, grant_record
from thermear.service.outputs.topics import Topics
from thermear.service.worker import Worker
from thermear.settings import Settings

_ANSWER_S = 3.0
_KEEPALIVE_S = 5
_CONNECTED = 0
"""Stands for a message id, in the broker's answer to connecting."""


class Mqtt(AuditedOutput):
    def __init__(self, settings: Settings, client_id: str, is_watching: Callable[[], bool]) -> None:
        assert settings.mqtt
        self._url, self._client_id, self._is_watching = settings.mqtt, client_id, is_watching
        self._tls = _tls_context(settings) if self._url.scheme == "mqtts" else None
        self._topics, prefix = Topics(settings.gate), settings.mqtt_discovery
        self._discovery = self._topics.discovery(prefix) if prefix else {}
        self._session: _Session | None = None
        self._said_watching: bool | None = None
        self._worker = Worker("MQTT", self._keep_connected, 0.5)
        self._worker.start()

    @property
    def fault(self) -> str | None:
        if (session := self._session) and not session.is_lost:
            return None
        return self._worker.fault or "The broker is not connected."

    def send_grant(self, grant: Grant) -> None:
        """At QoS 0, which a broker keeps for no absent subscriber."""
        session, left_s = self._tried(grant.left_s)
        if grant.is_withdrawn:
            raise ConnectionError("The grant was withdrawn.")
        session.publish_briefly(self._topics.grant, _payload(grant_record(grant)), left_s)
        self._tried(_ANSWER_S)  # its answer shows that the grant arrived

    def send_event(self, record: Record, within_s: float) -> None:
        session, left_s = self._tried(within_s)
        session.publish(self._topics.event, _payload(record), left_s)

    def close(self) -> None:
        self._worker.close(patience_s=0.5)
        self._drop()

    def _tried(self, within_s: float) -> tuple["_Session", float]:
        """A session that has just answered, and the time that is left.

        What is written to a stalled link would arrive when it recovers, however late.
        """
        if (session := self._session) is None or session.is_lost:
            raise ConnectionError(self.fault)
        deadline_s = time.monotonic() + within_s
        session.retain(self._topics.availability, "online", within_s)
        if (left_s := deadline_s - time.monotonic()) <= 0:
            raise ConnectionError("The broker did not answer in time.")
        return session, left_s

    def _keep_connected(self) -> None:
        try:
            if (session := self._session) is None or session.is_lost:
                self._drop()
                session = self._connect()
            if (watching := self._is_watching()) != self._said_watching:
                session.retain(self._topics.watching, "ON" if watching else "OFF")
                self._said_watching = watching
        finally:
            if self._worker.closing:
                self._drop()

    def _connect(self) -> "_Session":
        session = _Session(self._client_id)
        try:
            session.connect(self._url, self._tls, self._topics.availability)
            for topic, entity in self._discovery.items():
                session.retain(topic, json.dumps(entity))
            session.retain(self._topics.availability, "online")
        except BaseException:
            session.close()
            raise
        self._session, self._said_watching = session, None
        return session

    def _drop(self) -> None:
        session, self._session = self._session, None
        if session:
            session.close()


class _Session:
    """One connection. A client that reconnected would send its old messages again, late."""

    def __init__(self, client_id: str) -> None:
        self.is_lost = False
        self._answers: dict[int, ReasonCode] = {}
        self._answered, self._closing = threading.Condition(), threading.Lock()
        client = self._client = Client(
            CallbackAPIVersion.VERSION2,
            client_id,
            protocol=MQTTProtocolVersion.MQTTv5,
            reconnect_on_failure=False,
        )
        client.on_connect = lambda _, __, ___, code, ____: self._note(_CONNECTED, code)
        client.on_publish = lambda _, __, mid, code, ___: self._note(mid, code)
        client.on_disconnect = self._note_loss

    def connect(self, url: AnyUrl, tls: ssl.SSLContext | None, will_topic: str) -> None:
        client, port = self._client, url.port or (8883 if tls else 1883)
        client.connect_timeout = _ANSWER_S
        client.will_set(will_topic, "offline", qos=1, retain=True)
        if url.username:
            client.username_pw_set(unquote(url.username), url.password and unquote(url.password))
        if tls:
            client.tls_set_context(tls)
        try:
            client.connect(str(url.host).strip("[]"), port, _KEEPALIVE_S, clean_start=True)
        except OSError as error:
            cause = (error.strerror or str(error)).rstrip(".")
            message = f"The broker at {url.host}:{port} cannot be reached: {cause}."
            raise ConnectionError(message) from error
        if isinstance(link := client.socket(), socket.socket):
            link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            # Closing then discards what is unsent.
            link.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        client.loop_start()
        self._await(_CONNECTED, _ANSWER_S, "the connection")

    def publish(self, topic: str, payload: str, within_s: float) -> None:
        self._await(self._client.publish(topic, payload, qos=1).mid, within_s, topic)

    def retain(self, topic: str, payload: str, within_s: float = _ANSWER_S) -> None:
        self._await(self._client.publish(topic, payload, qos=1, retain=True).mid, within_s, topic)

    def publish_briefly(self, topic: str, payload: str, within_s: float) -> None:
        expiring = Properties(PacketTypes.PUBLISH)  # type: ignore[no-untyped-call]
        expiring.MessageExpiryInterval = max(int(within_s), 1)
        self._await(self._client.publish(topic, payload, properties=expiring).mid, within_s, topic)

    def close(self) -> None:
        """The broker then publishes the will."""
        self.is_lost = True
        with self._closing:
            with_will = ReasonCode(PacketTypes.DISCONNECT, "Disconnect with will message")
            self._client.disconnect(with_will)
            self._client.loop_stop()

    def _await(self, message_id: int, within_s: float, subject: str) -> None:
        with self._answered:
            self._answered.wait_for(lambda: message_id in self._answers or self.is_lost, within_s)
            code = self._answers.pop(message_id, None)
        if code is None:
            cause = "closed the connection" if self.is_lost else "did not answer in time"
            self.close()
            raise ConnectionError(f"The broker {cause}.")
        if code.is_failure:
            raise ConnectionError(f"The broker refused {subject}: {code}.")

    def _note(self, message_id: int, code: ReasonCode) -> None:
        with self._answered:
            self._answers[message_id] = code
            self._answered.notify_all()

    def _note_loss(self, *_: Any) -> None:
        with self._answered:
            self.is_lost = True
            self._answered.notify_all()


def _payload(record: Record) -> str:
    """Home Assistant needs the `event_type`."""
    return json.dumps({"event_type": record["access"]} | record)


def _tls_context(settings: Settings) -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(cafile=settings.mqtt_ca)
        if settings.mqtt_cert:
            context.load_cert_chain(settings.mqtt_cert, settings.mqtt_key)
    except OSError as error:
        raise ValueError(f"Cannot load mqtt_ca, mqtt_cert or mqtt_key: {error}.") from error
    return context
