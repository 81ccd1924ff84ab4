"""The referee doubts itself before it blames a child, and puts its own mistakes right."""

import pytest

from silkref.core.inputs import Reread, Rolled
from silkref.core.style import Style
from tests.support import DICE_KIT, WEB_KIT, Family, hosted

NO_SENSORS = frozenset()
ANT_2, ANT_5 = ({"green": 1, "spider": 1, "ant": face} for face in (2, 5))


def playing(*lines, kit=NO_SENSORS, style=None):
    """Red has one ant on 3 and two at the start, so an ant roll leaves a choice."""
    return Family.playing(kit, "e5", "b5", "set 3 red, 9 blue", *lines, bark=12, style=style or hosted())


def test_a_move_that_one_miscount_would_excuse_is_asked_about_and_the_record_is_mended():
    family = playing("roll ant 2 2")
    assert family.type("ant 4").startswith("Wait, maybe I have it wrong. Before this move, what was on space 4?")
    assert "what was on space 3? Press Yes for nothing." in family.press("yes")
    assert family.press("yes").startswith("You are right, and I was wrong.")
    assert family.actions[-2:] == ["set 3 empty, 4 red", "ant 4"] and not family.fouls and family.replays()


def test_a_foul_is_called_once_the_players_confirm_the_referee_s_picture():
    family = playing("roll ant 2 2", "ant 4")
    family.type("answer 2")
    assert family.fouls == ["no-such-ant"] and family.actions[-1] == "roll ant 2 2"


def test_one_wrong_press_changes_nothing():
    family = playing("roll ant 2 2", "ant 4")
    before = family.position
    family.press("yes", "back")
    assert family.position == before and not family.fouls and family.table.prompt.due == "ant"


def test_answers_that_fit_no_game_blame_nobody():
    family = playing("roll ant 2 2", "ant 4")
    family.type(f"answer {len(family.table.prompt.choices)}")
    assert family.objections == ["muddled"]


def test_a_program_is_told_of_the_foul_and_asked_nothing():
    assert playing("roll ant 2 2", "ant 4", style=Style()).fouls == ["no-such-ant"]


def test_brothers_who_are_too_far_apart_are_stopped_at_once():
    family = playing("roll spider 2 2", kit=WEB_KIT)
    assert family.slide("e5", "f5").startswith("Stop!")


def test_a_roll_is_corrected_when_a_leaning_die_settles_on_another_face():
    family = playing(kit=DICE_KIT)
    family.send(Rolled(ANT_2))
    assert family.send(Reread(ANT_5)).startswith("Red's roll is corrected.")
    assert family.actions[-1] == "roll ant 2 5" and family.replays()


def test_a_die_that_settles_on_a_side_with_the_same_sign_changes_nothing():
    family = playing(kit=DICE_KIT)
    family.send(Rolled(ANT_2))
    assert family.send(Reread({**ANT_2, "green": 2})) == ""


def test_a_die_that_settles_after_another_roll_has_been_typed_corrects_nothing():
    family = playing(kit=DICE_KIT)
    family.send(Rolled(ANT_2))
    family.type("ant 3", "roll ant 3 1")
    assert family.send(Reread(ANT_5)) == "" and family.actions[-1] == "roll ant 3 1"


def test_a_roll_that_was_kept_is_offered_as_it_has_settled():
    family = playing("roll ant 3 1", kit=DICE_KIT)
    family.send(Rolled(ANT_2), Reread(ANT_5))
    family.type("ant 3")
    family.press("yes")
    assert family.actions[-1] == "roll ant 2 5"


@pytest.mark.parametrize(("entered", "fouls"), [("roll ant 2 2", []), ("roll ant 2 3", ["wrong-action"])])
def test_entering_the_roll_that_has_just_been_sensed_is_no_foul(entered, fouls):
    family = playing(kit=DICE_KIT, style=Style())
    family.send(Rolled(ANT_2))
    family.type(entered)
    assert family.fouls == fouls and family.actions.count("roll ant 2 2") == 1


@pytest.mark.parametrize(("setting", "objections"), [("set 3 blue", ["brushed"]), ("set 4 blue", [])])
def test_an_ant_that_spinderella_has_brushed_between_turns_is_checked(setting, objections):
    family = Family.playing(WEB_KIT, "b2", "d2", setting, style=hosted())
    family.slide("b2", "c3")
    family.slide("c3", "b2")
    family.rest(2000)
    assert family.objections == objections
    if objections:
        assert "Make sure that space 3 holds just a blue ant." in family.heard[-1][1]
        assert family.press("yes").startswith("All correct.")


def a_step_short(*lines):
    """Parker may have slid past Peter, or have taken Peter's dot as Peter went ahead."""
    family = Family.playing(WEB_KIT, "b3", "d3", *lines, "roll spider 3 1", style=hosted())
    family.slide("b3", "c3")
    family.rest(2000)
    family.slide("d3", "c4")
    family.rest(2000)
    assert "Which one is he?" in family.type("roll ant 2 2") and not family.fouls
    return family


def test_a_roll_is_not_a_step_early_if_the_last_slide_was_two_in_single_file():
    family = a_step_short()
    family.press("next", "yes")
    assert family.actions[-3:] == ["peter c4", "parker c3", "roll ant 2 2"] and not family.fouls


def test_otherwise_the_answer_is_followed_by_the_foul():
    family = a_step_short()
    family.press("yes")
    assert family.objections == ["too-few-steps"]


def test_or_in_gentle_mode_by_the_roll():
    assert "Blue, your ant walks" in a_step_short("gentle on").press("yes")


def test_back_leaves_the_question_about_single_file_and_takes_no_step_back():
    family = a_step_short()
    assert family.press("back").startswith("One more step.") and family.actions[-1] == "parker c4"


def test_a_leaning_die_is_corrected_although_the_shaker_was_lifted_before_the_move():
    family = Family.playing(WEB_KIT, "b3", "d3")
    spider = {"green": 6, "spider": 1, "ant": 1}
    family.send(Rolled(spider), Rolled(spider))
    family.slide("b3", "c3")
    assert "roll is corrected" in family.send(Reread({**spider, "spider": 6})) and not family.fouls
