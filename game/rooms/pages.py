"""The rooms' pages, finished games and downloads."""

from flask import Blueprint, Response, render_template
from msgspec import to_builtins

from game.boards.catalogue import ENGINES
from game.hall.refusal import Refusal
from game.hall.settings import for_display
from game.rooms import attendance, exports, records, service, view, words
from game.rooms.access import room_id, status_of
from game.rooms.kniffel import records as party_records
from game.rooms.kniffel import view as party_view
from game.rooms.kniffel.state import Party
from game.rooms.rules.state import Ending
from game.web.context import current_hall, ensure_player
from game.web.guarding.rate_limits import limited
from game.web.json_io import reply

blueprint = Blueprint("rooms", __name__)
blueprint.add_app_template_global(words.title, "room_title")
blueprint.add_app_template_global(words.ending, "room_ending")


@blueprint.app_template_global()
def room_games() -> list[dict[str, str]]:
    return [{"name": engine.name, "title": words.title(engine.name)} for engine in ENGINES]


@blueprint.get("/rooms/<name>")
@limited("sessions")
def page(name: str) -> str:
    hall = current_hall()
    found = attendance.visit(hall, room_id(name)).id  # A wrong address is not worth a session.
    room = attendance.visit(hall, found, ensure_player().uid)
    template = "kniffel/room.html" if isinstance(room, Party) else "rooms/room.html"
    return render_template(template, room=to_builtins(status_of(room, name)))


@blueprint.get("/rooms/games/<record>")
def replay(record: str) -> str:
    shown = _finished(record)
    template = "kniffel/record.html" if isinstance(shown, party_view.Sheet) else "rooms/replay.html"
    return render_template(template, record=to_builtins(shown))


@blueprint.get("/api/rooms/games/<record>")
def game_record(record: str) -> Response:
    return reply(_finished(record))


@blueprint.get("/api/rooms/<name>/export")
def export_room(name: str) -> Response:
    room = service.visit(current_hall(), room_id(name))
    if room.match is None:
        raise Refusal("not_playing")
    sheet = exports.Sheet(room.terms, room.match.moves, room.players, room.match.ending, room.changed)
    return _download(sheet)


@blueprint.get("/api/rooms/games/<record>/export")
def export_record(record: str) -> Response:
    result, kept = records.load(current_hall().store, record)
    ending = Ending(result.winner, result.reason)
    return _download(exports.Sheet(kept.terms, kept.moves, result.players, ending, result.at))


def _finished(record: str) -> view.Replay | party_view.Sheet:
    store = current_hall().store
    party = party_records.find(store, record)
    return party_view.sheet(*party) if party else view.replay(*records.load(store, record))


def _download(sheet: exports.Sheet) -> Response:
    file = exports.write(sheet, site=for_display(current_hall().store).name)
    disposition = {"Content-Disposition": f'attachment; filename="{file.name}"'}
    return Response(file.text, mimetype=file.media_type, headers=disposition)
