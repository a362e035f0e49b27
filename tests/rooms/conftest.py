import pytest


@pytest.fixture
def guest(visitor):
    def arrive():
        browser = visitor()
        browser.session()
        return browser

    return arrive
