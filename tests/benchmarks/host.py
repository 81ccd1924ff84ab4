"""The host alone: from a line's entering the pty to its last event's leaving `silkref play`, after the commit."""

from statistics import median

from tests.benchmarks import tapes
from tests.benchmarks.common import bare_commits, ms, open_room, percentile

TARGET_S = 0.005
_PAUSE_S = 0.005  # as before each bare commit, so that every thread has gone to sleep


def figures():
    rows = []
    for kit in tapes.SEEDS:
        games = tapes.games(kit)
        with open_room() as room:
            deck = tapes.Deck(room, "--mute")
            waits = [wait for tape in games for wait in deck.play(tape, _PAUSE_S)]
            commits = [*bare_commits(room.folder)]
        p99 = percentile(waits, 99)
        rows.append(
            (
                f"Line in → event out, `{kit}` kit",
                f"p99 {ms(percentile(commits, 99))}, median {ms(median(commits))}",
                f"p99 {ms(p99)}, median {ms(median(waits))}, of {len(waits):,}",
                f"p99 ≤ {ms(TARGET_S)}",
                p99 <= TARGET_S,
            )
        )
    return rows
