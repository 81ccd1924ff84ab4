import pytest

from silkref.spinderella.rim import fitting
from silkref.spinderella.rim.fix import Interference
from silkref.spinderella.rim.locator import Locator
from silkref.spinderella.rim.model import RimModel
from silkref.spinderella.rules.web import BROTHERS, coordinates
from tests.rim.kit import Kit, calibration

# These tables have brothers of 6 x 3 mm opposite ways up, of 6 x 2 mm, and of 10 x 3 mm over a steel sheet.
OPPOSITE, WEAK, STRONG = TABLES = 3, 10, 14


def interferences(kit):
    return {fix.interference for fix in kit.fixes} - {None}


@pytest.mark.parametrize("seed", TABLES)
@pytest.mark.parametrize("dots", [("a1", "b1"), ("c3", "d4"), ("f2", "c5")])
def test_it_finds_any_two_dots_from_nothing(seed, dots):
    kit = Kit(seed, *dots)
    kit.rest(800)
    assert not kit.fix.interference
    assert set(kit.found().values()) == set(map(coordinates, dots))


def test_it_waits_for_brothers_who_are_not_yet_on_the_web():
    kit = Kit(OPPOSITE)
    kit.table.brothers.clear()
    kit.rest(1200)
    assert not kit.fix.places
    kit.put("peter", "b2")
    kit.settle()
    assert list(kit.found().values()) == [coordinates("b2")]
    kit.put("parker", "d4")
    kit.settle()
    assert kit.is_right() and not interferences(kit)


@pytest.mark.parametrize("seed", TABLES)
def test_play_is_followed_through_moved_ants_and_half_an_hour_of_drift(seed):
    kit = Kit.in_play(seed)
    for step in range(15):
        if step % 5 == 0:
            kit.table.scatter_ants()
            kit.stream(600)
            kit.settle()
        kit.see(kit.table.read(120_000, 20))
        kit.step()
        assert kit.is_right() and kit.fix.is_sure_of_names
    assert not interferences(kit)


@pytest.mark.parametrize("mm_per_s", [220, 600])
def test_a_slide_is_followed_without_lag_and_the_other_brother_stays(mm_per_s):
    kit = Kit.in_play(OPPOSITE)
    kit.slide("peter", "c3")
    kit.slide("parker", "e3")
    kit.settle()
    for fields in kit.table.slide("parker", kit.table.point("e6"), mm_per_s):
        kit.see(fields)
        assert kit.error_mm("parker") < 8 and kit.error_mm("peter") < 5


def test_neither_a_slow_slide_nor_a_rest_between_dots_is_learnt_as_background():
    kit = Kit.in_play(WEAK)
    x, y = kit.table.point(kit.dots["peter"])
    half = kit.table.copy.pitch_mm / 2
    for fields in kit.table.slide("peter", (abs(x - half), abs(y - half)), mm_per_s=5):
        kit.see(fields)
    kit.settle(120_000)
    assert kit.error_mm("peter") < 6 and not interferences(kit)


@pytest.mark.parametrize("seed", TABLES)
@pytest.mark.parametrize("brother", BROTHERS)
def test_a_lifted_brother_is_missed_and_then_found_anywhere(seed, brother):
    kit = Kit.in_play(seed)
    kit.lift(brother)
    kit.settle()
    assert set(kit.fix.places) == set(BROTHERS) - {brother}
    kit.put_back(brother, "a6")
    kit.settle()
    assert kit.is_right() and not interferences(kit)


@pytest.mark.parametrize("seed", TABLES)
def test_the_names_become_sure_and_right_and_stay_so(seed):
    kit = Kit(seed)
    kit.rest(800)
    for _ in range(10):
        kit.step()
    sure = [fix.is_sure_of_names for fix in kit.fixes]
    assert sure == sorted(sure) and sure[-1] and kit.is_right()


@pytest.mark.parametrize("seed", range(6))
def test_a_quick_move_in_single_file_does_not_exchange_the_names(seed):
    kit = Kit.in_play(seed)
    for brother, dot in ("parker", "a5"), ("peter", "b6"):
        kit.slide(brother, dot)
        kit.settle()
    for leader, follower in ("c6", "b6"), ("d5", "c6"), ("d4", "d5"):
        kit.slide("peter", leader)
        kit.slide("parker", follower)
        kit.settle()
        assert kit.is_right()


def test_the_names_are_weighed_afresh_after_the_brothers_seem_to_have_touched():
    kit = Kit.in_play(OPPOSITE)
    for brother, dot in ("peter", "c3"), ("parker", "d3"):
        kit.slide(brother, dot)
        kit.settle()
    assert kit.fix.is_sure_of_names
    x, y = kit.table.brothers["peter"]
    for fields in kit.table.slide("parker", (x + 16, y), 220):
        kit.see(fields)
    assert not kit.fix.is_sure_of_names
    kit.slide("parker", "e3")
    for _ in range(4):
        kit.step()
    assert kit.is_right() and kit.fix.is_sure_of_names


def test_brothers_who_are_put_back_the_other_way_round_get_their_own_names():
    kit = Kit.in_play(WEAK)
    peters, parkers = kit.dots["peter"], kit.dots["parker"]
    kit.lift("peter")
    kit.lift("parker")
    kit.settle(2000)
    assert not kit.fix.places and not kit.fix.is_sure_of_names
    kit.put_back("peter", parkers)
    kit.put_back("parker", peters)
    kit.settle()
    for _ in range(3):
        kit.step()
    assert kit.is_right() and kit.fix.is_sure_of_names


def test_it_goes_on_with_five_sockets_and_says_when_there_are_fewer():
    kit = Kit.in_play(OPPOSITE)
    for socket in 1, 4, 6:
        kit.table.unplugged.add(socket)
        kit.step()
        assert kit.is_right()
    kit.table.unplugged.add(0)
    kit.stream(100)
    assert kit.is_right() and not interferences(kit)
    kit.rest(1200)
    assert kit.fix.interference is Interference.NOT_AS_CALIBRATED
    kit.table.unplugged.clear()
    kit.rest(800)
    assert kit.is_right()


def test_resting_brothers_are_hardly_ever_fitted(monkeypatch):
    kit = Kit.in_play(WEAK)
    kit.rest(4000)
    predictions = []
    predict = fitting.predict
    monkeypatch.setattr(fitting, "predict", lambda *arguments: predictions.append(1) or predict(*arguments))
    kit.rest(400 * 100)
    assert len(predictions) < 100
    kit.step()
    assert predictions


def test_a_calibration_for_another_size_of_web_is_not_used():
    locator = Locator(RimModel.from_values(calibration(WEAK)), 7)
    assert locator.see(Kit(WEAK).table.read()).interference is Interference.NOT_AS_CALIBRATED
