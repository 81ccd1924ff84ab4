"""Keeps the floor's zeros true during play, as they drift with warmth and age.

The zeros start from the calibration, at each boot and whenever that changes, and are never stored. A board may boot
with pieces on it, so a zero moves only while nothing suggests a magnet near its sensor. Each call looks at one dot, to
keep every scan short. If it boots with the bark on an ant, and the two nearly cancel out, that dot's zero can stay
wrong until the next boot.
"""

from array import array

from micropython import const

from silkref_firmware.drivers.viper import micropython

_STILL_COUNTS = const(8)  # Two averages of a floor sensor agree if they are this close.
_STILL_READINGS = const(2)
# These are in hundredths of one ant's field. Ten degrees and some weeks move a zero by up to 20.
_MOST_DRIFT = const(25)
_MOST_RISE = const(12)  # This is for the mean of a dot's two sensors. A weak ant at the edge of its space adds 17.
_MOST_CREEP = const(10)
_NO_LEVEL = const(1000)


class FloorZeros:
    """The zeros of the floor's sensors, two for each dot, in `totals`. `Floor` makes it anew for each calibration.

    Like the readings, they are sums of this many `samples`. `piece` is the count that one ant adds.
    """

    def __init__(self, calibrated: "array[int]", piece: int, samples: int) -> None:
        self.totals = array("i", [samples * zero for zero in calibrated])
        self.unchecked = (1 << len(calibrated) // 2) - 1  # It has a bit for each dot that has not been seen bare.
        self._visited = 0  # It has a bit for each dot that a piece has come to.
        self._first_levels = array("h", [_NO_LEVEL] * (len(calibrated) // 2))
        self._calibrated = array("i", self.totals)
        self._previous = array("i", self.totals)
        self._still_readings = bytearray(len(calibrated) // 2)
        self._still = _STILL_COUNTS * samples
        self._hundredth = piece * samples // 100 or 1

    @micropython.native
    def follow(self, dot: int, readings: "array[int]", has_piece_above: bool) -> None:
        """Take a dot's new reading. Its zeros jump there when it is first seen bare, and only creep after that."""
        left, right = 2 * dot, 2 * dot + 1
        previous = self._previous
        change = max(abs(readings[left] - previous[left]), abs(readings[right] - previous[right]))
        if not self._visited >> dot & 1:
            self._note_first_level(dot, readings, change <= self._still)
        if has_piece_above or change > self._still:
            self._still_readings[dot] = 0
        elif self._still_readings[dot] < _STILL_READINGS:
            self._still_readings[dot] += 1
        if self._still_readings[dot] == _STILL_READINGS:
            self._move_zeros(dot, readings)
        previous[left], previous[right] = readings[left], readings[right]

    @micropython.native
    def _note_first_level(self, dot: int, readings: "array[int]", is_still: bool) -> None:
        """Keep what a dot read before any piece came, even beside a hanging magnet, which shifts that only a little."""
        rise = self._rise(readings, 2 * dot)
        if rise < -_MOST_DRIFT and self._first_levels[dot] == _NO_LEVEL:
            return  # The bark has stood here since the boot, as at the start of a game.
        if abs(rise) > _MOST_DRIFT or rise > self._first_levels[dot] + _MOST_RISE:
            self._visited |= 1 << dot
        elif is_still:
            self._first_levels[dot] = rise

    @micropython.native
    def _move_zeros(self, dot: int, readings: "array[int]") -> None:
        zeros, left, right = self.totals, 2 * dot, 2 * dot + 1
        is_unchecked = self.unchecked >> dot & 1
        if not is_unchecked and self._are_within(_MOST_CREEP, readings, zeros, left):
            for sensor in range(left, right + 1):
                zeros[sensor] += (readings[sensor] > zeros[sensor]) - (readings[sensor] < zeros[sensor])
        elif self._are_within(_MOST_DRIFT, readings, self._calibrated, left):
            rise = self._rise(readings, left)
            # A faint piece that was taken for drift shows itself by going away. Once a piece has come to a dot that was
            # seen bare, such a field may instead be the bark's and an ant's, which can cancel out.
            first = self._first_levels[dot]
            may_be_wrong = first == _NO_LEVEL or not self._visited >> dot & 1
            has_gone = may_be_wrong and abs(rise) < abs(self._rise(zeros, left))
            is_as_at_first = first == _NO_LEVEL or abs(rise - first) < _MOST_CREEP
            if rise < _MOST_RISE and ((is_unchecked and is_as_at_first) or has_gone):
                for sensor in range(left, right + 1):
                    zeros[sensor] = (readings[sensor] + self._previous[sensor]) // 2
                self.unchecked &= ~(1 << dot)

    @micropython.native
    def _are_within(self, hundredths: int, readings: "array[int]", zeros: "array[int]", left: int) -> bool:
        limit = hundredths * abs(self._hundredth)
        return abs(readings[left] - zeros[left]) < limit and abs(readings[left + 1] - zeros[left + 1]) < limit

    def _rise(self, totals: "array[int]", left: int) -> int:
        """Return how far a dot's mean is from its calibration, towards an ant's field, in hundredths of that."""
        calibrated = self._calibrated
        return (totals[left] + totals[left + 1] - calibrated[left] - calibrated[left + 1]) // (2 * self._hundredth)
