"""The club tables: their shape and their materials. Pages get these very numbers, to draw and to play."""

from math import radians, sqrt, tan
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.pool.rules.geometry import LEFT, RIGHT, Cushion, Pocket, Table, cushions_between
from game.pool.rules.shot import Point

Name = Literal["7ft", "9ft", "carom"]

GRAVITY = 9.81
POOL_BALL, CAROM_BALL = 0.05715, 0.0615
_CUSHION_WIDTH = 0.05


class Materials(Struct, frozen=True, kw_only=True):
    sliding: float
    rolling: float
    """Both are how fast the cloth slows a ball, in m/s²."""
    drag: float
    spin_drag: float
    """How much more a rolling ball slows for each m/s of its speed, and of its side spin."""
    fading: float
    """How fast side spin fades, as the speed of the ball's equator."""
    ball_restitution: float
    ball_friction: float
    """As a multiple of what clean pool balls have."""
    cushion_restitution: float
    cushion_softening: float
    """How much less that is for each m/s into the cushion."""
    cushion_friction: float
    nose_height: float
    """Above the ball's centre, in radii."""


class ClubTable(Table, frozen=True, kw_only=True):
    materials: Materials


class _Cut(NamedTuple):
    """A pocket as a table's maker measures it."""

    mouth: float
    narrowing: float
    """In degrees, by which each jaw leans toward the other."""
    jaw_depth: float
    shelf: float
    """From the mouth to where the slate ends."""
    radius: float


# Within the WPA's specification: mouths of 4.5 and 5 inches, with jaws at 142° and 104° to the rails.
_CORNER = _Cut(mouth=0.1143, narrowing=7, jaw_depth=0.06, shelf=0.044, radius=0.052)
_MIDDLE = _Cut(mouth=0.127, narrowing=14, jaw_depth=0.036, shelf=0.006, radius=0.054)

_POOL = Materials(
    sliding=0.2 * GRAVITY,
    rolling=0.01 * GRAVITY,
    drag=0,
    spin_drag=0,
    fading=10.9 * POOL_BALL / 2,
    ball_restitution=0.95,
    ball_friction=1,
    cushion_restitution=0.85,
    cushion_softening=0.03,
    cushion_friction=0.2,
    nose_height=0.27,
)
# Fitted to camera-tracked shots, as docs/developers/physics.md describes.
_CAROM = Materials(
    sliding=0.19 * GRAVITY,
    rolling=0.004 * GRAVITY,
    drag=0.0115,
    spin_drag=0.005,
    fading=3.8 * CAROM_BALL / 2,
    ball_restitution=0.934,
    ball_friction=3.5,
    cushion_restitution=0.951,
    cushion_softening=0.045,
    cushion_friction=0.219,
    nose_height=0.244,
)


def _bare(length: float, diameter: float, materials: Materials) -> ClubTable:
    width = length / 2
    return ClubTable(
        diameter=diameter,
        unit=length / (RIGHT - LEFT),
        left=0,
        top=0,
        right=length,
        bottom=width,
        head_spot=(length / 4, width / 2),
        foot_spot=(length * 3 / 4, width / 2),
        pockets=(),
        cushions=(),
        materials=materials,
    )


def _pool(length: float) -> ClubTable:
    width, slant = length / 2, sqrt(0.5)
    inset = _CORNER.mouth / 2 * slant
    pockets = (
        _pocket((inset, inset), (-slant, -slant), _CORNER),
        _pocket((length - inset, inset), (slant, -slant), _CORNER),
        _pocket((length / 2, 0), (0, -1), _MIDDLE),
        _pocket((inset, width - inset), (-slant, slant), _CORNER),
        _pocket((length - inset, width - inset), (slant, slant), _CORNER),
        _pocket((length / 2, width), (0, 1), _MIDDLE),
    )
    return replace(_bare(length, POOL_BALL, _POOL), pockets=pockets, cushions=cushions_between(pockets))


def _pocket(centre: Point, axis: Point, cut: _Cut) -> Pocket:
    def at(along: float, across: float) -> Point:
        """To a micrometre, so that the tips of the jaws lie exactly on their rails."""
        x, y = centre[0] + axis[0] * along - axis[1] * across, centre[1] + axis[1] * along + axis[0] * across
        return round(x, 6) + 0.0, round(y, 6) + 0.0

    def pair(along: float, across: float) -> tuple[Point, Point]:
        return at(along, -across), at(along, across)

    depth, throat = cut.shelf + cut.radius, cut.mouth / 2 - cut.jaw_depth * tan(radians(cut.narrowing))
    jaws = pair(0, cut.mouth / 2), pair(cut.jaw_depth, throat)
    return Pocket(axis, *jaws, pair(depth, cut.radius), at(depth, 0), cut.radius)


def _carom(length: float) -> ClubTable:
    width, out = length / 2, _CUSHION_WIDTH
    noses = (0.0, 0.0), (length, 0.0), (length, width), (0.0, width)
    backs = (-out, -out), (length + out, -out), (length + out, width + out), (-out, width + out)
    cushions = tuple(
        Cushion(rail, (), (backs[rail], backs[rail], noses[rail], noses[end], backs[end], backs[end]))
        for rail, end in enumerate((1, 2, 3, 0))
    )
    return replace(_bare(length, CAROM_BALL, _CAROM), cushions=cushions)


TABLES: dict[Name, ClubTable] = {"7ft": _pool(1.98), "9ft": _pool(2.54), "carom": _carom(2.84)}
