"""What the floor's views say about the order of the bark's move and an ant's."""

from types import SimpleNamespace

from silkref.spinderella import apply, built_in_profile, new_game, parse_action
from silkref.spinderella.inference.bark_order import BarkOrder
from silkref.spinderella.inference.hypotheses import Hypotheses
from silkref.spinderella.inference.hypothesis import Hypothesis
from silkref.spinderella.sensing.observation import Rest

PROFILE = built_in_profile()


def turn(*lines, bark=12):
    """Return the game in which red, with an ant on 3, has rolled a leaf and a 4, and then made these moves."""
    start = new_game(PROFILE, ["red", "blue"], bark=bark, peter="f5", parker="f2")
    game = Hypothesis((), apply(start, parse_action("set 3 red, 7 blue", PROFILE)))
    for line in "roll leaf 2 4", *lines:
        game = game.then(parse_action(line, PROFILE), ())
    return game


def test_an_ant_that_moved_while_the_bark_stood_still_cannot_have_moved_after_it():
    order = BarkOrder().after_a_view([turn("ant 3")])
    assert order.contradicts(turn("bark 7", "ant 3"))
    assert not order.contradicts(turn("ant 3", "bark 7"))


def test_an_ant_that_still_stood_when_the_bark_had_moved_cannot_have_moved_before_it():
    order = BarkOrder().after_a_view([turn("bark 7")])
    assert order.contradicts(turn("ant 3", "bark 7"))
    assert not order.contradicts(turn("bark 7", "ant 3"))


def test_a_view_that_shows_both_moves_at_once_rules_neither_order_out():
    both_orders = [turn("ant 3", "bark 7"), turn("bark 7", "ant 3")]
    order = BarkOrder().after_a_view(both_orders)
    assert not any(map(order.contradicts, both_orders))


def test_a_move_that_was_seen_may_have_been_taken_back():
    order = BarkOrder().after_a_view([turn("ant 3")])
    assert not order.contradicts(turn("bark 7")) and not order.contradicts(turn("bark 7", "ant start"))


def test_an_ant_that_seems_to_have_climbed_the_bark_proves_nothing():
    order = BarkOrder().after_a_view([turn("ant start", bark=4)])
    assert not order.contradicts(turn("bark 7", "ant start", bark=4))


def test_an_ant_that_was_announced_is_not_taken_back_only_because_the_bark_now_hides_it():
    best, rival = turn("ant 3", "bark 7"), turn("bark 7")._replace(cost=1.5)
    hypotheses = Hypotheses(roots=[turn()], ranked=[best, rival])
    seen = SimpleNamespace(sees_floor=True, rest=Rest.STOPPED)
    assert hypotheses.safe_to_announce(seen, turn("ant 3"), moved_on=False).actions == best.actions
