"""Where the sensors last saw the brothers. They look alike, so each is followed from the setup on."""

from silkref.spinderella.actions import Apart, Step
from silkref.spinderella.position import Position
from silkref.spinderella.referee.routes import Pair
from silkref.spinderella.web import BROTHERS, Brother, Dot, distance, squared_gap


class Brothers:
    def __init__(self, position: Position) -> None:
        self.at: dict[Brother, Dot] = {brother: position.dot(brother) for brother in BROTHERS}

    @property
    def pair(self) -> Pair:
        return self.at["peter"], self.at["parker"]

    @property
    def distance(self) -> int:
        return distance(*self.pair)

    def displaced(self, position: Position) -> list[Brother]:
        return [brother for brother in BROTHERS if self.at[brother] != position.dot(brother)]

    def pull(self, position: Position) -> Apart | None:
        """The pull-apart that the web shows, if it shows a legal one."""
        moved = self.displaced(position) or ["peter"]
        is_legal = len(moved) == 1 and self.distance in position.profile.apart
        return Apart(moved[0], self.at[moved[0]]) if is_legal else None

    def follow(self, start: Dot, end: Dot) -> Step | None:
        """Whose step this was. One that fits neither brother is left for the next snapshot to settle."""
        for brother in BROTHERS:
            if self.at[brother] == start and end not in self.pair:
                self.at[brother] = end
                return Step(brother, end)
        return None

    def find(self, dots: tuple[Dot, ...]) -> bool:
        """Catch up with moves that went unseen, supposing the shortest. Returns whether there were any."""
        if len(set(dots)) != len(BROTHERS) or set(dots) == set(self.pair):
            return False

        def unlikeliness(order: tuple[Dot, ...]) -> tuple[int, int]:
            gaps = list(map(squared_gap, self.pair, order))
            return sum(map(bool, gaps)), sum(gaps)

        self.at = dict(zip(BROTHERS, min(dots, dots[::-1], key=unlikeliness), strict=True))
        return True
