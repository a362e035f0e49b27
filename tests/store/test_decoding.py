from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from game.store import Damaged, Document


class Sample(Struct):
    power: Annotated[float, Meta(gt=0, le=1)]
    name: Annotated[str, Meta(max_length=3, pattern="^[a-z]*$")] = ""
    spot: tuple[int, int] | None = None
    side: Literal["white", "black"] = "white"
    scores: dict[int, int] = {}


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "the JSON is truncated"),
        (b'{"power": 1', "the JSON is truncated"),
        (b'{"power": 1} x', "the JSON is malformed at byte 14"),
        (b'{"power": 1, "name": "\xff"}', "the text is not UTF-8"),
        (b"[]", "`$` must be `object`, not `array`"),
        (b"{}", "`$` lacks the field `power`"),
        (b'{"power": "1"}', "`$.power` must be `float`, not `str`"),
        (b'{"power": 2}', "`$.power` must be <= 1.0"),
        (b'{"power": 0}', "`$.power` must be > 0.0"),
        (b'{"power": 1e999}', "`$.power` is out of range"),
        (b'{"power": 1, "name": "abcd"}', "the length of `$.name` must be <= 3"),
        (b'{"power": 1, "name": "A"}', "`$.name` has a value that is not allowed"),
        (b'{"power": 1, "spot": [1]}', "the length of `$.spot` must be 2"),
        (b'{"power": 1, "spot": 1}', "`$.spot` must be `array | null`, not `int`"),
        (b'{"power": 1, "side": "red - at `$.power`"}', "`$.side` has a value that is not allowed"),
        (b'{"power": 1, "scores": {"a": 1}}', "`$.scores` must be `int`, not `str`"),
    ],
)
def test_each_of_msgspecs_complaints_gets_its_own_words(raw, cause):
    with pytest.raises(Damaged) as damaged:
        Document("sample.json", Sample).decode(raw)
    assert str(damaged.value) == f"sample.json is damaged: {cause}"
