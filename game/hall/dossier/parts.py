"""The hall's own parts of a dossier. Other players appear by their public names, never by uid."""

from collections.abc import Callable, Iterator

from msgspec import Raw
from msgspec.structs import asdict

from game.hall.chat import Chat
from game.hall.dossier import conduct
from game.hall.dossier.reading import Search
from game.hall.money import balance_file, ledger, owed
from game.hall.money.ledger import Line
from game.hall.people import accounts, notices, sessions
from game.hall.people.push import documents as push
from game.hall.people.sessions import Session
from game.hall.scores import history, records, standings
from game.hall.scores.history import Played
from game.hall.scores.records import Result
from game.store import Document
from game.store.pace import paced
from game.store.series.segments import SEGMENT_LINES

_SECRETS = ("password_hash", "recovery_hash", "reset_link")


def _account(search: Search) -> object:
    account = search.get(accounts.document(search.uid))
    return account and {
        **{name: value for name, value in asdict(account).items() if name not in _SECRETS},
        "has_recovery_code": account.recovery_hash is not None,
        "reset_link_expires": account.reset_link and account.reset_link.expires,
    }


def _logins(search: Search) -> Iterator[object]:
    for _, session in search.mentions(search.spread(sessions.FOLDER), Session):
        if session.uid == search.uid or (session.guest and session.guest.uid == search.uid):
            yield {"renewed": session.renewed, "expires": session.renewed + session.lifetime}


def _last_seen(search: Search) -> object:
    now = search.hall.uptime.read()
    return {one.place: now.dated(one.at) for one in search.hall.presence.since(0) if one.uid == search.uid}


def _balance(search: Search) -> int | None:
    books = search.get(ledger.document(search.uid))
    return balance_file.read(search, search.uid, books.balance) if books else None


def _ledger(search: Search) -> Iterator[Line]:
    if books := search.get(ledger.document(search.uid)):
        for part in _oldest_first(books.length):
            with search.despite_damage():
                yield from reversed(ledger.newest(search, search.uid, books, part))


def _standings(search: Search) -> object:
    name_of = search.name_of
    return {
        game: {
            **asdict(done),
            "meetings": [{"opponent": name_of(one.opponent), "at": one.at} for one in done.meetings],
            "proof": done.proof
            and {"opponents": [*map(name_of, done.proof.opponents)], "days": done.proof.days},
            "conceded": [{"opponent": name_of(uid), "points": won} for uid, won in done.conceded.items()],
        }
        for game, done in standings.by_game(search, search.uid).items()
    }


def _notices(search: Search) -> Iterator[object]:
    for notice in notices.load(search, search.uid):
        yield {**asdict(notice), "opponents": [*map(search.public, notice.opponents)]}


def _push(search: Search) -> Iterator[object]:
    """Without the keys, with which anyone could write to those browsers."""
    for one in search.get(push.browsers(search.uid)) or ():
        yield {"endpoint": one.endpoint, "language": one.language, "host": one.host, "since": one.since}


def _chat(search: Search) -> Iterator[object]:
    for key, chat in search.mentions(search.hall.store.keys("chat"), Chat):
        place = key.removeprefix("chat/").removesuffix(".json")
        for said in (one for one in chat.messages if one.uid == search.uid):
            yield {
                "place": place,
                "at": said.at,
                "name": said.login,
                "text": said.text,
                "phrase": said.phrase,
            }


def _history(search: Search) -> Iterator[Played]:
    head = history.load(search, search.uid)
    for part in _oldest_first(head.length):
        with search.despite_damage():
            yield from reversed(history.newest(search, search.uid, head, part))


def _finished_games(search: Search) -> Iterator[object]:
    """Those of the history, in its order. A guest has none, and it lacks the games that do not count."""
    listed: dict[str, None] = {}
    with search.despite_damage():
        listed = dict.fromkeys(records.document(played.record).key for played in paced(_history(search)))
    for key in listed:
        with search.despite_damage():
            if result := search.get(Document(key, Result)):
                yield _finished(search, result)
    for _, result in search.mentions((key for key in search.spread("results") if key not in listed), Result):
        if any(player.uid == search.uid for player in result.players):
            yield _finished(search, result)


def _finished(search: Search, result: Result) -> object:
    play = []
    for key in search.hall.record_keys(search, result.game, result.id):
        with search.despite_damage():
            if (kept := search.get(Document(key, Raw))) is not None:
                play.append(kept)
    seat = next((seat for seat, player in enumerate(result.players) if player.uid == search.uid), None)
    return {
        **asdict(result),
        "players": [*map(search.public, result.players)],
        "your_seat": seat,
        "play": play,
    }


def _oldest_first(length: int) -> Iterator[slice]:
    """Of a list that is counted from its newest line: one segment at a time."""
    return (slice(max(0, end - SEGMENT_LINES), end) for end in range(length, 0, -SEGMENT_LINES))


PARTS: dict[str, Callable[[Search], object]] = {
    "account": _account,
    "logins": _logins,
    "push": _push,
    "last_seen": _last_seen,
    "balance": _balance,
    "ledger": _ledger,
    "owed": lambda search: owed.entries(search, search.uid),
    "standings": _standings,
    "notices": _notices,
    "chat": _chat,
    "reports": conduct.own_reports,
    "former_names": conduct.former_names,
    "history": _history,
    "finished_games": _finished_games,
}
