"""Links to positions on the practice table, written as the manual describes them."""

from urllib.parse import urlencode

from numpy import base_repr

from game.pool.rules.equipment import named


def code(spots, equipment="classic"):
    unit = named(equipment, 28).table.unit

    def digits(value):
        return base_repr(round((value / unit + 100) * 10_000), 36).zfill(5)

    balls = (base_repr(ball, 36) + digits(x) + digits(y) for ball, (x, y) in sorted(spots.items())[::-1])
    return "".join(balls).lower()


def link(spots, **fields):
    position = code(spots, fields.get("equipment", "classic"))
    return "/pool/practice?" + urlencode({**fields, "position": position})
