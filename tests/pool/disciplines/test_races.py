"""Several games for one pot, and casual games, through the API."""

import pytest
from msgspec import to_builtins

from game.hall.money.audit import audit
from game.pool import hosting
from game.pool.pool import Pool
from game.pool.rules.state import Terms
from tests.arrange import arrange, set_terms
from tests.pool.disciplines.drawn import drawn, new_game
from tests.pool.disciplines.test_nine_ball import THE_NINE
from tests.pool.players import (
    EIGHT_OVER_TOP_MIDDLE,
    SOLIDS_CLEARED,
    SOLIDS_FIRST,
    STRAIGHT_UP,
    Game,
    start_game,
)
from tests.visitor import TABLE

INVITE = "/api/pool/invite"
POT = {"dx": 0, "dy": -1, "speed": 2, "spin_y": -0.6}


@pytest.fixture(autouse=True)
def books(hall):
    yield
    assert audit(hall).problems == []


@pytest.fixture
def guest(visitor):
    def guest():
        one = visitor()
        one.session()
        return one

    return guest


def meet(host, friend, **terms):
    game = Game([host, friend], f"/api/pool/{host.do(INVITE, **terms)['id']}/")
    friend.do(game.table + "sit", name="Kim")
    friend.do(game.table + "start_game")
    host.status(game.table)
    return game


def win(hall, game, seat):
    balls = to_builtins(drawn(new_game("nineball"), THE_NINE).balls)
    arrange(hall, game.status["id"], balls=balls, turn=seat, shots=game.status["shots"] + 1)
    return game.play(**POT)


def test_an_unreported_shot_that_wins_a_game_is_no_foul_in_the_next(hall, ada, bo, clock):
    game = meet(ada, bo, discipline="nineball", race_to=2)
    balls = to_builtins(drawn(new_game("nineball"), THE_NINE).balls)
    arrange(hall, game.status["id"], balls=balls, turn=0, opener=0)
    game.shoot(**POT)
    status = game.wait(clock, 150)
    assert (status["score"]["games"], status["score"]["fouls"]) == ([1, 0], [0, 0])
    assert (status["turn"], status["foul"], status["last_game"]["winner"]) == (1, None, 0)


def test_a_race_is_for_one_stake_and_the_break_alternates_whoever_wins(hall, ada, bo):
    game = meet(ada, bo, discipline="nineball", race_to=2, stake=40)
    opener = game.status["opener"]
    for seat, games in ((0, [1, 0]), (1, [1, 1])):
        status, opener = win(hall, game, seat), 1 - opener
        assert (status["score"]["games"], status["turn"], status["pot"]) == (games, opener, 80)
        assert (status["last_game"]["winner"], status["breaking"], all(status["balls"])) == (seat, True, True)
    outcome = win(hall, game, 1)["outcome"]
    assert (outcome["winner"], outcome["reason"], game.balances()) == (1, "nine_potted", [960, 1040])
    assert outcome["ratings"] == [-16, 16]
    [played] = ada.get("/api/players/bo/history").json["games"]
    assert played["game"] == "nineball"
    record = ada.get(f"/api/pool/games/{played['id']}").json
    assert [shot["score"]["games"] for shot in record["shots"]] == [[1, 0], [1, 1], [1, 2]]
    assert "9 potted" in ada.get("/players/bo").text


def test_leaving_a_race_in_its_middle_loses_it_all_even_for_the_leader(hall, ada, bo):
    game = meet(ada, bo, discipline="nineball", race_to=3, stake=40)
    win(hall, game, 0)
    outcome = ada.do(game.table + "leave")["outcome"]
    assert (outcome["winner"], outcome["reason"], game.balances()) == (1, "left", [960, 1040])


def test_the_next_game_of_classic_eight_ball_has_an_open_table_and_a_break_from_behind_the_line(
    hall, ada, bo
):
    set_terms(hall, race_to=2)
    game = start_game(ada, bo)
    arrange(hall, balls=EIGHT_OVER_TOP_MIDDLE, pocketed=SOLIDS_CLEARED, groups=SOLIDS_FIRST, turn=0)
    status = game.play(**STRAIGHT_UP)
    assert (status["score"]["games"], status["pocketed"], status["behind_line"]) == ([1, 0], [], True)
    assert [seat["group"] for seat in status["seats"]] == [None, None]


def test_two_guests_play_without_a_stake_under_the_names_that_they_gave(hall, guest):
    game = meet(guest(), guest(), discipline="nineball", name="Jo", turn_time=120)
    status = game.status
    assert [seat["login"] for seat in status["seats"]] == ["Jo", "Kim"]
    assert (status["equipment"], status["pot"], status["turn_time"]) == ("9ft", 0, 120)
    assert win(hall, game, 0)["outcome"]["ratings"] is None


def test_a_game_for_no_stake_is_not_rated(hall, ada, bo):
    assert win(hall, meet(ada, bo, discipline="nineball"), 0)["outcome"]["ratings"] is None


def test_a_stake_needs_accounts(ada, guest):
    assert guest().post(INVITE, discipline="pool", stake=5).refusal == (401, "login_required")
    table = ada.do(INVITE, discipline="carom", stake=5)["id"]
    assert guest().post(f"/api/pool/{table}/sit").refusal == (401, "login_required")


def test_a_guest_who_registers_in_the_middle_plays_on(hall, guest):
    game = meet(guest(), guest(), discipline="nineball", race_to=2)
    win(hall, game, 0)
    game.players[0].register("cy")
    status = win(hall, game, 0)
    assert (status["outcome"]["winner"], status["players"][0]["login"]) == (0, "cy")


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"discipline": "nineball", "equipment": "classic"}, "9-ball needs a club table"),
        ({"discipline": "pool", "equipment": "carom"}, "needs a table with pockets"),
        ({"discipline": "snooker"}, "discipline"),
        ({"discipline": "pool", "race_to": 0}, "race_to"),
        ({"discipline": "carom", "cushions": 2}, "cushions"),
    ],
)
def test_terms_that_make_no_sense_are_refused_with_the_cause(ada, terms, cause):
    assert cause in ada.post(INVITE, **terms).json["message"]
    assert cause in ada.post("/api/pool/computer", level=1, **terms).json["message"]
    assert (
        cause
        in ada.get("/pool/together?" + "&".join(f"{name}={value}" for name, value in terms.items())).text
    )


def test_when_the_admin_changes_the_game_a_running_one_is_paid_as_it_began_and_consent_lapses(hall, ada, bo):
    game = start_game(ada, bo)
    set_terms(hall, discipline="carom", equipment="carom")
    bo.do(TABLE + "offer_draw")
    status = ada.do(TABLE + "offer_draw")
    assert (status["discipline"], status["next_game"]["discipline"], game.balances()) == (
        "pool",
        "carom",
        [1000, 1000],
    )
    ada.do(TABLE + "start_game")
    pool = hall.game(Pool)
    hall.store.transact(lambda tx: hosting.set_terms(pool, tx, 1, Terms(name="Salon")))
    assert not game.status["seats"][0]["willing"]


@pytest.mark.parametrize(
    "terms", [{"discipline": "nineball"}, {"equipment": "carom", "points": 3, "cushions": 1}]
)
def test_the_computer_plays_to_the_end(guest, clock, terms):
    player = guest()
    game = Game([player], f"/api/pool/{player.do('/api/pool/computer', level=2, **terms)['id']}/")
    while not (status := game.status)["outcome"]:
        if status["phase"] == "rolling":
            player.do(game.table + "shot_result", **game.true_report())
        elif status["turn"] == 0:
            game.shoot(dx=-1, dy=0, speed=0.01)
        else:
            clock.now += 4
    assert status["outcome"]["winner"] == 1


def test_other_terms_replace_a_game_against_the_computer_but_their_defaults_do_not(guest):
    player = guest()

    def challenge(**terms):
        return player.do("/api/pool/computer", level=1, discipline="carom", **terms)

    hard = challenge()
    easy = challenge(cushions=0, points=5)
    assert (easy["cushions"], easy["points"]) == (0, 5)
    assert challenge()["id"] == challenge(cushions=0, race_to=1)["id"] == easy["id"]
    assert player.get(f"/api/pool/{hard['id']}/get_status").refusal == (404, "no_such_table")


def test_a_guest_is_told_of_no_pot_and_no_quick_play(guest):
    host, other = guest(), guest()
    table, _ = (one.do(INVITE, discipline="pool")["id"] for one in (host, other))
    page = host.get(f"/pool/{table}").text
    assert ("takes the pot" in page, "their stake back" in page) == (False, False)
    assert "Leave it first" in other.post(f"/api/pool/{table}/sit").json["message"]


@pytest.mark.parametrize("term", ["turn_time", "points", "cushions", "race_to", "stake"])
def test_terms_beside_a_table_to_copy_are_refused_and_not_ignored(ada, term):
    reply = ada.post(INVITE, table=1, **{term: {"turn_time": 20, "cushions": 1}.get(term, 2)})
    assert (reply.status, "give either `table`" in reply.json["message"]) == (400, True)


@pytest.mark.parametrize("race_to", [1, 2])
def test_leaving_warns_that_it_ends_a_whole_race(ada, race_to):
    table = ada.do(INVITE, discipline="nineball", race_to=race_to)["id"]
    assert ("That ends the whole race." in ada.get(f"/pool/{table}").text) == (race_to > 1)
