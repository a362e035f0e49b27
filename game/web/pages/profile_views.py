"""What anyone may see of a player and of the leaderboard, for pages and JSON alike."""

from contextlib import suppress

from msgspec import Struct

from game.hall.people import accounts
from game.hall.people.accounts import Account
from game.hall.player import PlayerView, player_view
from game.hall.refusal import Refusal
from game.hall.scores import history, ranking, records, standings
from game.hall.scores.history import Played
from game.hall.scores.leaderboard import Leaderboard
from game.hall.scores.ranking import Placed
from game.hall.scores.standings import Needs, Standing
from game.store import Damaged
from game.web.context import current_account, current_hall
from game.web.pages.paging import Page, requested_page

GAMES_A_PAGE = 20
LEADERS = 50


class Record(Struct):
    """How someone has done in one game. Rating and best are None until their first rated game."""

    game: str
    wins: int
    losses: int
    draws: int
    rating: int | None
    best: int | None
    curve: tuple[int, ...]
    score: int | None
    """None except in Kniffel and the realm."""
    place: int | None
    """None off the leaderboard."""
    needs: Needs | None
    """None for an established rating, and in a game that goes by scores."""


class Profile(Struct):
    player: PlayerView
    since: float
    records: list[Record]


class PastGame(Struct):
    id: str
    game: str
    at: float
    outcome: records.Outcome
    reason: str
    opponents: list[PlayerView]
    change: int | None
    """Of the rating."""


class History(Struct):
    page: int
    pages: int
    games: list[PastGame | None]
    """None stands for a game that cannot be read."""


class Leader(Struct):
    """Of `rating` and `score`, the one that the leaderboard does not go by is None."""

    place: int
    player: PlayerView
    rating: int | None
    score: int | None
    wins: int
    losses: int


class Board(Struct):
    game: str
    scored: bool
    """Whether it goes by scores rather than ratings."""
    players: int
    leaders: list[Leader]
    you: Leader | None
    needs: Needs | None
    """What keeps the viewer's rating off it."""
    damaged: list[str]
    """The files whose players are missing."""


def named(login: str) -> Account:
    account = accounts.find(current_hall().store, login)
    if account is None:
        raise Refusal("no_such_player")
    return account


def profile(account: Account) -> Profile:
    hall = current_hall()

    def record(game: str, done: Standing) -> Record:
        unlisted = done.merit is None or account.banned
        return Record(
            game=game,
            wins=done.wins,
            losses=done.losses,
            draws=done.draws,
            rating=done.rating if done.rated else None,
            best=done.best if done.rated else None,
            curve=(*done.earlier, done.rating) if done.rated else (),
            score=done.score if hall.is_scored(game) else None,
            place=None if unlisted else Leaderboard(hall.store, game).place(done.merit or 0),
            needs=None if hall.is_scored(game) else done.needs,
        )

    played = standings.by_game(hall.store, account.uid)
    shown = [title for title in hall.titles() if title in played] or list(hall.titles())[:1]
    found = [record(game, played.get(game, Standing())) for game in shown]
    return Profile(player_view(account.player), account.created, found)


def past_games(uid: str) -> tuple[Page, list[PastGame | None]]:
    """Newest first. None stands for a game whose result cannot be read."""
    store = current_hall().store
    head = history.load(store, uid)
    page = requested_page(head.length, GAMES_A_PAGE)
    return page, [_past_game(uid, played) for played in history.newest(store, uid, head, page.rows)]


def board(game: str | None) -> Board:
    """Of the hall's first game, unless one is named."""
    hall, viewer = current_hall(), current_account()
    game = game or next(iter(hall.titles()))
    if game not in hall.titles():
        raise Refusal("not_found")
    parts = Leaderboard(hall.store, game)
    leaders = [_leader(one) for one in ranking.best(hall.store, parts, LEADERS)]
    own = ranking.placed(hall.store, parts, viewer.uid) if viewer else None
    is_scored, needs = hall.is_scored(game), None
    if viewer and not is_scored:
        with suppress(Damaged):
            needs = standings.load(hall.store, viewer.uid, game).needs
    return Board(game, is_scored, len(parts), leaders, own and _leader(own), needs, parts.damaged)


def _leader(placed: Placed) -> Leader:
    done = placed.standing
    rating, score = done.rating if done.rated else None, done.score or None
    return Leader(placed.place, player_view(placed.account.player), rating, score, done.wins, done.losses)


def _past_game(uid: str, played: Played) -> PastGame | None:
    try:
        result = records.find(current_hall().store, played.record)
    except Damaged:
        return None
    if result is None or result.game not in current_hall().titles():
        return None
    seat = next((seat for seat, player in enumerate(result.players) if player.uid == uid), None)
    return PastGame(
        id=result.id,
        game=result.game,
        at=result.at,
        outcome=result.outcome(seat),
        reason=result.reason,
        opponents=[player_view(player) for player in result.players if player.uid != uid],
        change=played.change,
    )
