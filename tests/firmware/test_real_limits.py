"""The firmware on parts that are no better than their datasheets promise."""

import json
from dataclasses import replace
from statistics import pstdev

import pytest

from silkref.sim.cpython_pico import CPythonPico
from silkref.sim.fakes import signals
from silkref.sim.hardships import HARSH
from silkref.sim.in_memory import InMemory
from silkref.sim.quick_calibration import ask, calibrate_dice
from silkref.sim.quick_pico import QuickPico
from silkref.spinderella.sim.quick_calibration import calibrate
from silkref.spinderella.sim.rig import open_rig
from silkref.spinderella.sim.track_hands import TrackHands
from tests.support import LOCKED_HEAP, Probe

PARTS_AT_THEIR_LIMITS = replace(HARSH, glitches=0, tilts=0)
FACES = {"ant": 4, "green": 6, "spider": 2}
ROLL = "roll ant:4,green:6,spider:2"


@pytest.fixture
def harsh(request):
    """Make a board that has not been switched on."""

    def harsh(kit, pico=QuickPico, noise=1.0):
        rig = open_rig(kit, 3, pico, noise=noise, hardships=PARTS_AT_THEIR_LIMITS)
        request.addfinalizer(lambda: rig.__exit__(None, None, None))
        return Probe(rig.__enter__())

    return harsh


class FloorWatcher:
    """Switches a board on, and gives its floor's readings as a table gets them."""

    def __init__(self, board):
        self._heard = []
        self._wire = InMemory(board.rig, self._heard.append, fast=False)
        self._wire.connect()

    def after(self, duration_ms):
        self._wire.run(iter([duration_ms]))
        return next(message for message in reversed(self._heard) if hasattr(message, "old_zeros"))


def raw(board, key):
    board.send("raw", key=key)
    board.run(then_ms=150)
    return json.loads(f"[{next(fields for kind, fields in reversed(board.frames) if kind == 'raw')['values']}]")


def aged(board):
    calibrate(board.rig)
    board.world.age()
    return board


def test_the_floor_finds_its_zeros_under_bare_spaces_and_never_under_a_piece(harsh):
    board = aged(harsh("full"))
    track = TrackHands(board.hands)
    track.fill(10, ["red"])
    board.world.track.ground[10][0].offset = 0.0, 5.0  # It gives under a third of its field.
    track.put_bark(13)
    board.hands.put("peter", "e3")  # Spinderella hangs high over this space, and gives it no more than drift does.
    board.hands.put("parker", "c1")
    floor = FloorWatcher(board)
    at_first = floor.after(100)
    assert len(at_first.old_zeros) == 14 and max(abs(field.tilt) for field in at_first.fields.values()) > 0.08

    covered = {"b4", "a5", "e3", "c1", "d4", "d2", "f2", "b2"}  # The last four are beside a brother.
    later = floor.after(4000)
    assert later.old_zeros == covered
    assert all(abs(later.fields[dot].mean - at_first.fields[dot].mean) < 0.03 for dot in ("b4", "a5"))
    assert all(max(abs(f.mean), abs(f.tilt)) < 0.02 for dot, f in later.fields.items() if dot not in covered)

    track.empty(10)
    bare = floor.after(1200)
    assert "b4" not in bare.old_zeros and abs(bare.fields["b4"].mean) < 0.02
    track.fill(10, ["red"])
    board.world.track.ground[10][0].offset = 0.0, 5.0
    board.world.track_changed()
    assert 0.25 < floor.after(600).fields["b4"].mean == pytest.approx(floor.after(4000).fields["b4"].mean, abs=0.02)


def test_a_faint_piece_that_was_taken_for_drift_is_unlearnt_when_it_goes(harsh):
    board = harsh("full")
    calibrate(board.rig)
    TrackHands(board.hands).fill(2, ["red"])
    board.world.track.ground[2][0].strength = 0.1
    board.world.track_changed()
    floor = FloorWatcher(board)
    assert abs(floor.after(1200).fields["d4"].mean) < 0.02
    TrackHands(board.hands).empty(2)
    assert abs(floor.after(1200).fields["d4"].mean) < 0.02


def test_the_bark_over_an_ant_is_not_taken_for_the_zero_of_a_space_that_a_brother_has_shaded(harsh):
    board = aged(harsh("full"))
    track = TrackHands(board.hands)
    board.hands.put("peter", "f4")  # He is beside space 5, so its zero is not checked.
    board.hands.put("parker", "c6")
    floor = FloorWatcher(board)
    floor.after(1500)
    track.fill(5, ["red"])
    board.world.track.ground[5][0].offset = 0.0, 4.4
    board.world.track_changed()
    floor.after(600)
    track.put_bark(5)
    board.hands.put("peter", "b6")
    covered = floor.after(2000)
    assert -0.25 < covered.fields["e3"].mean < -0.1 and "e3" in covered.old_zeros
    track.empty(5)
    bare = floor.after(1500)
    assert abs(bare.fields["e3"].mean) < 0.02 and "e3" not in bare.old_zeros


@pytest.mark.parametrize("bark_at_boot", [11, 8])
def test_the_bark_over_an_ant_is_not_taken_for_a_zero_because_it_is_nearer_to_the_calibration(harsh, bark_at_boot):
    board = aged(harsh("full"))  # The zero of space 11 has drifted by -0.11.
    track = TrackHands(board.hands)
    board.hands.put("peter", "f2")
    board.hands.put("parker", "e1")
    track.put_bark(bark_at_boot)
    floor = FloorWatcher(board)
    floor.after(1500)
    track.put_bark(8)
    floor.after(1500)
    track.fill(11, ["red"])
    board.world.track.ground[11][0].strength = 0.7
    board.world.track_changed()
    floor.after(600)
    track.put_bark(11)
    assert 0.1 < floor.after(2000).fields["c5"].mean < 0.2
    track.empty(11)
    assert abs(floor.after(1500).fields["c5"].mean) < 0.02


def test_the_roof_follows_its_zeros_away_from_the_brothers_and_stores_none_of_them(harsh):
    board = aged(harsh("web", noise=0.2))
    stored = (board.pico.flash / "calibration.json").read_text()

    def faint_fields():
        board.world.brothers["peter"] = (19.5, 19.5)
        board.run(then_ms=800)
        dots = next(fields for kind, fields in reversed(board.frames) if kind == "faint")["dots"]
        return [int(dots[start : start + 3], 16) for start in range(0, len(dots), 3)]

    board.hands.put("peter", "a1")
    board.hands.put("parker", "c1")
    board.run(then_ms=100)
    before = faint_fields()
    board.run(then_ms=3000)  # While he is between the dots, nothing is learnt.
    assert faint_fields() == pytest.approx(before, abs=2)
    board.hands.put("peter", "a1")
    board.run(then_ms=8000)
    after = faint_fields()
    far_rows = slice(24, 36)
    assert max(before[far_rows]) >= 6 and max(after[far_rows]) <= 3
    assert after[:2] == pytest.approx(before[:2], abs=2)
    ask(board.rig, "save", reply="saved")
    assert json.loads((board.pico.flash / "calibration.json").read_text()) == json.loads(stored)


def test_one_ant_reads_alike_on_every_space_once_the_gains_are_learnt(harsh):
    def spread_of_one_ant():
        floor = FloorWatcher(board)
        floor.after(800)
        ant, means = board.world.track.take("red"), []
        for space, dot in enumerate(board.world.profile.track, 1):
            board.world.track.ground[space].append(ant)
            board.world.track_changed()
            means.append(floor.after(450).fields[dot].mean)
            board.world.track.ground[space].pop()
        board.world.track.put_aside([ant])
        board.world.track_changed()
        board.pico.power_off()
        return pstdev(means)

    board = harsh("full")
    calibrate(board.rig)
    with_gains = spread_of_one_ant()
    path = board.pico.flash / "calibration.json"
    calibration = json.loads(path.read_text())
    del calibration["values"]["floor.gain"]
    path.write_text(json.dumps(calibration))
    assert with_gains < 0.025 and spread_of_one_ant() > 0.04


def test_a_reading_does_not_depend_on_how_quickly_the_sensors_settle(harsh):
    board = harsh("full", CPythonPico, noise=0)
    readings = []
    for wake_us in 20, 45:
        board.world.wake_us = wake_us
        board.run(then_ms=420)
        readings.append(raw(board, "floor") + raw(board, "web.1"))
    assert readings[0] == pytest.approx(readings[1], abs=1)


@pytest.mark.parametrize("way_up", [1, -1])
@pytest.mark.parametrize("aside_mm", [0, 2.5, 4])
def test_spinderella_on_the_track_saturates_a_sensor_and_is_not_taken_for_its_death(harsh, way_up, aside_mm):
    board = harsh("full")
    board.run()
    x, y = board.world.point("c3")
    board.world.track.spinderella.strength = 3 * way_up
    board.world.track.fallen_at = x + aside_mm, y
    board.run(then_ms=800)
    counts = raw(board, "floor")
    assert (min(counts) < 10 if way_up < 0 else max(counts) > 4085) and board.state["dead"] == ""


def test_a_floor_sensor_that_dies_under_an_ant_is_named_and_so_is_an_unplugged_floor(harsh):
    board = harsh("full", CPythonPico)
    TrackHands(board.hands).fill(3, ["red"])
    board.run()
    board.world.dead.add("floor.c3.1")
    board.run(then_ms=500)
    assert board.state["dead"] == "floor,floor.c3.1"
    board.world.dead = {f"floor.{dot}.{side}" for dot in board.world.profile.track for side in (1, 2)}
    board.run(then_ms=500)
    assert board.state["dead"].count(",") == 7


def test_a_probe_for_a_dead_sensor_leaves_the_other_readings_as_they_were(harsh):
    board = harsh("web", CPythonPico, noise=0)
    board.run(then_ms=50)
    before = raw(board, "web.1")
    board.world.dead.add("web.c3.1")
    board.run(then_ms=100)
    assert board.state["dead"] == "web.c3.1" and raw(board, "web.1") == pytest.approx(before, abs=1)


@pytest.mark.other_program
def test_following_the_zeros_and_probing_a_saturated_sensor_allocate_nothing(harsh):
    board = harsh("full", LOCKED_HEAP)
    x, y = board.world.point("c3")
    board.world.brothers["peter"] = x + 4, y
    board.hands.put("parker", "f6")
    board.run(then_ms=400)
    assert min(raw(board, "web.3")) < 250
    board.run(then_ms=200)
    (board.pico.flash / "lock").touch()
    board.run(then_ms=1200)
    assert next(fields for kind, fields in reversed(board.frames) if kind == "floor")["old"] != "3FFF"


@pytest.mark.parametrize("glitch", [signals.GLITCHED, signals.HUNG])
def test_a_dice_chip_that_freezes_or_hangs_the_bus_costs_no_roll(harsh, glitch):
    board = harsh("dice")
    calibrate_dice(board.rig)
    board.run(board.hands.shake(dict.fromkeys(FACES, 1)))
    board.world.well_conditions["green"] = glitch
    assert board.run(board.hands.shake(FACES)) == [ROLL]
    assert not any(fields.get("dead") for _, fields in board.frames)


def test_a_dice_chip_that_stays_frozen_is_dead_and_its_old_face_is_never_reported(harsh):
    board = harsh("dice")
    calibrate_dice(board.rig)
    board.run(board.hands.shake(dict.fromkeys(FACES, 1)))
    board.world.well_conditions["green"] = signals.FROZEN
    assert board.run(board.hands.shake(FACES)) == ["roll ant:4,spider:2"]
    assert board.state["dead"] == "dice.green"
    board.world.well_conditions.clear()
    assert board.run([1100], board.hands.shake(FACES)) == [ROLL]
