"""New databases in the servers of `.ci/postgres` and `.ci/mariadb`, set up as the manual says."""

import os
import secrets
from contextlib import closing
from functools import partial

import pytest

from tests.server.rig import Game, from_the_manual, template


class Database:
    """A subclass has a `title`, and the names of its port's `variable` and its `driver`."""

    def __init__(self, migrated=True):
        self.port, self.name = int(os.environ[self.variable]), f"g{secrets.token_hex(4)}"
        kept = migrated and template(self.title, partial(_migrated, type(self)))
        self.create(kept and kept.read_text())
        settings = from_the_manual(self.engine).replace(str(self.usual_port), str(self.port))
        settings = settings.replace("mygame", self.name).replace('"its password"', '""')
        self.settings = settings.replace('"evennia"', f'"{self.user}"')

    @classmethod
    def or_skip(cls, migrated=True):
        if cls.variable not in os.environ:
            pytest.skip(f"{cls.title} is not running: see `.ci/{cls.__name__.lower()}`")
        pytest.importorskip(cls.driver)
        return cls(migrated)

    def from_the_manual(self, words):
        """Its line among the commands for backups, aimed at this database."""
        program, rest = from_the_manual(words).splitlines()[self.line].split(" ", 1)
        return f"{program} {self.options} {rest.replace('mygame', self.name)}"

    def number(self, query):
        return int(self.query(query, self.name)[0][0] or 0)


def _migrated(kind, scratch):
    database = kind(migrated=False)
    Game(scratch / "game", database.settings).evennia("migrate")
    (scratch / "name").write_text(database.name)
    return scratch / "name"


class Postgres(Database):
    title, variable, driver = "PostgreSQL", "POKER_POSTGRES_PORT", "psycopg"
    engine, usual_port, user = "backends.postgresql", 5432, "postgres"
    line = 1  # in the manual's commands for backups

    @property
    def options(self):
        return f"--host=127.0.0.1 --port={self.port} --username={self.user}"

    def create(self, like):
        self.query(f"CREATE DATABASE {self.name} TEMPLATE {like or 'DEFAULT'}")

    def query(self, statement, database="postgres"):
        import psycopg

        address = f"postgresql://{self.user}@127.0.0.1:{self.port}/{database}"
        with psycopg.connect(address, autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.description and cursor.fetchall()

    def drop_connections(self):
        sessions = f"pg_stat_activity WHERE datname = '{self.name}'"
        return len(self.query(f"SELECT pg_terminate_backend(pid, 5000) FROM {sessions}"))

    def deadlocks(self):
        return self.number(f"SELECT deadlocks FROM pg_stat_database WHERE datname = '{self.name}'")


class MariaDB(Database):
    title, variable, driver = "MariaDB", "POKER_MARIADB_PORT", "MySQLdb"
    engine, usual_port, user = "backends.mysql", 3306, "root"
    line = 2

    @property
    def options(self):
        return f"--no-defaults --host=127.0.0.1 --port={self.port} --user={self.user}"

    def create(self, like):
        self.query(f"CREATE DATABASE {self.name} CHARACTER SET utf8mb4")
        for (table,) in self.query("SHOW TABLES", like) if like else ():
            [(_, definition)] = self.query(f"SHOW CREATE TABLE {table}", like)
            self.query(definition, self.name)
            self.query(f"INSERT INTO {table} SELECT * FROM {like}.{table}", self.name)

    def query(self, statement, database="mysql"):
        import MySQLdb

        options = {"autocommit": True, "init_command": "SET foreign_key_checks = 0"}
        where = {"host": "127.0.0.1", "port": self.port, "user": self.user, "database": database}
        with closing(MySQLdb.connect(**where, **options)) as connection:
            cursor = connection.cursor()
            cursor.execute(statement)
            return cursor.fetchall()

    def drop_connections(self):
        own = self.query(f"SELECT id FROM information_schema.processlist WHERE db = '{self.name}'")
        for (number,) in own:
            self.query(f"KILL {number}")
        return len(own)

    def deadlocks(self):
        return int(self.query("SHOW GLOBAL STATUS LIKE 'Innodb_deadlocks'")[0][1])


SERVERS = Postgres, MariaDB
