"""A real MQTT broker on loopback, and a subscriber to all that it carries."""

import getpass
import json
import shutil
import signal
import socket
import subprocess
import uuid

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion, MQTTProtocolVersion

from tests.prerequisites import require, require_posix
from tests.waiting import eventually


class Mosquitto:
    """`port` takes the given settings. The tests' own subscribers use another, open one."""

    def __init__(self, folder, *settings):
        self._program = shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin")
        require(self._program, "needs an MQTT broker (Debian's mosquitto)")
        self.port, self._open_port = _free_port(), _free_port()
        self.url = f"mqtt://127.0.0.1:{self.port}"
        self._config, self._subscribers = folder / "mosquitto.conf", []
        lines = [
            "per_listener_settings true",
            f"user {getpass.getuser()}",
            "log_dest none",
            f"listener {self.port} 127.0.0.1",
            *(settings or ["allow_anonymous true"]),
            f"listener {self._open_port} 127.0.0.1",
            "allow_anonymous true",
        ]
        self._config.write_text("\n".join(lines) + "\n")
        self.start()

    def start(self):
        self._process = subprocess.Popen([self._program, "-c", self._config])
        eventually(lambda: _is_listening(self._open_port))

    def stop(self):
        self._process.kill()
        self._process.wait()

    def freeze(self):
        """Its connections stay open, and what is sent to them waits in the kernel."""
        require_posix("SIGSTOP")
        self._process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._process.send_signal(signal.SIGCONT)

    def subscribe(self):
        self._subscribers.append(Subscriber(self._open_port))
        return self._subscribers[-1]

    def close(self):
        for subscriber in self._subscribers:
            subscriber.close()
        self.stop()


class Subscriber:
    def __init__(self, port):
        self.messages = []
        self.client = Client(CallbackAPIVersion.VERSION2, protocol=MQTTProtocolVersion.MQTTv5)
        self.client.on_message = lambda _, __, message: self.messages.append(message)
        self.client.connect("127.0.0.1", port)
        self.client.loop_start()
        self.client.subscribe("#", qos=1)
        self.catch_up()

    def catch_up(self):
        """Returns once all that the broker has taken so far has arrived."""
        topic = f"mark/{uuid.uuid4()}"
        self.client.publish(topic, "mark", qos=1)
        eventually(lambda: self.texts(topic))

    def texts(self, topic):
        return [message.payload.decode() for message in self.messages if message.topic == topic]

    def records(self, topic):
        return [*map(json.loads, self.texts(topic))]

    def close(self):
        self.client.disconnect()
        self.client.loop_stop()


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
