"""Puts a running game into a chosen position, through the store."""

from msgspec import json
from msgspec.structs import replace

from game.matches import saving
from game.pool import tables
from game.pool.pool import Pool
from game.pool.rules.state import Match


def layout(**spots):
    """Sixteen balls from `cue=(x, y), b8=(x, y)`; the others are off the table."""
    return tuple(spots.get(f"b{number}" if number else "cue") for number in range(16))


def arrange(hall, table_id=1, **fields):
    """The fields are those of a Match. The break counts as played unless `shots` says otherwise."""

    def change(tx):
        table = tables.SHELF.load(tx, table_id)
        stored = json.decode(json.encode(table.running))
        match = json.decode(json.encode({**stored, "shots": 1, **fields}), type=Match)
        saving.save(hall.game(Pool), tx, table, replace(table, match=match))

    hall.store.transact(change)


def set_terms(hall, table_id=1, **fields):
    def change(tx):
        table = tables.SHELF.load(tx, table_id)
        saving.save(hall.game(Pool), tx, table, replace(table, terms=replace(table.terms, **fields)))

    hall.store.transact(change)
