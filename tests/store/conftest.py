import pytest

from app import open_hall
from game.web.config import from_environment


@pytest.fixture(params=["files", "sqlite", "postgres", "mariadb"])
def back_end(request):
    return request.param


@pytest.fixture
def url(back_end, new_database):
    return new_database(back_end)


@pytest.fixture
def worker(url, data):
    """Opens the same empty hall anew, as each worker does."""
    return lambda: open_hall(from_environment({"BANDE_DATA": str(data), "BANDE_DATABASE_URL": url}))


@pytest.fixture
def tmp_path(on_disk):
    """The store relies on a file system's locks, times and inodes."""
    return on_disk
