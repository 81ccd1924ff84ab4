import random
from dataclasses import replace

import pytest

from silkref.core.style import Style
from silkref.sim.in_memory import InMemory
from silkref.sim.quick_pico import QuickPico
from silkref.spinderella import built_in_profile
from silkref.spinderella.sim.gestures import Gestures
from silkref.spinderella.sim.hand_model import TIDY
from silkref.spinderella.sim.plans import Plan, random_start
from silkref.spinderella.sim.scenario import Scenario
from tests.blind import BlindPlayer
from tests.support import open_table


def play_blind(seed, kit):
    start = random_start(built_in_profile(), random.Random(seed))
    scenario = Scenario(Plan(start, ()), kit, seed, True, QuickPico, hand_model=replace(TIDY, space_mm=5))
    table, game = open_table(seed=seed, style=Style(hosted=True))

    def check(event, _words):
        assert event.kind != "violation"
        if event.kind in ("roll", "winner"):
            position, truth = game.referee.position, Gestures(rig.hands, print)
            assert truth.brothers_match(position), (position.peter, position.parker, rig.world.brothers)
            assert event.kind == "winner" or truth.track_matches(position)

    with scenario.open_board() as rig:
        player, wire = BlindPlayer(rig.hands, seed), InMemory(rig, table.handle, fast=scenario.fast)
        table.subscribe(lambda _, words: player.hear(words))
        table.subscribe(check)
        wire.connect()
        table.begin()
        try:
            wire.run(player.play())
        finally:
            print(*player.transcript[-40:], rig.world.brothers, sep="\n")
        assert any("You are ready!" in words for words in player.transcript)
        assert game.is_over and Gestures(rig.hands, print).track_matches(game.referee.position)
    return player


@pytest.mark.parametrize("seeds", [range(first, first + 4) for first in (0, 4)], ids=str)
def test_a_player_with_only_the_words_and_the_buttons_sets_a_table_up_takes_the_lessons_and_finishes_a_game(seeds):
    players = [play_blind(seed, "web" if seed else "full") for seed in seeds]
    assert any(player.topples for player in players) and any(player.nudges for player in players)


def test_she_is_not_blamed_for_confirming_a_catch_while_the_ant_is_still_on_its_space():
    assert any("Did Spinderella catch" in words for words in play_blind(50010, "full").transcript)
