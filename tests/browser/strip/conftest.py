import pytest

from tests.browser.rooms import Desktop


@pytest.fixture
def ada(arrive):
    return arrive(Desktop, "ada", reduced_motion="reduce").register()


@pytest.fixture
def ben(arrive):
    return arrive(Desktop, "ben", reduced_motion="reduce").register()
