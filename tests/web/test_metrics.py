import pytest
from prometheus_client.parser import text_string_to_metric_families

from app import create_app
from game.web.config import SetupError, from_environment
from game.web.metrics.meter import PERIOD_SECONDS
from tests.forked import ForkedServer
from tests.server import environment, wait_for
from tests.visitor import TABLE, Visitor, through_app

TOKEN = "sixteen-characters"
WITH_TOKEN = {"BANDE_METRICS_TOKEN": TOKEN}


def scrape(visitor):
    visitor.headers["Authorization"] = f"Bearer {TOKEN}"
    families = text_string_to_metric_families(visitor.get("/metrics").text)
    return {(one.name, *one.labels.values()): one.value for family in families for one in family.samples}


def test_without_a_token_there_are_no_metrics(visitor):
    assert visitor(Authorization="Bearer ").get("/metrics").status == 404


@pytest.mark.parametrize("settings_given", [WITH_TOKEN])
@pytest.mark.parametrize("sent", ["", "Bearer", f"Bearer {TOKEN}x", f"Basic {TOKEN}", "Bearer ä"])
def test_only_the_token_reads_them(visitor, sent):
    assert visitor(Authorization=sent).get("/metrics").status == 401


def test_a_token_that_could_be_guessed_is_refused(data):
    with pytest.raises(SetupError, match="16 to 200"):
        from_environment(environment(data, BANDE_METRICS_TOKEN="secret"))


@pytest.mark.parametrize("back_end", ["files", "postgres"])
def test_any_worker_tells_the_figures_of_all(data, clock, new_database, back_end):
    given = environment(data, BANDE_DATABASE_URL=new_database(back_end), BANDE_LIMIT_REGISTER="1 per day")
    apps = [create_app(from_environment(given | WITH_TOKEN), clock=clock) for _ in range(2)]
    ada, guest = (Visitor(through_app(app)) for app in apps)
    ada.register("ada").status()
    guest.session()
    guest.do("/api/pool/computer", level=1)
    guest.get("/api/lobby/get_status?since=0")
    assert guest.post("/api/register", login="bo", password="a long password").status == 429
    for visitor in (ada, guest):
        visitor.get("/api/nothing")
    for _ in range(2):
        clock.now += PERIOD_SECONDS
        for visitor in (ada, guest):
            visitor.get("/api/session")
    figures = scrape(ada)
    assert figures == scrape(guest)
    assert (figures["bande_players_online",], figures["bande_workers",]) == (2, 2)
    refusals = {key[1]: value for key, value in figures.items() if key[0] == "bande_refusals_total" and value}
    assert refusals == {"too_many": 1, "other": 2}
    assert figures["bande_commit_seconds_count",] == figures["bande_commit_seconds_bucket", "+Inf"] >= 3
    assert figures["bande_commit_seconds_sum",] > 0


def test_under_gunicorn_they_show_held_polls_and_their_lateness(tmp_path, nursery):
    with ForkedServer(tmp_path, nursery, 1, **WITH_TOKEN) as server:
        watcher = server.visitor()
        poll = f"{TABLE}get_status?since={watcher.status()['version']}&wait=1.2"

        def has_shown_both():
            watcher.get(poll)
            figures = scrape(server.visitor())
            return figures["bande_polls_held",] == 1 and figures["bande_poll_lateness_seconds_count",]

        wait_for(has_shown_both, "the figures")
