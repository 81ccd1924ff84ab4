"""A foul or a win that the floor cannot tell from other play, and the one question that settles it."""

from dataclasses import dataclass
from typing import NamedTuple

from silkref.spinderella import tuning
from silkref.spinderella.inference.hypotheses import Doubt, Hypotheses
from silkref.spinderella.inference.hypothesis import Hypothesis
from silkref.spinderella.inference.trouble import Trouble
from silkref.spinderella.rules.actions import Roll
from silkref.spinderella.rules.arrangement import Pile, changed_piles, pile_on
from silkref.spinderella.rules.legality import is_owed
from silkref.spinderella.rules.position import Position


class SuspectedFoul(NamedTuple):
    table: Position  # The pieces stand like this if it was committed.
    trouble: Trouble


@dataclass(frozen=True)
class Suspicion:
    """The ways in which the turn may have gone, in the order of asking. With no foul, the last game is a win."""

    legal: list[Hypothesis]
    fouls: list[SuspectedFoul]
    is_best_first: bool = True  # No answer has ruled out the game that the floor favours.

    @property
    def doubt(self) -> Doubt:
        """The question. The legal pile comes first, so that a careless Yes blames nobody."""
        tables = [*(game.position for game in self.legal), *(foul.table for foul in self.fouls)]
        piles = dict.fromkeys(pile_on(table, self._space) for table in tables)
        return Doubt(self._space, list(piles)[: tuning.MAX_PILES_OFFERED])

    def left_open_by(self, pile: Pile | None) -> "Suspicion | None":
        """Return what has still to be asked, if this answer fits both a legal game and the likeliest foul."""
        space = self._space
        legal = [game for game in self.legal if pile_on(game.position, space) == pile]
        fouls = [foul for foul in self.fouls if pile_on(foul.table, space) == pile]
        if not (legal and fouls and fouls[0] is self.fouls[0]):
            return None
        if not all(changed_piles(game.position, fouls[0].table) for game in legal):
            return None  # No look at the track could tell them apart.
        return Suspicion(legal, fouls, self.is_best_first and legal[0] is self.legal[0])

    def legal_game_with(self, pile: Pile | None) -> Hypothesis | None:
        return next((game for game in self.legal if pile_on(game.position, self._space) == pile), None)

    def foul_with(self, pile: Pile | None) -> Trouble | None:
        return next((foul.trouble for foul in self.fouls if pile_on(foul.table, self._space) == pile), None)

    @property
    def _space(self) -> int:
        """The space that tells the likeliest foul, or else the win, from the most legal games."""
        suspected = self.fouls[0].table if self.fouls else self.legal[-1].position
        differences = [changed_piles(game.position, suspected) for game in self.legal]
        return max(differences[0], key=lambda space: sum(space in each for each in differences))


def suspect_a_win(hypotheses: Hypotheses) -> Suspicion | None:
    """Return the question to ask if the turn is over, and may or may not have won. After a win, nobody would roll."""
    plausible = hypotheses.plausible
    over = next((each for each in plausible if is_owed(each.position, Roll)), None)
    if not over or not (over is hypotheses.best or hypotheses.best.position.winners):
        return None
    wins = [each for each in plausible if each.position.winners and changed_piles(over.position, each.position)]
    return Suspicion([over, wins[0]], []) if wins else None
