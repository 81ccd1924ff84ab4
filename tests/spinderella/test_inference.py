"""The referee's second stage on its own: an observation and the turn so far go in, and ranked hypotheses come out."""

from functools import reduce

import pytest

from silkref.core.inputs import Field
from silkref.spinderella import apply, built_in_profile, new_game, parse_action, tuning
from silkref.spinderella.events.repairs import CarryAnts, HangSpinderella
from silkref.spinderella.inference.diagnosis import diagnose
from silkref.spinderella.inference.floor_evidence import FloorEvidence
from silkref.spinderella.inference.hypotheses import Hypotheses
from silkref.spinderella.rules.arrangement import Pile
from silkref.spinderella.rules.fouls import Accident, Foul
from silkref.spinderella.sensing.observation import Brothers, FloorView, Observation, Rest, Slide

PROFILE = built_in_profile()
BARK, ANT = -0.55, 0.9  # These are the fields that the two give their own space.


def after(*lines):
    """Return the hypotheses of a game that is known to have gone so."""
    actions = tuple(parse_action(line, PROFILE) for line in lines)
    start = new_game(PROFILE, ["red", "blue"], bark=12, peter="b2", parker="e2")
    return Hypotheses.certain(actions, reduce(apply, actions, start))


def view_of(fields, pair=("b2", "e2")):
    """Return a still floor with these fields by space."""
    reading = {dot: Field(fields.get(space, 0.0), 0.0, 1e-4) for dot, space in PROFILE.space_under.items()}
    return FloorView((reading, reading), pair, both_on_the_web=True, pose=0)


def observed(hypotheses, *slides, floor=None, rest=Rest.STOPPED):
    """Return the observation after these slides, each a brother, the dot that he reached and the time."""
    position = hypotheses.best.position
    at, trail = {"peter": position.peter, "parker": position.parker}, []
    for brother, dot, time_ms in slides:
        trail.append(Slide(brother, at[brother], dot, time_ms))
        at[brother] = dot
    return Observation(
        now_ms=10_000,
        sees_brothers=True,
        sees_floor=floor is not None,
        sees_dice=True,
        brothers=Brothers(at, {}, tuple(trail), (), are_confused=False, is_stale=False),
        off_dot=None,
        floor=view_of(floor, (at["peter"], at["parker"])) if floor is not None else None,
        rest=rest,
        movements=1,
    )


def infer(known, *slides, moved_on=False, **options):
    """Return what the best hypothesis adds to the game, and what it does not explain."""
    observation = observed(known, *slides, **options)
    weighed = known.weighed(observation, known.best.actions)
    new_actions = [str(action) for action in weighed.best.actions[len(known.best.actions) :]]
    return new_actions, diagnose(weighed, weighed.best, known.best, observation, moved_on=moved_on)


def test_legal_slides_are_steps():
    slides = ("peter", "c3", 1000), ("parker", "e3", 2000)
    assert infer(after("roll spider 3 1"), *slides) == (["peter c3", "parker e3"], None)


def test_weighing_ranks_by_cost_and_changes_nothing():
    known = after("roll spider 3 1")
    observation = observed(known, ("peter", "c3", 1000))
    weighed = known.weighed(observation, known.best.actions)
    costs = [hypothesis.cost for hypothesis in weighed.ranked]
    assert len(costs) > 1 and costs == sorted(costs)
    assert known == after("roll spider 3 1")
    assert known.weighed(observation, known.best.actions).ranked == weighed.ranked


def test_a_quick_return_is_an_overshoot_and_a_slow_one_a_foul():
    known = after("roll spider 3 1")
    assert infer(known, ("peter", "c3", 1000), ("peter", "b2", 1400)) == ([], None)
    actions, trouble = infer(known, ("peter", "c3", 1000), ("peter", "b2", 1000 + tuning.STOPPED_MS))
    assert actions == ["peter c3"] and trouble.objection.name is Foul.BACKTRACK


def test_a_diagonal_slide_that_clips_a_dot_is_one_step():
    known = after("roll spider 2 1", "parker e3")
    assert infer(known, ("peter", "c2", 1000), ("peter", "c3", 1080)) == (["peter c3"], None)


@pytest.mark.parametrize(
    ("lines", "slide", "foul"),
    [
        (["roll spider 2 1"], ("peter", "d4", 1000), Foul.NOT_ADJACENT),
        (["roll spider 2 1"], ("peter", "a2", 1000), Foul.WEB_DISTANCE),
        (["roll spider 2 1", "peter c3", "parker e3"], ("peter", "c4", 1000), Foul.TOO_MANY_STEPS),
        (["roll ant 2 1"], ("peter", "c3", 1000), Foul.WRONG_PIECE),
    ],
)
def test_a_slide_that_no_legal_play_explains_is_named(lines, slide, foul):
    actions, trouble = infer(after(*lines), slide)
    assert actions == [] and trouble.objection.name is foul
    assert trouble.if_let_stand.peter == slide[1]


def test_a_pull_apart_is_not_announced_while_the_brother_is_still_sliding():
    known = after("set parker d3, 3 blue", "roll spider 2 1", "peter c3", "catch")
    for rest, expected in (Rest.MOVING, "catch"), (Rest.STOPPED, "apart parker f3"):
        observation = observed(known, ("parker", "e3", 1000), ("parker", "f3", 1300), rest=rest)
        weighed = known.weighed(observation, known.best.actions)
        assert str(weighed.safe_to_announce(observation, known.best, moved_on=False).actions[-1]) == expected


def test_after_a_told_catch_a_pull_apart_may_linger_although_steps_are_owed():
    known = after("set peter c3, parker d3, bark 3, under red, 9 blue", "roll leaf 2 1", "bark 9", "catch")
    slides = ("parker", "e3", 1000), ("parker", "f3", 3000), ("peter", "c4", 4000), ("peter", "c5", 5000)
    actions, trouble = infer(known, *slides, ("parker", "e4", 6000))
    assert actions == ["apart parker f3", "peter c4", "peter c5"] and trouble.objection.foul is Foul.TOO_MANY_STEPS


def test_the_floor_shows_which_ant_has_moved():
    known = after("set 2 red, 5 red", "roll ant 2 3")
    assert infer(known, floor={12: BARK, 2: ANT, 8: ANT}) == (["ant 5"], None)
    assert infer(known, floor={12: BARK, 2: ANT, 5: ANT}) == ([], None)


def test_an_ant_that_stops_short_is_unfinished_until_the_players_roll_on():
    known, floor = after("roll ant 2 5"), {12: BARK, 4: ANT}
    _, trouble = infer(known, floor=floor)
    assert (trouble.objection.code, trouble.wait) == (Accident.UNFINISHED, Rest.LASTING)
    assert trouble.repair == CarryAnts(colours=("red",), origin=4, destination=5)
    _, trouble = infer(known, floor=floor, moved_on=True)
    assert trouble.objection.name is Foul.ANT_TOO_FEW


def test_a_field_too_strong_for_any_ant_is_spinderella_fallen():
    _, trouble = infer(after(), floor={12: BARK, 9: 3.5})
    assert (trouble.objection.code, trouble.repair, trouble.swept) == (Accident.FALLEN, HangSpinderella(), True)


def test_the_floor_names_the_spaces_that_do_not_fit():
    position = after("set 2 red, 5 blue").best.position
    assert FloorEvidence(view_of({12: BARK, 2: ANT, 5: ANT}), None).wrong_spaces(position) == []
    assert FloorEvidence(view_of({12: BARK, 2: ANT, 9: ANT}), None).wrong_spaces(position) == [5, 9]


def test_rivals_that_change_the_legal_moves_raise_a_doubt_which_an_answer_settles():
    red, blue = (after(f"set 5 {colour}").best for colour in ("red", "blue"))
    rivals = after().rolled([red, blue._replace(cost=1.0)], parse_action("roll ant 2 3", PROFILE))
    assert rivals.is_unsure and rivals.doubt() == (5, [Pile(("red",)), Pile(("blue",))])
    settled = rivals.answered(5, Pile(("blue",))).weighed(observed(rivals), ())
    assert settled.best.position.stacks[5] == ("blue",) and settled.doubt() is None
