"""Works out the next instruction that brings the pieces back to a position."""

from collections.abc import Collection, Iterable, Sequence
from itertools import takewhile

from silkref.spinderella import tuning
from silkref.spinderella.events.repairs import (
    CarryAnts,
    ClearTrack,
    HangSpinderella,
    NudgeBrother,
    PutBrother,
    RebuildPile,
    Repair,
    SlideBrother,
    TakeAntsBack,
)
from silkref.spinderella.events.reports import place_name, report_pile
from silkref.spinderella.inference.floor_evidence import FloorEvidence
from silkref.spinderella.inference.hypothesis import is_astray
from silkref.spinderella.rules.actions import FINISH, START, Action, Apart, Roll, Step
from silkref.spinderella.rules.arrangement import Pile, pile_on
from silkref.spinderella.rules.position import Position, Stack
from silkref.spinderella.rules.profile import Profile
from silkref.spinderella.rules.routes import way_back
from silkref.spinderella.rules.web import BROTHERS, Brother, Dot, Pair, Point, distance, heading
from silkref.spinderella.sensing.observation import Brothers, Observation, Trail


def slide(brothers: Brothers, step: Step) -> SlideBrother:
    return SlideBrother(brother=step.brother, dot=step.dot, heading=heading(brothers.at[step.brother], step.dot))


def bring_to_dot(brother: Brother, place: Point | None, dot: Dot) -> NudgeBrother | PutBrother:
    """Bring a brother from his place between the dots, or from off the web if he has none."""
    if place:
        return NudgeBrother(brother=brother, dot=dot, heading=heading(place, dot))
    return PutBrother(brother=brother, dot=dot)


def carry(position: Position, ants: Stack, origin: int, destination: int) -> CarryAnts:
    return CarryAnts(colours=ants, origin=place_name(position, origin), destination=place_name(position, destination))


def take_back(position: Position, count: int, origin: int, home: int) -> TakeAntsBack:
    pile = Pile() if home == START else pile_on(position, home)
    return TakeAntsBack(count=count, origin=place_name(position, origin), pile=report_pile(position, home, pile))


def rebuild_pile(position: Position, place: int) -> RebuildPile:
    pile = pile_on(position, place)
    return RebuildPile(repair="clear" if pile.is_empty else "fill", pile=report_pile(position, place, pile))


def for_the_brothers(position: Position, seen: Observation, open_slides: Trail) -> Repair | None:
    """Return what is due for a brother who is on no dot, on his way out of reach, or on the wrong dot."""
    brothers = seen.brothers
    lost = [each for each, since_ms in brothers.missing.items() if seen.has_lasted(since_ms, tuning.STOPPED_MS)]
    if lost:
        brother = "peter" if "peter" in lost else lost[0]
        return bring_to_dot(brother, seen.locate(brother), brothers.at[brother])
    if step := brothers.leaving_reach(position.profile):
        home = brothers.at[step.brother]
        return SlideBrother(brother=step.brother, dot=home, heading=heading(step.dot, home))
    if is_astray(position, seen):
        return _way_back(position, brothers, open_slides[0].brother if open_slides else None)
    return None


def _way_back(position: Position, brothers: Brothers, first_moved: Brother | None) -> SlideBrother | None:
    """Return the next step towards where the brothers belong. In a pull-apart, the first who moved may stay."""
    goal = position.pair
    if position.owed.apart and first_moved:
        pulled = position.with_brother(first_moved, brothers.at[first_moved]).pair
        if distance(*pulled) in position.profile.apart:
            goal = pulled
    steps = way_back(position, brothers.pair, goal)
    return slide(brothers, steps[0]) if steps else None


def on_the_floor(position: Position, evidence: FloorEvidence, doubted: Collection[int] = ()) -> Repair | None:
    """Return the first space to put right. Spaces are cleared first, as what that frees is needed elsewhere.

    A `doubted` space has to be put right if it could be bare, even if it could also hold what it should.
    """
    if evidence.shows_her_fallen(position):
        return HangSpinderella()
    wrong = evidence.wrong_spaces(position)
    wrong += [space for space in doubted if evidence.could_hold(position, space, Pile())]
    if not wrong:
        return None
    return rebuild_pile(position, min(wrong, key=lambda space: (not pile_on(position, space).is_empty, space)))


def for_a_stuck_ant(position: Position, passed: Sequence[Pair], actions: Sequence[Action]) -> list[RebuildPile]:
    """Put the ant back on the last space with ants that Peter was over in this turn, or else check every pile."""
    this_turn = takewhile(lambda action: not isinstance(action, Roll), reversed(actions))
    told = [action.dot for action in this_turn if isinstance(action, Step | Apart) and action.brother == "peter"]
    seen = [peter for peter, _ in reversed(passed)]
    for dot in (*seen, position.peter, *told):
        if position.prey(dot):
            return [rebuild_pile(position, position.profile.space_under[dot])]
    return _every_pile(position)


def whole_table(position: Position, *, sees_brothers: bool) -> list[Repair]:
    """Set the table up from nothing. If the sensors see the brothers, they lead them back afterwards."""
    repairs: list[Repair] = [ClearTrack(), *_every_pile(position)]
    if not sees_brothers:
        repairs += [PutBrother(brother=brother, dot=position.dot(brother)) for brother in BROTHERS]
    return repairs


def spaces_settled_by(made: Iterable[Repair], profile: Profile) -> set[int]:
    """Return the spaces whose piles are known once the players say that they have made these repairs."""
    spaces: set[int] = set()
    for repair in made:
        if isinstance(repair, ClearTrack):
            spaces.update(profile.spaces)
        elif isinstance(repair, RebuildPile | TakeAntsBack) and isinstance(repair.pile.space, int):
            spaces.add(repair.pile.space)
    return spaces


def _every_pile(position: Position) -> list[RebuildPile]:
    places = (*position.profile.spaces, FINISH, START)
    return [rebuild_pile(position, place) for place in places if not pile_on(position, place).is_empty]
