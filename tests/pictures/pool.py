"""The pool tables."""

import random
import time

from msgspec import to_builtins

from game.pool import tables
from game.pool.computer import plan
from tests.browser.players import MousePlayer, TouchPlayer
from tests.browser.scenes import scene
from tests.pictures.studio import photograph

SPOTS = {
    0: (455, 372),
    1: (735, 218),
    3: (226, 170),
    5: (842, 452),
    6: (585, 132),
    8: (768, 338),
    9: (668, 462),
    10: (148, 318),
    12: (878, 270),
    13: (372, 226),
    15: (560, 488),
}
POCKETED = [(2, 0), (11, 4), (14, 5), (7, 1), (4, 3)]


def _match(studio):
    return studio.hall.store.transact(lambda tx: tables.SHELF.load(tx, 1)).match


def _middle_game(studio, spots):
    studio.server.arrange(**scene(spots) | {"pocketed": POCKETED, "turns": 5, "deadline": time.time() + 110})


def table(studio):
    studio.pool_game("chalky bankshot")
    _middle_game(studio, SPOTS)
    player = studio.screen(MousePlayer, "chalky").open()
    player.page.locator("#spin").click(position={"x": 64, "y": 42})
    player.draw_back(258, -137.2, 0.45)
    player.drawn("cue")
    return photograph(player, studio.at_the_table)


def club_phone(studio, game):
    """The first player aims the shot that the computer would."""
    # The rack stands on the long axis, three quarters of the way along, which gives the table's scale.
    rack = [spot for spot in game.status["balls"][1:] if spot]
    across, along = sum(y for _, y in rack) / len(rack) / 300, min(x for x, _ in rack) / 725
    _middle_game(studio, {ball: (x * along, y * across) for ball, (x, y) in SPOTS.items()})
    stroke = plan(_match(studio), 3, random.Random(1)).stroke
    player = studio.screen(TouchPlayer, game.status["seats"][0]["login"], device_scale_factor=2).open()
    player.draw_back(stroke.dx, stroke.dy, 0.3)
    player.drawn("cue")
    return photograph(player, game.players)


def practice(studio):
    player = studio.screen(MousePlayer, "chalky").open(path="/pool/practice")
    player.shoot(1, 0.012, 1)
    player.sees("#shot-count", "1")
    player.until(lambda: not player.drawn("shot"))
    player.push("Move balls")
    player.drag(next(spot for spot in player.drawn("balls")[3:] if spot), (400, 190))
    player.drawn("balls")
    return photograph(player)


def _play(studio, game, level, rng):
    chosen = plan(_match(studio), level, rng)
    if chosen.spot:
        game.shooter.do(game.table + "place_cue", x=chosen.spot[0], y=chosen.spot[1])
    stroke = {name: getattr(chosen.stroke, name) for name in ("dx", "dy", "power")}
    return game.play(**stroke)


def replay(studio):
    game, rng = studio.pool_game("kickshot sidespin"), random.Random(4)
    studio.server.arrange(turn=0, opener=0, shots=0)
    while not (outcome := _play(studio, game, 2, rng)["outcome"]):
        pass
    player = studio.screen(MousePlayer, "kickshot").open(path=f"/pool/games/{outcome['record']}")
    player.page.wait_for_selector("#bars .turning", timeout=90_000)
    player.page.wait_for_load_state("networkidle")
    player.push("Next turning point")
    player.drawn("balls")
    return photograph(player)


def _scattered(opening):
    """The middle of the table lies halfway between the two balls on its long axis."""
    _, yellow, red = opening[:3]
    x, y = (yellow[0] + red[0]) / 2, red[1]
    return [(1.3 * x, 1.3 * y), (0.6 * x, 0.5 * y), (1.6 * x, 0.6 * y), *opening[3:]]


def carom(studio):
    game = studio.pool_game(
        "longrail diamond", discipline="carom", equipment="carom", rules="standard", cloth="#1f5fae"
    )
    studio.server.arrange(turn=0, opener=0, turns=19, score={"points": (6, 4), "innings": (9, 9)})
    studio.server.arrange(balls=_scattered(game.status["balls"]))
    stroke = plan(_match(studio), 3, random.Random(1)).stroke
    player = studio.screen(MousePlayer, "longrail").open(pace=0)
    game.shoot(**to_builtins(stroke))
    player.until("spy.frame.shot")
    while player.drawn("cushions.length") < 3:
        player.page.evaluate("spy.skip(0.2)")
    player.page.evaluate("spy.skip(0.3)")
    player.drawn("balls")
    return photograph(player, game.players)
