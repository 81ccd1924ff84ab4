"""Decides which tests `make quick` leaves out, and fails any other test that reaches for another program.

A single test can also be marked where it stands, with `pytest.mark.slow` or `pytest.mark.other_program`.
"""

import shlex
from fnmatch import fnmatchcase

import pytest

from silkref.sim.micropython_pico import MicroPythonPico

# Each pattern is matched against the beginning of a test's id, after "tests/". A slow test may need a program too.
OTHER_PROGRAM = (
    "*micropython",
    "bringup/test_flash.py",
    "listening/test_clips.py",
    "listening/test_running.py",
    "links/test_mqtt.py",
    "links/test_whole_game.py",
    "*test_soak.py",
)
SLOW = (
    "bringup/",
    "cli/test_ctrl_c.py",
    "cli/test_demo.py",
    "cli/test_games.py",
    "cli/test_manners.py",
    "cli/test_play.py",
    "cli/test_portable.py",
    "cli/test_resume.py",
    "cli/test_serve.py",
    "cli/test_verbose.py",
    "firmware/test_rim.py::test_every_interpreter_sends_the_same_frames",
    "firmware/test_rim.py::test_neither_noise_nor_drift",
    "links/test_serial_link.py",
    "page/",
    "release/test_games.py::*spinderella-full",
    "release/test_store.py",
    "rim/test_calibration.py",
    "rim/test_interference.py",
    "rim/test_locator.py",
    "sim/test_games.py",
    "sim/test_rim_games.py",
    "spider_springs/*::test_a_resumed_game_says_that_it_keeps_its_profile",
    "spider_springs/*::test_a_whole_game_is_played",
    "spider_springs/*::test_each_game_is_resumed_where_it_stopped",
    "spider_springs/*::test_mashing_breaks_nothing",
    "spider_springs/*::test_records_are_checked_imported_and_exported",
    "spinderella/*::test_players_keep_their_seats_from_one_evening_to_the_next",
    "spinderella/*::test_the_strong_computer_beats_the_gentle_one",
    "spinderella/test_narrator.py::test_a_whole_game",
    "spinderella/test_narrator.py::test_every_question_is_answered",
    "spinderella/test_referee.py::test_whatever_children_do",
    "spinderella/test_rim_game.py",
    "spinderella/test_without_sight.py",
    "test_languages.py::test_a_whole_game_is_worded",
    "test_languages.py::test_play_speaks_the_locale",
    "third_game/",
    "trial/",
    "voice/test_by_ear.py",
    "voice/test_speech.py",
)

# Silkref looks for the first two beyond PATH, and Playwright has a browser of its own if it finds none there.
_DECOYS = ("micropython", "mosquitto", "chromium-headless-shell", "bash", "git", "openssl", "systemd-analyze")


def add_markers(item):
    needs_chromium = "browser" in item.fixturenames
    if _matches(item, OTHER_PROGRAM) or needs_chromium or _is_given_micropython(item) or _uses_the_piper_voice(item):
        item.add_marker(pytest.mark.other_program)
    if _matches(item, SLOW):
        item.add_marker(pytest.mark.slow)


def is_quick(item):
    return not (item.get_closest_marker("slow") or item.get_closest_marker("other_program"))


def make_decoys(folder):
    """Fill a folder with stand-ins for other programs. Each fails, and notes in the folder that it was started."""
    for name in _DECOYS:
        decoy = folder / name
        decoy.write_text(f"#!/bin/sh\necho {name} >> {shlex.quote(str(folder / 'started'))}\nexit 127\n")
        decoy.chmod(0o755)


def fail_if_a_decoy_was_started(decoys):
    log = decoys / "started"
    if log.exists():
        names = ", ".join(sorted({*log.read_text().split()}))
        log.unlink()
        pytest.fail(f"This test starts {names}. Mark it with @pytest.mark.other_program.", pytrace=False)


def _matches(item, patterns):
    return any(fnmatchcase(item.nodeid, f"tests/{pattern}*") for pattern in patterns)


def _is_given_micropython(item):
    """Tell whether a parameter of the test or of its fixtures is MicroPythonPico, or a `partial` of it."""
    values = item.callspec.params.values() if hasattr(item, "callspec") else ()
    return any(getattr(value, "func", value) is MicroPythonPico for value in values)


def _uses_the_piper_voice(item):
    """The voice is a file, for which no decoy can stand. A test reaches it through `tests.support.VOICE`."""
    return "VOICE" in item.function.__code__.co_names
