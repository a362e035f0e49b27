import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.realm import documents
from tests.realm.rulers import arrange
from tests.web.routes import as_admin

MARKUP = '"><script>alert(1)</script>'


def stored(hall, player):
    return hall.store.get(documents.document(player.uid))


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
    assert "no way to get wood" in ada.submit("/realm/build", kind="farm").text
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
