import pytest

from tests.browser.scene.canvas import Table


@pytest.fixture
def open_table(browser):
    pages = []

    def opened(density=1, **settings):
        pages.append(browser.new_page(device_scale_factor=density))
        return Table(pages[-1], density).set_up(**settings)

    yield opened
    for page in pages:
        page.close()
