"""A real PostgreSQL on loopback, in a folder of its own."""

import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

from tests.prerequisites import require, require_posix


class Postgres:
    def __init__(self):
        require_posix("users, to run a server as")
        found = [*Path("/usr/lib/postgresql").glob("*/bin/initdb"), shutil.which("initdb")][0]
        require(found, "needs PostgreSQL (Debian's postgresql)")
        self._programs = Path(found).parent
        self._folder = Path(tempfile.mkdtemp(prefix="thermear-postgres-"))
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self._databases = 0
        self._run("initdb", "-D", self._folder, "-U", "gate", "-A", "trust", "-E", "UTF8", "-N")
        self.start()

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync=off"
        self._run("pg_ctl", "start", "-D", self._folder, "-o", options, "-l", self._folder / "log")

    def stop(self):
        """As in a power cut."""
        self._run("pg_ctl", "stop", "-D", self._folder, "-m", "immediate")

    def new_database(self):
        self._databases += 1
        name = f"thermear{self._databases}"
        self._run("createdb", "-h", "127.0.0.1", "-p", self.port, "-U", "gate", name)
        return f"postgresql://gate:hunter2@127.0.0.1:{self.port}/{name}"

    def close(self):
        self.stop()
        shutil.rmtree(self._folder)

    def _run(self, program, *arguments):
        command = [self._programs / program, *map(str, arguments)]
        subprocess.run(
            command, check=True, user=self._user, cwd=self._folder, stdout=subprocess.DEVNULL
        )
