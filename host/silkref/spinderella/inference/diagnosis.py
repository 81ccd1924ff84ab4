"""Names what no legal play explains: a foul, or a mishap that is nobody's fault."""

from typing import NamedTuple

from silkref.spinderella import tuning
from silkref.spinderella.events.objections import Mishap, Violation, violation_of
from silkref.spinderella.events.repairs import CarryAnts, HangSpinderella, Repair
from silkref.spinderella.inference import repairs
from silkref.spinderella.inference.between_turns import brushed_spaces
from silkref.spinderella.inference.floor_evidence import FloorEvidence
from silkref.spinderella.inference.floor_expectation import felt_layout
from silkref.spinderella.inference.hypotheses import Hypotheses
from silkref.spinderella.inference.hypothesis import Hypothesis, begin_together, is_astray, is_pulling
from silkref.spinderella.inference.slips import Slip, slips
from silkref.spinderella.inference.trouble import Suspicion, Trouble
from silkref.spinderella.rules.actions import Ant, Apart, Catch, Roll, Step
from silkref.spinderella.rules.arrangement import pile_on, same_track, standing_as
from silkref.spinderella.rules.engine import IllegalAction, apply
from silkref.spinderella.rules.fouls import Accident, Foul
from silkref.spinderella.rules.implied import outlook
from silkref.spinderella.rules.legality import due, is_owed
from silkref.spinderella.rules.position import Position
from silkref.spinderella.rules.routes import hangs_low
from silkref.spinderella.rules.web import distance
from silkref.spinderella.sensing.observation import Brothers, Observation, Rest


class _Explanation(NamedTuple):
    """A slip that fits the floor, and the game that it would have followed."""

    slip: Slip
    base: Hypothesis
    position: Position
    cost: float


def diagnose(
    hypotheses: Hypotheses, best: Hypothesis, announced: Hypothesis, observation: Observation, *, moved_on: bool
) -> Trouble | None:
    """Return what is wrong if even the best hypothesis does not explain the observation.

    The players have `moved_on` once they have rolled again, and then nothing can still be under way.
    """
    on_the_floor = None
    if hypotheses.evidence:
        bases = _bases_for_a_slip(hypotheses, best, announced)
        on_the_floor = _trouble_on_the_floor(best, bases, hypotheses.evidence, observation, moved_on=moved_on)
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
    if is_pulled_too_little or is_astray(best.position, observation):
        return _trouble_on_the_web(best, observation)
    return on_the_floor


def suspect_a_slip(
    hypotheses: Hypotheses, best: Hypothesis, announced: Hypothesis, observation: Observation
) -> Suspicion | None:
    """Return a foul on the track that fits about as well as a whole legal turn, which `diagnose` gives the benefit."""
    evidence = hypotheses.evidence
    bases = _bases_for_a_slip(hypotheses, best, announced)
    if not evidence or _is_plainly_right(best, bases, evidence):
        return None
    legal = [each for each in hypotheses.plausible if is_owed(each.position, Roll)]
    explanations = _likely_slips(best, bases, evidence, observation, moved_on=True)
    for each in explanations:
        is_near = each.cost < best.cost + tuning.DOUBT_COST
        looks_legal = any(same_track(each.slip.after, game.position) for game in (best, *legal))
        if each.slip.code and is_near and not looks_legal:
            return Suspicion(_trouble_among(explanations, each, moved_on=True), each.slip.after, [best, *legal])
    return None


def missing_brothers(brothers: Brothers) -> Trouble:
    """Return the mishap for one brother, or both, who are on no dot."""
    if len(brothers.missing) > 1:
        return Trouble(Mishap(code=Accident.SWEPT), Rest.LASTING, swept=True, doubts_piles=True)
    return Trouble(Mishap(code=Accident.MISSING, brother=next(iter(brothers.missing))), Rest.LASTING)


def bumped_table() -> Trouble:
    return Trouble(Mishap(code=Accident.DISTURBED), swept=True, doubts_piles=True)


def hiding_places(hypothesis: Hypothesis, evidence: FloorEvidence) -> list[int]:
    """Return the spaces that a wrong ant move could have changed without the floor's showing it, if one is owed."""
    position = outlook(hypothesis.position, sees_floor=True).position
    if not is_owed(position, Ant):
        return []
    highest_cost = evidence.cost(position, hypothesis.at_earlier_view) + tuning.UNFELT_COST
    tables = [
        slip.after
        for slip in slips(position, evidence)
        if slip.counts_as == "ant" and evidence.cost(slip.after, hypothesis.at_earlier_view) < highest_cost
    ]
    spaces = position.profile.spaces
    return [space for space in spaces if any(pile_on(table, space) != pile_on(position, space) for table in tables)]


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


def _bases_for_a_slip(hypotheses: Hypotheses, best: Hypothesis, announced: Hypothesis) -> list[Hypothesis]:
    """Return the games that a slip may have followed: what was announced, the longest first, and then the likely."""
    said = [hypothesis for hypothesis in hypotheses.ranked if announced.extends(hypothesis.actions)]
    after_a_catch = (*announced.actions, Catch())  # A reward that is still in the hand fits no legal game well.
    likely = [
        hypothesis
        for rank, hypothesis in enumerate(hypotheses.ranked)
        if (rank < tuning.SLIP_BASES or best.extends(hypothesis.actions) or hypothesis.actions == after_a_catch)
        and not announced.extends(hypothesis.actions)
    ]
    return sorted(said, key=lambda hypothesis: -len(hypothesis.actions)) + likely


def _is_plainly_right(best: Hypothesis, bases: list[Hypothesis], evidence: FloorEvidence) -> bool:
    """Whether every space fits a game that takes nothing back, so that no slip need be tried."""
    fits = evidence.fits(best.position, best.at_earlier_view)
    return not any(fit.wrong or fit.disturbed for fit in fits) and best.extends(bases[0].actions)


def _trouble_on_the_floor(
    best: Hypothesis, bases: list[Hypothesis], evidence: FloorEvidence, seen: Observation, *, moved_on: bool
) -> Trouble | None:
    if evidence.shows_her_fallen(best.position):
        return Trouble(Mishap(code=Accident.FALLEN), repair=HangSpinderella(), swept=True, doubts_piles=True)
    if _is_plainly_right(best, bases, evidence):
        return None
    explanations = _likely_slips(best, bases, evidence, seen, moved_on=moved_on)
    wrong_spaces = sum(fit.wrong for fit in evidence.fits(best.position, best.at_earlier_view))
    looks_legal = not wrong_spaces and is_owed(best.position, Roll) and not best.is_denied
    for likeliest in _nearly_as_likely(explanations):
        benefit = tuning.BENEFIT_OF_THE_DOUBT if looks_legal and likeliest.slip.code else 0
        if likeliest.cost + benefit < best.cost:
            return _trouble_among(explanations, likeliest, moved_on=moved_on)
        if not likeliest.slip.unfinished:
            break
    if not wrong_spaces:
        return None
    is_swept = wrong_spaces >= tuning.SWEPT_SPACES
    mishap = Mishap(code=Accident.DISTURBED if is_swept else Accident.MISMATCH)
    repair = repairs.on_the_floor(bases[0].position, evidence)
    return Trouble(mishap, Rest.LASTING, repair=repair, swept=is_swept, doubts_piles=is_swept)


def _trouble_among(explanations: list[_Explanation], likeliest: _Explanation, *, moved_on: bool) -> Trouble:
    """Return the trouble of one explanation, with a wait and a repair that allow for the others."""
    slip = likeliest.slip
    rivals = _nearly_as_likely(explanations)
    trouble = _trouble_from(likeliest, moved_on=moved_on)._replace(goal=slip.completed or likeliest.position)
    if explanations[0].slip.unfinished:
        trouble = trouble._replace(wait=Rest.LASTING)
    if slip.take_back and any(each.slip.after.stacks != slip.after.stacks for each in rivals):
        trouble = _taken_back(trouble, slip.take_back)._replace(goal=likeliest.position)
    feels_the_same = felt_layout(slip.after) == felt_layout(likeliest.position)
    is_faint = feels_the_same and not isinstance(trouble.repair, CarryAnts)  # That one completes the move.
    return trouble._replace(suspected=tuple(each.slip.after for each in explanations), is_faint=is_faint)


def _taken_back(trouble: Trouble, take_back: Repair) -> Trouble:
    """If the ant may have come from somewhere else, the referee cannot know where its move should end."""
    if isinstance(trouble.objection, Mishap):  # "It has further to go" would contradict the repair.
        return trouble._replace(objection=Mishap(code=Accident.MISMATCH), repair=take_back)
    return trouble._replace(repair=take_back)


def _likely_slips(
    best: Hypothesis, bases: list[Hypothesis], evidence: FloorEvidence, seen: Observation, *, moved_on: bool
) -> list[_Explanation]:
    """Return the slips that the floor leaves possible, the likeliest first."""

    def favouring_unfinished(explanation: _Explanation) -> float:
        slip = explanation.slip
        if not slip.unfinished or moved_on:
            return explanation.cost
        if slip.name is Accident.MISMATCH and seen.rest is Rest.LASTING:
            return explanation.cost + tuning.LEFT_OFF_COST
        return explanation.cost - tuning.STILL_AT_IT_BONUS

    brushed = _brushed_spaces(best, bases[0].position, seen.brothers) | {*brushed_spaces(bases[0], seen.brothers)}
    explanations = []
    for base in bases:
        position = outlook(base.position, sees_floor=True).position
        cost_without_floor = base.cost - evidence.cost(base.position, base.at_earlier_view)
        is_catch_told = not base.before and base.actions[-1:] == (Catch(),)
        for slip in slips(position, evidence, brushed, is_catch_told=is_catch_told):
            cost = cost_without_floor + evidence.cost(slip.after, base.at_earlier_view) + slip.cost(moved_on=moved_on)
            if cost < best.cost + tuning.STILL_AT_IT_BONUS and not evidence.wrong_spaces(slip.after):
                explanations.append(_Explanation(slip, base, position, cost))
    explanations.sort(key=favouring_unfinished)
    return [each for each in explanations if each.cost < explanations[0].cost + tuning.SUSPECTED_SLIP_COST]


def _nearly_as_likely(explanations: list[_Explanation]) -> list[_Explanation]:
    return [each for each in explanations if each.cost < explanations[0].cost + tuning.RIVAL_SLIP_COST]


def _brushed_spaces(best: Hypothesis, position: Position, brothers: Brothers) -> set[int]:
    """Return the spaces that Spinderella has passed low over, so that an ant may have stuck to her.

    Where a step ended, that would be a catch. Where she hangs now, she hides the ant.
    """
    stopped_over = {action.dot for action in best.this_turn() if isinstance(action, Step)} | {brothers.at["peter"]}
    return {
        position.profile.space_under[peter]
        for peter, parker in brothers.passed[:-1]
        if hangs_low(position, peter, parker) and peter not in stopped_over
    }


def _trouble_from(explanation: _Explanation, *, moved_on: bool) -> Trouble:
    slip, base, position, _ = explanation
    wait = Rest.LASTING if slip.unfinished else Rest.STOPPED
    if isinstance(slip.name, Accident):
        return Trouble(Mishap(code=slip.name), wait, base, slip.repair)
    if_let_stand = standing_as(position, slip.after, slip.counts_as)
    if slip.unfinished and not moved_on:
        return Trouble(Mishap(code=Accident.UNFINISHED), wait, base, slip.repair, if_let_stand=if_let_stand)
    assert slip.code
    is_out_of_turn = slip.code is Foul.WRONG_ACTION and not (position.chance or position.winners)
    violation = Violation(
        code=slip.code,
        foul=slip.name,
        player=position.player,
        due=due(position) if is_out_of_turn else None,
        steps=position.roll.ant if position.roll else None,
    )
    return Trouble(violation, wait, base, slip.repair, if_let_stand=if_let_stand)
