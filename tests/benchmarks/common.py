"""What several benchmarks need."""

import math
import re
import sqlite3
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from tests.live import Room
from tests.support import VOICE

VOICES = {"eSpeak NG": ("plain", "espeak"), "Piper": ("extras", VOICE)}  # the install, and the voice


@contextmanager
def open_room():
    """In the working folder, as the temporary one may be in memory, where a commit costs nothing."""
    with tempfile.TemporaryDirectory(dir=".", prefix=".bench-") as folder, Room(Path(folder).resolve()) as room:
        yield room


def tapped(install="plain"):
    return [sys.executable, str(Path(__file__).with_name("tapped.py")), install]


def percentile(values, share):
    """By nearest rank."""
    return sorted(values)[math.ceil(share / 100 * len(values)) - 1]


def ms(seconds):
    decimals = 0 if abs(seconds) >= 0.02 else 1 if abs(seconds) >= 0.001 else 2
    return "never" if seconds == math.inf else f"{1000 * seconds:,.{decimals}f}".removesuffix(".0") + " ms"


def bare_commits(folder):
    """The disk's own share."""
    with closing(sqlite3.connect(folder / "bare.sqlite", isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rows (text)")
        for _ in range(1000):
            began = time.perf_counter()
            db.execute("INSERT INTO rows VALUES ('a move')")
            yield time.perf_counter() - began
            time.sleep(0.005)


def cpu_s(pid):
    """Of the threads that it has now. Linux only."""
    return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def resident_mb(pid, field="VmRSS"):
    return int(re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) * 1024 / 1e6
