"""What `silkref serve` costs while a game waits for a roll, with its sound device open."""

import time
from contextlib import ExitStack

from silkref.sim.spinderella.track_hands import TrackHands
from tests.benchmarks.common import VOICES, cpu_s, open_room, resident_mb, tapped
from tests.support import wait_for

SECONDS = 15
MOST_OF_A_CORE, MOST_MB = 0.01, 80
TABLES = ("web", "eSpeak NG"), ("full", "eSpeak NG"), ("full", "Piper")


def open_table(room, kit, install, engine):
    board = room.board(kit).plug()
    TrackHands(board.hands).put_bark(1)
    config = room.config({"home": [board.switch_on()]})
    config.write_text(f"{config.read_text()}\nvoice = 'default'\nlang = 'en'\nengine = '{engine}'\n")
    return room.run("serve", "--json", config, command=tapped(install)).set_up(board)


def is_silent(daemon):
    return time.monotonic() - daemon.events[-1]["heard_at"] > 1


def figures():
    with ExitStack() as stack:
        daemons = [open_table(stack.enter_context(open_room()), kit, *VOICES[voice]) for kit, voice in TABLES]
        wait_for(lambda: all(daemon.all("audio") and is_silent(daemon) for daemon in daemons), 60)
        before = [cpu_s(daemon.process.pid) for daemon in daemons]
        time.sleep(SECONDS)
        rows = []
        for (kit, voice), daemon, before_s in zip(TABLES, daemons, before, strict=True):
            busy, megabytes = (cpu_s(daemon.process.pid) - before_s) / SECONDS, resident_mb(daemon.process.pid)
            rows.append(
                (
                    f"Idle daemon, `{kit}` kit, {voice}",
                    "",
                    f"{busy:.2%} of a core, {megabytes:.0f} MB",
                    f"≤ {MOST_OF_A_CORE:.0%}, ≤ {MOST_MB} MB",
                    busy <= MOST_OF_A_CORE and megabytes <= MOST_MB,
                )
            )
        return rows
