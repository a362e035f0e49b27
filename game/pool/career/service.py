"""Every change to a career. Each ends in `save`, which awards what has been earned."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from game.hall.damage import despite_damage, readable
from game.hall.hall import Hall
from game.hall.people import accounts, notices
from game.hall.people.notices import Notice
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.hall.results import Result
from game.hall.scores import history
from game.pool import records
from game.pool.career import stored, tally
from game.pool.career.achievements import ACHIEVEMENTS, HOUSE, Achievement, Part, unlocking
from game.pool.career.stored import Career
from game.pool.career.tally import Showing
from game.pool.training import players
from game.pool.training.rules.drills import DRILLS
from game.pool.training.rules.progress import Progress
from game.store import Damaged, Reader, Transaction
from game.wording import Wording

PAGE = "/pool/career"
TUTORIAL = tuple(DRILLS)[:3]
PORTION = 50
"""How many earlier games one request counts."""


def measures(reader: Reader, uid: str, career: Career) -> dict[str, int]:
    """All that achievements count, in games and in training."""
    trained = Progress()
    with despite_damage():
        trained = players.load(reader, uid)
    return {
        **career.feats,
        "run": career.total.run,
        "tutorial": sum(drill in trained.stars for drill in TUTORIAL),
        "stars": sum(trained.stars.values()),
        "streak": trained.best_streak,
    }


def save(tx: Transaction, uid: str, career: Career, now: float) -> Career:
    fresh = _unawarded(tx, uid, career)
    for one in fresh:
        kind: notices.Kind = "new_cue" if one.part == "cue" else "new_cloth"
        notices.add(tx, uid, Notice(at=now, kind=kind, page=f"{PAGE}#{one.id}", event=one.title))
    career = replace(career, changed=now, earned=career.earned | {one.id: now for one in fresh})
    tx.put(stored.document(uid), career)
    return career


def award(tx: Transaction, uid: str, now: float) -> None:
    """After progress that is kept elsewhere. It writes nothing unless something has been earned."""
    with despite_damage():
        if _unawarded(tx, uid, career := stored.load(tx, uid)):
            save(tx, uid, career, now)


def count_game(tx: Transaction, result: Result) -> None:
    """In the transaction that ends it, which no damaged file holds up."""
    with despite_damage():
        _, terms, shots = records.load(tx, result.id)
        for seat, player in enumerate(result.players):
            if player.kind != "computer" and (game := tally.of_game(result, terms, shots, seat)):
                with despite_damage():
                    save(tx, player.uid, stored.load(tx, player.uid, result.id).with_game(game), result.at)


def count_earlier(hall: Hall, player: Player) -> Career:
    """One portion, newest first. Finished games never change, so they are read outside the transaction."""
    unread = stored.load(Transaction(hall.store.read), player.uid).unread
    games = list(_earlier_games(hall, player.uid, unread))

    def add(tx: Transaction) -> Career:
        accounts.still_welcome(tx, player)
        career = stored.load(tx, player.uid)
        if not unread or career.unread != unread:  # Another tab has counted them.
            return career
        for game in games:
            career = career.with_game(game)
        return save(tx, player.uid, replace(career, unread=max(0, unread - PORTION)), hall.clock())

    return hall.store.transact(add)


def choose(hall: Hall, player: Player, wanted: dict[Part, str]) -> Career:
    def change(tx: Transaction) -> Career:
        accounts.still_welcome(tx, player)
        career = stored.load(tx, player.uid)
        earned = {*career.earned, *(one.id for one in _unawarded(tx, player.uid, career))}
        for part, reward in wanted.items():
            needed = unlocking(part, reward)
            if needed is None and reward != HOUSE:
                raise Refusal("no_such_look")
            if needed and needed.id not in earned:
                raise Refusal("look_locked", task=Wording(needed.task))
        chosen = replace(career, cue=wanted.get("cue", career.cue), cloth=wanted.get("cloth", career.cloth))
        return career if chosen == career else save(tx, player.uid, chosen, hall.clock())

    return hall.store.transact(change)


def _unawarded(reader: Reader, uid: str, career: Career) -> list[Achievement]:
    reached = measures(reader, uid, career)
    return [one for one in ACHIEVEMENTS if one.id not in career.earned and one.progress(reached) == one.goal]


def _earlier_games(hall: Hall, uid: str, unread: int) -> Iterator[Showing]:
    """Those that are of another kind, or can no longer be read, are passed over."""
    reader, listed = Transaction(hall.store.read), []
    with suppress(Damaged):
        head = history.load(reader, uid)
        newer = max(0, head.length - unread)
        listed = history.newest(reader, uid, head, slice(newer, newer + PORTION)) if unread else []
    for result, terms, shots in readable(listed, lambda played: records.load(reader, played.record)):
        for seat, player in enumerate(result.players):
            if player.uid == uid and (game := tally.of_game(result, terms, shots, seat)):
                yield game
