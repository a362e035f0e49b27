"""From the name in an address to the room, and to what this request's viewer may see of it."""

from game.hall import wallet
from game.rooms import addresses, attendance, view
from game.rooms.rooms import Rooms
from game.rooms.rules.state import Room
from game.web import join
from game.web.context import current_account, current_hall, current_uid


def current_rooms() -> Rooms:
    return next(game for game in current_hall().games if isinstance(game, Rooms))


def room_id(name: str) -> str:
    """Every route and page comes through here, so that each wrong code is counted."""
    return addresses.known(current_hall().store, name, current_uid()) or addresses.room_of(join.look_up(name))


def status_of(room: Room, name: str) -> view.Status:
    hall, account, uid = current_hall(), current_account(), current_uid()
    balance = wallet.current_balance(hall, account.uid) if account else None
    viewer = view.Viewer(uid, balance, has_code=not addresses.is_id(name))
    live = current_rooms().live_state(room, uid)
    return view.status(room, viewer, live, hall.clock(), attendance.time_in(hall, room))
