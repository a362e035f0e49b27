from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from game.store import Unavailable
from game.store.batch import Batch
from tests.server import wait_for


def test_askers_share_the_next_query_and_never_one_that_has_begun():
    queries, release = [], Event()

    def query(keys):
        queries.append(sorted(keys))
        release.wait()
        return {key: len(queries) for key in keys if key != "absent"}

    batch = Batch(query)
    with ThreadPoolExecutor(4) as pool:
        early = pool.submit(batch.ask, "a")
        wait_for(lambda: queries, "the first query")
        late = pool.map(batch.ask, ["a", "absent", "b"])
        wait_for(lambda: batch._next and len(batch._next.keys) == 3, "the others to join")
        release.set()
        assert (early.result(), list(late)) == (1, [2, None, 2])
    assert queries == [["a"], ["a", "absent", "b"]]


@pytest.mark.parametrize("error", [Unavailable, KeyboardInterrupt])
def test_a_query_that_fails_does_not_stop_the_next(error):
    def query(keys):
        if keys == ["bad"]:
            raise error("the cause")
        return dict.fromkeys(keys, 1)

    batch = Batch(query)
    with pytest.raises(error, match="the cause"):
        batch.ask("bad")
    assert batch.ask("good") == 1
