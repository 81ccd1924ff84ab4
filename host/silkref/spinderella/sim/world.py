"""Where the simulated pieces truly are, and what that does to each sensor. Every figure here is assumed."""

import math
import random
from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import sub

from silkref.sim.fakes import signals
from silkref.sim.field import Dipole, Disc, Point, clamp_fields, dipole_fields
from silkref.sim.hardships import MILD, Hardships
from silkref.sim.sensors import NO_FIELD_LEVEL, WELL_COUNTS_PER_MT, HallSensors
from silkref.sim.world import SimulatedWorld
from silkref.spinderella.rules.profile import Profile, built_in_profile
from silkref.spinderella.rules.web import Dot, all_dots, coordinates
from silkref.spinderella.sim.racetrack import Piece, Racetrack, stacked

WELLS = ("ant", "green", "spider")
ROOF_SIZE = 6  # The simulated roof has this many dots each way.
SENSOR_SPREAD_MM = 5.0  # A dot's two sensors are this far apart.
FLOOR_DEPTH_MM = 2.7  # The floor's sensors are this far below the racetrack's surface.

_ROOF_VOLTS_PER_MT = 30e-3
_FLOOR_VOLTS_PER_MT = 60e-3  # The floor has the roof's sensors, and an amplifier that doubles their swing.
_HALL_OFFSET_MT = 1.5
_WELL_FLOOR_MM = 4.0  # A well's floor is this far above its sensor.
_WELL_Z_CELL = 3
_BROTHER_MAGNET = Disc(8, 3)
_DOTS = sorted(all_dots(ROOF_SIZE), key=lambda dot: coordinates(dot)[::-1])  # The sensors' cells go row by row.

# After a move, the board needs this long to see the brothers at rest, and this many scans to average the floor.
_WEB_SETTLING_MS = 220
_FLOOR_SETTLING_SCANS = 70
_FLOOR_DISTURBANCE = 8 * signals.PARTS  # The firmware would take a change of this size for a hand, and average afresh.

# On an emulated Pico, these shares of the scans take this many milliseconds. The others are done in time.
_SLIDING_WORK = (0.1, 23)
_FLOOR_WORK = (0.05, 14)

FloorField = tuple[float, ...]
"""The upward field at each of the floor's sensors, in millitesla."""


class _HallBoard(HallSensors):
    """The sensors of the roof or the floor, two at each of these dots. The world owns it."""

    def __init__(
        self,
        name: str,
        first_cell: int,
        places: dict[Dot, Point],
        volts_per_mt: float,
        rng: random.Random,
        hardships: Hardships,
    ) -> None:
        super().__init__(2 * len(places), volts_per_mt, _HALL_OFFSET_MT, rng, hardships)
        self.names = [f"{name}.{dot}.{side}" for dot in places for side in (1, 2)]
        self.cells = [first_cell + 2 * _DOTS.index(dot) + side for dot in places for side in (0, 1)]
        self.points = [(x + side * SENSOR_SPREAD_MM / 2, y) for x, y in places.values() for side in (-1, 1)]


class World(SimulatedWorld):
    """Spinderella's table: the brothers on the web, the racetrack, and the sensors of both. Hands change it."""

    wells: tuple[str, ...] = WELLS
    wide_range_wells = ("spider",)  # The controller has a TMAG5273B2 there.

    def __init__(
        self,
        rng: random.Random,
        profile: Profile | None = None,
        magnet: Disc = _BROTHER_MAGNET,
        noise: float = 1.0,
        *,
        has_floor: bool = False,
        hardships: Hardships = MILD,
    ) -> None:
        self.profile = profile = profile or built_in_profile()
        self.brothers: dict[str, Point] = {}  # A brother is here only while he is on the web.
        self.ants_in_wells: dict[str, Piece] = {}  # Calibration measures an ant's magnet in a dice well.
        self.has_floor = has_floor
        self._magnet = magnet
        everywhere = {dot: self.point(dot) for dot in _DOTS}
        under_the_track = {dot: self.point(dot) for dot in profile.track}
        # A seed's sensor errors depend on the order of these four lines.
        self._roof = _HallBoard("web", signals.ROOF, everywhere, _ROOF_VOLTS_PER_MT, rng, hardships)
        self._floor = _HallBoard("floor", signals.FLOOR, under_the_track, _FLOOR_VOLTS_PER_MT, rng, hardships)
        self.track = Racetrack(rng, dict(enumerate(map(self.point, profile.track), 1)), profile.pitch_mm)
        super().__init__(rng, noise, hardships)

        self._track_magnets: tuple[Dipole, ...] = ()
        self._brothers_last_scan: tuple[Point, ...] = ()
        self._brothers_moved_ms = 0
        self._quiet_floor_scans = 0
        self._floor_when_disturbed: Sequence[int] = [0] * len(self._floor.cells)
        # Most scans find everything where it was, so the fields are cached.
        self._roof_levels = lru_cache(1)(self._compute_roof_levels)
        self._floor_levels = lru_cache(1)(self._compute_floor_levels)
        self._brother_field = lru_cache(4)(self._compute_brother_field)
        self._magnet_field = lru_cache(64)(self._compute_magnet_field)
        self._track_field = lru_cache(1)(self._compute_track_field)

    def point(self, dot: Dot) -> Point:
        column, row = coordinates(dot)
        return column * self.profile.pitch_mm, row * self.profile.pitch_mm

    def track_changed(self) -> None:
        """Look at the racetrack afresh. Hands call this after they have moved an ant or the bark."""
        self._track_magnets = tuple(self.track.magnets())
        if self.has_floor and self.hardships.feels_every_ant:
            self._track_magnets += tuple(self.track.magnets_off_the_track(self.point("f6"), self.point("a1")))
        self._quiet_floor_scans = 0

    @property
    def is_settling(self) -> bool:
        if tuple(self.brothers.values()) != self._brothers_last_scan:
            return True
        if self._now_ms - self._brothers_moved_ms < _WEB_SETTLING_MS:
            return True
        return self.has_floor and self._quiet_floor_scans < _FLOOR_SETTLING_SCANS

    def draw_work_ms(self) -> int:
        is_sliding = self._now_ms - self._brothers_moved_ms < _WEB_SETTLING_MS
        if not is_sliding and not self.has_floor:
            return 0
        share, work_ms = _SLIDING_WORK if is_sliding else _FLOOR_WORK
        return work_ms if self._rng.random() < share else 0

    def _age_sensors(self, warmer_c: float) -> None:
        super()._age_sensors(warmer_c)
        for board in self._roof, self._floor:
            board.age(self._rng, warmer_c, self.hardships.ageing_mt)
        self._roof_levels.cache_clear()
        self._floor_levels.cache_clear()

    def _sense_pieces(self, inputs: "array[int]", warmth: float) -> None:
        brothers = tuple(self.brothers.values())
        if brothers != self._brothers_last_scan:
            self._brothers_last_scan = brothers
            self._brothers_moved_ms = self._now_ms
            self._quiet_floor_scans = 0
        self._quiet_floor_scans += 1
        inputs[signals.ROOF : signals.ROOF + signals.MATRIX_CELLS] = self._roof_levels(warmth, *brothers)
        if self.has_floor:
            self._sense_floor(inputs, warmth)
        for well, ant in self.ants_in_wells.items():
            (magnet,) = stacked([ant], (0.0, 0.0), 0.0)
            (upward,) = dipole_fields(magnet, [(0.0, 0.0)], _WELL_FLOOR_MM)
            first_cell = signals.WELLS + WELLS.index(well) * signals.WELL_CELLS
            inputs[first_cell + _WELL_Z_CELL] += round(upward * WELL_COUNTS_PER_MT)
        for name in self.dead:
            for board in self._roof, self._floor:
                if name in board.names:
                    inputs[board.cells[board.names.index(name)]] = signals.FLOATING

    def _sense_floor(self, inputs: "array[int]", warmth: float) -> None:
        levels = self._floor_levels(warmth, self._track_magnets, *self._fields_from_above())
        inputs[signals.FLOOR : signals.FLOOR + signals.MATRIX_CELLS] = levels

    def _fields_from_above(self) -> Iterable[FloorField]:
        """Return the fields of the magnets that do not stand on the track."""
        still_ms = self._now_ms - self._brothers_moved_ms
        hanging = self.track.spinderella_magnets(self.brothers.get("peter"), self.brothers.get("parker"), still_ms)
        return map(self._magnet_field, hanging + self.track.carried)

    def _compute_roof_levels(self, warmth: float, *brothers: Point) -> "array[int]":
        return self._roof.levels(warmth, *map(self._brother_field, brothers))

    def _compute_brother_field(self, point: Point) -> list[float]:
        return clamp_fields(self._magnet, [math.dist(point, sensor) for sensor in self._roof.points])

    def _compute_floor_levels(
        self, warmth: float, standing: tuple[Dipole, ...], *from_above: FloorField
    ) -> "array[int]":
        """Return all the floor's cells. No firmware uses the sensors away from the track, so those read no field."""
        levels = self._floor.levels(warmth, self._track_field(standing), *from_above)
        if max(map(abs, map(sub, levels, self._floor_when_disturbed))) > _FLOOR_DISTURBANCE:
            self._floor_when_disturbed = levels
            self._quiet_floor_scans = 0
        cells = array("i", [NO_FIELD_LEVEL]) * signals.MATRIX_CELLS
        for cell, level in zip(self._floor.cells, levels, strict=True):
            cells[cell - signals.FLOOR] = level
        return cells

    def _compute_track_field(self, magnets: tuple[Dipole, ...]) -> list[float]:
        no_field = [0.0] * len(self._floor.cells)
        return [sum(fields) for fields in zip(no_field, *map(self._magnet_field, magnets), strict=True)]

    def _compute_magnet_field(self, magnet: Dipole) -> FloorField:
        return tuple(dipole_fields(magnet, self._floor.points, FLOOR_DEPTH_MM))
