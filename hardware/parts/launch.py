"""What the launcher's sensor reads, and what the magnet's pod does to a launch. All of it is simulated."""

import math

from hardware.measurements import Measurements
from hardware.parts import launcher
from hardware.parts.dice import MAGNET_DENSITY
from hardware.parts.shapes import grams
from silkref.sim.field import REMANENCE_MT, Disc

N42_MT = 1300.0
MV_PER_MT, LINEAR_MT = 15.0, 88.0  # a DRV5055A3 on 3.3 V

_SPIDERS = 4


def field(m: Measurements, rise: float = 0, aside: float = 0) -> float:
    """In mT at the sensor's element, with the web this far above its pressed height, and the stand this far off."""
    along = m.launcher_gap + rise + m.launcher_magnet[1] / 2
    return Disc(*m.launcher_magnet).axial_field(aside, along) * N42_MT / REMANENCE_MT


def fields(m: Measurements) -> dict[str, float]:
    return {
        "Pressed down": field(m),
        "Pressed down, with the stand 2 mm aside and its arm 1 mm low": field(m, 1, 2),
        "Pushed past the click": field(m, -m.launcher_overtravel),
        "Sprung": field(m, m.launcher_travel),
    }


def added_grams(m: Measurements) -> float:
    return grams(launcher.pod(m) + launcher.plug(m), m.plastic_density) + grams(launcher.magnet(m), MAGNET_DENSITY)


def speed_lost(m: Measurements) -> float:
    """As a share. The spring's energy is the same, and all that it throws is taken to move as one."""
    thrown = m.launcher_web_grams + _SPIDERS * m.launcher_spider_grams
    return 1 - math.sqrt(thrown / (thrown + added_grams(m)))
