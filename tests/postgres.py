"""A throw-away PostgreSQL server on loopback, for tests and benchmarks."""

import itertools
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psycopg2

_START_SECONDS = 120


def find_programs():
    """The folder that holds `initdb`, or None. Debian keeps it off the PATH."""
    on_path = shutil.which("initdb")
    found = [Path(on_path).resolve()] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].parent if found else None


class PostgresServer:
    """Runs inside a `with` block. Without `durable`, commits do not wait for the disk."""

    def __init__(self, durable=True, parent=None):
        self._programs, self._parent = find_programs(), parent
        if self._programs is None:
            raise FileNotFoundError("PostgreSQL is not installed: initdb was not found.")
        self._durable, self._password, self._numbers = durable, secrets.token_hex(12), itertools.count()
        # PostgreSQL refuses to run as root.
        self._user = {"user": "nobody", "extra_groups": []} if os.geteuid() == 0 else {}
        self._process = None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="moodwell-postgres-", dir=self._parent))
        self.log = self.folder / "log"
        try:
            self._create()
            self.start()
            self.run(f"CREATE ROLE moodwell LOGIN PASSWORD '{self._password}'")
            self.run("ALTER ROLE moodwell SET log_min_error_statement = panic")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_error):
        self.stop(crash=True)
        shutil.rmtree(self.folder)

    def new_database(self, options=""):
        """The URL of an empty database, whose owner is no superuser."""
        name = f"moodwell_{next(self._numbers)}"
        self.run(f"CREATE DATABASE {name} OWNER moodwell {options}")
        return self.url(name)

    def url(self, database, user="moodwell"):
        return f"postgresql://{user}:{self._password}@127.0.0.1:{self.port}/{database}"

    def run(self, statement, database="postgres"):
        """As the superuser."""
        with closing(psycopg2.connect(self.url(database, "postgres"))) as connection:
            connection.autocommit = True
            with connection.cursor() as cursor:
                cursor.execute(statement)
                return cursor.fetchall() if cursor.description else None

    def start(self):
        settings = {"listen_addresses": "127.0.0.1", "port": self.port, "unix_socket_directories": ""}
        # An odd zone, so that anything that leans on the server's shows.
        settings |= {"timezone": "Pacific/Chatham", "fsync": "on" if self._durable else "off"}
        command = [self._programs / "postgres", "-D", "data", *(f"--{k}={v}" for k, v in settings.items())]
        with self.log.open("ab") as log:
            self._process = subprocess.Popen(command, cwd=self.folder, stdout=log, stderr=log, **self._user)
        deadline = time.monotonic() + _START_SECONDS
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                self.run("SELECT 1")
                return
            except psycopg2.OperationalError:
                time.sleep(0.05)
        raise RuntimeError(f"PostgreSQL did not start:\n{self.log.read_text()}")

    def stop(self, crash=False):
        """After a `crash`, the next start has to recover from the write-ahead log."""
        if self._process:
            self._process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
            self._process.wait()
            self._process = None

    @property
    def is_running(self):
        return self._process is not None and self._process.poll() is None

    def restart(self, crash=False):
        self.stop(crash)
        self.start()

    @contextmanager
    def frozen(self):
        """The server keeps its connections open, and answers nothing on them."""
        clients = self.run("SELECT pid FROM pg_stat_activity WHERE usename = 'moodwell'")
        processes = [self._process.pid, *(pid for (pid,) in clients)]
        try:
            _signal(processes, signal.SIGSTOP)
            yield
        finally:
            _signal(processes, signal.SIGCONT)

    def _create(self):
        (self.folder / "password").write_text(self._password)
        for path in (self.folder, self.folder / "password") if self._user else ():
            shutil.chown(path, self._user["user"])
        options = "-D data -U postgres -A scram-sha-256 --pwfile password -E UTF8 --locale C --no-sync"
        command = [self._programs / "initdb", *options.split()]
        subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, **self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]


def _signal(processes, number):
    for pid in processes:
        with suppress(ProcessLookupError):
            os.kill(pid, number)
