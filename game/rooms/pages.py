"""The rooms' pages, finished games and downloads."""

from flask import Blueprint, Response, render_template
from msgspec import to_builtins

from game.hall.refusal import Refusal
from game.hall.settings import for_display
from game.rooms import attendance, exports, records, view, words
from game.rooms.access import current_rooms, room_id, status_of
from game.rooms.rules.state import Ending
from game.web.context import current_hall, ensure_player
from game.web.json_io import reply
from game.web.rate_limits import limited

blueprint = Blueprint("rooms", __name__)
blueprint.add_app_template_global(words.title, "room_title")
blueprint.add_app_template_global(words.ending, "room_ending")


@blueprint.app_template_global()
def room_games() -> list[dict[str, str]]:
    return [{"name": game, "title": words.title(game)} for game in current_rooms().titles()]


@blueprint.get("/rooms/<name>")
@limited("sessions")
def page(name: str) -> str:
    hall = current_hall()
    found = attendance.visit(hall, room_id(name)).id  # A wrong address is not worth a session.
    room = attendance.visit(hall, found, ensure_player().uid)
    return render_template("rooms/room.html", room=to_builtins(status_of(room, name)))


@blueprint.get("/rooms/games/<record>")
def replay(record: str) -> str:
    shown = view.replay(*records.load(current_hall().store, record))
    return render_template("rooms/replay.html", record=to_builtins(shown))


@blueprint.get("/api/rooms/games/<record>")
def game_record(record: str) -> Response:
    return reply(view.replay(*records.load(current_hall().store, record)))


@blueprint.get("/api/rooms/<name>/export")
def export_room(name: str) -> Response:
    room = attendance.visit(current_hall(), room_id(name))
    if room.match is None:
        raise Refusal("not_playing")
    sheet = exports.Sheet(room.terms, room.match.moves, room.players, room.match.ending, room.changed)
    return _download(sheet)


@blueprint.get("/api/rooms/games/<record>/export")
def export_record(record: str) -> Response:
    result, kept = records.load(current_hall().store, record)
    ending = Ending(result.winner, result.reason)
    return _download(exports.Sheet(kept.terms, kept.moves, result.players, ending, result.at))


def _download(sheet: exports.Sheet) -> Response:
    file = exports.write(sheet, site=for_display(current_hall().store).name)
    disposition = {"Content-Disposition": f'attachment; filename="{file.name}"'}
    return Response(file.text, mimetype=file.media_type, headers=disposition)
