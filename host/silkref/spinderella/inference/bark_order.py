"""Remembers what came before the bark's move. It decides who is under the bark, and a later view cannot tell."""

from itertools import pairwise
from typing import NamedTuple

from silkref.spinderella.inference.floor_expectation import felt_layout
from silkref.spinderella.inference.hypothesis import Hypothesis
from silkref.spinderella.rules.actions import Action, Bark, Step


class BarkOrder(NamedTuple):
    """What the floor has shown, in this turn, of the steps and ant moves that were made before the bark's move."""

    certain: frozenset[Action] = frozenset()  # It showed these made, and the bark still in its place.
    possible: frozenset[Action] | None = None  # When it first showed the bark moved, no others had been made.

    def after_a_view(self, plausible: list[Hypothesis]) -> "BarkOrder":
        """Return what is known once a view of the floor has left only these hypotheses."""
        moves = [each.moves_before_the_bark for each in plausible]
        if all(each.position.owed.bark and not each.position.stepping for each in plausible):
            return BarkOrder(_felt_moves(plausible[0]).intersection(*moves))
        if self.possible is None and all(_has_moved_the_bark(each) for each in plausible):
            return self._replace(possible=frozenset().union(*moves))
        return self

    def without_what_was_taken_back(self, possible: list[Hypothesis]) -> "BarkOrder":
        """Forget the moves that no hypothesis has any longer. An ant in the hand can pass for one on the bark."""
        return self._replace(certain=self.certain & {action for each in possible for action in each.this_turn()})

    def contradicts(self, hypothesis: Hypothesis) -> bool:
        """Whether the hypothesis has a move on the wrong side of the bark's. It may lack one that was taken back."""
        if hypothesis.position.owed.bark:
            return False
        moves = hypothesis.moves_before_the_bark
        if self.possible is not None and not moves <= self.possible:
            return True
        missing = self.certain - moves
        return bool(missing) and not missing.isdisjoint(hypothesis.this_turn())


def _felt_moves(hypothesis: Hypothesis) -> frozenset[Action]:
    """Return the turn's moves that are beyond doubt. A nudge to the bark can pass for an ant that has climbed on."""
    return frozenset(
        after.actions[-1]
        for before, after in pairwise(hypothesis.beginnings())
        if isinstance(after.actions[-1], Step) or felt_layout(before.position) != felt_layout(after.position)
    )


def _has_moved_the_bark(hypothesis: Hypothesis) -> bool:
    return any(isinstance(action, Bark) for action in hypothesis.this_turn())
