"""Decides when the players are asked about a foul or a win that the floor cannot tell from other play."""

from silkref.spinderella.inference.floor_diagnosis import suspect_a_slip
from silkref.spinderella.inference.hypothesis import Hypothesis
from silkref.spinderella.inference.suspicion import Suspicion, suspect_a_win
from silkref.spinderella.referee.interpretation import Interpretation
from silkref.spinderella.rules.actions import Action, Roll
from silkref.spinderella.sensing.tracker import Tracker


class Suspicions:
    """Keeps the suspicion in step with the floor, and knows which spaces are settled. The follower owns it."""

    def __init__(self, interpretation: Interpretation, tracker: Tracker) -> None:
        self._interpretation = interpretation
        self._tracker = tracker
        self._suspicion: Suspicion | None = None
        self._held_roll: Roll | None = None
        self._settled_spaces: set[int] = set()
        self._actions_when_found: tuple[Action, ...] | None = None
        self._movements_when_found = 0

    @property
    def open(self) -> Suspicion | None:
        """What the players have yet to answer. It lapses when the game moves on."""
        return self._suspicion if self._actions_when_found == self._interpretation.announced.actions else None

    @property
    def held_roll(self) -> Roll | None:
        """The roll that waits for the answer."""
        return self._held_roll

    @property
    def is_table_in_question(self) -> bool:
        """Whether the game and the pieces are as they were when the last suspicion was found."""
        is_same_game = self._actions_when_found == self._interpretation.announced.actions
        return is_same_game and self._movements_when_found == self._tracker.observation.movements

    def update(self, best: Hypothesis, roll: Roll | None = None) -> None:
        """Look for a reason to doubt the best hypothesis. If there is one, a roll that is given has to wait."""
        interpretation = self._interpretation
        seen = self._tracker.observation
        self._held_roll = roll or (self._held_roll if self.open else None)
        if self.is_table_in_question:
            return
        self._suspicion = suspect_a_slip(interpretation.hypotheses, best, interpretation.announced, seen)
        if not (self._suspicion or interpretation.announced.position.winners):
            self._suspicion = suspect_a_win(interpretation.hypotheses)
        if self._suspicion and self._suspicion.doubt.place not in self._settled_spaces:
            self._actions_when_found = interpretation.announced.actions
            self._movements_when_found = seen.movements
        else:
            self._suspicion = None

    def go_on_with(self, narrower: Suspicion) -> None:
        """Ask about another space, as the answer has left the foul possible."""
        self.settle()
        self._suspicion = narrower

    def settle(self) -> None:
        """Close the question, and do not ask about its space again in this turn."""
        if self._suspicion:
            self._settled_spaces.add(self._suspicion.doubt.place)
        self._suspicion = None

    def forget(self) -> None:
        """Begin afresh, as the turn has ended, or the game or the table has been put right."""
        self._suspicion = None
        self._actions_when_found = None
        self._settled_spaces.clear()
