"""One hall and one browser, with the people who pose in them."""

from io import BytesIO
from itertools import cycle

from PIL import Image

from tests.arrange import set_terms
from tests.pool.players import start_game
from tests.visitor import TABLE

AVATARS = "fox", "owl", "cat", "panda", "rocket", "frog", "octopus"
CLASSIC = {"discipline": "pool", "equipment": "classic", "rules": "classic", "cloth": "#1f7a4d"}


class Studio:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.hall = server.hall()
        self.people = {}
        self.avatars = cycle(AVATARS)
        self.at_the_table = ()

    def cast(self, logins):
        """Visitors who use the API, each registered when first named."""
        for login in logins.split():
            if login not in self.people:
                self.people[login] = self.server.visitor().register(login)
                self.people[login].submit("/account/avatar", avatar=next(self.avatars))
        return [self.people[login] for login in logins.split()]

    def screen(self, kind, login, **options):
        """A browser in which this person is logged in."""
        (person,) = self.cast(login)
        player = kind(self.browser, self.server.url, login, **options)
        player.context.add_cookies(
            [{"name": name, "value": value, "url": self.server.url} for name, value in person.cookies.items()]
        )
        return player

    def pool_game(self, logins, **terms):
        set_terms(self.hall, **{**CLASSIC, "turn_time": 120, **terms})
        self.at_the_table = self.cast(logins)
        return start_game(*self.at_the_table)

    def clear(self):
        for context in self.browser.contexts:
            context.close()
        for person in self.at_the_table:
            person.post(TABLE + "leave")
        self.at_the_table = ()


def photograph(player, others=(), api=TABLE):
    """The others have no browser, so they poll here, or the page would show them as away."""
    if others:
        player.until(
            lambda: all(one.status(api) for one in others) and "Away" not in player.page.inner_text("body")
        )
    player.until("[...document.images].every(image => image.complete || !image.offsetParent)")
    return Image.open(BytesIO(player.page.screenshot(animations="disabled", timeout=90_000))).convert("RGB")
