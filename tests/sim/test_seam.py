import re

import pytest

from tests.support import ROOT

SIM = ROOT / "host/silkref/sim"


@pytest.mark.parametrize(
    ("pattern", "names"),
    [
        ("*.py", "spinderella|spider.springs"),
        ("fakes/*.py", "spinderella|spider.springs"),
        ("spinderella/*.py", "spider.springs"),
        ("spider_springs/*.py", "spinderella"),
    ],
)
def test_no_part_of_the_simulator_names_a_game_that_is_not_its_own(pattern, names):
    paths = list(SIM.glob(pattern))
    assert paths and not [path.name for path in paths if re.search(names, path.read_text(), re.IGNORECASE)]
