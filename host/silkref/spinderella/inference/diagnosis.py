"""Names what no legal play explains: a foul, or a mishap that is nobody's fault."""

from silkref.spinderella.events.objections import Mishap, violation_of
from silkref.spinderella.inference.floor_diagnosis import trouble_on_the_floor
from silkref.spinderella.inference.hypotheses import Hypotheses
from silkref.spinderella.inference.hypothesis import Hypothesis, begin_together, is_astray, is_pulling
from silkref.spinderella.inference.trouble import Trouble
from silkref.spinderella.rules.actions import Ant, Apart, Catch, Step
from silkref.spinderella.rules.arrangement import standing_as
from silkref.spinderella.rules.engine import IllegalAction, apply
from silkref.spinderella.rules.fouls import Accident, Foul
from silkref.spinderella.rules.implied import outlook
from silkref.spinderella.rules.legality import is_owed
from silkref.spinderella.rules.position import Position
from silkref.spinderella.rules.web import distance
from silkref.spinderella.sensing.observation import Brothers, Observation, Rest


def diagnose(
    hypotheses: Hypotheses,
    best: Hypothesis,
    announced: Hypothesis,
    observation: Observation,
    *,
    moved_on: bool,
    can_ask: bool = False,
) -> Trouble | None:
    """Return what is wrong if even the best hypothesis does not explain the observation.

    The players have `moved_on` once they have rolled again, and then nothing can still be under way. If the referee
    `can_ask`, it needs more proof of a foul, as `suspect_a_slip` will have the rest asked about.
    """
    on_the_floor = trouble_on_the_floor(hypotheses, best, announced, observation, moved_on=moved_on, can_ask=can_ask)
    if on_the_floor and on_the_floor.last_good:  # An ant in the hand can make a good step look wrong.
        return on_the_floor
    if _is_won_before_the_pull_apart(best):
        return on_the_floor
    brothers = observation.brothers
    is_pulled_too_little = (
        not moved_on
        and all(is_pulling(hypothesis, brothers) for hypothesis in hypotheses.plausible)
        and not brothers.pull(best.position)
    )
    if not (is_pulled_too_little or is_astray(best.position, observation)):
        return on_the_floor
    trouble = _trouble_on_the_web(best, observation)
    may_be_pulling = any(
        is_pulling(each, brothers) and not is_astray(each.position, observation) for each in hypotheses.plausible
    )
    return trouble._replace(wait=Rest.LASTING) if may_be_pulling and observation.sees_floor else trouble


def missing_brothers(brothers: Brothers) -> Trouble:
    """Return the mishap for one brother, or both, who are on no dot."""
    if len(brothers.missing) > 1:
        return Trouble(Mishap(code=Accident.SWEPT), Rest.LASTING, swept=True, doubts_piles=True)
    return Trouble(Mishap(code=Accident.MISSING, brother=next(iter(brothers.missing))), Rest.LASTING)


def bumped_table() -> Trouble:
    return Trouble(Mishap(code=Accident.DISTURBED), swept=True, doubts_piles=True)


def _is_won_before_the_pull_apart(best: Hypothesis) -> bool:
    """Whether a reward has won the game, so that it no longer matters how far the brothers have been pulled."""
    return bool(best.position.winners) and [type(action) for action in best.this_turn()[:2]] == [Ant, Catch]


def _trouble_on_the_web(best: Hypothesis, observation: Observation) -> Trouble:
    brothers = observation.brothers
    position = outlook(best.position, sees_floor=observation.sees_floor).position
    as_it_stands = position._replace(peter=brothers.at["peter"], parker=brothers.at["parker"])
    moved = brothers.displaced(best.position)
    if position.owed.apart:
        both_moved = len(moved) > 1
        error = IllegalAction(Foul.PULL_APART, Apart(moved[-1], brothers.at[moved[-1]]), position)
        is_too_far = brothers.distance > position.profile.max_distance
        return Trouble(
            violation_of(error, Foul.BOTH_PULLED if both_moved else None),
            Rest.STOPPED if both_moved or is_too_far else Rest.LASTING,
            best,
            if_let_stand=standing_as(position, as_it_stands, "apart"),
        )

    may_step = is_owed(position._replace(chance=False), Step)
    if_let_stand = standing_as(position, as_it_stands, "step" if may_step else "extra")
    if slides := [slide for slide in best.trail if slide.brother in moved]:
        looks_meant = not begin_together(slides) and distance(slides[0].start, slides[0].end) == 1
        if looks_meant or may_step or position.winners:
            try:
                apply(position, slides[0].step)
            except IllegalAction as error:
                trouble = _illegal_step(best, slides[0].step, error, position, brothers, may_step=may_step)
                return trouble._replace(last_good=best, if_let_stand=if_let_stand)
    return Trouble(Mishap(code=Accident.DISTURBED), if_let_stand=if_let_stand, swept=True)


def _illegal_step(
    best: Hypothesis, step: Step, error: IllegalAction, position: Position, brothers: Brothers, *, may_step: bool
) -> Trouble:
    """Name a step that the rules refuse, by what came before it in the turn."""
    this_turn = best.this_turn()
    if this_turn and isinstance(this_turn[0], Apart) and not may_step:  # It is more of the pull-apart.
        pull = IllegalAction(Foul.PULL_APART, Apart(step.brother, brothers.at[step.brother]), position)
        if step.brother != this_turn[0].brother:
            return Trouble(violation_of(pull, Foul.BOTH_PULLED))
        return Trouble(violation_of(pull), Rest.LASTING)
    if error.code is not Foul.WRONG_ACTION:
        return Trouble(violation_of(error))
    has_stepped = any(isinstance(action, Step) for action in this_turn)
    return Trouble(violation_of(error, Foul.TOO_MANY_STEPS if has_stepped else Foul.WRONG_PIECE))
