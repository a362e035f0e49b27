import pytest

from tests.admin.panel import log_in


@pytest.fixture
def admin(visitor):
    return log_in(visitor())
