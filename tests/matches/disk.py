from unittest.mock import patch

from game.store import Unavailable


def full_disk(hall):
    """While it is entered, every commit that writes fails."""
    commit = hall.store.commit

    def refuse(reads, writes):
        if writes:
            raise Unavailable("no space left")
        return commit(reads, writes)

    return patch.object(hall.store, "commit", refuse)
