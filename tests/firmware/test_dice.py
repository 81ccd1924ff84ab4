import math
import random

import pytest

from silkref.sim.field import DiePose
from silkref.spinderella.sim.world import WELLS

FACES = {"ant": 4, "green": 6, "spider": 2}
ROLL = "roll ant:4,green:6,spider:2"


@pytest.mark.parametrize("wide_range_wells", [(), WELLS])
def test_every_face_is_read_at_any_yaw_with_chips_of_either_range(board, wide_range_wells):
    board.world.dead.update(f"dice.{well}" for well in WELLS)  # The chips are exchanged after the calibration.
    board.run()
    board.world.wide_range_wells = wide_range_wells
    board.world.dead.clear()
    board.run([1100])
    rng = random.Random(1)
    for _ in range(25):
        faces = {well: rng.randint(1, 6) for well in WELLS}
        expected = "roll " + ",".join(f"{well}:{face}" for well, face in faces.items())
        assert board.run(board.hands.shake(faces), then_ms=0) == [expected]


def test_the_same_faces_twice_are_two_rolls(board):
    assert board.run(board.hands.shake(FACES), board.hands.shake(FACES)) == [ROLL, ROLL]


def test_a_nudge_is_no_roll(board):
    for well in WELLS:
        board.hands.lay(well, 3)
    assert board.run() == []
    assert board.state["dice"] == "ant:3,green:3,spider:3"


def test_feeling_each_die_in_turn_is_no_roll(board):
    for well in WELLS:
        del board.world.dice[well]
        board.run()
        board.hands.lay(well, 2)
        assert board.run() == []


def test_dice_put_in_by_hand_are_a_roll_when_the_last_is_in(board):
    board.world.dice.clear()
    for well, face in FACES.items():
        assert board.run() == []
        board.hands.lay(well, face)
    assert board.run() == [ROLL]


def test_a_cocked_die_is_reported_and_tapping_it_flat_finishes_the_roll(board):
    board.world.dice.clear()
    board.run()
    for well, face in FACES.items():
        board.hands.lay(well, face)
    board.world.dice["ant"] = DiePose(4, offset=(0, 0, 3.3), tilt=math.radians(45))
    assert board.run(then_ms=1000) == ["cocked ant"]
    board.hands.lay("ant", 4)
    assert board.run() == [ROLL]


def test_a_die_that_settles_on_another_face_is_read_again_but_only_soon_after_the_roll(board):
    board.run(board.hands.shake(FACES))
    board.hands.lay("ant", 1)
    assert board.run() == ["reread ant:1,green:6,spider:2"]
    board.run(then_ms=10_000)
    board.hands.lay("ant", 2)
    assert board.run() == []


def test_a_die_that_is_taken_out_and_turned_over_is_not_read_again(board):
    board.run(board.hands.shake(FACES))
    del board.world.dice["ant"]
    board.run()
    board.hands.lay("ant", 1)
    assert board.run() == []


def test_a_dead_well_is_named_and_set_up_again_when_it_returns(board):
    board.world.dead.add("dice.spider")
    assert board.run(board.hands.shake(FACES)) == ["roll ant:4,green:6"]
    assert board.state["dead"] == "dice.spider"
    board.world.dead.clear()
    assert board.run([1100], board.hands.shake(FACES)) == [ROLL]
    assert board.state["dead"] == ""


def test_a_brown_out_goes_unnoticed(board):
    board.world.dead.add("dice.ant")
    board.run(then_ms=10)
    board.world.dead.clear()
    assert board.run(board.hands.shake(FACES)) == [ROLL]
    assert not any(fields.get("dead") for _, fields in board.frames)
