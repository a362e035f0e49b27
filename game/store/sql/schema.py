"""What all tables have in common."""

from typing import Any

from sqlalchemy import Column, MetaData, String, Table
from sqlalchemy.dialects import mysql
from sqlalchemy.types import TypeEngine


def table(name: str, *columns: Column[Any], engine: str = "InnoDB") -> Table:
    """Prefixed, because a shared host may grant only one database. `engine` is MariaDB's."""
    return Table(f"bande_{name}", MetaData(), *columns, mariadb_engine=engine)


def exact_text(length: int) -> TypeEngine[str]:
    """Compared and sorted byte by byte, whatever the database's own collation is."""
    return (
        String(length)
        .with_variant(String(length, collation="C"), "postgresql")
        .with_variant(mysql.VARCHAR(length, charset="utf8mb4", collation="utf8mb4_nopad_bin"), "mariadb")
    )
