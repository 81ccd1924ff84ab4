"""Chambers that funnel the dice into the wells. Places are the controller board's, and z = 0 is its upper side."""

from collections.abc import Iterable
from itertools import pairwise

from manifold3d import CrossSection, Manifold

from hardware.measurements import Measurements
from hardware.parts.shapes import Point, between, circle, circles, fused, polygon, prism, rounded

FLOOR = 1.0
_WELL_HEIGHT = 5.0
_FUNNEL_SLOPE = 1.4
_SCREW_DEPTH = 9.0
_SCREW_BOSS = 8.0


def well_floor(m: Measurements) -> float:
    return m.well_sensor_height + m.well_depth - m.die_side / 2


def underside(m: Measurements) -> float:
    return well_floor(m) - FLOOR


def top(m: Measurements) -> float:
    """A die can tumble freely above the funnel's middle."""
    return well_floor(m) + 2.25 * m.die_side


def outline(m: Measurements) -> CrossSection:
    """Just one corner is square, so that it fits its base one way only, and a hand can tell which."""
    radius, (x, y) = (m.well_pitch + m.wall) / 2, m.wells_at[-1]
    corner = rounded(between(x, y - radius, x + radius, y), 2)
    return (circles(2 * radius, m.wells_at) + corner).hull()


def body(m: Measurements) -> Manifold:
    return prism(outline(m), underside(m), top(m)) - _hollows(m, m.wells_at)


def cave_body(m: Measurements) -> Manifold:
    """For one die, in the middle well. Its foot is the three dice's, so the same base takes either."""
    solid = prism(outline(m), underside(m), _foot_top(m)) + prism(_cave_outline(m), underside(m), top(m))
    return solid - _hollows(m, [cave_well(m)])


def cave_well(m: Measurements) -> Point:
    return m.wells_at[1]


def open_wells(m: Measurements) -> Manifold:
    """The shaker's foot alone, for dice that are put in by hand and read by touch."""
    return body(m).trim_by_plane((0, 0, -1), -_foot_top(m))


def lid(m: Measurements) -> CrossSection:
    return outline(m) - _screw_holes(m)


def cave_lid(m: Measurements) -> CrossSection:
    return _cave_outline(m) - _screw_holes(m)


def tumbling_room(m: Measurements, at: Point) -> Manifold:
    """What a die sweeps as it turns over, just under the lid."""
    diagonal = m.die_side * 3**0.5
    return circle(diagonal).revolve(24).translate((*at, top(m) - diagonal / 2 - 0.1))


def _screws(m: Measurements) -> list[Point]:
    out = m.well_pitch / 2 - 4
    return [((a[0] + b[0]) / 2, a[1] + side * out) for a, b in pairwise(m.wells_at) for side in (-1, 1)]


def _hollows(m: Measurements, wells: Iterable[Point]) -> Manifold:
    well, wide, floor = m.well_diameter / 2, (m.well_pitch - m.wall) / 2, well_floor(m)
    throat = floor + _WELL_HEIGHT
    mouth, above = throat + _FUNNEL_SLOPE * (wide - well), top(m) + 1
    chamber = polygon((0, floor), (well, floor), (well, throat), (wide, mouth), (wide, above), (0, above)).revolve(64)
    pilots = prism(circles(m.screw_pilot, _screws(m)), top(m) - _SCREW_DEPTH, above)
    return fused(chamber.translate((*at, 0)) for at in wells) + pilots


def _foot_top(m: Measurements) -> float:
    return well_floor(m) + _WELL_HEIGHT + 3


def _cave_outline(m: Measurements) -> CrossSection:
    return (circle(m.well_pitch + m.wall, cave_well(m)) + circles(_SCREW_BOSS, _screws(m))).hull()


def _screw_holes(m: Measurements) -> CrossSection:
    return circles(m.screw_diameter + 2 * m.clearance, _screws(m))
