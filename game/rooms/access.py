"""From the name in an address to the room, and to what this request's viewer may see of it."""

from game.hall.live import uptime
from game.hall.money import wallet
from game.hall.people import guests
from game.hall.player import Player
from game.rooms import addresses, documents, duels, view
from game.rooms.kniffel import view as party_view
from game.rooms.kniffel.state import Party
from game.rooms.rooms import Rooms
from game.rooms.rules.state import Duel, Room
from game.web.context import current_account, current_hall, current_uid, ensure_player
from game.web.pages import join

API = "/api/rooms/<name>"


def current_rooms() -> Rooms:
    return next(game for game in current_hall().games if isinstance(game, Rooms))


def room_id(name: str) -> str:
    """Every route and page comes through here, so that each wrong code is counted."""
    return addresses.known(current_hall().store, name, current_uid()) or addresses.room_of(join.look_up(name))


def named_player(name: str | None) -> Player:
    return guests.named(current_hall().store, ensure_player(), name)


def status_of(room: Room, name: str) -> view.Status | party_view.Status:
    hall, account, uid = current_hall(), current_account(), current_uid()
    balance = wallet.current_balance(hall, account.uid) if account else None
    viewer = view.Viewer(uid, balance, has_code=not addresses.is_id(name))
    live = current_rooms().live_state(room, uid)
    if isinstance(room, Party):
        return party_view.status(room, viewer, live, hall.clock(), uptime.read(hall))
    duel = documents.as_kind(Duel, room)
    return view.status(duel, viewer, live, hall.clock(), duels.time_in(hall, duel))
