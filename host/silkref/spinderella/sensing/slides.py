"""Follows each brother from dot to dot. They look alike to the sensors, so only their history tells them apart."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from silkref.spinderella import tuning
from silkref.spinderella.rules.position import Position
from silkref.spinderella.rules.web import BROTHERS, Brother, Dot, Pair, Point, coordinates, distance, other, squared_gap
from silkref.spinderella.sensing.observation import Brothers, Slide


class _NameDoubt(NamedTuple):
    """Why either brother may be Peter. With neither slide, a source has found them the other way round."""

    crossed: Slide | None = None  # This is the first of two slides that either brother may have made.
    in_file: Slide | None = None  # This slide may have been two, in single file.


class SlideLog:
    """The brothers' dots and slides. The tracker owns it, and lets a source report to it."""

    def __init__(self, position: Position) -> None:
        self._at: dict[Brother, Dot] = {brother: position.dot(brother) for brother in BROTHERS}
        self._missing: dict[Brother, int] = {}
        self._places: Mapping[Brother, Point] = {}
        self._trail: list[Slide] = []
        self._passed: list[Pair] = []
        self._doubt: _NameDoubt | None = None
        self._last_identified: Slide | None = None  # The players have said which is which since this slide.
        self._blinked_ms: dict[Brother, int] = {}  # Each one's dot was last stirred for a moment at this time.
        self._is_stale = False
        self._missing_since_a_gap = False  # Then it is unknown for how long a brother has been missing.

    def freeze(self) -> Brothers:
        return Brothers(
            at=dict(self._at),
            missing=dict(self._missing),
            trail=tuple(self._trail),
            passed=tuple(self._passed),
            are_confused=self._doubt is not None,
            is_stale=self._is_stale,
            places=self._places,
        )

    # What a source reports. While a player is guided the brothers move `one_at_a_time`, and nothing is guessed.

    def report_step(self, start: Dot, end: Dot, time_ms: int, *, one_at_a_time: bool) -> None:
        """Note that a brother has gone from one dot to another. A step that fits neither is left for the next look."""
        brother = next((brother for brother in BROTHERS if self._at[brother] == start), None)
        if brother is None or end in self._pair:
            return
        left_ms = self._missing.get(brother, time_ms)
        self._arrive(brother, end, time_ms)
        if one_at_a_time:
            return
        if self._may_have_crossed():
            self._untangle()
            return
        too_quick_for_a_jump = distance(start, end) > 1 and time_ms - left_ms < tuning.SLIDE_MS
        other_was_stirred = self._blinked_ms.get(other(brother), -1) > left_ms + tuning.AT_ONCE_MS
        if (too_quick_for_a_jump or other_was_stirred) and self._could_be_in_file():
            self._split_into_single_file()

    def report_dots(self, dots: tuple[Dot, ...], time_ms: int, *, one_at_a_time: bool) -> None:
        """Note which dots are occupied: who is missing, and which moves went unseen, supposing the shortest."""
        if len(set(dots)) == len(BROTHERS):
            for brother, dot in zip(BROTHERS, min(dots, dots[::-1], key=self._effort_to_reach), strict=True):
                if dot != self._at[brother]:
                    self._arrive(brother, dot, time_ms)
        for brother in BROTHERS:
            if self._at[brother] not in dots:
                self._missing.setdefault(brother, time_ms)
            elif brother in self._missing:
                since_ms = self._missing.pop(brother)
                if not one_at_a_time:
                    self._note_blink(brother, since_ms, time_ms)
        self._is_stale = False
        if not self._missing:
            self._missing_since_a_gap = False

    def report_brothers(
        self, places: Mapping[Brother, Point], dots: Mapping[Brother, Dot | None], time_ms: int
    ) -> None:
        """Note where each brother is and on which dot, if any, for a source that can tell the two apart."""
        self._places = places
        wanted = {brother: dots.get(brother) or self._at[brother] for brother in BROTHERS}
        # One who takes the dot that the other has left arrives only after him, so the two never share a dot.
        if wanted["peter"] != wanted["parker"]:
            for brother in sorted(BROTHERS, key=lambda each: wanted[each] == self._at[other(each)]):
                if wanted[brother] != self._at[brother]:
                    self._arrive(brother, wanted[brother], time_ms)
        for brother in BROTHERS:
            if dots.get(brother) == self._at[brother]:
                self._missing.pop(brother, None)
            else:
                self._missing.setdefault(brother, time_ms)
        self._is_stale = False

    def doubt_names(self) -> None:
        self._doubt = self._doubt or _NameDoubt()

    # What the tracker passes on from the referee

    def note_gap(self) -> None:
        self._is_stale = self._missing_since_a_gap = True
        self._places = {}

    def keep_only(self, trail: Iterable[Slide]) -> None:
        self._trail = list(trail)

    def forget_passed(self) -> None:
        self._passed = []

    def assume_dots_of(self, position: Position) -> None:
        self._at = {brother: position.dot(brother) for brother in BROTHERS}

    def swap(self) -> None:
        self._doubt = None
        self._places = {other(brother): place for brother, place in self._places.items()}
        self._at = {brother: self._at[other(brother)] for brother in BROTHERS}
        self._missing = {other(brother): since_ms for brother, since_ms in self._missing.items()}

    def doubt_last_slide(self) -> bool:
        """Return whether the last slide may have been two in single file, and if so, doubt the names."""
        if not self._trail or self._trail[-1] is self._last_identified or not self._could_be_in_file():
            return False
        self._doubt = _NameDoubt(in_file=self._trail[-1])
        return True

    def identify(self, *, were_right: bool) -> bool:
        """Settle which is which. Return False if they were mixed up, and have moved on too far to read it again."""
        crossed, in_file = self._doubt or _NameDoubt()
        self._doubt = None
        self._last_identified = self._trail[-1] if self._trail else None
        if were_right:
            return True
        if in_file and in_file in self._trail[-1:]:
            self._split_into_single_file()
            return True
        if crossed and crossed in self._trail[:-1]:
            self._exchange(crossed)
            return True
        return False

    @property
    def _pair(self) -> Pair:
        return self._at["peter"], self._at["parker"]

    def _effort_to_reach(self, dots: tuple[Dot, ...]) -> tuple[int, int]:
        """Return how many brothers would have to move to reach these dots, and how far."""
        gaps = list(map(squared_gap, self._pair, dots))
        return len(gaps) - gaps.count(0), sum(gaps)

    def _arrive(self, brother: Brother, dot: Dot, time_ms: int) -> None:
        self._trail.append(Slide(brother, self._at[brother], dot, time_ms))
        self._at[brother] = dot
        self._passed.append(self._pair)
        self._missing.pop(brother, None)

    def _note_blink(self, brother: Brother, since_ms: int, time_ms: int) -> None:
        """Note that his dot was stirred but is taken again, perhaps by the other brother."""
        duration_ms = time_ms - since_ms
        had_just_arrived = any(
            slide.brother == brother and since_ms - slide.time_ms < tuning.SLIDE_MS for slide in self._trail
        )
        shortest_ms = tuning.SETTLING_MS if had_just_arrived else 0
        if not shortest_ms <= duration_ms < tuning.BLINK_MS:
            return
        self._blinked_ms[brother] = time_ms
        last = self._trail[-1] if self._trail else None
        if not last or last.brother == brother or last.time_ms < since_ms or not self._could_be_in_file():
            return
        if time_ms - last.time_ms < tuning.CLOSE_PASS_MS and distance(last.start, last.end) == 1:
            self._doubt = _NameDoubt(in_file=last)
        else:
            self._split_into_single_file()

    def _could_be_in_file(self) -> bool:
        """Whether the other brother's dot lies on the way of the last slide."""
        last = self._trail[-1]
        between = self._at[other(last.brother)]
        return not self._missing_since_a_gap and distance(last.start, between) == distance(between, last.end) == 1

    def _split_into_single_file(self) -> None:
        """Read the last slide as two: the other brother led the way, and this one took his dot."""
        last = self._trail[-1]
        leader = other(last.brother)
        between = self._at[leader]
        self._trail[-1:] = (
            Slide(leader, between, last.end, last.time_ms),
            Slide(last.brother, last.start, between, last.time_ms),
        )
        self.swap()

    def _may_have_crossed(self) -> bool:
        """Whether both have just moved, and each could have ended on the other's dot."""
        if len(self._trail) < 2:
            return False
        first, second = self._trail[-2:]
        return (
            first.brother != second.brother
            and second.time_ms - first.time_ms < tuning.SLIDE_MS
            and distance(first.start, second.end) == distance(second.start, first.end) == 1
        )

    def _untangle(self) -> None:
        """Check the last two slides, as the board may have given the first dot to the wrong brother."""
        first, second = self._trail[-2:]
        if distance(second.start, second.end) > 1:
            self._exchange(first)
        elif second.time_ms - first.time_ms < tuning.AT_ONCE_MS and not _are_parallel(first, second):
            self._doubt = _NameDoubt(crossed=first)

    def _exchange(self, first: Slide) -> None:
        """Give this arrival and the next to the other brother, and with them everything that followed."""
        index = self._trail.index(first)
        second, *later = self._trail[index + 1 :]
        self._trail[index:] = [
            Slide(second.brother, second.start, first.end, first.time_ms),
            Slide(first.brother, first.start, second.end, second.time_ms),
            *(replace(slide, brother=other(slide.brother)) for slide in later),
        ]
        self.swap()


def _are_parallel(first: Slide, second: Slide) -> bool:
    """Whether the brothers moved side by side, so that the other reading would have them pass through each other."""
    return _displacement(first) == _displacement(second)


def _displacement(slide: Slide) -> tuple[int, int]:
    (start_x, start_y), (end_x, end_y) = coordinates(slide.start), coordinates(slide.end)
    return end_x - start_x, end_y - start_y
