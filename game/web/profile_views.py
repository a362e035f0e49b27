"""What anyone may see of a player and of the leaderboard, for pages and JSON alike."""

from contextlib import suppress
from itertools import islice

from msgspec import Struct

from game.hall import accounts, history, records, standings
from game.hall.accounts import Account
from game.hall.history import Played
from game.hall.leaderboard import Leaderboard
from game.hall.player import Kind, Player, Rank
from game.hall.refusal import Refusal
from game.hall.standings import Standing
from game.store import Damaged
from game.web.context import current_account, current_hall
from game.web.paging import Page, requested_page

GAMES_A_PAGE = 20
LEADERS = 50


class Person(Struct):
    login: str
    rank: Rank
    avatar: str | None
    kind: Kind


class Record(Struct):
    """How someone has done in one game. Rating, best and place are None until their first rated game."""

    game: str
    wins: int
    losses: int
    draws: int
    rating: int | None
    best: int | None
    place: int | None
    curve: tuple[int, ...]


class Profile(Struct):
    player: Person
    since: float
    records: list[Record]


class PastGame(Struct):
    id: str
    game: str
    at: float
    outcome: records.Outcome
    reason: str
    opponents: list[Person]
    change: int | None


class Leader(Struct):
    place: int
    player: Person
    rating: int
    wins: int
    losses: int


class Board(Struct):
    game: str
    rated_players: int
    leaders: list[Leader]
    you: Leader | None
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
        if not done.rated:
            return Record(game, done.wins, done.losses, done.draws, None, None, None, ())
        place = None if account.banned else Leaderboard(hall.store, game).place(done.rating)
        curve = (*done.earlier, done.rating)
        return Record(game, done.wins, done.losses, done.draws, done.rating, done.best, place, curve)

    played = standings.by_game(hall.store, account.uid)
    shown = [title for title in hall.titles() if title in played] or list(hall.titles())[:1]
    found = [record(game, played.get(game, Standing())) for game in shown]
    return Profile(_person(account.player), account.created, found)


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
    if game not in hall.rated_titles():
        raise Refusal("not_found")
    ranking = Leaderboard(hall.store, game)
    best = islice(ranking.best_first(), LEADERS)
    leaders, places = [], dict[int, int]()
    for place, entry in enumerate(best, 1):
        if found := _rated(str(entry.uid), game):
            leaders.append(_leader(places.setdefault(entry.rating, place), entry.rating, *found))
    own = _rated(viewer.uid, game) if viewer else None
    you = own and _leader(ranking.place(own[1].rating), own[1].rating, *own)
    return Board(game, len(ranking), leaders, you, ranking.damaged)


def _rated(uid: str, game: str) -> tuple[Account, Standing] | None:
    store = current_hall().store
    with suppress(Damaged):
        account, standing = store.get(accounts.document(uid)), standings.load(store, uid, game)
        if account and not account.banned and standing.rated:
            return account, standing
    return None


def _leader(place: int, rating: int, account: Account, standing: Standing) -> Leader:
    return Leader(place, _person(account.player), rating, standing.wins, standing.losses)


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
        opponents=[_person(player) for player in result.players if player.uid != uid],
        change=played.change,
    )


def _person(player: Player) -> Person:
    return Person(player.login, player.rank, player.avatar, player.kind)
