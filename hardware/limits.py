"""What the sizes must be to one another. Whether the parts made from them fit is for `parts/fit.py` to say."""

import math
from collections.abc import Iterator
from itertools import combinations, pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hardware.measurements import Measurements

Limit = tuple[bool, str, str]  # whether it holds; if not, the key to blame and why


def limits(m: "Measurements") -> list[Limit]:
    return [*_roof(m), *_controller(m), *_pieces(m)]


def _roof(m: "Measurements") -> Iterator[Limit]:
    yield (
        m.margin >= m.rim + m.brother_width / 2,
        "dot_pitch",
        f"The outer dots are {m.margin:g} mm from the edge, so a brother would hit the rim's parts. "
        "Check roof_side, dot_pitch and brother_width, or narrow the rim.",
    )
    yield (
        m.corner_hole / 2 + 1 <= m.corner_inset <= m.margin - m.snap_button / 2,
        "corner_inset",
        "The corner holes must lie between the roof's edge and its dots. Check corner_hole and snap_button too.",
    )
    yield (
        m.rim_parts_width <= m.roof_side - 2 * m.corner_inset - m.snap_button,
        "rim_parts_width",
        "The rim's parts would reach the snap buttons. Make it smaller.",
    )
    yield (
        m.sensor_roof_thickness <= m.roof_thickness + 0.4 + 1e-9,
        "roof_thickness",
        f"The sensor roof would be {m.sensor_roof_thickness:g} mm thick, and the brothers would lose their "
        "grip. Use a thinner board or film.",
    )
    yield (
        m.spacer_thickness > m.sensor_height,
        "spacer_thickness",
        "The brothers would ride on the sensors. Use a sheet thicker than sensor_height.",
    )
    yield (
        m.sensor_spacing + 2 <= m.sensor_window[0] and max(m.sensor_window) <= m.dot_pitch / 2,
        "sensor_window",
        "It must be 2 mm wider than sensor_spacing, and at most half of dot_pitch.",
    )


def _pieces(m: "Measurements") -> Iterator[Limit]:
    yield m.ant_width <= m.ant_length, "ant_width", "It is more than ant_length. Swap the two."
    yield (
        m.bark_height >= 2 * m.ant_height + 0.5,
        "bark_height",
        "Two ants would not fit under the bark. Measure it and ant_height again.",
    )
    yield m.bark_inside < m.bark_width, "bark_inside", "It must be less than bark_width. Measure both again."
    yield (
        abs(math.hypot(*m.die_magnet_north) - 1) < 0.01 and m.die_magnet_north[1] == 0,
        "die_magnet_north",
        "It must have length 1, and 0 in the middle, as a die's core slides in along y.",
    )
    yield (
        m.well_diameter > m.die_side * math.sqrt(2),
        "well_diameter",
        "A die would not lie flat in it. Make it wider than the diagonal of a die's face.",
    )
    yield (
        m.well_diameter + m.wall + 4 <= m.well_pitch,
        "well_diameter",
        "The shaker would have no room for a funnel. Make it smaller, or move wells_at apart.",
    )


def _controller(m: "Measurements") -> Iterator[Limit]:
    (width, depth), split = m.controller_size, m.controller_split
    for key, points, near, far in (
        ("controller_holes", m.controller_holes, 0, depth),
        ("wells_at", m.wells_at, split, depth),
        ("buttons_at", m.buttons_at, 0, split),
        ("ribbons_at", m.ribbons_at, 0, split),
        ("led_at", [m.led_at], 0, split),
        ("pico_at", [m.pico_at], 0, split),
    ):
        inside = all(0 < x < width and near < y < far for x, y in points)
        yield inside, key, f"Keep x between 0 and {width:g}, and y between {near:g} and {far:g}."
    yield (
        len({y for _, y in m.wells_at}) == 1 and all(b[0] - a[0] >= 40 for a, b in pairwise(m.wells_at)),
        "wells_at",
        "Put the wells in a row from left to right, 40 mm or more apart, or each would feel the next die.",
    )
    yield (
        all(math.dist(*pair) >= 22 for pair in combinations(m.buttons_at, 2)),
        "buttons_at",
        "The buttons' caps would touch. Put them 22 mm or more apart.",
    )
