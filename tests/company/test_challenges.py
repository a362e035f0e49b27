"""Challenges, through the API."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from game.challenges import service
from game.hall.live.online import GONE_SECONDS
from game.hall.money.audit import audit
from game.hall.upkeep import deletion, moderation, sweeper
from tests.pool.players import start_game

CHALLENGES, FEED = "/api/challenges", "/api/me/get_status"


@pytest.fixture(autouse=True)
def books(hall):
    yield
    assert audit(hall).problems == []


@pytest.fixture
def cy(visitor):
    return visitor().register("cy")


def send(player, **terms):
    return f"{CHALLENGES}/{player.do(CHALLENGES, **{'game': 'chess', **terms})['id']}/"


def feed(player):
    return player.get(FEED).json


def in_the_lobby(player):
    return player.get("/api/lobby/get_status").json["games"]["challenges"]


def stay(clock, seconds, *players):
    for _ in range(seconds // 2):
        clock.now += 2
        for player in players:
            feed(player)


@pytest.mark.parametrize("game", ["pool", "nineball", "carom", "chess", "checkers", "morris", "kniffel"])
def test_accepting_puts_both_into_the_game(ada, bo, game):
    challenge = send(ada, to="BO", game=game, stake=0)
    [seen], [sent] = feed(bo)["challenges"], feed(ada)["challenges"]
    assert (seen["from"], seen["to"], seen["game"], seen["sent"], sent["sent"]) == (
        "ada",
        "bo",
        game,
        False,
        True,
    )
    assert [notice["kind"] for notice in feed(bo)["notices"]] == ["challenged"]
    address = bo.do(challenge + "accept")
    for player in (ada, bo):
        news = feed(player)
        assert (news["challenges"], news["notices"], news["games"][0]["page"]) == ([], [], address["page"])
        assert player.status(address["api"])["state"] == "playing"


def test_pool_defaults_to_the_first_tables_terms_and_the_stake_must_be_repeated(ada, bo):
    challenge = send(ada, to="bo", game="pool")
    assert feed(bo)["challenges"][0]["stake"] == 50
    for stake in ({}, {"stake": 5}):
        assert bo.post(challenge + "accept", **stake).refusal == (409, "stake_not_confirmed")
    status = bo.status(bo.do(challenge + "accept", stake=50)["api"])
    assert (status["pot"], status["equipment"], ada.balance()) == (100, "classic", 950)


def test_sending_or_accepting_twice_gives_one_game(ada, bo):
    challenge = send(ada, to="bo", stake=10)
    assert send(ada, to="bo", stake=10) == challenge
    assert bo.do(challenge + "accept", stake=10) == bo.do(challenge + "accept", stake=10)
    assert (len(feed(ada)["games"]), bo.balance()) == (1, 990)
    assert ada.post(challenge + "decline").refusal == (409, "challenge_taken")


def test_other_terms_replace_the_earlier_challenge(ada, bo):
    earlier = send(ada, to="bo", stake=10)
    send(ada, to="bo", stake=20)
    assert [one["stake"] for one in feed(bo)["challenges"]] == [20]
    assert bo.post(earlier + "accept", stake=10).refusal == (404, "challenge_gone")


def test_of_two_who_accept_an_open_one_at_once_one_gets_the_game(ada, bo, cy):
    challenge = send(ada, stake=10)
    assert [(one["from"], one["to"]) for one in in_the_lobby(cy)] == [("ada", None)]
    with ThreadPoolExecutor() as threads:
        replies = list(threads.map(lambda one: one.post(challenge + "accept", stake=10), (bo, cy)))
    assert sorted(reply.status for reply in replies) == [200, 404]
    assert (ada.balance(), in_the_lobby(cy)) == (990, [])


def test_two_who_challenge_each_other_get_one_game(ada, bo):
    answers = (bo, send(ada, to="bo")), (ada, send(bo, to="ada"))
    with ThreadPoolExecutor() as threads:
        replies = list(threads.map(lambda answer: answer[0].post(answer[1] + "accept"), answers))
    assert sorted(reply.status for reply in replies) == [200, 404]
    assert len(feed(ada)["games"]) == 1


def test_an_accepted_challenge_takes_back_the_others_of_both(ada, bo, cy):
    send(ada, to="cy", game="morris")
    send(bo, game="checkers")
    bo.do(send(ada, to="bo") + "accept")
    assert (feed(cy)["challenges"], feed(cy)["notices"], in_the_lobby(cy)) == ([], [], [])


@pytest.mark.parametrize(("poor", "code"), [("1", "opponent_cannot_pay"), ("2", "balance_too_low")])
def test_a_balance_that_has_shrunk_is_named_and_nothing_begins(hall, ada, bo, poor, code):
    challenge = send(ada, to="bo", stake=600)
    hall.store.transact(lambda tx: moderation.adjust_balance(hall, tx, poor, -500, "test"))
    assert bo.post(challenge + "accept", stake=600).json["error"] == code
    assert (feed(ada)["games"], ada.balance() + bo.balance()) == ([], 1500)


def test_nobody_is_drawn_out_of_a_game_of_pool_into_another(ada, bo, cy):
    challenge = send(ada, to="cy", game="pool", stake=0)
    start_game(ada, bo)
    assert cy.post(challenge + "accept").refusal == (409, "player_busy")


def test_declining_tells_the_sender_and_taking_back_tells_nobody(ada, bo, cy):
    challenge = send(ada, to="bo")
    assert (
        cy.post(challenge + "decline").refusal
        == cy.post(challenge + "accept").refusal
        == (404, "challenge_gone")
    )
    bo.do(challenge + "decline")
    bo.do(challenge + "decline")
    assert [notice["text"] for notice in feed(ada)["notices"]] == [
        "Chess: your challenge to bo was declined."
    ]
    ada.do(send(ada, to="bo") + "decline")
    assert (feed(bo)["challenges"], feed(bo)["notices"]) == ([], [])


def test_an_open_one_waits_while_its_sender_plays_the_computer(ada, bo, clock):
    challenge, table = send(ada), ada.do("/api/pool/computer", level=1)["id"]
    for _ in range(2 * GONE_SECONDS):
        clock.now += 1
        ada.get(f"/api/pool/{table}/get_status?hints=1")
    assert bo.do(challenge + "accept")["page"]


def test_it_lapses_when_its_sender_goes_and_does_not_come_back_with_them(ada, bo, cy, clock):
    challenge = send(ada, to="bo")
    stay(clock, GONE_SECONDS + 10, cy)
    feed(ada)
    assert bo.post(challenge + "accept").refusal == (404, "challenge_gone")
    assert (feed(bo)["challenges"], feed(bo)["notices"]) == ([], [])


def test_a_page_that_only_gets_hints_hears_of_it_within_a_second(ada, bo, clock):
    def hint():
        return bo.get("/api/lobby/get_status?hints=1").headers["Bande-News"]

    clock.now += 5 - clock.now % 5
    before = hint()
    send(ada, to="bo")
    clock.now += 0.5
    assert hint() != before


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"to": "ada"}, "own_challenge"),
        ({"to": "nobody"}, "no_such_player"),
        ({"game": "realm"}, "unknown_game"),
        ({"game": "kniffel", "stake": 5}, "bad_request"),
        ({"game": "nineball", "equipment": "classic"}, "bad_request"),
        ({"game": "mace"}, "mace_unavailable"),
        ({"stake": 1001}, "balance_too_low"),
        ({"stake": -1}, "bad_request"),
    ],
)
def test_a_challenge_that_cannot_be_played_is_refused(ada, terms, code):
    assert ada.post(CHALLENGES, **{"game": "chess", **terms}).json["error"] == code


def test_it_is_for_accounts_and_not_for_oneself(ada, visitor):
    challenge, guest = send(ada), visitor()
    guest.session()
    assert guest.post(CHALLENGES, game="chess").status == guest.post(challenge + "accept").status == 401
    assert ada.post(challenge + "accept").refusal == (409, "own_challenge")


def test_there_are_limits(ada, bo, cy):
    for game, to in [
        (game, to) for game in ("chess", "checkers", "morris", "kniffel") for to in ("bo", "cy", None)
    ][:10]:
        send(ada, game=game, to=to)
    assert ada.post(CHALLENGES, game="pool").refusal == (409, "too_many_challenges")
    for _ in range(service.MOST_IN_TEN_MINUTES):
        send(bo, to="cy")
    assert bo.post(CHALLENGES, game="chess", to="cy").refusal == (429, "too_many")


@pytest.mark.parametrize("remove", [moderation.ban, deletion.delete])
@pytest.mark.parametrize("uid", ["1", "2"])
def test_a_ban_or_a_deletion_takes_challenges_with_it(hall, ada, bo, remove, uid):
    send(ada, to="bo")
    hall.store.transact(lambda tx: remove(hall, tx, uid))
    assert hall.store.keys("challenges") == []


def test_nothing_is_left_of_them_after_a_while(hall, ada, bo, cy, clock):
    bo.do(send(ada, to="bo") + "accept")
    send(cy)
    stay(clock, GONE_SECONDS + 10, ada)
    clock.now += 2 * sweeper.TIDY_SECONDS
    sweeper.tidy(hall)
    assert hall.store.keys("challenges") == []
