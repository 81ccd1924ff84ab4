"""The referee's first stage on its own: readings go in, and observations come out."""

import math
from dataclasses import FrozenInstanceError, dataclass
from types import SimpleNamespace

import pytest

from silkref.core.inputs import Field, FloorFields, Snapshot, Stepped, WebFields
from silkref.spinderella import Roll, Step, built_in_profile, new_game, tuning
from silkref.spinderella.referee.history import History
from silkref.spinderella.referee.referee import Referee
from silkref.spinderella.rules.web import coordinates
from silkref.spinderella.seats import Seats
from silkref.spinderella.sensing.observation import Rest
from silkref.spinderella.sensing.tracker import SOURCES, Tracker
from tests.support import DICE_KIT, FULL_KIT, WEB_KIT

PROFILE = built_in_profile()
START = new_game(PROFILE, ["red", "blue"], bark=7, peter="b2", parker="e2")


def tracking(sensors, *readings, **options):
    tracker = Tracker(START, sensors)
    for reading in readings:
        tracker.see(reading, **options)
    return tracker


def slides(tracker):
    return [f"{slide.brother} {slide.start} {slide.end}" for slide in tracker.observation.brothers.trail]


def floor(time_ms, variance=1e-4, **means):
    return FloorFields({dot: Field(means.get(dot, 0.0), 0.0, variance) for dot in PROFILE.track}, time_ms)


def web_fields(time_ms, *brothers):
    """Return the fields of brothers at these places, which fall with the cube of the distance."""

    def field(dot):
        distances_mm = [max(math.dist(coordinates(dot), place) * PROFILE.pitch_mm, 9) for place in brothers]
        return sum((17 / each) ** 3 for each in distances_mm)

    return WebFields({dot: field(dot) for dot in PROFILE.dots}, time_ms)


def test_a_step_is_a_slide_of_the_brother_who_stood_there():
    tracker = tracking(WEB_KIT)
    (slide,) = tracker.see(Stepped("e2", "d3", 100))
    assert slide.step == Step("parker", "d3")
    assert tracker.observation.brothers.pair == ("b2", "d3")


def test_an_observation_stays_as_it_was_made():
    tracker = tracking(WEB_KIT)
    before = tracker.observation
    tracker.see(Stepped("e2", "d3", 100))
    tracker.see(Snapshot(("d3",), 200))
    assert (before.brothers.pair, before.brothers.trail, before.brothers.missing) == (("b2", "e2"), (), {})
    with pytest.raises(FrozenInstanceError):
        before.now_ms = 5


def test_without_a_roof_its_readings_are_ignored():
    observation = tracking(DICE_KIT, Stepped("e2", "d3", 100)).observation
    assert observation.brothers.pair == ("b2", "e2")
    assert observation.sees_dice and not observation.sees_brothers


@pytest.mark.parametrize(
    ("still_ms", "rest"),
    [(tuning.STOPPED_MS - 1, Rest.MOVING), (tuning.STOPPED_MS, Rest.STOPPED), (tuning.LASTING_MS, Rest.LASTING)],
)
def test_rest_counts_from_the_last_movement(still_ms, rest):
    tracker = tracking(WEB_KIT, Stepped("e2", "d3", 9000), Snapshot(("b2", "d3"), 9000 + still_ms))
    assert tracker.observation.rest is rest


def test_a_brother_on_no_dot_is_missing_until_he_is_back():
    tracker = tracking(WEB_KIT, Snapshot(("b2",), 300), Snapshot(("b2",), 800))
    assert tracker.observation.brothers.missing == {"parker": 300}
    tracker.see(Snapshot(("b2", "e2"), 1300))
    assert tracker.observation.brothers.missing == {} and slides(tracker) == []


def test_unseen_moves_are_taken_to_be_the_shortest():
    assert slides(tracking(WEB_KIT, Snapshot(("a3", "d1"), 500))) == ["peter b2 a3", "parker e2 d1"]


@pytest.mark.parametrize(
    ("one_at_a_time", "expected"), [(False, ["parker c2 d2", "peter b2 c2"]), (True, ["peter b2 d2"])]
)
def test_a_jump_over_the_other_brother_is_two_steps_in_file_unless_a_player_is_guided(one_at_a_time, expected):
    tracker = Tracker(START._replace(parker="c2"), WEB_KIT)
    tracker.see(Stepped("b2", "d2", 1000), one_at_a_time=one_at_a_time)
    assert slides(tracker) == expected


def test_brothers_who_may_have_crossed_are_confused_until_the_players_say_which_is_which():
    tracker = Tracker(START._replace(parker="d2"), WEB_KIT)
    tracker.see(Stepped("b2", "c3", 1000))
    tracker.see(Stepped("d2", "c1", 1050))
    assert tracker.observation.brothers.are_confused
    assert tracker.identify_brothers(were_right=False)
    assert tracker.observation.brothers.pair == ("c1", "c3") and not tracker.observation.brothers.are_confused


def step_beside_a_dot_that_blinks(until_ms):
    tracker = Tracker(START._replace(parker="c2"), WEB_KIT)
    for reading in Snapshot((), 800), Stepped("b2", "b3", 1000), Snapshot(("b3", "c2"), until_ms):
        tracker.see(reading)
    return tracker


def test_a_dot_that_is_taken_again_well_after_a_step_beside_it_shows_two_steps_in_file():
    tracker = step_beside_a_dot_that_blinks(until_ms=1200)
    assert slides(tracker) == ["parker c2 b3", "peter b2 c2"] and not tracker.observation.brothers.are_confused


@pytest.mark.parametrize(
    ("were_right", "expected"), [(True, ["peter b2 b3"]), (False, ["parker c2 b3", "peter b2 c2"])]
)
def test_a_dot_that_is_taken_again_at_once_may_only_have_been_stirred_so_the_players_say(were_right, expected):
    tracker = step_beside_a_dot_that_blinks(until_ms=1040)
    assert tracker.observation.brothers.are_confused
    assert tracker.identify_brothers(were_right=were_right)
    assert slides(tracker) == expected and not tracker.observation.brothers.are_confused


def test_after_a_gap_the_brothers_are_stale_until_the_next_snapshot():
    tracker = tracking(WEB_KIT)
    tracker.on_sensors_changed(WEB_KIT)
    tracker.see(Stepped("e2", "d3", 100))
    assert tracker.observation.brothers.is_stale
    tracker.see(Snapshot(("b2", "d3"), 200))
    assert not tracker.observation.brothers.is_stale


def test_a_brother_between_the_dots_is_located_once_two_frames_agree():
    places = coordinates("b2"), (3.5, 1.5)
    tracker = tracking(WEB_KIT, Snapshot(("b2",), 100), web_fields(200, *places))
    assert tracker.observation.locate("parker") is None
    tracker.see(web_fields(700, *places))
    assert math.dist(tracker.observation.locate("parker"), places[1]) < 0.2
    tracker.see(Snapshot(("b2",), 700 + tuning.WEB_FIELDS_FRESH_MS))
    assert tracker.observation.locate("parker") is None


def test_a_brother_halfway_to_the_next_dot_does_not_make_the_other_seem_off_centre():
    strong = {"a3": 0.84, "b3": 0.92, "c3": 4.31, "d3": 0.15, "b4": 0.13, "c2": 0.11, "b2": 0.1, "c4": 0.09, "a4": 0.08}
    fields = [WebFields(dict.fromkeys(PROFILE.dots, 0.05) | strong, time_ms) for time_ms in (5100, 5600)]
    tracker = tracking(WEB_KIT, Stepped("b2", "a3", 50), Stepped("e2", "c3", 5000), *fields)
    assert math.dist(tracker.observation.locate("peter"), (0.5, 2)) < 0.2
    assert tracker.observation.locate("parker") is None


def test_the_floor_is_viewed_as_the_average_of_readings_that_agree():
    dot = PROFILE.track[0]
    tracker = tracking(FULL_KIT, floor(100, **{dot: 1.0}))
    assert tracker.observation.floor is None
    tracker.see(floor(300, **{dot: 1.02}))
    assert tracker.observation.floor.fields[dot].mean == pytest.approx(1.01)


@pytest.mark.parametrize(
    "movement", [floor(500, **{PROFILE.track[3]: 1.0}), Stepped("e2", "d3", 500)], ids=["ant", "brother"]
)
def test_any_movement_ends_the_floor_s_view(movement):
    tracker = tracking(FULL_KIT, floor(100), floor(300))
    assert tracker.observation.floor
    tracker.see(movement)
    assert tracker.observation.floor is None


def test_a_floor_that_does_not_cover_the_track_is_not_used():
    assert tracking(FULL_KIT).observation.sees_floor
    assert not tracking(FULL_KIT, FloorFields({"a1": Field(0, 0, 1e-4)}, 100)).observation.sees_floor


def test_another_source_of_the_brothers_needs_no_change_to_the_referee(monkeypatch):
    @dataclass
    class Located:
        places: tuple
        time_ms: int

    class NearestDots:
        drops_magnets = False

        def __init__(self, profile):
            self._dots = profile.dots

        def see(self, reading, slides, *, one_at_a_time):
            dots = [min(self._dots, key=lambda dot: math.dist(coordinates(dot), place)) for place in reading.places]
            slides.report_dots(tuple(dots), reading.time_ms, one_at_a_time=one_at_a_time)

        def off_dot(self, now_ms):
            return SimpleNamespace(is_reported=False, is_still=False, locate=lambda dot, others_dot: None)

    monkeypatch.setitem(SOURCES, "compass", NearestDots)
    referee = Referee(History(START), Tracker(START, frozenset({"compass"})), Seats())
    referee.sense(Located(((1.1, 0.9), (4.0, 1.2)), 0))
    referee.enter(Roll("spider", 2, 1))
    referee.sense(Located(((1.8, 2.1), (4.0, 1.2)), 500))
    assert referee.history.last_action == Step("peter", "c3")
