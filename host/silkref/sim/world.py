"""What any simulated table has: dice in wells, buttons, a clock and noise. Every figure here is assumed."""

import math
import random
from abc import ABC, abstractmethod
from array import array
from operator import add

from silkref.core.inputs import BUTTONS
from silkref.sim.fakes import signals
from silkref.sim.field import DiePose
from silkref.sim.hardships import MILD, Hardships
from silkref.sim.sensors import PARTS_PER_VOLT, WELL_COUNTS_PER_MT, WellSensors

HEARTBEAT_SENDING_MS = 30  # A skip brings on a heartbeat, which takes a few scans to send.

_SAMPLE_NOISE_VOLTS = 7.5e-3  # Each conversion of the ADC has this much noise.
_WELL_NOISE_MT = 0.024  # The TMAG5273's datasheet gives this for the noisiest axis of the noisier variants.
_WARMING_MS = 600_000  # After a cold calibration, drift nears its limit with this time constant.
_NOISE_SAMPLES = 8192
_WAKE_SHARE = 0.87  # At calibration the hall sensors need this share of their longest wake time.
_WAKE_SHARE_PER_C = 0.013


class SimulatedWorld(ABC):
    """Where things truly are, and what that does to each sensor. Hands change it, and the referee never sees it.

    Each game subclasses it to add its own pieces. `noise` multiplies every sensor's noise.
    """

    # The fakes expect both of these in alphabetical order.
    wells: tuple[str, ...] = ()
    latches: tuple[str, ...] = ()

    wide_range_wells: tuple[str, ...] = ()  # These have a chip of 133 mT, and the others one of 40 mT.

    def __init__(self, rng: random.Random, noise: float = 1.0, hardships: Hardships = MILD) -> None:
        self.hardships = hardships
        self.dice: dict[str, DiePose] = {}  # A die is here only while it is in its well, or just above it.
        self.buttons_down: set[str] = set()
        self.dead: set[str] = set()  # These sensors have failed. They have the protocol's names.
        self.well_conditions: dict[str, int] = {}  # These wells' chips are in one of the bad conditions in signals.py.
        self.wake_us = round(_WAKE_SHARE * hardships.wake_us)
        self._rng = rng
        self._now_ms = 0
        self._wells = WellSensors(len(self.wells), rng, hardships.well_gain_error)
        # Each scan takes a random stretch of these, which is far quicker than drawing afresh.
        self._sample_noise = self._draw_noise(noise * _SAMPLE_NOISE_VOLTS * PARTS_PER_VOLT)
        self._well_noise = self._draw_noise(noise * _WELL_NOISE_MT * WELL_COUNTS_PER_MT)

    @property
    def is_settling(self) -> bool:
        """Whether too few scans have passed for the board to see that the pieces are at rest."""
        return False

    @property
    def catching_up_ms(self) -> int:
        """How much of the end of a skipped wait has to be scanned, so that the host learns that the time has passed."""
        return HEARTBEAT_SENDING_MS

    def draw_work_ms(self) -> int:
        """Draw how long a Pico would take over the scan that it has just made, if that is long enough to matter."""
        return 0

    def age(self) -> None:
        """Let the time pass that the hardships put between the calibration and the game."""
        hardships = self.hardships
        if hardships.room_change_c or hardships.ageing_mt:
            self._age_sensors(self._rng.choice((-1, 1)) * hardships.room_change_c)

    def _age_sensors(self, warmer_c: float) -> None:
        self._wells.age(self._rng, warmer_c)
        self.wake_us = round(min(_WAKE_SHARE + warmer_c * _WAKE_SHARE_PER_C, 1) * self.hardships.wake_us)

    def sense(self, inputs: "array[int]", elapsed_ms: int) -> None:
        """Let time pass, and set the board's inputs for one scan."""
        self._now_ms += elapsed_ms
        warmth = round(1 - math.exp(-self._now_ms / _WARMING_MS), 2)
        noise_start = self._rng.randrange(_NOISE_SAMPLES - signals.NOISE_CELLS)
        inputs[signals.NOISE :] = self._sample_noise[noise_start : noise_start + signals.NOISE_CELLS]
        inputs[signals.WAKE_US] = self.wake_us
        self._sense_dice(inputs, warmth, noise_start)
        for index, button in enumerate(sorted(BUTTONS)):
            inputs[signals.BUTTONS + index] = button in self.buttons_down
        self._sense_pieces(inputs, warmth)

    @abstractmethod
    def _sense_pieces(self, inputs: "array[int]", warmth: float) -> None:
        """Set the inputs of the game's own sensors. `warmth` goes from 0, when the board is cold, to 1."""

    def _sense_dice(self, inputs: "array[int]", warmth: float, noise_start: int) -> None:
        counts = self._wells.counts(warmth, *map(self.dice.get, self.wells))
        noise = self._well_noise[noise_start : noise_start + len(counts)]
        inputs[signals.WELLS : signals.WELLS + len(counts)] = array("i", map(add, counts, noise))
        inputs[signals.WIDE_RANGE_WELLS] = 0
        for index, well in enumerate(self.wells):
            inputs[signals.WIDE_RANGE_WELLS] |= (well in self.wide_range_wells) << index
            is_dead = f"dice.{well}" in self.dead
            condition = signals.UNPLUGGED if is_dead else self.well_conditions.get(well, signals.PLUGGED_IN)
            inputs[signals.WELLS + index * signals.WELL_CELLS] = condition

    def _draw_noise(self, sigma: float) -> "array[int]":
        return array("i", [round(self._rng.gauss(0, sigma)) for _ in range(_NOISE_SAMPLES)])
