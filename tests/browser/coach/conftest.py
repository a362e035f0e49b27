import pytest

from tests.forked import ForkedServer


@pytest.fixture(scope="module")
def server(tmp_path_factory, nursery):
    with ForkedServer(tmp_path_factory.mktemp("coach"), nursery, workers=1) as running:
        yield running
