"""A window of Chromium, Firefox or WebKit, the engine of Safari and of every browser on an iPhone."""

from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from tests import needs
from tests.browser.players import PATIENCE_SECONDS

REFERENCE, OTHERS = "chromium", ("firefox", "webkit")


def _chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = needs.program("chromium")
    for flag in ("no-sandbox", "hide-scrollbars", "disable-background-networking", "disable-gpu"):
        options.add_argument(f"--{flag}")
    options.add_argument("--enable-unsafe-swiftshader")  # WebGL without a graphics card
    return webdriver.Chrome(options, webdriver.ChromeService(needs.program("chromedriver")))


def _firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = needs.program("firefox-esr", "firefox")
    options.set_preference("webgl.force-enabled", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(needs.program("geckodriver")))


def _webkit():
    service = webdriver.WebKitGTKService(needs.program("WebKitWebDriver"))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, service)


class Window:
    def __init__(self, driver):
        self.driver = driver

    def value(self, expression, *arguments):
        return self.driver.execute_script(f"return {expression}", *arguments)

    def until(self, expression, *arguments):
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, poll_frequency=0.05)
        return wait.until(lambda _: self.value(expression, *arguments), expression)

    def find(self, selector):
        """The first such element that shows and takes presses, once there is one."""
        ready = "one => one.getClientRects().length && !one.dataset.resting"
        shown = f"[...document.querySelectorAll(arguments[0])].find({ready})"
        return self.until(shown, selector)


@contextmanager
def opened(engine):
    with {"chromium": _chromium, "firefox": _firefox, "webkit": _webkit}[engine]() as driver:
        driver.set_window_rect(0, 0, 1320, 1020)
        yield Window(driver)
