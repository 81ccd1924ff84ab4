"""Finds the slip on the track that explains the floor better than legal play does, or nearly as well."""

from typing import NamedTuple

from silkref.spinderella import tuning
from silkref.spinderella.events.objections import Mishap, Violation
from silkref.spinderella.events.repairs import CarryAnts, HangSpinderella, Repair
from silkref.spinderella.inference import repairs
from silkref.spinderella.inference.between_turns import brushed_spaces
from silkref.spinderella.inference.floor_evidence import FloorEvidence
from silkref.spinderella.inference.floor_expectation import felt_layout
from silkref.spinderella.inference.hypotheses import Hypotheses
from silkref.spinderella.inference.hypothesis import Hypothesis
from silkref.spinderella.inference.slips import Slip, slips
from silkref.spinderella.inference.suspicion import SuspectedFoul, Suspicion
from silkref.spinderella.inference.trouble import Suspect, Trouble
from silkref.spinderella.rules.actions import Ant, Catch, Miss, Roll, Step
from silkref.spinderella.rules.arrangement import changed_piles, pile_on, standing_as
from silkref.spinderella.rules.engine import apply
from silkref.spinderella.rules.fouls import Accident, Foul
from silkref.spinderella.rules.implied import outlook
from silkref.spinderella.rules.legality import due, is_owed
from silkref.spinderella.rules.position import Position
from silkref.spinderella.rules.routes import hangs_low
from silkref.spinderella.sensing.observation import Brothers, Observation, Rest


class _Explanation(NamedTuple):
    """A slip that fits the floor, and the game that it would have followed."""

    slip: Slip
    base: Hypothesis
    position: Position
    cost: float
    floor_margin: float  # The floor fits the slip this much better than it fits that game.


def trouble_on_the_floor(
    hypotheses: Hypotheses,
    best: Hypothesis,
    announced: Hypothesis,
    seen: Observation,
    *,
    moved_on: bool,
    can_ask: bool,
) -> Trouble | None:
    """Return what is wrong on the track. A foul has to fit clearly better than a whole legal turn."""
    evidence = hypotheses.evidence
    if not evidence:
        return None
    bases = _bases_for_a_slip(hypotheses, best, announced)
    if evidence.shows_her_fallen(best.position):
        return Trouble(Mishap(code=Accident.FALLEN), repair=HangSpinderella(), swept=True, doubts_piles=True)
    if _is_plainly_right(best, bases, evidence):
        return None
    explanations = _likely_slips(best, bases, evidence, seen, tuning.STILL_AT_IT_BONUS, moved_on=moved_on)
    wrong_spaces = evidence.wrong_spaces(best.position)
    after_a_miss = apply(best.position, Miss()) if best.position.chance else best.position
    looks_legal = not wrong_spaces and is_owed(after_a_miss, Roll) and not best.is_denied
    benefit = tuning.BENEFIT_OF_A_QUESTION if can_ask else tuning.BENEFIT_OF_THE_DOUBT
    for likeliest in _nearly_as_likely(explanations):
        margin = benefit if looks_legal and likeliest.slip.code else 0
        if likeliest.cost + margin < best.cost:
            return _trouble_among(explanations, likeliest, moved_on=moved_on)
        will_be_asked_about = can_ask and likeliest.cost < best.cost
        if will_be_asked_about or not likeliest.slip.unfinished:
            break
    if not wrong_spaces:
        return None
    is_swept = len(wrong_spaces) >= tuning.SWEPT_SPACES
    mishap = Mishap(code=Accident.DISTURBED if is_swept else Accident.MISMATCH)
    repair = repairs.on_the_floor(bases[0].position, evidence)
    if can_ask and not (repair or is_swept):
        # The field has changed too much, and yet the right pile could give it, so only the players can tell.
        check = repairs.rebuild_pile(bases[0].position, wrong_spaces[0])
        return Trouble(mishap, Rest.LASTING, repair=check, is_faint=True)
    return Trouble(mishap, Rest.LASTING, repair=repair, swept=is_swept, doubts_piles=is_swept)


def suspect_a_slip(
    hypotheses: Hypotheses, best: Hypothesis, announced: Hypothesis, seen: Observation
) -> Suspicion | None:
    """Return the question to ask if a foul fits the floor nearly as well as legal play, or a little better."""
    evidence = hypotheses.evidence
    bases = _bases_for_a_slip(hypotheses, best, announced)
    if not evidence or _is_plainly_right(best, bases, evidence):
        return None
    legal = [best, *(each for each in hypotheses.plausible if not each.position.chance)]
    explanations = _likely_slips(best, bases, evidence, seen, tuning.SUSPECTED_SLIP_COST, moved_on=True)
    fouls = [
        each
        for each in explanations
        if each.slip.code and all(changed_piles(game.position, each.slip.after) for game in legal)
    ]
    # A catch that has been announced is asked about more readily, as the players have been told to act on it.
    catch_margin = tuning.RULED_OUT_COST if Catch() in announced.this_turn() else tuning.DOUBT_COST
    worth_asking = [
        each
        for each in fouls
        if each.cost <= best.cost + (catch_margin if _before_the_catch(each) else tuning.DOUBT_COST)
    ]
    if not worth_asking:
        return None
    legal += [game for each in worth_asking for game in _before_the_catch(each)]
    fouls.sort(key=lambda each: each not in worth_asking)
    return Suspicion(
        legal, [SuspectedFoul(each.slip.after, _trouble_among(explanations, each, moved_on=True)) for each in fouls]
    )


def _before_the_catch(explanation: _Explanation) -> list[Hypothesis]:
    """If a slip only puts an ant where one was caught, return the game without that catch, which is likelier.

    Slips carry ants forwards, so only after a catch can one bring the piles back to the heights that they had.
    """
    table = explanation.slip.after
    for game in reversed(explanation.base.beginnings()):
        position = game.position
        if position.bark == table.bark and list(map(len, position.stacks)) == list(map(len, table.stacks)):
            return [game.then(Miss(), ()) if position.chance else game]
    return []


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


def _trouble_among(explanations: list[_Explanation], likeliest: _Explanation, *, moved_on: bool) -> Trouble:
    """Return the trouble of one explanation, with a wait and a repair that allow for the others."""
    slip = likeliest.slip
    rivals = _nearly_as_likely(explanations)
    trouble = _trouble_from(likeliest, moved_on=moved_on)
    if explanations[0].slip.unfinished:
        trouble = trouble._replace(wait=Rest.LASTING)
    if slip.take_back and any(each.slip.after.stacks != slip.after.stacks for each in rivals):
        trouble = _taken_back(trouble, slip.take_back)
    completed = slip.completed if isinstance(trouble.repair, CarryAnts) else None
    feels_the_same = felt_layout(slip.after) == felt_layout(likeliest.position)
    goal = changed_piles(slip.after, completed or likeliest.position)
    is_too_tall_to_count = any(len(pile.ground) > tuning.FELT_LEVELS for pile in goal.values())
    is_hardly_felt = likeliest.floor_margin < tuning.RULED_OUT_COST
    return trouble._replace(
        goal=goal,
        suspected=tuple(
            Suspect(each.slip.after, changed_piles(each.position, each.slip.after)) for each in explanations
        ),
        is_faint=(feels_the_same or is_too_tall_to_count or is_hardly_felt) and not completed,
    )


def _taken_back(trouble: Trouble, take_back: Repair) -> Trouble:
    """If the ant may have come from somewhere else, the referee cannot know where its move should end."""
    if isinstance(trouble.objection, Mishap):  # "It has further to go" would contradict the repair.
        return trouble._replace(objection=Mishap(code=Accident.MISMATCH), repair=take_back)
    return trouble._replace(repair=take_back)


def _likely_slips(
    best: Hypothesis,
    bases: list[Hypothesis],
    evidence: FloorEvidence,
    seen: Observation,
    within: float,
    *,
    moved_on: bool,
) -> list[_Explanation]:
    """Return the slips that cost no more than the best hypothesis or are `within` this of it, the likeliest first."""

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
        floor_cost = evidence.cost(base.position, base.at_earlier_view)
        is_catch_told = not base.before and base.actions[-1:] == (Catch(),)
        for slip in slips(position, evidence, brushed, is_catch_told=is_catch_told):
            floor_margin = floor_cost - evidence.cost(slip.after, base.at_earlier_view)
            cost = base.cost - floor_margin + slip.cost(moved_on=moved_on)
            if cost >= best.cost + within or evidence.wrong_spaces(slip.after):
                continue
            if bases[0].extends(base.actions) or not _carries_the_walker_on(base, slip):
                explanations.append(_Explanation(slip, base, position, cost, floor_margin))
    # Two slips can leave the same table. The order of their games then decides, and not a rounding error.
    explanations.sort(key=lambda each: round(favouring_unfinished(each), 6))
    return [each for each in explanations if each.cost < explanations[0].cost + tuning.SUSPECTED_SLIP_COST]


def _carries_the_walker_on(base: Hypothesis, slip: Slip) -> bool:
    """Whether the slip takes away an ant that has just walked. The floor then has no trace of the walk."""
    if not (base.before and isinstance(base.actions[-1], Ant)):
        return False
    stacks = zip(base.before.position.stacks, base.position.stacks, slip.after.stacks, strict=True)
    return any(len(walked) > max(len(before), len(after)) for before, walked, after in stacks)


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
    slip, base, position, *_ = explanation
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
