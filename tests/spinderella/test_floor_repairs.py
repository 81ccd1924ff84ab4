"""Repairs and questions on the full kit, where the floor can be read in more than one way."""

import pytest

from silkref.core.inputs import Reread
from silkref.sim.trial import Conditions
from silkref.spinderella.sim.trial.game import play
from tests.support import hosted


def is_right(home):
    return home.gestures.track_matches(home.position) and home.gestures.brothers_match(home.position)


def after_a_catch_at_the_second_step(parlour, setting="3 blue, 9 blue blue, 13 red"):
    """She could have caught at the first step too, which would make the second a pull-apart that has only begun."""
    home = parlour(setting, "c4", "d2", style=hosted())
    home.roll("spider", spider=6, ant=1)
    home.do(home.hands.slide("peter", "c3"), [2000], home.hands.slide("parker", "d3"), then_ms=2000)
    home.track.stick(3)
    home.track.unstick()
    return home


def test_an_ant_that_is_put_back_under_the_bark_is_not_taken_for_a_move_onto_it(parlour):
    home = parlour("bark 1, under red, 1 blue", style=hosted())
    home.roll("ant", ant=1)
    home.do(home.ant(1, 2, covered=True), then_ms=3000)
    home.track.fill(2, [])
    home.track.fill(1, ["blue"], ["red"])
    home.world.track.ground[1][0].strength *= 1.04  # It stands a little nearer to the sensors than it did.
    home.rest()
    home.obey()
    assert home.actions[-1] == "roll ant 2 1" and is_right(home)


def test_a_confirmed_pile_does_not_settle_how_the_brothers_slid(parlour):
    home = after_a_catch_at_the_second_step(parlour)
    home.do(home.ant(9, 10, slice(0, None)), then_ms=3000)
    assert [each["repair"] for each in home.obey()] == ["take-back", "fill"]
    home.do(home.hands.slide("peter", "b3"), [2500], home.ant(13, 14), then_ms=3000)
    assert home.roll("ant").startswith("Blue, your ant walks") and home.objections == ["wrong-colour"]
    assert is_right(home) and home.replays()


def test_a_pull_apart_may_pause_although_the_floor_did_not_feel_the_catch(parlour):
    home = parlour("2 red, 7 blue", "e1", "e3", style=hosted())
    home.roll("ant", ant=5)
    home.do(home.ant(2, 7), then_ms=2000)
    home.track.stick(7)
    home.do(home.hands.slide("parker", "d2"), [3000], home.hands.slide("parker", "c1"), then_ms=0)
    home.track.unstick()
    home.rest()
    assert "Blue, your ant walks" in home.roll("ant") and not home.objections and is_right(home)


def test_a_doubt_outlasts_a_bump(parlour):
    home = parlour("6 blue, 2 red, 12 blue", style=hosted())
    home.roll("leaf", ant=4)
    home.do(home.ant(2, 6), home.track.move_bark(6), then_ms=2500)
    home.do(home.hands.slide_both({"peter": "f6", "parker": "f3"}), then_ms=3000)
    home.obey()
    home.roll("ant", ant=1)
    home.do(home.ant(0, 1, colour="blue"), then_ms=2500)
    assert "What is on space 6?" in home.roll("ant", ant=3)


def test_a_step_is_not_taken_back_only_to_object_to_something_else(parlour):
    """As a second step, the pull-apart would make Peter's slide a pull-apart that is too short."""
    home = parlour("4 red red red, 9 blue", "d2", "b2", style=hosted())
    home.roll("leaf", spider=1)
    home.do(home.hands.slide("parker", "c2"), then_ms=2000)
    home.track.stick(4)
    home.do(home.hands.slide("parker", "b3"), then_ms=0)
    home.track.unstick()
    home.rest()
    assert home.do(home.hands.slide("peter", "c2"), then_ms=8000).endswith("Slide Peter to delta 2.")
    assert home.objections == ["both-pulled"]


def test_the_other_brother_may_be_tried_and_put_back_before_the_pull_apart(parlour):
    home = parlour("3 red", "c4", "d2", style=hosted())
    home.roll("spider", spider=6)
    home.do(home.hands.slide("peter", "c3"), then_ms=2000)
    home.track.stick(3)
    home.track.unstick()
    home.do(home.hands.slide("parker", "c2"), [2000], home.hands.slide("parker", "d2"), then_ms=2000)
    home.do(home.hands.slide("peter", "b3"), then_ms=2500)
    assert "Blue, your ant walks" in home.roll("ant") and not home.objections and is_right(home)


def test_an_ant_that_has_vanished_is_also_looked_for_on_the_bark(parlour):
    home = parlour("3 blue, 10 blue, bark 5, under red red", "b5", "d5", style=hosted())
    home.roll("spider", spider=6, ant=2)
    home.do(home.hands.slide("parker", "c4"), [2000], home.hands.slide("peter", "b4"), then_ms=2000)
    home.track.stick(10)
    home.do(*(home.hands.slide("peter", dot) for dot in ("c3", "d3", "e2")), then_ms=0)
    home.track.unstick()
    home.rest()
    assert "An ant has stuck to Spinderella." in home.do(home.ant(3, 5), then_ms=8000)
    assert [each["space"] for each in home.obey()] == [3, 5] and is_right(home)


def test_yes_to_a_faint_repair_goes_on_to_the_other_pile_that_may_be_wrong(parlour):
    """The ant that has left the bark has more likely gone the four spaces to the finish."""
    home = parlour("12 blue, 14 blue blue", style=hosted())
    home.roll("ant", ant=4)
    home.do(home.ant(12, 14), then_ms=8000)
    home.roll("spider")
    assert "Make sure that space 14 holds" in home.press("yes")


def test_that_yes_is_not_taken_for_the_other_pile_if_the_floor_has_felt_the_repair(parlour):
    home = parlour("12 blue, 14 blue blue", style=hosted())
    home.roll("ant", ant=4)
    home.do(home.ant(12, 14), then_ms=8000)
    home.roll("spider")
    assert [each["space"] for each in home.obey()] == [12, 14] and is_right(home)


def suspected(parlour, *lines):
    """An ant has left the bark's cover for a pile, which the floor can hardly tell from one that rides the bark."""
    home = parlour("4 blue, bark 2, under red", style=hosted())
    home.type(*lines)
    home.roll("ant", ant=2)
    home.do(home.ant(2, 4, covered=True), then_ms=3000)
    assert "Wait, maybe I have it wrong. What is on space 2?" in home.roll("spider")
    return home


def test_a_foul_that_looks_nearly_legal_is_asked_about_and_then_named(parlour):
    home = suspected(parlour)
    assert not home.objections
    assert "That ant is under the bark, so it has to wait." in home.press("next", "next", "yes")
    home.obey()
    assert home.actions[-1] == "roll ant 2 2" and is_right(home)


def test_one_answer_clears_the_player_of_it(parlour):
    home = suspected(parlour)
    assert "Blue, the spiders walk" in (words := home.press("yes")) and "I was wrong" not in words
    assert home.actions[-2:] == ["ant start", "roll spider 2 4"] and not home.objections


def test_a_pile_that_fits_neither_blames_nobody(parlour):
    home = suspected(parlour)
    others = len(home.table.prompt.choices) - 1
    assert "Now I am muddled" in home.press(*["next"] * others, "yes") and not home.fouls


def test_a_die_that_settles_during_that_question_counts_as_it_lies(parlour):
    home = suspected(parlour)
    home.send(Reread({"green": 6, "spider": 6, "ant": 4}))
    home.press("yes")
    assert home.actions[-1] == "roll spider 3 4"


def test_in_gentle_mode_the_foul_that_was_asked_about_stands(parlour):
    home = suspected(parlour, "gentle on")
    assert "Blue, the spiders walk" in home.press("next", "next", "yes") and is_right(home) and home.replays()


def test_back_leaves_that_question_and_it_is_not_asked_again(parlour):
    home = suspected(parlour)
    home.press("back")
    assert "Blue, the spiders walk" in home.type("roll spider 2 4") and not home.objections


def test_an_early_roll_is_blamed_on_the_move_that_is_really_missing(parlour):
    """The floor cannot feel whether she took the top ant, and so whether a reward or the bark is owed."""
    home = parlour("3 blue blue blue, 9 red", "c3", "e2", style=hosted())
    home.roll("leaf", spider=1)
    home.do(home.hands.slide("parker", "d2"), [2000], home.hands.slide("parker", "e3"), then_ms=2500)
    assert "What is on space 3?" in home.roll("ant")
    while home.table.prompt.kind == "question":
        home.press("yes")
    assert home.objections == ["bark-forgotten"] and is_right(home)


@pytest.mark.parametrize("has_moved", [True, False])
def test_a_die_that_settles_after_an_ignored_shake_corrects_only_a_roll_that_is_untouched(parlour, has_moved):
    home = parlour("3 blue", style=hosted())
    home.roll("leaf", ant=4)
    if has_moved:
        home.do(home.ant(0, 4))
    home.roll("leaf", ant=4)
    words = home.send(Reread({"green": 4, "spider": 1, "ant": 2})) + home.rest()
    assert ("roll is corrected" in words) != has_moved
    assert home.objections == (["bark-forgotten"] if has_moved else [])


def test_a_suspected_foul_is_also_asked_about_once_the_hands_have_long_rested(parlour):
    home = parlour("4 blue, bark 2, under red", style=hosted())
    home.roll("ant", ant=2)
    assert "What is on space 2?" in home.do(home.ant(2, 4, covered=True), then_ms=8000)
    assert home.press("yes").endswith("Blue, roll the dice.")
    home.do(home.hands.feel("peter"), then_ms=8000)
    assert home.roll("spider").startswith("Blue, the spiders walk")


def test_the_question_goes_once_the_ant_has_been_put_back(parlour):
    home = suspected(parlour)
    home.track.fill(4, ["blue"])
    home.track.fill(2, [], ["red"])
    assert home.rest(8000).startswith("Move your ant at the start.") and is_right(home)


def test_the_question_stays_while_the_pieces_are_only_felt(parlour):
    home = suspected(parlour)
    home.do(home.hands.feel("peter"), then_ms=8000)
    assert "Blue, the spiders walk" in home.press("yes")


def test_the_question_does_not_outlast_a_rebuilding(parlour):
    home = suspected(parlour)
    home.type("rebuild")
    home.obey()
    assert home.table.prompt.kind == "prompt" and is_right(home)


def test_another_shake_is_no_answer(parlour):
    home = suspected(parlour)
    assert "What is on space 2?" in home.roll("leaf") and home.actions[-1] == "roll ant 2 2"
    assert "Blue, you rolled a leaf." in home.press("yes")


def test_the_same_foul_is_noticed_again_after_its_repair(parlour):
    home = suspected(parlour)
    home.press("next", "next", "yes")
    home.obey()
    assert "What is on space 2?" in home.do(home.ant(2, 4, covered=True), then_ms=8000)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seed", "repair"),
    [
        pytest.param(190077, "space 10 holds just a blue ant, under a red ant, under a red ant", id="too tall"),
        pytest.param(190114, "space 11 holds just a blue ant, under a yellow ant", id="changed, and yet plausible"),
    ],
)
def test_a_pile_that_the_floor_cannot_judge_is_confirmed_with_yes(seed, repair):
    said = []
    tally = play(Conditions("full", noise=1, sloppiness=1), seed, said.append)
    assert any(line.endswith(f"Make sure that {repair}. After that, press Yes.") for line in said)
    assert tally.failed_repairs == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seed", "noise", "words"),
    [
        pytest.param(200233, 1, "What is on space 1?", id="a foul that is likelier than a missing ant is asked about"),
        pytest.param(200017, 2, "under a red ant. After that, press Yes.", id="Yes confirms what noise can hide"),
    ],
)
def test_a_repair_that_the_floor_hardly_feels_leads_somewhere(seed, noise, words):
    said = []
    tally = play(Conditions("full", noise, sloppiness=1), seed, said.append)
    assert any(words in line for line in said) and tally.failed_repairs == 0
