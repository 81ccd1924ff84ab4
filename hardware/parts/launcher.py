"""For Spider Springs: a magnet's pod tied to the launcher's web, and a stand that holds the sensor beneath it.

The web springs up and away from the sensor, and nothing else touches the launcher. x runs outwards from the web's
edge, and z = 0 is the ground that the stand is taped to. The web is pressed down, and the arm is at its middle setting.
"""

from manifold3d import CrossSection, Manifold

from hardware.measurements import Measurements
from hardware.parts.shapes import between, circle, circles, prism, rounded, stroke

ADJUSTMENT = 6.0  # of the arm, up or down
SEAL = 1.0  # of plastic round the magnet

_POCKET_PLAY = 0.1
_TAB, _TAB_WIDTH = 9.0, 9.0  # lies on the web
_COVER, _FLOOR = 0.6, 1.0  # over and under the sensor
_NOSE = 3.2  # from the sensor's element to the arm's tip
_ARM, _ARM_WIDTH = 26.0, 8.0
_LUG, _LUG_AT, _THREAD = 10.0, 18.0, 7.0  # its side, and from the element to its screw
_UPRIGHT, _RAIL, _FOOT = 3.0, 2.0, 1.6


def axis(m: Measurements) -> float:
    """The x of magnet and sensor: as near as lets both clear the launcher's body."""
    return m.launcher_ledge + 1 + max(_NOSE, _pod_diameter(m) / 2)


def magnet_face(m: Measurements) -> float:
    return m.launcher_height - m.launcher_magnet[1] - _POCKET_PLAY


def element(m: Measurements) -> float:
    return magnet_face(m) - m.launcher_gap


def air_gap(m: Measurements) -> float:
    """Between the pod and the arm, which is what a builder can see."""
    return magnet_face(m) - SEAL - _ceiling(m) - _COVER


def lowest_setting(m: Measurements) -> float:
    """How far the arm can drop before it meets the stand's foot."""
    return min(ADJUSTMENT, max(0, _arm_bottom(m) - _FOOT))


def body(m: Measurements) -> Manifold:
    """The room that the launcher is assumed to take, under its web."""
    return prism(between(-30, -20, m.launcher_ledge, 20), 0, m.launcher_height - m.launcher_overtravel - 2)


def web(m: Measurements) -> Manifold:
    return prism(between(-30, -20, 0, 20), m.launcher_height - 2, m.launcher_height)


def magnet(m: Measurements) -> Manifold:
    diameter, height = m.launcher_magnet
    return prism(circle(diameter, (axis(m), 0)), magnet_face(m), magnet_face(m) + height)


def pod(m: Measurements) -> Manifold:
    """Closed on top, as that end takes the blow when the web stops. Thread goes through the tab's four holes."""
    cup, top = circle(_pod_diameter(m), (axis(m), 0)), m.launcher_height + SEAL
    holes = circles(1.5, [(x, y) for x in (2 - _TAB, -2.5) for y in (2 - _TAB_WIDTH / 2, _TAB_WIDTH / 2 - 2)])
    tab = (rounded(between(-_TAB, -_TAB_WIDTH / 2, 0, _TAB_WIDTH / 2), 1.5) + cup).hull() - holes
    solid = prism(tab, m.launcher_height, top) + prism(cup, magnet_face(m) - SEAL, top)
    return solid - prism(_pocket(m), -100, m.launcher_height)


def plug(m: Measurements) -> Manifold:
    """Glued in behind the magnet."""
    return prism(circle(m.launcher_magnet[0], (axis(m), 0)), magnet_face(m) - SEAL, magnet_face(m))


def sensor(m: Measurements) -> Manifold:
    """Lying flat, with its legs outwards. Its element is taken to be in the middle."""
    width, length, thickness = m.launcher_sensor
    outline = between(axis(m) - length / 2, -width / 2, axis(m) + length / 2, width / 2)
    return prism(outline, element(m) - thickness / 2, element(m) + thickness / 2)


def arm(m: Measurements) -> Manifold:
    """The sensor slides under a cover at the tip, and epoxy in the trough behind it holds the cable."""
    (width, length, _), x, bottom = m.launcher_sensor, axis(m), _arm_bottom(m)
    ceiling, half = _ceiling(m), width / 2 + m.clearance
    solid = prism(rounded(between(x - _NOSE, -_ARM_WIDTH / 2, x + _ARM, _ARM_WIDTH / 2), 1), bottom, ceiling + _COVER)
    solid += prism(_lug(m), bottom, bottom + _LUG)
    solid -= prism(between(x - length / 2 - _POCKET_PLAY, -half, x + _ARM + 1, half), bottom + _FLOOR, ceiling)
    solid -= prism(between(x + length, -half, x + _ARM + 1, half), bottom + _FLOOR, ceiling + _COVER + 1)
    return solid - _along_the_screw(circle(m.screw_pilot, _screw_at(m)), _ARM_WIDTH / 2, 100)


def stand(m: Measurements) -> Manifold:
    """Two rails keep the arm level as it slides, and one screw through the slot locks it."""
    left, _, right, face = _lug(m).bounds()
    left, right, (x, z) = left - m.clearance, right + m.clearance, _screw_at(m)
    channel = between(left - _RAIL, face - 3, right + _RAIL, face + _UPRIGHT) - between(left, 0, right, face)
    foot = rounded(between(left - 7, -_ARM_WIDTH, right + 7, face + 10), 3)
    slot = stroke([(x, z - lowest_setting(m)), (x, z + ADJUSTMENT)], m.screw_diameter + 2 * m.clearance)
    solid = prism(foot, 0, _FOOT) + prism(channel, 0, z + ADJUSTMENT + _LUG / 2)
    return solid - _along_the_screw(slot, face - 1, face + _UPRIGHT + 1)


def screw(m: Measurements) -> Manifold:
    """What stays outside the arm: its shank in the slot, and its head."""
    face = _lug(m).bounds()[3]
    shank = _along_the_screw(circle(m.screw_diameter, _screw_at(m)), face, face + _UPRIGHT + 1)
    return shank + _along_the_screw(circle(2 * m.screw_diameter, _screw_at(m)), face + _UPRIGHT, face + _UPRIGHT + 2.4)


def _pocket(m: Measurements) -> CrossSection:
    return circle(m.launcher_magnet[0] + 2 * _POCKET_PLAY, (axis(m), 0))


def _pod_diameter(m: Measurements) -> float:
    return m.launcher_magnet[0] + 2 * (_POCKET_PLAY + SEAL)


def _arm_bottom(m: Measurements) -> float:
    return element(m) - m.launcher_sensor[2] / 2 - _FLOOR


def _ceiling(m: Measurements) -> float:
    return element(m) + m.launcher_sensor[2] / 2 + m.clearance


def _lug(m: Measurements) -> CrossSection:
    x, side = axis(m) + _LUG_AT, _ARM_WIDTH / 2
    return between(x - _LUG / 2, side - 1, x + _LUG / 2, side + _THREAD + 0.5)


def _screw_at(m: Measurements) -> tuple[float, float]:
    """Its x and z."""
    return axis(m) + _LUG_AT, _arm_bottom(m) + _LUG / 2


def _along_the_screw(section: CrossSection, near: float, far: float) -> Manifold:
    return prism(section, -far, -near).rotate((90, 0, 0))
