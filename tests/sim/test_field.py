import math

import magpylib
import pytest

from silkref.sim.field import REMANENCE_MT, DiePose, Disc, clamp_fields, die_field


@pytest.mark.parametrize("disc", [Disc(6, 2), Disc(8, 3), Disc(10, 3)], ids=str)
def test_a_clamp_agrees_with_magpylib(disc):
    size, distances = (disc.diameter, disc.height), [0, 2, 3, 4, 5, 6, 7, 9, 17, 35, 80]
    pair = magpylib.Collection(
        *(
            magpylib.magnet.Cylinder(polarization=(0, 0, REMANENCE_MT), dimension=size, position=(0, 0, z))
            for z in (1 + disc.height / 2, -1 - disc.height / 2)
        )
    )
    assert clamp_fields(disc, distances) == pytest.approx([pair.getB((mm, 0, 0))[2] for mm in distances], rel=1e-4)


def test_a_die_agrees_with_magpylib():
    magnet = magpylib.magnet.Cylinder(polarization=(0, 0, REMANENCE_MT), dimension=(4, 2), position=(-1.25, 4, -1.5))
    magnet.rotate_from_angax(math.atan2(-0.656, 0.755), "y", degrees=False)
    below = {1: (12, 0, 0), 2: (0, 12, 0), 3: (0, 0, 12), 4: (0, 0, -12), 5: (0, -12, 0), 6: (-12, 0, 0)}
    for face, sensor in below.items():
        exact, model = magnet.getB(sensor), die_field(DiePose(face, yaw=face), (0, 0, -12))
        assert math.hypot(*model) == pytest.approx(math.hypot(*exact), rel=0.05)
        assert model[2] == pytest.approx(-exact.dot(sensor) / 12, abs=0.05 * math.hypot(*exact))
