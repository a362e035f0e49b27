import pytest

from tests.admin.panel import log_in


@pytest.fixture
def admin(visitor):
    browser = log_in(visitor())
    browser.session()
    return browser
