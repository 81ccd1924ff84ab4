"""Moves that the full kit's floor can hardly feel, and that it must neither invent nor hide behind."""

import pytest

from tests.support import hosted


def after_a_faint_win(parlour, nudge):
    """Red needed two more ants at home, and the floor cannot count those that stood above the ground."""
    home = parlour("13 blue red red, finish red", style=hosted())
    home.roll("ant", ant=6)
    home.do(home.ant(13, 15, slice(1, None)), then_ms=0)
    home.world.track.ground[13][0].strength *= nudge
    home.world.track_changed()
    return home


@pytest.mark.parametrize("nudge", [1.06, 1.1])
@pytest.mark.parametrize("has_rolled", [False, True])
def test_a_turn_that_may_have_won_is_asked_about(parlour, nudge, has_rolled):
    home = after_a_faint_win(parlour, nudge)
    assert "Wait, maybe I have it wrong. What is on space 13?" in home.rest(8000)
    if has_rolled:
        home.roll("ant")
    assert "Red wins!" in home.press("next", "yes") and not home.objections and home.replays()


def test_playing_with_the_dice_takes_no_win_back(parlour):
    home = after_a_faint_win(parlour, 1.0)
    assert "Red wins!" in home.rest(8000)
    home.world.track.ground[13][0].strength *= 1.06
    home.world.track_changed()
    home.rest(8000)
    assert "The game is over." in home.roll("ant") and home.position.winners


def test_a_roll_is_not_answered_with_a_doubtful_win(parlour):
    home = parlour("8 blue, 14 blue red, finish red red", "c1", "e3", style=hosted())
    home.roll("spider", spider=1, ant=5)
    home.do(home.hands.slide("parker", "e2"), [2000], home.hands.slide("parker", "d2"), then_ms=3000)
    home.world.track.ground[14][1].strength *= 0.75
    home.world.track_changed()
    home.rest()
    assert "What is on space 8?" in home.roll("ant")
    assert "Blue, your ant walks" in home.press("yes") and not home.position.winners


def test_a_walk_before_the_bark_is_remembered_while_a_catch_is_open(parlour):
    home = parlour("8 red red, 2 blue, bark 11, under blue", "c5", "d2", style=hosted())
    home.roll("leaf", ant=3)
    home.do(home.ant(8, 11, slice(0, None)), then_ms=3000)
    home.do(home.track.move_bark(2), then_ms=0)
    home.world.track.ground[11][0].strength *= 1.5
    home.world.track_changed()
    home.rest()
    assert home.gestures.track_matches(home.position)


def test_an_ant_that_was_only_lifted_did_not_walk_before_the_bark(parlour):
    home = parlour("3 red, 6 blue, 11 blue, bark 7, under blue", style=hosted())
    home.roll("leaf", ant=4)
    home.track.fill(3, [])
    assert "onto the bark" in home.rest()
    home.track.fill(3, ["red"])
    home.track.put_bark(6)
    home.track.fill(11, [])
    home.rest(1000)
    home.track.fill(11, ["blue"])
    home.do(home.ant(3, 7), then_ms=0)
    home.world.track.ground[7][1].strength = 0.5  # It stands at the edge of the pile.
    home.world.track_changed()
    home.rest()
    home.roll("ant", ant=2)
    home.do(home.ant(11, 13), then_ms=2500)
    assert "What is on space 6?" in home.roll("ant", ant=1)


def test_no_walk_onto_an_ant_is_invented_when_that_ant_is_moved(parlour):
    home = parlour("6 blue, 2 red, bark 8", style=hosted())
    home.roll("ant", ant=6)
    home.do(home.ant(6, 7), then_ms=0)
    home.world.track.ground[7][0].strength *= 1.3
    home.world.track_changed()
    assert "from the start" not in home.rest(3000)
    assert home.objections == ["wrong-colour"]


def test_no_walk_is_invented_to_explain_where_an_ant_has_gone(parlour):
    home = parlour("7 red blue, bark 2", style=hosted())
    home.roll("ant", ant=5)
    offset = home.world.track.ground[7][0].offset
    home.do(home.ant(7, 12, slice(0, 1)), then_ms=0)
    home.world.track.ground[7][0].offset = offset
    home.world.track.ground[12][0].strength = 0.4
    home.world.track.ground[7][0].strength *= 1.12  # The rider has come down just where it gives the pile's field.
    home.world.track_changed()
    assert "from the start" not in home.rest(3000)
    home.obey()
    assert home.gestures.track_matches(home.position)


def test_an_answer_that_nothing_was_caught_takes_the_catch_back(parlour):
    home = parlour("1 red red, 10 blue blue, bark 4, under blue", "d2", "f3", style=hosted())
    home.roll("ant", ant=3)
    assert "What is on space 1?" in home.do(home.hands.slide("peter", "d3"), then_ms=8000)
    assert home.press("next", "yes").endswith("Slide Peter to delta 2.")
    home.obey()
    assert home.actions[-1] == "roll ant 2 3" and home.gestures.track_matches(home.position)


def test_a_player_who_has_yet_to_take_her_catch_is_not_asked_about_it(parlour):
    home = parlour("1 blue, 2 blue, 11 blue", "e4", "c3", style=hosted())
    home.roll("spider", spider=1, ant=1)
    home.world.track.ground[1][0].strength *= 0.6  # It was felt and put back, which could also be a reward's landing.
    home.do(home.hands.slide("parker", "c4"), [2000], home.hands.slide("peter", "d4"), then_ms=1000)
    home.world.track_changed()
    assert home.rest(8000) == "" and home.position.chance


def test_in_gentle_mode_a_roll_that_waited_for_that_answer_does_not_replace_the_last(parlour):
    home = parlour("1 red red, 10 blue blue, bark 4, under blue", "d2", "f3", style=hosted())
    home.type("gentle on")
    home.roll("ant", ant=3)
    home.do(home.hands.slide("peter", "d3"), then_ms=8000)
    home.roll("ant", ant=2)
    home.press("next", "yes")
    assert "roll ant 2 3" in home.actions and home.replays()


def test_a_catch_is_not_taken_back_to_explain_a_second_pull(parlour):
    home = parlour("2 blue, 4 blue blue, bark 3", "e5", "c3", style=hosted())
    home.roll("spider", spider=1, ant=3)
    home.do(home.hands.slide("peter", "d4"), then_ms=600)
    home.track.stick(2)
    home.world.track.ground[4][0].strength *= 0.8  # A hand has nudged it.
    home.do(home.hands.slide("peter", "e5"), then_ms=0)
    home.track.unstick()
    home.rest()
    assert "Correction" not in home.do(home.hands.slide("parker", "b3"), then_ms=8000)
    assert home.objections == ["both-pulled"]


def test_steps_and_a_later_pull_apart_are_not_joined_to_excuse_another_slide(parlour):
    """Had she caught as soon as the bark was gone, the steps would still be owed after the pull-apart."""
    home = parlour("bark 3, under red, 9 blue", "c3", "f3", style=hosted())
    home.roll("leaf", spider=6)
    home.do(home.track.move_bark(9), then_ms=2500)
    home.do(home.hands.slide("parker", "e3"), [2000], home.hands.slide("parker", "d3"), then_ms=2500)
    home.track.stick(3)
    home.do(*(home.hands.slide("parker", dot) for dot in ("d4", "d5", "d6")), then_ms=0)
    home.track.unstick()
    assert home.rest().endswith("Blue, roll the dice.")
    assert home.do(home.hands.slide("peter", "b4"), then_ms=8000).endswith("Slide Peter to charlie 3.")
    assert home.objections == ["both-pulled"]


def test_a_pull_apart_that_rests_on_every_dot_still_counts_while_steps_are_owed(parlour):
    home = parlour("bark 3, under red, 9 blue", "c3", "e3", style=hosted())
    home.roll("leaf", spider=6)
    home.do(home.track.move_bark(9), then_ms=2500)
    home.track.stick(3)
    home.track.unstick()
    for dot in ("f3", "f4", "f5", "e5", "e6", "d6"):
        home.do(home.hands.slide("parker", dot), then_ms=2000)
    for dot in ("c4", "c5", "b5"):
        home.do(home.hands.slide("peter", dot), then_ms=2000)
    assert "Blue, your ant walks" in home.roll("ant") and not home.objections
    assert home.gestures.brothers_match(home.position) and home.gestures.track_matches(home.position)


def after_one_of_two_answers(parlour):
    """The top ant has gone into the finish, which the floor can hardly tell from a legal move, or from none."""
    home = parlour("8 blue red, 14 blue", style=hosted())
    home.roll("ant", ant=6)
    home.do(home.ant(8, 15, slice(1, None)), then_ms=3000)
    assert "What is on space 14?" in home.roll("spider")
    assert "What is on space 8?" in home.press("next", "yes")
    return home


def test_an_answer_that_fits_both_a_foul_and_an_unmade_move_leads_to_a_second_question(parlour):
    home = after_one_of_two_answers(parlour)
    assert "That ant has gone too far." in home.press("next", "yes")
    home.obey()
    assert home.actions[-1] == "ant 8" and home.gestures.track_matches(home.position)


def test_the_second_answer_can_clear_the_player(parlour):
    home = after_one_of_two_answers(parlour)
    assert "Move your ant on space 8" in home.press("yes")
    assert home.actions[-1] == "roll ant 2 6" and not home.objections
