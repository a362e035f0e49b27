import pytest
from playwright.sync_api import sync_playwright

from tests import needs


@pytest.fixture(scope="session")
def browser():
    """One Chromium for the whole run. Tests open their own contexts in it, and close them."""
    path = needs.program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path)
        yield chromium
        chromium.close()
