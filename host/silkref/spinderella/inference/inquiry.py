"""Chooses the questions that tell a foul from the referee's own mistake, and weighs the answers."""

from dataclasses import dataclass, replace

from silkref.spinderella.inference.hypotheses import Doubt
from silkref.spinderella.inference.hypothesis import Hypothesis
from silkref.spinderella.rules.actions import FINISH, START
from silkref.spinderella.rules.arrangement import Pile, pile_on
from silkref.spinderella.rules.position import Position


@dataclass(frozen=True)
class Inquiry:
    """What may still be true of a suspected foul. It is a value: an answer gives a new one.

    An excuse is believed only when the players have confirmed every place in which it differs from the foul. There are
    at least two of those, so one wrong press cannot change the record.
    """

    suspected: Position  # The players find this table if it was a foul.
    excuses: list[Hypothesis]  # No answer has ruled these out. The likeliest comes first.
    asked: frozenset[int] = frozenset()
    disputed: tuple[int, ...] = ()  # The players have found another pile on these places than the suspected table has.

    @property
    def doubt(self) -> Doubt | None:
        """The next question. There is none once the first excuse is confirmed, or no excuse is left."""
        if not self.excuses:
            return None
        differences = [_differences(self.suspected, excuse.position) for excuse in self.excuses]
        places = [place for place in differences[0] if place not in self.asked]
        if not places:
            return None
        place = max(places, key=lambda place: sum(place in each for each in differences))
        tables = self.excuses[0].position, self.suspected, *(excuse.position for excuse in self.excuses)
        return Doubt(place, list(dict.fromkeys(pile_on(table, place) for table in tables)))

    def answered(self, place: int, pile: Pile | None) -> "Inquiry":
        """Take the players' word for the pile on a place. None is a pile that was not on offer."""
        is_as_suspected = pile_on(self.suspected, place) == pile
        return replace(
            self,
            excuses=[excuse for excuse in self.excuses if pile_on(excuse.position, place) == pile],
            asked=self.asked | {place},
            disputed=self.disputed if is_as_suspected else (*self.disputed, place),
        )


def open_inquiry(suspected: Position, excuses: list[Hypothesis]) -> Inquiry | None:
    """Begin with the excuses that two looks at the track would confirm, if there are any."""
    visible = [excuse for excuse in excuses if len(_differences(suspected, excuse.position)) > 1]
    return Inquiry(suspected, visible) if visible else None


def _differences(one: Position, other: Position) -> list[int]:
    return [place for place in (*one.profile.spaces, FINISH, START) if pile_on(one, place) != pile_on(other, place)]
