"""Decides when the players are asked about a foul that the floor cannot tell from legal play."""

from silkref.spinderella.inference.floor_diagnosis import suspect_a_slip
from silkref.spinderella.inference.hypothesis import Hypothesis
from silkref.spinderella.inference.suspicion import Suspicion
from silkref.spinderella.referee.interpretation import Interpretation
from silkref.spinderella.rules.actions import Action
from silkref.spinderella.sensing.tracker import Tracker


class Suspicions:
    """Remembers what has been asked, so that no space is asked about twice in a turn. The follower owns it."""

    def __init__(self, interpretation: Interpretation, tracker: Tracker) -> None:
        self._interpretation = interpretation
        self._tracker = tracker
        self._unasked: Suspicion | None = None
        self._asked_spaces: set[int] = set()
        self._last_asked: tuple[tuple[Action, ...], int] | None = None

    @property
    def is_table_in_question(self) -> bool:
        """Whether the game and the pieces are as they were at the last question."""
        return self._last_asked == self._table

    @property
    def has_a_question(self) -> bool:
        return self._unasked is not None

    def look(self, best: Hypothesis) -> bool:
        """Look for a reason to doubt the best hypothesis, and return whether there is a new one to ask about."""
        interpretation = self._interpretation
        seen = self._tracker.observation
        suspicion = suspect_a_slip(interpretation.hypotheses, best, interpretation.announced, seen)
        if not suspicion or suspicion.doubt.place in self._asked_spaces:
            return False
        self._unasked = suspicion
        self._asked_spaces.add(suspicion.doubt.place)
        self._last_asked = self._table
        return True

    def take(self) -> Suspicion | None:
        """Return, once, what has to be asked."""
        suspicion, self._unasked = self._unasked, None
        return suspicion

    def begin_turn(self) -> None:
        self._asked_spaces.clear()

    @property
    def _table(self) -> tuple[tuple[Action, ...], int]:
        return self._interpretation.announced.actions, self._tracker.observation.movements
