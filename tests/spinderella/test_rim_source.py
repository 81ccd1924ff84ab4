"""The referee on the rim kit. It is handed fixes here, so that these tests do not depend on the fit."""

import math

import pytest

from silkref.core.events import Prompt
from silkref.core.inputs import Field, FloorFields
from silkref.spinderella import built_in_profile, new_game, parse_action
from silkref.spinderella.events.news import AllCorrect, Nearing, Played
from silkref.spinderella.events.objections import Mishap, Violation
from silkref.spinderella.events.prompts import GuideBrother, WhichIsPeter
from silkref.spinderella.events.repairs import NudgeBrother
from silkref.spinderella.referee.history import History
from silkref.spinderella.referee.referee import Referee
from silkref.spinderella.rim.fix import Fix
from silkref.spinderella.rules.web import coordinates
from silkref.spinderella.seats import Seats
from silkref.spinderella.sensing.tracker import Tracker

PROFILE = built_in_profile()
PITCHES_A_SWEEP = 220 * 0.02 / 35  # A hand slides at 220 mm/s over the smallest web.


class RimTable:
    """A referee, and hands that slide the brothers under perfect sensors. Each call returns the events."""

    def __init__(self, peter="b2", parker="e2", roll="roll spider 3 1"):
        start = new_game(PROFILE, ["red", "blue"], bark=7, peter="b2", parker="e2")._replace(peter=peter, parker=parker)
        self.referee = Referee(History(start), Tracker(start, frozenset({"rim", "buttons"})), Seats())
        self.places = {"peter": coordinates(peter), "parker": coordinates(parker)}
        self.is_sure = True
        self.is_crosswise = False  # The fix gives each brother the other's name.
        self.warned_at = None
        self._now_ms = 0
        self.rest()
        self.referee.enter(parse_action(roll, PROFILE))

    @property
    def actions(self):
        return [str(action) for action in self.referee.history.actions[1:]]

    def sweep(self, after_ms=20):
        self._now_ms += after_ms
        names = {"peter": "parker", "parker": "peter"} if self.is_crosswise else {}
        places = {names.get(brother, brother): place for brother, place in self.places.items()}
        events = self.referee.sense(Fix(time_ms=self._now_ms, places=places, is_sure_of_names=self.is_sure))
        if of(Violation, events) and not self.warned_at:
            self.warned_at = dict(self.places)
        return events

    def rest(self, duration_ms=2000):
        return [event for _ in range(duration_ms // 400) for event in self.sweep(400)]

    def slide(self, **ends):
        """Slide one brother or both, each to a dot or to a place."""
        starts = dict(self.places)
        ends = {brother: coordinates(end) if isinstance(end, str) else end for brother, end in ends.items()}
        sweeps = math.ceil(max(math.dist(starts[each], ends[each]) for each in ends) / PITCHES_A_SWEEP)
        events = []
        for count in range(1, sweeps + 1):
            for brother, end in ends.items():
                self.places[brother] = tuple(
                    a + (b - a) * count / sweeps for a, b in zip(starts[brother], end, strict=True)
                )
            events += self.sweep()
        return events


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def test_slides_are_steps_and_a_diagonal_clips_no_dot():
    table = RimTable()
    table.slide(peter=(2.15, 1.85))
    table.slide(parker="e3")
    assert table.actions == ["peter c3", "parker e3"]


def test_brothers_in_single_file_are_two_steps_with_no_question():
    table = RimTable("b2", "c2")
    events = table.slide(peter="c2", parker="d2") + table.rest()
    assert table.actions == ["parker d2", "peter c2"] and not of(WhichIsPeter, events)


@pytest.mark.parametrize("dot", ["f1", "f2", "f3"])
def test_a_brother_who_slides_out_of_reach_is_stopped_once_and_on_the_way(dot):
    table = RimTable()
    (warning,) = of(Violation, table.slide(parker=dot) + table.rest())
    assert (warning.code, warning.on_the_way, warning.step_back.back) == ("web-distance", True, "e2")
    assert math.dist(table.warned_at["parker"], coordinates(dot)) * 35 > 12
    assert of(AllCorrect, table.slide(parker="e2") + table.rest()) and table.actions == []


def test_the_only_prompt_after_that_warning_is_the_way_back():
    table = RimTable()
    (prompt,) = of(Prompt, table.slide(parker="f2") + table.rest())
    assert (prompt.repair.brother, prompt.repair.dot) == ("parker", "e2")


def test_on_the_way_back_he_is_not_sent_to_the_dot_that_he_is_leaving():
    table = RimTable()
    table.slide(parker="f2")
    table.rest()
    prompts = of(Prompt, table.slide(parker="e2"))
    assert "f2" not in [prompt.repair.dot for prompt in prompts if hasattr(prompt, "repair")]


def test_one_who_is_knocked_outwards_into_the_middle_of_four_dots_has_made_no_foul():
    table = RimTable()
    events = table.slide(parker=(4.5, 1.5)) + table.rest(8000)
    assert not of(Violation, events) and of(Prompt, events)[-1].repair.dot == "e2"


def test_one_who_turns_back_in_time_has_made_no_step_and_can_be_warned_again():
    table = RimTable()
    assert len(of(Violation, table.slide(parker=(4.55, 1.0)))) == 1
    assert of(AllCorrect, table.slide(parker="e2") + table.rest()) and table.actions == []
    assert len(of(Violation, table.slide(peter="a2"))) == 1


def test_sloppy_legal_moves_at_the_limit_stay_quiet():
    table = RimTable()
    events = (
        table.slide(peter=(0.72, 1.1)) + table.slide(parker=(4.3, 2.0)) + table.slide(parker=(4.3, 3.0)) + table.rest()
    )
    assert table.actions == ["parker e3", "parker e4"] and not of(Violation | Mishap, events)


def test_both_may_slide_the_same_way_at_the_limit():
    table = RimTable()
    assert not of(Violation, table.slide(peter="c2", parker="f2") + table.rest())
    assert table.actions == ["peter c2", "parker f2"]


def test_a_brother_who_is_put_down_too_far_away_is_stopped_on_arrival():
    table = RimTable()
    del table.places["parker"]
    table.sweep()
    table.places["parker"] = coordinates("f2")
    (warning,) = of(Violation, table.sweep(400))
    assert warning.step_back and not warning.on_the_way


def test_a_floor_is_not_read_while_a_lifted_brothers_magnet_lies_on_it():
    start = new_game(PROFILE, ["red", "blue"], bark=7, peter="b2", parker="e2")
    views = []
    for places in {"peter": (1, 1), "parker": (4, 1)}, {"peter": (1, 1)}:
        tracker = Tracker(start, frozenset({"rim", "floor"}))
        tracker.see(Fix(time_ms=0, places=places, is_sure_of_names=True))
        for time_ms in range(300, 1500, 300):
            tracker.see(FloorFields(dict.fromkeys(PROFILE.track, Field(0.0, 0.0, 1e-4)), time_ms))
        views.append(tracker.observation.floor)
    assert views[0] is not None and views[1] is None


def test_a_fix_that_changes_its_mind_about_the_names_moves_nobody():
    table = RimTable()
    table.is_sure, table.is_crosswise = False, True
    assert table.rest() == []
    table.slide(peter="c3")
    assert table.actions == ["peter c3"]


@pytest.mark.parametrize(("answer", "actions"), [(1, []), (2, ["swap"])])
def test_if_spinderella_surely_hangs_under_parker_the_players_are_asked_once(answer, actions):
    table = RimTable()
    table.is_crosswise = True
    assert len(of(WhichIsPeter, table.rest())) == 1
    events = table.referee.answer(answer) + table.rest()
    assert table.actions == actions and not of(WhichIsPeter | Violation | Mishap, events)


def test_a_guided_player_is_asked_once_too_so_that_she_can_step_to_the_other_answer():
    table = RimTable()
    table.referee.guide([parse_action("peter c2", PROFILE)])
    table.is_crosswise = True
    events = table.slide(peter=(1.5, 1.0)) + table.rest(4000)
    assert len(of(WhichIsPeter, events)) == 1
    assert of(GuideBrother, table.referee.answer(1))


def test_a_guided_brother_is_heard_as_he_nears_his_dot_and_ticks_in_its_middle():
    table = RimTable()
    table.referee.guide([parse_action("peter c3", PROFILE)])
    *blips, tick = of(Nearing, table.slide(peter="c3"))
    assert blips and not any(blip.centred for blip in blips) and tick.centred
    events = table.rest()
    assert not of(Nearing, events) and of(Played, events) and table.actions == ["peter c3"]


def test_a_guided_brother_who_stops_short_is_nudged_on_and_does_not_blip_while_he_rests():
    table = RimTable()
    table.referee.guide([parse_action("peter c2", PROFILE)])
    table.slide(peter=(1.55, 1.0))
    table.rest(400)
    events = table.rest()
    assert not of(Nearing, events)
    (prompt,) = of(GuideBrother, table.referee.prompt())
    assert prompt.instruction == NudgeBrother(brother="peter", dot="c2", heading=(1, 0))
