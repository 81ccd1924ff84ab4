from contextlib import ExitStack

import pytest

from silkref.spinderella import built_in_profile, new_game
from silkref.spinderella.sim.plans import Plan
from silkref.spinderella.sim.scenario import Scenario
from tests.support import FamilyAtFullKit


@pytest.fixture
def parlour():
    """Red is to roll. The bark is on 12, and Spinderella hangs high over no space unless a test moves her."""
    with ExitStack() as stack:

        def seat(setting="clear", peter="f5", parker="f2", style=None):
            start = new_game(built_in_profile(), ["red", "blue"], bark=12, peter=peter, parker=parker)
            scenario = Scenario(Plan(start, ()), "full", 1, fast=True)
            rig = stack.enter_context(scenario.open_board())
            return FamilyAtFullKit(scenario, rig, f"set {setting}", style=style)

        yield seat
