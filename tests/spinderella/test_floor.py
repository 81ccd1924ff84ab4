"""The full kit, from magnets to words."""

import pytest

from silkref.spinderella.referee.mode import Mode
from tests.support import hosted


@pytest.mark.parametrize(
    ("move", "action"),
    [
        ((0, 4), "ant start"),
        ((3, 7, slice(0, None)), "ant 3 level 1"),
        ((3, 7, slice(2, None)), "ant 3 level 3"),
    ],
)
def test_an_ant_move_is_told_from_the_others_with_no_press(parlour, move, action):
    home = parlour("3 red blue red, 7 blue")
    home.roll("ant", ant=4)
    assert home.do(home.ant(*move)).endswith("Blue, roll the dice.")
    assert home.actions[-1] == action and not home.objections


def test_the_bark_carries_its_riders_and_covers_ants(parlour):
    home = parlour("3 blue, 5 red blue, 12 red")
    home.roll("leaf")
    assert home.do(home.track.move_bark(5)).startswith(
        "You have moved the bark to space 5, over the red ant and the blue ant,"
    )
    assert home.position.stacks[5] == ("red",)


def test_two_quick_actions_in_one_reading_are_both_recognised(parlour):
    home = parlour("3 blue")
    home.roll("leaf", ant=4)
    home.do(home.track.move_bark(3), home.ant(0, 4))
    assert sorted(home.actions[-2:]) == ["ant start", "bark 3"]


def test_a_move_stays_open_to_revision_until_the_next_roll(parlour):
    home = parlour("2 red")
    home.roll("ant", ant=4)
    home.do(home.ant(2, 6))
    assert home.do(home.ant(6, 2), home.ant(0, 4)).startswith(
        "Correction: not the red ant from space 2 to space 6. The red ant has walked from the start"
    )
    assert home.record.endswith("roll ant 2 4\nant start\n") and not home.objections


def test_a_piece_that_is_felt_and_put_back_is_no_foul(parlour):
    home = parlour("2 red, 5 blue blue")
    home.roll("ant", ant=1)
    assert home.do(home.track.feel(2), home.track.feel(5), home.hands.feel("peter"), [3000], then_ms=7000) == ""


def test_an_ant_at_the_edge_of_its_space_never_flickers(parlour):
    home = parlour("2 red")
    weak = home.world.track.ground[2][0]
    weak.strength, weak.offset = 0.8, (0.0, 5.5)
    home.world.track_changed()
    assert home.do([200] * 50, then_ms=7000) == ""


def catching(parlour, setting):
    """Red has lowered Spinderella over space 3, with a step to spare."""
    home = parlour(setting, "b2", "e2")
    home.roll("spider", spider=6)
    home.do(home.hands.slide("peter", "c3"))
    assert home.do(home.hands.slide("parker", "d2")).endswith("If she has it, pull one brother away.")
    return home


def test_what_follows_a_catch_shows_it(parlour):
    home = catching(parlour, "3 red blue")
    home.track.stick(3)
    said = home.do(home.hands.slide("parker", "e2"), home.hands.slide("parker", "f2"), [1000], then_ms=2000)
    assert "The blue ant goes back to the start" in said
    home.track.unstick()
    home.do(home.ant(0, 4))
    assert home.actions[-3:] == ["catch", "apart parker f2", "ant start"] and not home.objections


def test_and_what_follows_a_miss_shows_that(parlour):
    home = catching(parlour, "3 red blue")
    home.do(home.hands.slide("peter", "c4"))
    home.roll("ant")
    assert home.actions[-3:] == ["miss", "peter c4", "roll ant 2 4"] and not home.objections


@pytest.mark.parametrize(("presses", "left"), [(["yes"], 3), (["next", "yes"], 4)])
def test_a_doubt_is_said_aloud_and_asked_about_when_it_matters_even_after_a_misread_roll(parlour, presses, left):
    """Red's own ant earns no reward, and the last step is both a pull-apart and the rest of the move."""
    home = parlour("3 blue blue blue red", "b2", "e2")
    home.roll("spider")
    home.do(home.hands.slide("peter", "c3"))
    home.track.stick(3)
    home.do(home.hands.slide("parker", "e3"), [1000], then_ms=2000)
    home.track.unstick()
    assert "I think:" in home.roll("ant", ant=1)
    assert "question" not in [event.kind for event, _ in home.heard]  # Blue's moves are the same either way.
    home.do(home.ant(3, 4, slice(2, None)))
    assert "What is on space 4? Press Yes for a blue ant." in home.roll("ant", ant=2)
    assert "What is on space 4?" in home.type("correct roll ant 2 3")
    assert home.heard[-1][0].kind == "question"
    home.press(*presses)
    assert len(home.position.stacks[0]) == 6 - left and home.heard[-1][0].kind == "prompt" and home.replays()


@pytest.mark.parametrize(
    ("foul", "move", "repair"),
    [
        (
            "ant-too-many",
            (2, 7, slice(0, None)),
            "Take the red ant and the blue ant off space 7, and put them on space 6.",
        ),
        ("riders-left", (2, 6, slice(0, 1)), "Take one ant off space 6, and put it back on space 2. Make sure that"),
        ("wrong-colour", (9, 13), "on space 9. Make sure that space 9 holds just a blue ant."),
    ],
)
def test_a_foul_is_named_with_its_repair_once_the_hands_have_stopped(parlour, foul, move, repair):
    home = parlour("2 red blue, 9 blue")
    home.roll("ant", ant=4)
    assert home.do(home.ant(*move), then_ms=1000) == ""
    assert repair in home.rest()
    assert home.objections[0] in (foul, "wrong-colour" if foul == "riders-left" else foul)  # Those two look alike.
    assert len(home.obey()) == 1 and "all-correct" in [event.kind for event, _ in home.heard]


def test_a_covered_ant_may_not_move(parlour):
    home = parlour("under red")
    home.roll("ant", ant=1)
    home.do(home.ant(12, 13, covered=True), [1000], then_ms=2000)
    assert home.objections == ["covered-ant"]


@pytest.mark.parametrize(("to", "foul"), [(3, "ant-too-few"), (2, "wrong-die")])
def test_too_few_steps_is_no_foul_until_the_player_moves_on(parlour, to, foul):
    home = parlour()
    home.roll("ant", ant=4)
    assert home.do(home.ant(0, to), [1000], then_ms=3000) == ""
    assert home.roll("spider").endswith(f"walks 4 spaces. Take the red ant off space {to}, and put it on space 4.")
    home.obey()
    assert home.press("yes").startswith("Blue, the spiders walk") and home.objections == [foul]


def test_an_ant_left_short_is_mentioned_in_the_end_but_not_blamed(parlour):
    home = parlour()
    home.roll("ant", ant=4)
    assert home.do(home.ant(0, 3), then_ms=8000).startswith("That ant has a little further to go.") and not home.fouls


def test_a_forgotten_bark_and_a_second_roll_are_named(parlour):
    home = parlour("3 blue")
    home.roll("leaf")
    home.roll("spider")
    home.do(home.ant(0, 4))
    home.roll("ant")
    assert home.objections == ["rolled-again", "bark-forgotten"]


def test_a_shaker_put_back_before_a_forced_move_is_no_foul(parlour):
    home = parlour()
    home.roll("ant")
    assert home.roll("ant") == "An ant can go from the start to space 4." and not home.objections


def test_an_illegal_ant_move_can_be_let_stand_and_replays(parlour):
    home = parlour()
    home.roll("ant", ant=4)
    home.do(home.ant(0, 5), [1000], then_ms=2000)
    assert home.type("stand") == "It stands. Space 5 holds a red ant. Blue, roll the dice."
    assert home.roll("spider").startswith("Blue, the spiders walk")
    assert "stand ant, 5 red\n" in home.record and home.replays()


def test_gentle_mode_follows_a_miscounted_ant(parlour):
    home = parlour()
    home.type("gentle on")
    home.roll("ant", ant=4)
    home.do(home.ant(0, 3))
    assert "stopped too soon" in (said := home.roll("spider")) and "Blue, the spiders walk" in said
    assert home.position.stacks[3] == ("red",) and home.replays()


def test_a_misread_roll_is_corrected_after_the_move_was_made(parlour):
    home = parlour()
    home.roll("ant", ant=4)
    home.do(home.ant(0, 6), [1000], then_ms=2000)
    assert "The red ant has walked from the start to space 6." in home.type("correct roll ant 2 6") + home.rest()
    assert home.replays()


def test_undo_waits_for_the_ant_to_go_back(parlour):
    home = parlour("2 red")
    home.roll("ant", ant=4)
    home.do(home.ant(2, 6))
    assert home.press("back").endswith("Take everything off space 6.")
    assert [told["space"] for told in home.obey()] == [6, 2]
    assert home.actions[-1] == "roll ant 2 4"


def test_an_ant_that_sticks_by_accident_is_no_foul(parlour):
    home = parlour("3 blue", "b2", "d2")
    home.do(home.hands.slide("peter", "c3"), then_ms=0)
    home.track.stick(3)
    said = home.do(home.hands.slide("peter", "b2"), [1000], then_ms=7000)
    assert said == (
        "An ant has stuck to Spinderella. It is not caught, and nobody did anything wrong. "
        "Make sure that space 3 holds just a blue ant."
    )


def test_a_fallen_spinderella_is_noticed(parlour):
    home = parlour("3 blue")
    home.world.track.fallen_at = home.world.point("e5")
    home.world.track_changed()
    assert home.do([1000], then_ms=2000).startswith("Oops, Spinderella has fallen. Hang")
    assert len(home.obey()) == 1


def test_a_fall_beside_the_sensors_is_noticed_though_it_is_as_faint_as_an_ant(parlour):
    home = parlour("3 blue", "e5", "b5", style=hosted())
    x, y = home.world.point("e5")
    home.world.track.fallen_at = x, y + 9
    home.world.track_changed()
    assert home.do([1000], then_ms=3000).startswith("Oops, Spinderella has fallen. Hang")
    assert len(home.obey()) == 1 and not home.fouls


def test_a_bump_after_a_leaf_is_not_read_as_another_turn(parlour):
    home = parlour("3 blue", style=hosted())
    home.roll("leaf", spider=1, ant=4)
    home.do(home.track.move_bark(3), [2000], home.ant(0, 4), [2500])
    turn = home.actions
    home.track.fill(4, [])
    said = home.do(home.hands.slide_both({"peter": "f6", "parker": "f3"}), then_ms=3000)
    assert "Oops, the pieces have been bumped." in said
    home.obey()
    assert home.actions == turn and home.gestures.track_matches(home.position)
    assert home.gestures.brothers_match(home.position)


def test_an_ant_that_sticks_between_turns_is_not_read_as_a_catch(parlour):
    home = parlour("3 blue, 7 blue", "b4", "d2")
    home.roll("leaf", spider=1, ant=4)
    home.do(home.track.move_bark(7), [2000], home.ant(0, 4), [2500])
    turn = home.actions
    home.do(home.hands.slide("peter", "c3"), then_ms=0)
    home.track.stick(3)
    assert home.do(home.hands.slide("peter", "b4"), then_ms=8000).startswith("An ant has stuck to Spinderella.")
    assert home.actions == turn


def test_a_roll_after_a_wrong_move_that_the_floor_cannot_feel_has_the_hiding_place_checked(parlour):
    home = parlour("bark 5, under blue, 5 blue", style=hosted())
    home.roll("ant", ant=4)
    home.do(home.ant(0, 5), [2500])
    assert "I did not feel it. Let us check. Make sure that space 5 holds" in home.roll("leaf", ant=2)
    assert [each["space"] for each in home.obey()] == [5]
    assert home.gestures.track_matches(home.position)
    assert home.do(home.ant(0, 4)).startswith("The red ant has walked from the start to space 4.")


@pytest.mark.parametrize("was_moved", [True, False])
def test_before_a_roll_is_called_early_the_players_are_asked_about_a_pile_that_may_have_grown(parlour, was_moved):
    home = parlour("4 blue", style=hosted())
    home.roll("ant", ant=4)
    assert home.roll("spider") == "Wait, maybe I have it wrong. What is on space 4? " + (
        "Press Yes for a blue ant, under a red ant."
    )
    if was_moved:
        home.press("yes", "yes")
        assert home.actions[-2:] == ["ant start", "roll spider 2 4"] and not home.fouls
    else:
        home.press("next", "yes")
        assert home.objections[0] == "rolled-again" and home.actions[-1] == "roll ant 2 4"


def test_a_pile_that_is_neither_as_it_was_nor_as_a_legal_move_leaves_it_is_put_right(parlour):
    home = parlour("4 blue", style=hosted())
    home.roll("ant", ant=4)
    home.roll("spider")
    words = home.press("next", "next", "yes")
    assert words.endswith("Let us check. Make sure that space 4 holds just a blue ant. After that, press Yes.")
    assert home.press("yes").startswith("All correct. Move your ant")


def test_a_roll_is_not_taken_for_the_repair_that_was_asked_for(parlour):
    home = parlour("4 blue, bark 5, under blue, 5 blue", style=hosted())
    home.roll("ant", ant=5)
    assert home.do(home.ant(0, 4), then_ms=8000).endswith("put it on space 5.")
    assert home.roll("spider").endswith("put it on space 5.") and home.actions[-1] == "roll ant 2 5"


def test_a_repair_that_will_not_come_right_ends_in_a_check_that_the_players_confirm(parlour):
    home = parlour("under red", style=hosted())
    home.roll("ant", ant=1)
    home.do(home.ant(12, 13, covered=True), then_ms=3000)
    for space in 13, 14, 13, 14:
        home.do(home.ant(space, 27 - space), then_ms=8000)
    assert home.game.referee.mode is Mode.RESTORING
    home.obey()
    assert home.gestures.track_matches(home.position) and home.table.prompt.due == "ant"


def test_feeling_an_ant_that_is_to_be_moved_does_not_change_its_repair(parlour):
    home = parlour("2 red, 8 blue, 10 red", style=hosted())
    home.roll("ant", ant=4)
    assert home.do(home.ant(2, 7), then_ms=3000).endswith("put it on space 6.")
    for _ in range(4):
        home.do(home.track.feel(7), then_ms=3000)
    assert "has walked from space 2 to space 6. All correct." in home.do(home.ant(7, 6), then_ms=3000)


def test_a_repair_that_completes_a_move_offers_no_yes_which_would_take_the_move_back(parlour):
    home = parlour("bark 4", style=hosted())
    home.roll("ant", ant=5)
    home.do(home.ant(0, 4), then_ms=8000)
    assert home.roll("spider").endswith("put it on space 5.")


def test_the_pile_that_the_players_disputed_is_checked_even_if_it_was_not_the_last_asked_about(parlour):
    home = parlour("4 blue", style=hosted())
    home.roll("ant", ant=4)
    home.roll("spider")
    assert "Make sure that space 4 holds just a blue ant." in home.press("yes", "next", "yes")


def test_a_wrong_move_that_the_floor_feels_ends_the_doubt(parlour):
    home = parlour("4 blue", style=hosted())
    home.roll("ant", ant=4)
    home.roll("spider")
    assert "Take the red ant off space 2" in home.do(home.ant(0, 2), then_ms=8000)


@pytest.mark.parametrize(("setting", "is_hosted"), [("clear", True), ("4 blue blue blue", False)])
def test_otherwise_a_roll_that_is_entered_after_an_ignored_shake_is_the_same_roll(parlour, setting, is_hosted):
    home = parlour(setting, style=hosted() if is_hosted else None)
    home.roll("ant", ant=4)
    home.roll("ant", ant=4)
    home.type("roll ant 2 4")
    assert home.actions[-2].startswith("set") and not home.objections


def test_a_roll_that_is_entered_after_an_ignored_shake_counts_as_the_floor_may_have_missed_the_move(parlour):
    home = parlour("4 blue blue blue", style=hosted())
    home.roll("ant", ant=4)
    home.do(home.ant(0, 4), then_ms=2500)
    assert home.roll("ant", ant=4) == "Move your ant at the start."
    home.type("roll ant 2 4")
    assert home.actions[-3:] == ["roll ant 2 4", "ant start", "roll ant 2 4"] and not home.fouls


def test_an_ant_that_leaves_the_barks_cover_for_the_finish_is_noticed(parlour):
    home = parlour("under red, 3 blue", style=hosted())
    home.roll("leaf", ant=4)
    home.do(home.ant(12, 15, covered=True), then_ms=8000)
    assert home.objections == ["covered-ant"]


def test_an_ant_that_was_seen_to_arrive_before_the_bark_is_known_to_be_under_it(parlour):
    home = parlour("4 blue", style=hosted())
    home.roll("leaf", ant=4)
    home.do(home.ant(0, 4), [2500], home.track.move_bark(4), then_ms=2500)
    home.roll("ant", ant=2)
    home.do(home.ant(0, 2, colour="blue"), then_ms=2500)
    assert home.roll("ant", ant=3) == "Red, your ant walks 3 spaces. Move your ant at the start."
    assert home.position.under_bark == ("blue", "red")


def test_an_ant_that_the_players_said_is_under_the_bark_may_not_move(parlour):
    home = parlour("4 blue", style=hosted())
    home.roll("leaf", ant=4)
    home.do(home.ant(0, 4), home.track.move_bark(4), then_ms=2500)
    home.roll("ant", ant=2)
    home.do(home.ant(0, 2, colour="blue"), then_ms=2500)
    assert home.roll("ant", ant=3).endswith("Press Yes for a blue ant, under a red ant, under the bark.")
    home.press("yes")
    home.do(home.ant(4, 7, covered=True), then_ms=8000)
    assert home.objections == ["covered-ant"]


def test_a_repair_that_the_floor_may_not_feel_can_be_confirmed_with_yes(parlour):
    home = parlour("12 blue", style=hosted())
    home.roll("ant", ant=4)
    home.do(home.ant(12, 15), then_ms=2500)
    assert home.roll("spider").endswith("After that, press Yes.")
    assert home.press("yes").startswith("All correct.") and home.game.referee.observation.sees_floor


def test_yes_ends_a_guided_move_even_while_a_faint_repair_is_open(parlour):
    home = parlour("12 blue", style=hosted())
    home.roll("ant", ant=4)
    home.do(home.ant(12, 15), then_ms=2500)
    home.roll("spider")
    home.type("guide ant start")
    home.do(home.ant(0, 4))
    home.press("yes")
    assert "ant start" in home.actions


def test_a_reward_that_wins_in_the_middle_of_the_pull_apart_leaves_nothing_to_put_right(parlour):
    home = parlour("3 blue, 14 red, finish red red", "c5", "d2")
    home.roll("spider", spider=1)
    home.do(home.hands.slide("peter", "c4"), home.hands.slide("peter", "c3"), then_ms=2000)
    home.track.stick(3)
    home.track.unstick()
    home.do(home.hands.slide("parker", "d3"), home.ant(14, 15), then_ms=9000)
    assert home.position.winners == ("red",) and not home.objections


def test_a_stray_slide_is_not_excused_by_an_ant_that_nobody_saw_walk_under_her(parlour):
    home = parlour("7 blue", "c3", "d5")
    home.roll("ant", ant=3)
    home.do(home.hands.slide("parker", "d4"), then_ms=8000)
    assert home.objections == ["wrong-piece"] and home.actions[-1].startswith("roll")


def test_a_pile_that_was_repaired_is_confirmed_as_the_floor_cannot_count_it(parlour):
    home = parlour("3 red blue", style=hosted())
    home.roll("ant", ant=4)
    home.do(home.ant(3, 7, slice(0, 1)), then_ms=3000)
    home.track.fill(7, [])
    assert home.rest().startswith("Make sure that space 3 holds just a red ant, under a blue ant.")
    home.obey()
    assert home.gestures.track_matches(home.position)


def test_an_ant_that_may_have_come_from_elsewhere_is_taken_back(parlour):
    """Spinderella hides space 3, so the ant on 5 may have gone too far from the start, or not far enough from 3."""
    home = parlour("3 blue red, peter c3, parker d3", style=hosted())
    home.roll("ant", ant=4)
    assert "Take one ant off space 5, and put it back on" in home.do(home.ant(3, 5), then_ms=8000)
    home.obey()
    assert home.actions[-1].startswith("roll") and home.gestures.track_matches(home.position)


@pytest.mark.parametrize("is_moved_on", [True, False])
def test_an_ant_that_is_to_be_moved_on_to_a_stack_is_not_lost_if_the_floor_does_not_feel_it(parlour, is_moved_on):
    home = parlour("4 blue blue blue", style=hosted())
    home.roll("ant", ant=4)
    assert "Take the red ant off space 5, and put it on space 4." in home.do(home.ant(0, 5), then_ms=3000)
    words = home.do(home.ant(5, 4 if is_moved_on else 0), then_ms=3000)
    assert "Make sure that space 4 holds" in words
    home.obey()
    assert home.actions[-1] == "ant start" and home.gestures.track_matches(home.position)


def test_the_last_step_may_overshoot_before_the_other_brother_is_pulled_away(parlour):
    home = parlour("3 blue", "c4", "d2")
    home.roll("spider", spider=1)
    home.do(
        home.hands.slide("peter", "c3"), home.hands.slide("peter", "c2"), home.hands.slide("peter", "c3"), then_ms=0
    )
    home.track.stick(3)
    home.do(home.hands.slide("parker", "e2"), home.hands.slide("parker", "f2"), [1000], then_ms=2000)
    assert home.actions[-3:] == ["peter c3", "catch", "apart parker f2"] and not home.objections


def test_a_step_too_many_that_leads_back_to_the_first_dot_does_not_undo_the_move(parlour):
    home = parlour("clear", "e4", "f2")
    home.roll("spider", spider=6)
    home.do(home.hands.slide("parker", "e2"), [2000], home.hands.slide("peter", "f4"), then_ms=400)
    home.do(home.hands.slide("peter", "f3"), [2000], home.hands.slide("peter", "e4"), then_ms=8000)
    assert home.objections == ["too-many-steps"]


def test_a_step_too_many_that_a_roll_has_shown_up_is_not_called_correct_until_he_is_back(parlour):
    home = parlour("clear", "c4", "d6")
    home.roll("spider", spider=6)
    home.do(*(home.hands.slide("peter", dot) for dot in ("d4", "e4", "d3")), then_ms=400)
    home.do(home.hands.slide("peter", "d4"), then_ms=0)
    words = home.roll("ant", ant=2) + home.rest()
    assert "Slide Peter to delta 3." in words and "All correct." not in words
    assert "All correct." in home.do(home.hands.slide("peter", "d3"))


def test_a_bump_is_put_right_one_piece_at_a_time_removals_first(parlour):
    home = parlour("2 red blue, 5 red, 7 blue")
    for space, ants in (2, []), (5, []), (9, ["red"]), (14, ["blue"]):
        home.track.fill(space, ants)
    assert home.do([1000], then_ms=7000).startswith("Oops, the pieces have been bumped.")
    told = [(each["repair"], each["space"]) for each in home.obey()]
    assert told == [("clear", 9), ("clear", 14), ("fill", 2), ("fill", 5)]
    assert home.heard[-2][1] == "All correct." and not home.fouls


def test_a_swept_board_is_rebuilt(parlour):
    home = parlour("2 red blue, under blue, 12 red")
    home.world.brothers.clear()
    for space in 2, 12:
        home.track.empty(space)
    home.do([1000], then_ms=7000)
    assert [each["repair"] for each in home.obey()] == ["fill", "fill", "put", "put"]
    assert home.gestures.track_matches(home.position) and home.gestures.brothers_match(home.position)
    assert home.roll("ant").startswith("Red, your ant walks")


def test_the_buttons_take_over_when_a_floor_sensor_dies(parlour):
    home = parlour("2 red")
    home.world.dead.add("floor.e5.1")
    assert "No signal from sensor floor" in home.do([200] * 3)
    assert home.roll("ant").endswith("Yes for the first.")
