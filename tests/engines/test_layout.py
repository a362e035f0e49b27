"""Every page of the tour has the same shape in Firefox and WebKit as in Chromium, and logs no error."""

from functools import cache
from itertools import groupby
from tempfile import TemporaryDirectory
from urllib.parse import quote

import pytest
from selenium.common import WebDriverException

from app import create_app
from game.web.config import from_environment
from tests.browser import tour
from tests.conftest import Clock
from tests.engines import frame
from tests.engines.window import OTHERS, REFERENCE, opened
from tests.in_process import serving
from tests.server import environment
from tests.visitor import Visitor, through_app

SCREENS = {
    "phone": ("de", 390, 844, True),
    "phone on its side": ("en", 844, 390, True),
    "desktop": ("en", 1280, 800, False),
}
PLAYWRIGHTS_FIRST = " >> nth=0"
NO_PUSH = "#push-unable"
"""WebKitGTK has no Push API, and the page says so in place of its switch."""
PIXELS, SHARE = 12, 0.3
"""Sizes may differ by either."""
LINE, WIDE = 26, 100
"""Each engine breaks lines in its own places, so what is wide may also have a line more or less."""


@cache
def survey(engine, screen):
    """The sizes and the errors of each state of the tour. Each call fills a hall of its own, all alike."""
    language, *shape = SCREENS[screen]
    with TemporaryDirectory() as data, opened(engine) as window:
        app = create_app(from_environment(environment(data)), clock=Clock())
        cookies, stops = tour.plan(app, lambda: Visitor(through_app(app)))
        app.extensions["hall"].clock.now += 1.5  # Or a countdown would lose a digit while it is measured.
        states = []
        with serving(frame.around(app, *shape)) as url:
            for who, own in groupby(sorted(stops, key=lambda stop: stop.who), key=lambda stop: stop.who):
                become(window.driver, url, cookies[who], language)
                for stop in own:
                    try:
                        states.extend(list(visit(window, url, stop)))
                    except WebDriverException as error:  # The rest of so long a tour is still worth seeing.
                        states.extend([(stop.path, {}, [error.msg])] * (1 + len(stop.steps)))
        return states


def become(driver, url, cookies, language):
    driver.get(url + frame.FRAME)
    driver.delete_all_cookies()
    for name, value in cookies.items():
        driver.add_cookie({"name": name, "value": value})
    driver.get(f"{url}/join?lang={language}")


def visit(window, url, stop):
    window.driver.get(f"{url}{frame.FRAME}?path={quote(stop.path)}")
    window.driver.switch_to.frame(0)
    for control, result in ((None, stop.ready), *stop.steps):
        if control:
            window.value("document.querySelector('dialog[open]')?.close()")
            window.until("!document.querySelector('[data-resting]')")
            window.value(
                "document.querySelector(arguments[0]).click()", control.removesuffix(PLAYWRIGHTS_FIRST)
            )
        window.find(result)
        name = f"{stop.path} for {stop.who}, with {result}"
        yield name, window.value("probe.sizes()"), window.value("probe.errors.splice(0)")


def alike(size, usual):
    slack = PIXELS, LINE if usual[0] >= WIDE else PIXELS
    return all(abs(size[axis] - usual[axis]) <= max(slack[axis], SHARE * usual[axis]) for axis in (0, 1))


@pytest.mark.parametrize("engine", OTHERS)
@pytest.mark.parametrize("screen", SCREENS)
def test_every_page_has_the_shape_that_it_has_in_chromium(engine, screen):
    faults = []
    for (name, sizes, errors), (_, in_chromium, usual_errors) in zip(
        survey(engine, screen), survey(REFERENCE, screen), strict=True
    ):
        lacks_push = engine == "webkit" and NO_PUSH in sizes
        usual = {part: size for part, size in in_chromium.items() if not (lacks_push and "#push" in part)}
        faults += [f"{name}: {error}" for error in errors + usual_errors]
        faults += [
            f"{name}: {part} is {sizes.get(part)}, not {size}"
            for part, size in usual.items()
            if not alike(sizes.get(part, (0, 0)), size)
        ]
    assert not faults, "\n".join(faults)
