"""Turns the readings of any kit into one observation of the table."""

from collections.abc import Callable, Iterable
from typing import Protocol

from silkref.core.inputs import FloorFields
from silkref.spinderella import tuning
from silkref.spinderella.rules.dice import DICE
from silkref.spinderella.rules.position import Position
from silkref.spinderella.rules.profile import Profile
from silkref.spinderella.rules.web import BROTHERS
from silkref.spinderella.sensing.observation import Observation, OffDotView, Rest, Sensed, Slide, Trail
from silkref.spinderella.sensing.rim import Rim
from silkref.spinderella.sensing.roof import Roof
from silkref.spinderella.sensing.slides import SlideLog
from silkref.spinderella.sensing.stillness import Stillness


class BrotherSource(Protocol):
    """A way of sensing the brothers. A new kit adds one to SOURCES, and inference does not change."""

    drops_magnets: bool  # A lifted brother's lower magnet falls on the racetrack, and so does Spinderella.

    def see(self, reading: Sensed, slides: SlideLog, *, one_at_a_time: bool) -> None:
        """Report to `slides` whatever a reading shows of the brothers' steps and dots."""

    def off_dot(self, now_ms: int) -> OffDotView: ...


SOURCES: dict[str, Callable[[Profile], BrotherSource]] = {"web": Roof, "rim": Rim}
"""How to make each source, by the name that a board gives it among its sensors."""


def sees_brothers(sensors: frozenset[str]) -> bool:
    return not sensors.isdisjoint(SOURCES)


class Tracker:
    """Keeps `observation` up to date. The referee owns it, and tells it what the players know better."""

    def __init__(self, start: Position, sensors: frozenset[str]) -> None:
        self._sensors = sensors
        self._sources = {name: make_source(start.profile) for name, make_source in SOURCES.items()}
        self._track = start.profile.track
        self._floor_covers_the_track = True
        self._slides = SlideLog(start)
        self._stillness = Stillness()
        self._now_ms = 0
        self._moved_ms = 0
        self._movements = 0
        self._observation: Observation | None = None  # It is made when it is next asked for.

    @property
    def observation(self) -> Observation:
        if not self._observation:
            self._observation = self._observe()
        return self._observation

    @property
    def sensors(self) -> frozenset[str]:
        """The sensors that are in use."""
        return self._sensors

    def see(self, reading: Sensed, *, one_at_a_time: bool = False) -> Trail:
        """Take a reading, and return the slides that it has shown. A guided player moves brothers `one_at_a_time`."""
        before = self.observation.brothers
        self._observation = None
        self._now_ms = max(self._now_ms, reading.time_ms)
        if isinstance(reading, FloorFields):
            self._floor_covers_the_track = all(dot in reading.fields for dot in self._track)
            if self._floor_covers_the_track and self._stillness.add(reading, before.at["peter"]):
                self._note_movement()
            return ()
        if sees_brothers(self._sensors):
            self._source.see(reading, self._slides, one_at_a_time=one_at_a_time)
        after = self._slides.freeze()
        new_slides = tuple(slide for slide in after.trail if slide not in before.trail)
        if new_slides or after.missing.keys() != before.missing.keys():
            self._stillness.disturb()
            self._note_movement()
        return new_slides

    def on_sensors_changed(self, sensors: frozenset[str]) -> None:
        self._sensors = sensors
        self._slides.note_gap()
        self._stillness.disturb()
        self._note_movement()
        self._observation = None

    def keep_only_slides(self, trail: Iterable[Slide]) -> None:
        """Forget every other slide, as the game has accounted for it."""
        self._slides.keep_only(trail)
        self._observation = None

    def begin_turn(self) -> None:
        self._slides.forget_passed()
        self._observation = None

    def start_from(self, position: Position) -> None:
        """Forget all that was seen of the brothers, and take them to be where the position has them."""
        self._slides = SlideLog(position)
        self._observation = None

    def assume_dots_of(self, position: Position) -> None:
        """Take the brothers to have left the position's dots, though they are still missing."""
        self._slides.assume_dots_of(position)
        self._observation = None

    def swap_brothers(self) -> None:
        self._slides.swap()
        self._observation = None

    def doubt_last_slide(self) -> bool:
        """Return whether the last slide may have been two in single file. If so, the brothers are now confused."""
        self._observation = None
        return self._slides.doubt_last_slide()

    def identify_brothers(self, *, were_right: bool) -> bool:
        """Settle which is which. Return False if they were mixed up, and have moved on too far to read it again."""
        self._observation = None
        return self._slides.identify(were_right=were_right)

    @property
    def _source(self) -> BrotherSource:
        """The first source that the boards have. If they have none, any will do, as it is given no readings."""
        fitted = [source for name, source in self._sources.items() if name in self._sensors]
        return next(iter(fitted or self._sources.values()))

    def _observe(self) -> Observation:
        # The floor is of no use unless it covers the track, and the brothers say where Spinderella hangs.
        sees_floor = "floor" in self._sensors and self._floor_covers_the_track and sees_brothers(self._sensors)
        brothers = self._slides.freeze()
        is_littered = self._source.drops_magnets and len(brothers.places) < len(BROTHERS)
        return Observation(
            now_ms=self._now_ms,
            sees_brothers=sees_brothers(self._sensors),
            sees_floor=sees_floor,
            sees_dice=any(f"dice.{die}" in self._sensors for die in DICE),
            brothers=brothers,
            off_dot=self._source.off_dot(self._now_ms),
            floor=self._stillness.view(brothers) if sees_floor and not is_littered else None,
            rest=self._rest(),
            movements=self._movements,
        )

    def _rest(self) -> Rest:
        still_ms = self._now_ms - self._moved_ms
        if still_ms >= tuning.LASTING_MS:
            return Rest.LASTING
        if still_ms >= tuning.STOPPED_MS:
            return Rest.STOPPED
        return Rest.MOVING

    def _note_movement(self) -> None:
        self._moved_ms = self._now_ms
        self._movements += 1
