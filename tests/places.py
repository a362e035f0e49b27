"""Acts at tables and in rooms without HTTP."""

from functools import partial

from game.matches import saving, service
from game.matches.rooms import Rooms
from game.pool import hosting
from game.pool.pool import Pool


def kind_at(hall, place_id):
    if isinstance(place_id, int):
        return hall.game(Pool)
    rooms = Rooms(hall)
    room = rooms.shelf.find(hall.store, place_id)
    return rooms.kind_of(room) if room else rooms.kinds[0]


def load(hall, place_id):
    return kind_at(hall, place_id).load(hall.store, place_id)


def visit(hall, place_id, uid=None):
    return service.visit(kind_at(hall, place_id), place_id, uid)


def do(hall, place_id, uid, deed):
    return service.do(kind_at(hall, place_id), place_id, uid, deed)


def leave(hall, place_id, uid):
    return do(hall, place_id, uid, kind_at(hall, place_id).leave)


def offer_draw(hall, place_id, uid):
    return do(hall, place_id, uid, partial(service.offer_draw, kind_at(hall, place_id)))


def close(hall, tx, place_id):
    (hosting.close if isinstance(place_id, int) else saving.close)(kind_at(hall, place_id), tx, place_id)
