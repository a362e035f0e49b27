"""The games other than pool."""

from game.mace.mace import is_available
from game.realm.rules.catalogue import RESOURCES
from tests.browser.duellists import TouchDuellist
from tests.browser.kniffel_page import KniffelDesktop
from tests.browser.rooms import Desktop
from tests.pictures.studio import photograph
from tests.realm import rulers
from tests.rooms.players import api, page_of, play, start
from tests.server import wait_for

ITALIAN = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d4 e5d4 c3d4 c5b4"
LAND = ("grass", "forest", "coal", "grass", "mountain", "iron", "forest", "gold") * 3
BUILDINGS = {"farm": 4, "lumberjack": 3, "quarry": 2, "coal_mine": 2, "iron_mine": 1, "gold_mine": 1}


# Without a graphics card the duel draws coarsely. This draws in full, but only for the picture.
FULL_DETAIL = """
const {getContext} = HTMLCanvasElement.prototype, {getExtension} = WebGL2RenderingContext.prototype;
HTMLCanvasElement.prototype.getContext = function (kind, options) {
  return getContext.call(this, kind, {...options, failIfMajorPerformanceCaveat: false});
};
WebGL2RenderingContext.prototype.getExtension = function (name) {
  return name === "WEBGL_debug_renderer_info" ? null : getExtension.call(this, name);
};
for (const name of ["clear", "drawArrays", "drawElements", "drawElementsInstanced"]) {
  const usual = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (...given) {
    if (window.posing) usual.apply(this, given);
  };
}
"""


def chess(studio):
    white, black = studio.cast("castler enpassant")
    room = start(white, black, clock={"minutes": 10, "increment": 5})
    play(room, white, black, ITALIAN.split())
    white.do(room + "chat", text="Good luck!")
    black.do(room + "chat", text="You too. The Italian again?")
    player = studio.screen(Desktop, "castler").visit(page_of(room))
    player.until(player.plies)
    if not player.page.is_visible("#chat-text"):
        player.hit("#chat-toggle")
    player.sees("#chat-log", "Italian")
    player.hit("[data-square=b1]")
    return photograph(player, [black], room)


def _take_turn(person, room):
    """As the hint advises."""
    advice = {"hold": (), "field": None}
    while not advice["field"]:
        ply = person.do(room + "roll", ply=person.status(room)["ply"], held=advice["hold"])["ply"]
        advice = person.get(room + "hint").json
    person.do(room + "save", ply=ply, field=advice["field"])


def kniffel(studio):
    logins = "sixes", "highroll", "pips"
    people = studio.cast(" ".join(logins))
    room = api(people[0].do("/api/rooms", game="kniffel", title="Friday club", size=3, complete=True)["code"])
    for person in people[1:]:
        person.do(room + "join")
    people[0].do(room + "start")
    for _ in range(7 * len(people)):
        _take_turn(people[people[0].status(room)["turn"]], room)
    player = studio.screen(KniffelDesktop, logins[people[0].status(room)["turn"]], reduced_motion="reduce")
    player.visit(page_of(room)).roll()
    with player.page.expect_response("**/hint*"):
        player.hit("#hint")
    return photograph(player, people, room)


def realm(studio):
    (ruler,) = studio.cast("homestead")
    player = studio.screen(Desktop, "homestead", viewport={"width": 1200, "height": 850}).visit("/realm/")
    player.hit("main form button")
    player.page.wait_for_selector("#stock-wood")
    stock = dict(zip(RESOURCES, (14, 12, 8, 5, 3, 2), strict=True))
    buildings = {**BUILDINGS, "garrison": 1, "trading_house": 1}
    rulers.arrange(studio.hall, ruler, land=LAND, buildings=buildings, resources=stock, soldiers=4)
    return photograph(player.visit("/realm/"))


def mace(studio):
    wait_for(lambda: is_available(studio.hall), "the duel")
    foe = studio.screen(TouchDuellist, "ironclad").open()
    foe.push("Invite a friend")
    foe.until("document.getElementById('invite-qr').naturalWidth")
    player = studio.screen(TouchDuellist, "skyfall", device_scale_factor=1.5)
    player.context.add_init_script(FULL_DETAIL)
    player.open(foe.page.input_value("#invite-link"))
    wait_for(lambda: foe.wire("state?.phase") == "fight", "the fight")
    foe.sees("#foe-name", "skyfall")
    foe.see_a_frame()
    foe.touch(0, 110, 200)
    foe.touch(0, 110, 170)
    near = "Math.abs(wire.state.fighters[0].body.pos[2] - wire.state.fighters[1].body.pos[2]) < 5"
    wait_for(lambda: foe.page.evaluate(near), "the foe to walk up")
    foe.let_go()
    player.page.set_viewport_size({"width": 844, "height": 390})
    player.see_a_frame()
    wait_for(lambda: player.page.is_visible("#ping:not(.slow)"), "a quick ping")
    player.page.evaluate("window.posing = true")
    player.see_a_frame()
    player.page.evaluate("() => { window.requestAnimationFrame = () => {}; }")
    return photograph(player)
