"""Real database servers from the system's packages, each on loopback and in a folder of its own."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psycopg
import pymysql

from tests import needs
from tests.deploy.hosting import free_ports
from tests.server import wait_for

PASSWORD = "p@ss:word/of the database"
IN_URL = "p%40ss%3Aword%2Fof%20the%20database"
# Neither server runs as root.
AS_USER = {"user": "nobody", "group": "nogroup", "extra_groups": []} if os.geteuid() == 0 else {}


class DatabaseServer:
    def __init__(self, folder):
        self.folder = folder
        [self.port] = free_ports(1)
        self.process = None
        self._made, self._spare = 0, []

    @classmethod
    @contextmanager
    def running(cls):
        with tempfile.TemporaryDirectory(prefix="bande-") as folder:
            if AS_USER:
                shutil.chown(folder, AS_USER["user"])
            server = cls(Path(folder))
            server.install()
            try:
                server.start()
                yield server
            finally:
                server.crash()

    def start(self):
        log = self.folder / "server.log"
        with log.open("a") as output:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, stdout=output, stderr=output, **AS_USER
            )

        def answers():
            assert self.process.poll() is None, log.read_text()
            with suppress(psycopg.OperationalError, pymysql.OperationalError), closing(self.connect()):
                return True
            return False

        wait_for(answers, "the database")

    def crash(self):
        if self.process:
            self.process.send_signal(self.CRASH)
            self.process.wait()

    @contextmanager
    def down(self):
        """Stopped with no warning and no checkpoint, and started again afterwards."""
        self.crash()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def empty_database(self):
        """Gives its URL. It is used again afterwards, as each new one is hundreds of files."""
        if self._spare:
            name = self._spare.pop()
            self.empty(name)
        else:
            self._made += 1
            name = f"hall{self._made}"
            self.execute(f"CREATE DATABASE {name}")
        yield f"{self.SCHEME}://bande:{IN_URL}@127.0.0.1:{self.port}/{name}"
        self._spare.append(name)

    def execute(self, *statements, **where):
        with closing(self.connect(**where)) as connection:
            for statement in statements:
                connection.cursor().execute(statement)


class Postgres(DatabaseServer):
    SCHEME = "postgres"
    CRASH = signal.SIGQUIT

    def install(self):
        (self.folder / "password").write_text(PASSWORD)
        (self.folder / "password").chmod(0o644)
        command = [self._program("initdb"), "--pgdata=data", "--username=bande", "--pwfile=password"]
        command += ["--auth=scram-sha-256", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True, **AS_USER)

    def command(self):
        # The machine stays up, so what the server has written outlives its crash unsynced.
        settings = [
            "fsync=off",
            "listen_addresses=127.0.0.1",
            "unix_socket_directories=",
            "max_connections=300",
        ]
        options = [f"--{setting}" for setting in settings]
        return [self._program("postgres"), "-D", "data", "-p", str(self.port), *options]

    def empty(self, name):
        self.execute("DROP SCHEMA public CASCADE", "CREATE SCHEMA public", database=name)

    def connect(self, database="postgres"):
        address = {"host": "127.0.0.1", "port": self.port, "dbname": database}
        return psycopg.connect(**address, user="bande", password=PASSWORD, autocommit=True)

    def _program(self, name):
        # Debian keeps them off the PATH.
        return needs.program(name, *map(str, Path("/usr/lib/postgresql").glob(f"*/bin/{name}")))


class MariaDb(DatabaseServer):
    SCHEME = "mysql"
    CRASH = signal.SIGKILL

    def install(self):
        account = self.folder / "account.sql"
        account.write_text(f"GRANT ALL ON *.* TO bande@'127.0.0.1' IDENTIFIED BY '{PASSWORD}';\n")
        account.chmod(0o644)
        command = [needs.program("mariadb-install-db"), *self._options(), "--skip-test-db", "--force"]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True, **AS_USER)

    def command(self):
        options = [f"--socket={self.folder}/socket", f"--init-file={self.folder}/account.sql"]
        options += ["--bind-address=127.0.0.1", f"--port={self.port}", "--skip-name-resolve"]
        return [needs.program("mariadbd"), *self._options(), *options, "--max-connections=300"]

    def empty(self, name):
        self.execute(f"DROP DATABASE {name}", f"CREATE DATABASE {name}")

    def connect(self):
        return pymysql.connect(host="127.0.0.1", port=self.port, user="bande", password=PASSWORD)

    def _options(self):
        # As for PostgreSQL, nothing needs to be synced.
        quick = ["--innodb-flush-log-at-trx-commit=2", "--debug-no-sync", "--innodb-file-per-table=0"]
        return ["--no-defaults", f"--datadir={self.folder}/data", "--innodb-log-file-size=16M", *quick]
