"""The same bytes from a released board, and the same typed lines, still give the same events."""

import json

import pytest

from silkref.core.inputs import Typed
from silkref.core.style import Style
from silkref.core.table import Table
from silkref.games import load_plugin
from silkref.links.session import BoardSession
from tests.release.support import RELEASE, assert_keeps, assert_prints_as_released, read_lines

GAMES = [
    "spinderella-none-1",
    "spinderella-dice-2",
    "spinderella-web-3",
    "spinderella-web-6",
    "spinderella-full-4",
    "spinderella-full-7",
    "spider-springs-5",
]

# Here the release took back moves that had been made. Each entry has the index and the number of its wrong events, and
# the kinds of those that now stand in their place.
CORRECTIONS = {
    "spinderella-full-4": (113, 8, ["ant", "bark", "prompt"]),  # The bark was moved after the catch, not before it.
    "spinderella-full-7": (196, 1, []),  # She was too high for the catch until Parker was on a3.
}


def play_again(recording):
    """Feed a recording's inputs to a new table, and return the table's events as JSON values."""
    game = next(line["begin"] for line in recording if "begin" in line)
    table = Table(*load_plugin(game).open_game(None, 1, Style("en")))
    session = BoardSession()
    events = []
    table.subscribe(lambda event, words: events.append(event.as_json(words)))
    typed_lines = 0
    for line in recording:
        match line:
            case {"begin": _}:
                table.begin()
            case {"typed": text}:
                typed_lines += 1
                table.handle(Typed(text, typed_lines))
            case {"wire": text}:
                for message in session.receive(text.encode()):
                    table.handle(message)
    return json.loads(json.dumps(events))


@pytest.mark.parametrize("name", GAMES)
def test_a_recorded_game_gives_the_released_events(name):
    recording = read_lines(RELEASE / "games" / f"{name}.jsonl.xz")
    released = [line["announced"] for line in recording if "announced" in line]
    assert "winner" in [event["event"] for event in released]
    today = play_again(recording)
    if name in CORRECTIONS:
        start, count, kinds = CORRECTIONS[name]
        assert released[start]["event"] == "revise"
        assert [event["event"] for event in today[start : start + len(kinds)]] == kinds
        del released[start : start + count], today[start : start + len(kinds)]
    assert_keeps(released, today, name)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["spinderella", "spider-springs"])
def test_a_seeded_demo_prints_the_released_events(game, run_process):
    assert_prints_as_released(f"demo-{game}", run_process(f"demo --game {game} --fast --mute --json --seed 3"))


@pytest.mark.parametrize(
    "today",
    [
        [{"event": "roll", "player": "blue", "unsure": True}],
        [{"event": "roll", "unsure": True}],
        [{"event": "roll", "player": "red", "unsure": 1}],
        [{"event": "roll", "player": "red", "unsure": True}, {"event": "roll"}],
        [],
    ],
)
def test_the_comparison_allows_only_new_keys_and_new_wording(today):
    released = [{"event": "roll", "player": "red", "unsure": True, "say": "Red rolls."}]
    assert_keeps(released, [{"event": "roll", "player": "red", "unsure": True, "turn": 1}], "events")
    with pytest.raises(AssertionError):
        assert_keeps(released, today, "events")
