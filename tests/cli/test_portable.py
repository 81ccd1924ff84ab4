"""`play` and `demo` need nothing that Windows lacks. Libraries may use it all, as they have their own ways round."""

import subprocess
import sys

import pytest

from tests.support import RECORDS, json_lines

WITHOUT_POSIX = """
import asyncio, builtins, os, select, signal, socket, sys, types, warnings

MODULES = "fcntl grp posix pty pwd readline resource syslog termios tty curses"
LACKING = {
    "os": "openpty ttyname fork getuid geteuid killpg setsid uname mkfifo readv set_blocking fchmod O_NONBLOCK",
    "signal": "SIGHUP SIGKILL SIGPIPE SIGUSR1 SIGALRM SIGWINCH alarm setitimer pthread_sigmask pthread_kill",
    "select": "poll epoll",
    "socket": "AF_UNIX",
}

def is_ours(names):
    return names.get("__name__", "").startswith("silkref")

def import_(name, names=None, *rest, real=builtins.__import__, **more):
    if is_ours(names or {}) and name in MODULES.split():
        raise ModuleNotFoundError(name)
    module = real(name, names, *rest, **more)
    if is_ours(names or {}) and name in LACKING:
        return types.SimpleNamespace(**{k: v for k, v in vars(module).items() if k not in LACKING[name].split()})
    return module

def not_for_us(method):
    def guarded(*arguments):
        assert not is_ours(sys._getframe(1).f_globals), f"Windows' event loop has no {method.__name__}"
        return method(*arguments)
    return guarded

for name in "add_reader", "add_writer", "add_signal_handler":
    setattr(asyncio.SelectorEventLoop, name, not_for_us(getattr(asyncio.SelectorEventLoop, name)))
sys.addaudithook(lambda event, about: event == "socket.connect" and print("socket to", about[1][0], file=sys.stderr))
builtins.__import__ = import_
from silkref.__main__ import run
run()
"""
OPENINGS = {"spinderella": "players: red, blue\nbark 7\n", "spider-springs": "players: Ada, Ben\neggs 2\n"}


def as_on_windows(*arguments, typed=""):
    command = [sys.executable, "-c", WITHOUT_POSIX, *map(str, arguments)]
    done = subprocess.run(command, input=typed, capture_output=True, text=True)
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
    return done


def test_with_no_pty_the_demo_runs_over_a_loopback_socket():
    done = as_on_windows("demo", "--fast", "--mute", "--json", "--act", RECORDS / "foul-web-distance.txt")
    assert "socket to 127.0.0.1" in done.stderr
    assert [each["code"] for each in json_lines(done.stdout) if each["event"] == "violation"] == ["web-distance"]


@pytest.mark.parametrize("game", OPENINGS)
def test_play_stores_speaks_and_serves_the_page(game, tmp_path):
    outputs = "--json", "--wav", tmp_path / "game.wav", "--record", tmp_path / "game.txt", "--page-port", 0
    done = as_on_windows("play", "--game", game, "--no-board", *outputs, typed=f"{OPENINGS[game]}quit\n")
    assert "The page is at" in done.stderr and json_lines(done.stdout)[0]["due"] == "players"
