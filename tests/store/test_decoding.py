from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from game.store import Damaged, Document
from game.store.errors import MAX_CAUSE_LENGTH
from game.wording import Wording


class Sample(Struct):
    power: Annotated[float, Meta(gt=0, le=1)]
    side: Literal["white", "black"] = "white"

    def __post_init__(self):
        if self.side == "black":
            raise ValueError(Wording("%(side)s is not to move", side=self.side))


def cause(raw):
    with pytest.raises(Damaged) as damaged:
        Document("sample.json", Sample).decode(raw)
    assert str(damaged.value) == f"sample.json is damaged: {damaged.value.cause}"
    return damaged.value.cause


@pytest.mark.parametrize(
    ("raw", "named"),
    [
        (b"", "truncated"),
        (b'{"power": 1} x', "byte 14"),
        (b'{"power": 1, "side": "\xff"}', "utf-8"),
        (b"{}", "`power`"),
        (b'{"power": 2}', "`$.power`"),
        (b'{"power": 1, "side": "%(red)s"}', "`$.side`"),
    ],
)
def test_the_cause_names_the_fault_or_its_place(raw, named):
    assert named in cause(raw).lower()


def test_a_cause_that_quotes_the_input_is_cut_short():
    assert len(cause(b'{"power": 1, "side": "%s"}' % (b"x" * 9999))) == MAX_CAUSE_LENGTH


def test_a_structs_own_wording_can_still_be_translated():
    assert cause(b'{"power": 1, "side": "black"}').template == "%(side)s is not to move"
