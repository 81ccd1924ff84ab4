"""What the dice show, until it is played as a roll."""

from collections.abc import Mapping

from silkref.spinderella.rules.actions import Roll
from silkref.spinderella.rules.dice import DICE, ShownFaces, faces_of, roll_of
from silkref.spinderella.rules.profile import Profile


class Dice:
    """The referee's part that holds a roll which came too early or in part, was taken back, or waits for the floor.

    Waiting for the floor is no mode of the referee's, as it can happen in any of them.
    """

    def __init__(self, profile: Profile, kept: ShownFaces) -> None:
        self._profile = profile
        self._kept = kept
        self._waiting_since_ms: int | None = None
        self._last_faces: Mapping[str, int] = {}
        self.was_shake_ignored = False  # The last shake was taken for the shaker being lifted and put back.
        self.had_the_turn_begun = False  # A move had been made by the time of that shake.

    @property
    def kept(self) -> ShownFaces:
        return self._kept

    @property
    def roll(self) -> Roll | None:
        """The kept roll, if every die of it is known."""
        return roll_of(self._kept)

    @property
    def last_read(self) -> ShownFaces:
        """What is printed on the faces that were last sensed."""
        printed = faces_of(self._profile)
        return {die: printed[die][self._last_faces[die] - 1] for die in DICE if die in self._last_faces}

    @property
    def waiting_since_ms(self) -> int | None:
        """When the kept roll began to wait for the floor to show how the last turn ended, if it is waiting."""
        return self._waiting_since_ms

    def show_the_same(self, faces: Mapping[str, int]) -> bool:
        """Whether these are the very faces that were last sensed, as when the shaker is lifted and put back."""
        return faces == self._last_faces

    def read(self, faces: Mapping[str, int]) -> ShownFaces:
        """Note the faces that the sensors show, and return what is printed on them."""
        self._last_faces = faces
        self.was_shake_ignored = False
        return self.last_read

    def keep(self, shown: ShownFaces) -> None:
        self._kept = shown

    def clear(self) -> None:
        self._kept = {}

    def begin_waiting(self, now_ms: int) -> None:
        self._waiting_since_ms = now_ms

    def stop_waiting(self) -> None:
        self._waiting_since_ms = None
