import pytest

from tests.deploy import checkout


@pytest.fixture(scope="session")
def packages():
    with checkout.public_folder() as folder:
        checkout.copy_packages(folder)
        yield folder
