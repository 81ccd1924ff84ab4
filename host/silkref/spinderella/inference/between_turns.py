"""Tells an accident from a change of mind, once a turn is over and the hands have rested.

A turn stays open to revision until the next roll. With a floor, nearly any accident could be read as some other turn,
as hypotheses do not know in which order the track and the web changed.
"""

from silkref.core.inputs import Field
from silkref.spinderella import tuning
from silkref.spinderella.inference.hypothesis import Hypothesis, begin_together
from silkref.spinderella.rules.actions import Catch, Roll
from silkref.spinderella.rules.arrangement import pile_on
from silkref.spinderella.rules.legality import is_owed
from silkref.spinderella.rules.routes import hangs_low
from silkref.spinderella.sensing.observation import Brothers, FloorView, Observation, Rest, Trail


def is_bumped(announced: Hypothesis, brothers: Brothers) -> bool:
    """Whether both brothers have left their dots at once, which nobody does to take a move back."""
    return begin_together(_later_slides(announced, brothers)) and len(brothers.displaced(announced.position)) > 1


def may_come_back(announced: Hypothesis, seen: Observation) -> bool:
    """Whether a brother has slid since the turn ended, and the hands are still at it."""
    return seen.rest is Rest.MOVING and bool(_later_slides(announced, seen.brothers))


def detour(announced: Hypothesis, brothers: Brothers) -> Trail:
    """Return the slides since the end of the turn, if they have come back to where they began."""
    return () if brothers.displaced(announced.position) else _later_slides(announced, brothers)


def brushed_spaces(announced: Hypothesis, brothers: Brothers) -> list[int]:
    """Return the spaces that Spinderella has passed low over on a detour."""
    position = announced.position
    spaces = []
    for slide in detour(announced, brothers):
        position = position.with_brother(slide.brother, slide.end)
        if position.pair != announced.position.pair and hangs_low(position, *position.pair):
            spaces.append(position.profile.space_under[position.peter])
    return list(dict.fromkeys(spaces))


def has_dropped(announced: Hypothesis, before: FloorView, after: FloorView) -> bool:
    """Whether only the field of a bare space beneath Spinderella has changed, while the brothers stood still.

    If she lands beside the sensors, her field there is near its null, and no stronger than an ant's.
    """
    position = announced.position
    space = position.profile.space_under.get(position.peter)
    if not space or not pile_on(position, space).is_empty or before.pose != after.pose:
        return False
    if not is_owed(position, Roll) or Catch() in announced.this_turn():  # Her prey may be taken off her late.
        return False
    changed = [dot for dot, field in after.fields.items() if _change(before.fields[dot], field) > tuning.DROPPED_CHANGE]
    return changed == [position.peter]


def _change(before: Field, after: Field) -> float:
    return abs(after.mean - before.mean) + abs(after.tilt - before.tilt)


def _later_slides(announced: Hypothesis, brothers: Brothers) -> Trail:
    """Return the slides since the end of the turn, if there was a pause before them."""
    if not announced.trail or not is_owed(announced.position, Roll):
        return ()
    began_ms = announced.trail[0].time_ms
    if any(0 < began_ms - slide.time_ms < tuning.STOPPED_MS for slide in brothers.trail):
        return ()
    return tuple(slide for slide in brothers.trail if slide.time_ms >= began_ms)
