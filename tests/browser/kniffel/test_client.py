"""The examples in docs/developers/kniffel-client.md, as they stand there."""

import re
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests import needs
from tests.browser.kniffel_page import KniffelDesktop, KniffelPhone
from tests.kniffel.library import download, example
from tests.server import wait_for

PLAY_ALONE = """async (library) => {
  const client = new (await import(library)).default();
  const heard = [];
  for (const name of Object.values(client.eventNames)) client.addEventListener(name, () => heard.push(name));
  client.connect("Solo", "");
  client.createGame("Alone", 1, true);
  client.startGame();
  client.roll();
  client.saveResult(client.fields.CHANCE);
  await client.saveResult(client.fields.ONES);
  await client.disconnect();
  return heard.join(" ");
}"""


@pytest.fixture
def elsewhere(server, tmp_path_factory):
    """The address of the manual's page, on an origin of its own."""
    folder = tmp_path_factory.mktemp("elsewhere")
    (folder / "index.html").write_text(example("html", server))
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as site:
        threading.Thread(target=site.serve_forever, args=(0.01,)).start()
        yield f"http://localhost:{site.server_port}/"
        site.shutdown()


def test_a_page_on_another_origin_lists_the_games_and_plays(server, browser, arrive, elsewhere):
    arrive(KniffelDesktop, "Ada").create("<b>Club</b>", 3)
    with browser.new_context() as context:
        page, logged = context.new_page(), []
        page.on("console", lambda line: logged.append(line.text))
        page.goto(elsewhere)
        expect(page.locator("li")).to_have_text("<b>Club</b> (1/3)")
        heard = page.evaluate(PLAY_ALONE, f"{server.url}/static/kniffel/client.js")
        assert heard == "gameCreated gameStarted updatePlayers diceRolled updatePlayers resultNotSaved"
        assert [line[:9] for line in logged if line.startswith("Error")] == ["Error 507"]
        assert context.cookies() == []


def test_a_node_script_plays_a_whole_game_against_a_browser(server, arrive, tmp_path):
    download(server, tmp_path)
    (tmp_path / "bot.mjs").write_text(example("js", server))
    command = [needs.node(), tmp_path / "bot.mjs"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as robot:
        try:
            wait_for(lambda: server.visitor().get("/api/kniffel/games").json["games"], "the robot's game")
            # The robot starts at once, so `join_game` might never see the waiting room.
            ada = arrive(KniffelPhone, "Ada", reduced_motion="reduce").visit("/kniffel/")
            ada.page.fill("#guest-name", "Ada")
            ada.hit("#games li button")
            for _ in range(6):
                ada.play_turn()
            printed = robot.communicate(timeout=20)[0]
        finally:
            robot.kill()
    totals = re.fullmatch(r"Robot: \d+\nAda: (\d+)\n", printed)
    assert totals, printed
    expect(ada.page.locator("#sheet tfoot .own")).to_have_text(totals[1])
    assert robot.returncode == 0
