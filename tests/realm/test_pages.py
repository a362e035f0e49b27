import re
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from game.hall.upkeep import deletion
from game.realm import documents
from game.realm.rules import founding
from game.realm.rules.state import KEPT_EVENTS, Message
from tests.realm.rulers import arrange
from tests.web.routes import as_admin

MARKUP = '"><script>alert(1)</script>'


def stored(hall, player):
    return hall.store.get(documents.document(player.uid))


def question(player, path, **fields):
    """By a redirect, so that Back has no form to send again."""
    reply = player.submit(path, **fields)
    assert reply.status == 303
    text = player.get(reply.headers["Location"]).text
    assert "Are you sure?" in text
    return text


@pytest.fixture
def merchants(hall, ada, bo):
    for player in (ada, bo):
        player.submit("/realm/found")
        arrange(hall, player, buildings={"trading_house": 1, "garrison": 1}, soldiers=2)


def test_a_visitor_is_led_to_log_in_and_back(visitor):
    assert 'href="/realm/"' in visitor().get("/").text
    assert "/login?next=/realm/" in visitor().get("/realm/").text
    assert visitor().get("/realm/trade").headers["Location"] == "/login?next=/realm/trade"


def test_looking_founds_no_realm(hall, ada):
    assert "Found your realm" in ada.get("/realm/build").text
    assert stored(hall, ada) is None


def test_an_order_that_ends_all_wood_needs_confirming(hall, ada):
    ada.submit("/realm/found")
    arrange(hall, ada, land=("grass", "forest", "mountain") * 8)
    assert ada.submit("/realm/build", kind="farm").status == 303
    assert "no way to get wood" in question(ada, "/realm/build", kind="farm")
    assert stored(hall, ada).resources["wood"] == 3
    assert ada.submit("/realm/build", kind="farm", confirmed="yes").status == 303
    assert "no way to get wood" in ada.get("/realm/").text


def test_a_form_sent_twice_acts_once(hall, ada, bo, merchants):
    def send(to):
        return ada.submit("/realm/send", to=to, good="wood", amount="2", once="abc").status

    assert send("nobody") == 404
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(send, 6 * ["bo"])) == 6 * [303]
    assert stored(hall, bo).resources["wood"] == 8


@pytest.mark.parametrize("amount", ["-1", "1.5", "9" * 30])
def test_a_bad_amount_is_named_and_the_input_kept(ada, merchants, amount):
    reply = ada.submit("/realm/trade", give="wood", give_amount="2", want="iron", want_amount=amount)
    assert reply.status == 422
    for text in ("“You ask” must be a whole number from 1 to", f'value="{amount}"', '"iron" selected'):
        assert text in reply.text


def test_typed_names_stay_text(ada, merchants):
    for path in ("/realm/send", "/realm/attack"):
        text = ada.submit(path, to=MARKUP, target=MARKUP, good="wood", amount="1", soldiers="1").text
        assert "&lt;script&gt;alert" in text
        assert "<script>alert" not in text


def test_news_is_unread_until_it_is_seen(ada, bo, merchants):
    ada.submit("/realm/send", to="bo", good="wood", amount="1")
    assert "unread" in bo.get("/realm/").text
    assert "ada sent you goods: +1 Wood." in bo.get("/realm/messages").text
    bo.log_in("bo")
    assert "unread" not in bo.get("/realm/").text


def test_the_market_is_filtered_and_anonymous(ada, bo, merchants):
    ada.submit("/realm/trade", give="wood", give_amount="2", want="food", want_amount="1")
    text = bo.get("/realm/trade?offered=wood").text
    assert 'name="offer"' in text
    assert not re.search(r"\bada\b", text)
    assert "No offers" in bo.get("/realm/trade?offered=gold").text


def test_ones_own_offer_can_be_withdrawn_whatever_the_market_shows(hall, ada, merchants):
    ada.submit("/realm/trade", give="wood", give_amount="2", want="food", want_amount="1")
    (offer,) = re.findall(r'name="offer" value="(.+?)">Withdraw', ada.get("/realm/trade?offered=gold").text)
    assert ada.submit("/realm/trade/withdraw", offer=offer).status == 303
    assert stored(hall, ada).resources["wood"] == 6


def test_the_admin_sees_rulers_in_the_realm(merchants, visitor):
    assert as_admin(visitor()).get("/admin/").text.count('<span class="muted">The Realm</span>') == 2


def test_an_idle_garrison_says_why_and_can_be_paused(ada, merchants):
    assert "lack of: Coal, Iron, Gold" in ada.get("/realm/").text
    ada.submit("/realm/pause", paused="yes")
    assert "Training is paused" in ada.get("/realm/").text


@pytest.mark.parametrize(
    ("target", "soldiers", "words"),
    [
        ("nobody", 1, "can be attacked"),
        ("bo", 1, "can be attacked"),
        ("ada", 1, "your own realm"),
        ("bo", 3, "Too few soldiers"),
    ],
)
def test_an_attack_that_cannot_be_made_is_refused_at_once(ada, merchants, target, soldiers, words):
    text = ada.submit("/realm/attack", target=target, soldiers=soldiers).text
    assert words in text
    assert "Are you sure?" not in text


def test_asking_changes_nothing_and_back_after_the_deed_leads_to_the_form(hall, players, ada, bo):
    arrange(hall, bo, soldiers=0)
    before = stored(hall, ada), stored(hall, bo)
    assert "marching on bo: 2" in question(ada, "/realm/attack", target="bo", soldiers=2)
    assert (stored(hall, ada), stored(hall, bo)) == before
    asked = ada.submit("/realm/attack", target="bo", soldiers=2).headers["Location"]
    ada.submit("/realm/attack", target="bo", soldiers=2, confirmed="yes")
    assert ada.get(asked).headers["Location"] == "/realm/attack"
    assert "gone for good" in question(bo, "/realm/give-up")
    assert ada.submit("/realm/give-up").status == 409


@pytest.mark.parametrize("query", ["confirm=", "confirm=march", "confirm=found", "confirm=order&kind=x"])
def test_a_question_that_makes_no_sense_gives_way(ada, merchants, visitor, query):
    for who in ada, visitor():
        assert who.get(f"/realm/?{query}").headers["Location"] == "/realm/"


@pytest.mark.parametrize(
    "dead_end",
    [
        {"resources": dict.fromkeys(("food", "wood", "stone", "coal", "iron", "gold"), 0)},
        {"land": ("grass", "forest", "mountain", "coal", "iron", "grass") * 4},
    ],
)
def test_only_a_realm_at_a_dead_end_can_start_again(hall, ada, merchants, dead_end):
    ada.submit("/realm/found", confirmed="yes")
    assert "Start again" not in ada.get("/realm/").text
    arrange(hall, ada, points=3, **dead_end)
    assert "Start again" in ada.get("/realm/").text
    assert "You keep your points" in question(ada, "/realm/found")
    assert stored(hall, ada).soldiers == 2
    ada.submit("/realm/found", confirmed="yes")
    realm = stored(hall, ada)
    assert (realm.soldiers, realm.points, realm.resources["wood"], len(set(realm.land))) == (0, 3, 6, 6)


def test_every_realm_has_every_kind_of_field():
    lands = [founding.found("", 0, Random(seed)).land for seed in range(200)]
    assert {(len(land), len(set(land))) for land in lands} == {(24, 6)}


def test_an_attack_stays_unread_until_its_page_is_shown_however_many_gifts_follow(hall, players, ada, bo):
    ada.do("/api/realm/attack", target="bo", soldiers=1)
    realm = stored(hall, bo)
    gifts = (Message(kind="received", day=realm.day, goods={"wood": 1}, other=ada.uid),) * (KEPT_EVENTS - 2)
    arrange(hall, bo, events=realm.events + gifts)
    for _ in range(3):
        ada.submit("/realm/send", to="bo", good="wood", amount="1")
    for page in range(1, 5):
        text = bo.get(f"/realm/messages?page={page}").text
        assert f'?page={page + 1}">Unread on other pages: {KEPT_EVENTS - 20 * page}<' in text
    assert re.search(r'class="unread">\s*<div>You beat off ada', bo.get("/realm/messages?page=5").text)
    assert "unread" not in bo.get("/realm/").text


def test_what_was_read_under_format_1_stays_read(hall, ada, merchants):
    day = stored(hall, ada).day
    news = tuple(Message(kind="built", day=day, building=kind) for kind in ("farm", "quarry"))
    arrange(hall, ada, events=news, read=(day, 1))
    assert re.findall(r'class="unread">\s*<div>(.+?)<', ada.get("/realm/messages").text) == [
        "Finished: Quarry."
    ]


def test_a_deleted_player_is_called_so(hall, players, ada, bo):
    ada.submit("/realm/send", to="bo", good="wood", amount="1")
    hall.store.transact(lambda tx: deletion.delete(hall, tx, ada.uid))
    assert "Deleted account sent you goods" in bo.get("/realm/messages").text
