"""A PostgreSQL server of the tests' own, on loopback, which is thrown away afterwards."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

from tests.support import sql

PASSWORD = "made-up-password"


def _programs():
    """Debian keeps the server's programs off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    found = shutil.which("initdb") or (debian and debian[-1])
    if not found:
        raise RuntimeError("--postgres needs PostgreSQL's server installed, and initdb was not found")
    return Path(found).resolve().parent


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Cluster:
    def __enter__(self):
        self._programs, self._numbers, self.port = _programs(), count(1), free_port()
        self._folder = Path(tempfile.mkdtemp(prefix="lastgasp-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        (self._folder / "password").write_text(PASSWORD)
        if self._user:
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, self._user)
        self._run("initdb", "--username=lastgasp", "--pwfile=password", "--auth=md5", "--no-sync", "--encoding=UTF8")
        settings = {"listen_addresses": "127.0.0.1", "port": self.port, "unix_socket_directories": "", "fsync": "off"}
        with (self._folder / "data" / "postgresql.conf").open("a") as file:
            file.writelines(f"{name} = '{value}'\n" for name, value in settings.items())
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log=log")

    def crash(self):
        self._run("pg_ctl", "stop", "--mode=immediate", "--wait")

    def _run(self, program, *arguments):
        command = [self._programs / program, "--pgdata=data", *arguments]
        done = subprocess.run(command, cwd=self._folder, user=self._user, capture_output=True, text=True, check=False)
        if done.returncode:
            raise RuntimeError(f"{program} failed:\n{done.stderr}")

    def url(self, name):
        return f"postgresql://lastgasp:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"games{next(self._numbers)}"
        sql.query(self.url("postgres"), f"CREATE DATABASE {name}")
        return self.url(name)

    def drop(self, url):
        sql.disconnect(url)
        sql.query(self.url("postgres"), f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")
