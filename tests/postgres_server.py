"""A throwaway PostgreSQL server on loopback, and a PgBouncer before it, run from the installed binaries.

New databases are used by a role that has only the rights that the manual asks for.
"""

import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

MISSING = "PostgreSQL's initdb is neither on PATH nor in /usr/lib/postgresql. Run 'make postgres'."
MISSING_PGBOUNCER = "pgbouncer is neither on PATH nor in /usr/sbin. Run 'make postgres'."
ROLE, SCHEMA = "assistant", "chat"

# The log is still written at each commit, so a server that is killed recovers all that it acknowledged.
_THROWAWAY = {
    "fsync": "off",
    "full_page_writes": "off",
    "wal_level": "minimal",
    "max_wal_senders": 0,
    "wal_init_zero": "off",
    "autovacuum": "off",
}

# Round robin gives each transaction another session, so anything that is left in one shows.
_PGBOUNCER = """
[databases]
* = host=127.0.0.1 port={server_port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = plain
auth_file = users.txt
pool_mode = transaction
server_round_robin = 1
server_login_retry = 0
max_client_conn = 500
"""


def binaries():
    """The folder that holds initdb, or None."""
    packaged = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda p: float(p.parts[-3]))
    found = shutil.which("initdb") or (packaged and packaged[-1])
    return Path(found).resolve().parent if found else None


def pgbouncer():
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    def __init__(self, folder, durable):
        self.folder, self.data, self.log = folder, folder / "data", folder / "postgres.log"
        self.password, self.process = secrets.token_hex(16), None
        self._options = [] if durable else [f"--{name}={value}" for name, value in _THROWAWAY.items()]
        self.port, self._pooler, self._pooler_port = free_port(), None, None
        self._as = {"cwd": folder}
        (folder / "password").write_text(self.password)
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            self._as |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            for path in (folder, folder / "password"):
                os.chown(path, nobody.pw_uid, nobody.pw_gid)
        options = ["-U", "parlance", "--pwfile=password", "-A", "password", "-E", "UTF8", "--locale=C", "-N"]
        self.run(binaries() / "initdb", "-D", self.data, *options)

    def run(self, *command):
        """Run a command as the server's user."""
        done = subprocess.run(command, capture_output=True, text=True, **self._as)
        if done.returncode:
            raise RuntimeError(f"{command[0]} failed: {done.stderr}")

    def url(self, database, role="parlance", *, pooled=False):
        """By default, the superuser's."""
        port = self._start_pooler() if pooled else self.port
        return f"postgresql://{role}:{self.password}@127.0.0.1:{port}/{database}"

    def start(self):
        address = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        command = [binaries() / "postgres", "-D", self.data, *address, *self._options]
        self.process = self._spawn(command, self.log)
        self._wait_for(self.process, self.url("postgres"), self.log)

    def _start_pooler(self):
        if self._pooler is None:
            self._pooler_port, log = free_port(), self.folder / "pgbouncer.log"
            settings = _PGBOUNCER.format(server_port=self.port, port=self._pooler_port)
            (self.folder / "pgbouncer.ini").write_text(settings)
            (self.folder / "users.txt").write_text(f'"{ROLE}" "{self.password}"\n')
            self._pooler = self._spawn([pgbouncer(), "pgbouncer.ini"], log)
            self._wait_for(self._pooler, self.url("postgres", ROLE, pooled=True), log)
        return self._pooler_port

    def _spawn(self, command, log):
        with log.open("ab") as file:
            return subprocess.Popen(command, stdout=file, stderr=file, **self._as)

    def _wait_for(self, process, url, log):
        deadline = time.monotonic() + 120
        while True:
            try:
                return psycopg.connect(url).close()
            except psycopg.OperationalError:
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(
                        f"{process.args[0]} did not start:\n{log.read_text()[-2000:]}"
                    ) from None
                time.sleep(0.05)

    def stop_pooler(self):
        if self._pooler:
            self._pooler.kill()
            self._pooler.wait()

    def stop(self):
        """At once and with no checkpoint, so that the next start recovers as after a crash."""
        if self.process:
            self.process.send_signal(signal.SIGQUIT)
            self.process.wait()

    def execute(self, statement, database="postgres"):
        with psycopg.connect(self.url(database), autocommit=True) as connection:
            connection.execute(statement)

    def create(self, name, template="template0", *, pooled=False):
        # Since version 15 the default is to copy page by page, through the log.
        has_strategy = int((self.data / "PG_VERSION").read_text()) >= 15
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template}" + " STRATEGY FILE_COPY" * has_strategy)
        if template == "template0":
            self.empty(name)
        return self.url(name, ROLE, pooled=pooled)

    def empty(self, name):
        """Leave one empty schema, which the role does not own."""
        self.execute(
            f"DROP SCHEMA IF EXISTS public, {SCHEMA} CASCADE; CREATE SCHEMA {SCHEMA}; "
            f"GRANT USAGE, CREATE ON SCHEMA {SCHEMA} TO {ROLE}",
            name,
        )

    @contextmanager
    def database(self, template="template0", *, pooled=False):
        """Yield the URL of a new database."""
        name = f"test_{secrets.token_hex(6)}"
        try:
            yield self.create(name, template, pooled=pooled)
        finally:
            self.execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")


@contextmanager
def throwaway_postgres(*, durable=False):
    # Not under pytest's own folder, which another user cannot enter.
    with tempfile.TemporaryDirectory(prefix="parlance-postgres-") as folder:
        server = Postgres(Path(folder), durable)
        try:
            server.start()
            server.execute(
                f"CREATE ROLE {ROLE} LOGIN PASSWORD '{server.password}'; "
                f"ALTER ROLE {ROLE} SET search_path = {SCHEMA}"
            )
            if not durable:
                with suppress(psycopg.Error):  # Not every server has LZ4, which stores models much faster.
                    server.execute(f"ALTER ROLE {ROLE} SET default_toast_compression = lz4")
            yield server
        finally:
            server.stop_pooler()
            server.stop()
