"""Plays Spinderella with real dice and no board, by taps on pictures. It reads no word, and types none."""

from silkref.spinderella.rules.dice import random_roll
from silkref.spinderella.rules.profile import built_in_profile

TILES = "() => [...document.querySelectorAll('#choices .tile')].map((tile) => tile.dataset.label)"
# Each mark is returned as its middle, and whether it is a star, which promises a catch.
MARKS = """() => [...document.querySelectorAll('.mark')].map((mark) => {
    const box = mark.querySelector('.ring, .burst').getBoundingClientRect();
    const { dot } = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).dataset;
    return [dot, Boolean(mark.querySelector('.burst'))];
})"""
NOT_MOVES = ("hint", "miss", "catch")


def cell(dot):
    return f'[data-dot="{dot}"]'


def play_by_taps(finger, rng):
    """Set a game up and play it to its end, and return the number of turns."""
    finger.tap("button.main")
    turns = 0
    while (due := finger.due) != "nothing":
        if due == "roll":
            turns += 1
            roll = random_roll(built_in_profile(), rng)
            faces = {"ant": [f"ant-{roll.ant}"], "spider": [f"spider-{roll.spider}"]}
            finger.choose(*faces.get(roll.symbol, [f"leaf-{roll.spider}", *faces["ant"]]))
        elif due == "catch":
            finger.choose("catch")
        else:
            _move(finger, rng)
    return turns


def _move(finger, rng):
    """Take any of the tiles. If it stands for a piece, go on to a star, or else to any of that piece's marks."""
    labels = finger.page.evaluate(TILES)
    index = rng.choice([index for index, label in enumerate(labels) if label not in NOT_MOVES])
    tile = finger.page.locator("#choices .tile").nth(index)
    if tile.get_attribute("aria-pressed") != "true":
        finger.tap(tile)
    if labels[index].startswith("hold-"):
        marks = finger.page.evaluate(MARKS)
        dot, _ = rng.choice([mark for mark in marks if mark[1]] or marks)
        finger.tap(cell(dot))
