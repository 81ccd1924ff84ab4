"""How long the command takes to start."""

import subprocess
import sys
import time
from statistics import median

from tests.benchmarks.common import VOICES, ms, open_room, tapped
from tests.support import SILKREF

RUNS = 5


def run_time(*command):
    began = time.monotonic()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.monotonic() - began


def first_word(room, board, install, voice):
    """Of a new game, with a board on USB."""
    arguments = "--json", "--lang", "en", "--voice", voice, "--port", board.port, "--store", room.store
    began = time.monotonic()
    daemon = room.run("play", *arguments, command=tapped(install))
    heard_at = daemon.hears("audio")["at"]
    daemon.close()
    return heard_at - began


def figures():
    def row(name, seconds, target_s):
        measured = f"median {ms(median(seconds))}, longest {ms(max(seconds))}"
        return name, f"median {ms(bare)}", measured, f"≤ {ms(target_s)}", median(seconds) <= target_s

    bare = median(run_time(sys.executable, "-c", "pass") for _ in range(3 * RUNS))
    rows = [row("`--help`", [run_time(*SILKREF, "--help") for _ in range(3 * RUNS)], 0.15)]
    with open_room() as room:
        board = room.board("full").plug().switch_on()
        for name, voice in VOICES.items():
            seconds = [first_word(room, board, *voice) for _ in range(RUNS)]
            rows.append(row(f"Start of `play` → first word, {name}", seconds, 1.0))
    return rows
