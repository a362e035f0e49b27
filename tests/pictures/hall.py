"""The front page and a tournament on a lively evening, and the README's banner."""

from functools import cache

from PIL import Image, ImageDraw, ImageFilter

from tests.browser.rooms import Desktop, Phone
from tests.pictures import pool
from tests.pictures.studio import photograph
from tests.rooms.players import play, start
from tests.tournaments.evening import Evening

ENTRANTS = (
    "chalky bankshot kickshot sidespin longrail diamond gambit rookie "
    "screwback kitchen combo stunshot feather ferrule safety fluke"
)
CLUB = {"equipment": "7ft", "rules": "standard"}
GREEN, RIM = "#12281f", "#3d5a4c"


@cache
def _evening(studio):
    """Returns the address of a cup that has reached its semi-finals."""
    players = dict(zip(ENTRANTS.split(), studio.cast(ENTRANTS), strict=True))
    cup = Evening(players["diamond"], players, name="Club cup", game="pool", entry=25).start()
    for _ in range(2):
        for pairing in cup.pairings("due"):
            cup.play(pairing, min(pairing["players"], key=ENTRANTS.index))
    cup.play(semi := cup.pairings("due")[0], semi["players"][0])
    cup.begin(cup.pairings("due")[0])
    players["diamond"].do(cup.api + "chat", text="The final starts after this game.")
    players["fluke"].do(cup.api + "chat", text="Good luck to you all!")
    host, rival, *others = studio.cast("topspin zugzwang fullhouse miller")
    play(start(rival, host, days=3), rival, host, ["e2e4"])
    start(others[0], host, "checkers", days=7)
    start(*others, "morris")
    rival.do("/api/challenges", game="chess")
    return f"/tournaments/{cup.id}"


def _front_page(studio, **options):
    _evening(studio)
    for person in studio.people.values():
        person.status("/api/lobby/")
    host = studio.people["topspin"]
    for notice in host.status("/api/me/")["notices"]:
        host.do("/api/me/dismiss", number=notice["number"])
    player = studio.screen(Desktop, "topspin", **options).visit("/")
    player.until("document.querySelectorAll('#faces li').length > 4")
    return photograph(player)


def _bracket(studio, kind, **options):
    player = studio.screen(kind, "topspin", **options).visit(_evening(studio))
    player.page.wait_for_selector(".pairing")
    return player


def front(studio):
    _evening(studio)
    studio.pool_game("cueball masse", **CLUB)
    return _front_page(studio, viewport={"width": 1280, "height": 796})


def tournament(studio):
    return photograph(_bracket(studio, Desktop, viewport={"width": 1280, "height": 840}))


def _mount(sheet, picture, left, height, radius):
    """Draws a screen with a rim and a shadow, halfway down the sheet."""
    size = round(picture.width * height / picture.height), height
    top = (sheet.height - height) // 2
    box = left - 6, top - 6, left + size[0] + 6, top + height + 6
    shadow = Image.new("L", sheet.size)
    ImageDraw.Draw(shadow).rounded_rectangle(box, radius, 170)
    sheet.paste("black", (0, 20), shadow.filter(ImageFilter.BoxBlur(30)))
    ImageDraw.Draw(sheet).rounded_rectangle(box, radius + 6, RIM)
    corners = Image.new("L", size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *size), radius, 255)
    sheet.paste(picture.resize(size, Image.Resampling.LANCZOS), (left, top), corners)


def banner(studio):
    _evening(studio)
    aiming = pool.club_phone(studio, studio.pool_game("cueball masse", **CLUB))
    desktop = _front_page(studio, viewport={"width": 1100, "height": 794}, device_scale_factor=1.5)
    phone = _bracket(studio, Phone, device_scale_factor=2)
    phone.page.locator(".pairing").nth(8).evaluate(
        "one => one.scrollIntoView({block: 'nearest', inline: 'start'})"
    )
    sheet = Image.new("RGB", (3200, 1480), GREEN)  # At twice the size, for smooth corners.
    _mount(sheet, desktop, 58, 1290, 24)
    _mount(sheet, aiming, 1898, 1290, 48)
    _mount(sheet, photograph(phone), 2546, 1290, 48)
    return sheet.reduce(2)
