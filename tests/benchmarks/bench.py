"""Measures each speed and size beside its baseline, as a table for docs/figures.md. Run it with `make bench`."""

import os
import platform
import re
import sqlite3
import subprocess
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

import click

from silkref.sim.micropython_pico import find_micropython

JOBS = ("latency", "host", "rules", "scan", "start", "idle", "growth")


def machine():
    """Linux only, as the benchmarks are."""
    model = re.search(r"(?:model name|Model)\s*: (.*)", Path("/proc/cpuinfo").read_text())
    asking = "import sys; print(*sys.implementation.version[:2], sep='.', end='')"
    micropython = subprocess.check_output([find_micropython(), "-c", asking], text=True)
    return (
        f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else platform.machine()}, "
        f"at a load of {os.getloadavg()[0]:.1f}; Linux {platform.release()}, CPython {platform.python_version()}, "
        f"MicroPython {micropython}, SQLite {sqlite3.sqlite_version}, python-chess {version('chess')}"
    )


@click.command()
@click.argument("jobs", nargs=-1, type=click.Choice(JOBS))
def main(jobs):
    print(machine(), "", "| Figure | Baseline | Measured | Target | Met |", "| --- " * 5 + "|", sep="\n", flush=True)
    for job in jobs or JOBS:
        for *cells, is_met in import_module(f"tests.benchmarks.{job}").figures():
            print("|", " | ".join(cells), "| Yes |" if is_met else "| **No** |", flush=True)


if __name__ == "__main__":
    main()
