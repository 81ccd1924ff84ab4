"""Ways to drive the product from a test."""

import json
import subprocess
import sys
import time
from functools import partial, reduce
from itertools import chain, pairwise
from pathlib import Path

from silkref.core.inputs import Button, Pressed, Rolled, SensorsChanged, Snapshot, Stepped, Typed
from silkref.core.memory import Memory
from silkref.core.serialise import to_json
from silkref.core.style import Style
from silkref.core.table import Table
from silkref.sim.in_memory import InMemory
from silkref.sim.micropython_pico import MicroPythonPico
from silkref.sim.rig import scans
from silkref.spinderella import apply, parse_record
from silkref.spinderella.events.objections import Mishap, Violation
from silkref.spinderella.events.prompts import RepairPrompt
from silkref.spinderella.events.reports import report_position
from silkref.spinderella.hosting.house import Notes
from silkref.spinderella.lessons import Lesson
from silkref.spinderella.plugin import PLUGIN
from silkref.spinderella.sim.gestures import Gestures
from silkref.spinderella.sim.repairs import make_repair
from silkref.spinderella.speech.narrator import SpinderellaNarrator
from silkref_protocol import LineSplitter, decode, encode

ROOT = Path(__file__).parent.parent
RECORDS = ROOT / "tests/spinderella/records"
EXPECTED = [json.loads(line) for line in (RECORDS / "expected.jsonl").read_text().splitlines()]
VOICE = ROOT / ".tools/voices/en_US-ljspeech-medium.onnx"
HEARING = ROOT / ".tools/silkref/hearing"
SILKREF = [sys.executable, "-m", "silkref"]
DICE_KIT = frozenset({"dice.green", "dice.spider", "dice.ant", "buttons"})
WEB_KIT = DICE_KIT | {"web"}
FULL_KIT = WEB_KIT | {"floor"}
LOCKED_HEAP = partial(MicroPythonPico, boot=("-c", (ROOT / "tests/micropython/locked_heap.py").read_text()))


def silkref(*arguments, stdin=""):
    done = subprocess.run([*SILKREF, *map(str, arguments)], input=stdin, capture_output=True, text=True)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def final_facts(start, actions):
    for action in actions:
        start = apply(start, action)
    return to_json(report_position(start))


def open_table(profile=None, seed=None, style=None):
    """Return a table of Spinderella that no runner owns, and its game."""
    table = PLUGIN.table(profile, seed, style or Style())
    return table, table.game


def presses_per_turn(done):
    """Count the presses in each turn, from what the simulated hands report. The setup is not a turn."""
    return [turn.count("pressed") for turn in " ".join(done).split("shaken")[1:]]


def wait_for(condition, timeout_s=20):
    deadline = time.monotonic() + timeout_s
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.01)


class Players:
    """Players at a table of any game, whose readings come from the test. Each call returns what was said."""

    def __init__(self, table):
        self.table, self.heard = table, []
        table.subscribe(lambda event, words: self.heard.append((event, words)))

    def send(self, *messages):
        before = len(self.heard)
        for message in messages:
            self.table.handle(message)
        return " ".join(words for _, words in self.heard[before:] if words)

    def type(self, *lines):
        return self.send(*(Typed(line, number) for number, line in enumerate(lines, 1)))

    def press(self, *buttons):
        return self.send(*(Pressed(Button(button)) for button in buttons))


class Family(Players):
    """Players at a table of Spinderella."""

    def __init__(self, sensors=frozenset(), profile=None, style=None, run_task=None):
        self.game, narrator = PLUGIN.open_game(profile, 1, style or Style())
        if not style:  # Every move is read out, as to players who have had all the lessons.
            narrator = SpinderellaNarrator(Style(level="teach"), self.game.seats, taught=Lesson)
        super().__init__(Table(self.game, narrator, run_task=run_task))
        self.now_ms = 0
        self.table.handle(SensorsChanged(sensors))
        self.table.begin()

    @classmethod
    def playing(cls, sensors, peter, parker, *lines, bark=7, style=None, run_task=None):
        family = cls(sensors, style=style, run_task=run_task)
        family.dots = {peter, parker}
        family.rest(0)
        family.type("players: red, blue", f"setup: bark {bark}, peter {peter}, parker {parker}", *lines)
        return family

    @property
    def position(self):
        return self.game.referee.position

    @property
    def mode(self):
        return self.game.referee.mode

    @property
    def actions(self):
        return [str(action) for action in self.game.referee.history.actions]

    @property
    def fouls(self):
        return [event.code for event, _ in self.heard if isinstance(event, Violation)]

    @property
    def objections(self):
        """The fouls by their most telling names, and the mishaps."""
        found = [event for event, _ in self.heard if isinstance(event, Violation | Mishap)]
        return [event.name if isinstance(event, Violation) else event.code for event in found]

    @property
    def record(self):
        return self.game.save().record

    def replays(self):
        record = parse_record(self.record)
        return reduce(apply, record.actions, record.start) == self.position

    def choose(self, *labels):
        """Press Ask twice, and go through the choices to each of these in turn."""
        self.send(self.table.prompt)
        said = self.press("ask", "ask")
        for label in labels:
            for _ in range(30):
                if said.lower().endswith(f"{label}?".lower()):
                    break
                said = self.press("next")
            else:
                raise AssertionError(f"{label} is not on offer")
            said = self.press("yes")
        return said

    def roll(self, green, spider=1, ant=4):
        return self.send(Rolled({"green": {"ant": 1, "leaf": 4, "spider": 6}[green], "spider": spider, "ant": ant}))

    def slide(self, *dots):
        self.dots = self.dots - {dots[0]} | {dots[-1]}
        steps = [Stepped(*step, self.now_ms + 500 * count) for count, step in enumerate(pairwise(dots), 1)]
        self.now_ms = steps[-1].time_ms
        return self.send(*steps)

    def rest(self, duration_ms=1500):
        self.now_ms += duration_ms
        return self.send(Snapshot(tuple(sorted(self.dots)), self.now_ms))


class Probe:
    """Listens to a simulated board as a bare host would."""

    def __init__(self, rig):
        self.rig, self.world, self.hands, self.pico = rig, rig.world, rig.hands, rig.pico
        self.acknowledging = True
        self.frames = []
        self.events = []
        self._splitter = LineSplitter()
        self._seen = set()

    @property
    def state(self):
        return next(fields for kind, fields in reversed(self.frames) if kind == "state")

    def send(self, kind, **fields):
        self.pico.write(bytes(encode(kind, *fields.items())))

    def run(self, *scripts, then_ms=300):
        """Run the hands' scripts, and return the board's new events as text."""
        before = len(self.events)
        for script in *scripts, [then_ms]:
            for elapsed_ms in scans(script, fast=False):
                self.rig.scan(elapsed_ms)
                for line in self._splitter.feed(self.pico.read()):
                    self._take(*decode(line))
        return self.events[before:]

    def _take(self, kind, fields):
        self.frames.append((kind, fields))
        if kind in ("step", "roll", "reread", "cocked", "press"):
            if (fields["boot"], fields["n"]) not in self._seen:
                self._seen.add((fields["boot"], fields["n"]))
                self.events.append(
                    " ".join([kind, *(v for k, v in sorted(fields.items()) if k not in ("boot", "n", "t"))])
                )
            if self.acknowledging:
                self.send("ack", boot=fields["boot"], n=fields["n"])


def play_in_memory(scenario, garble=lambda data: data, language="en"):
    """Play a simulated game without a port. Return the game, and every event with its words and its time."""
    table, game = open_table(scenario.plan.start.profile, scenario.seed, Style(language))
    heard = []
    with scenario.open_board() as rig:
        wire = InMemory(rig, table.handle, fast=scenario.fast, garble=garble)
        table.subscribe(lambda event, words: heard.append((event, words, wire.now_ms)))
        players = scenario.seat_players(table, rig.hands)
        wire.connect()
        table.begin()
        wire.run(players.play())
    return game, heard


class FamilyAtFullKit(Family):
    """A family at a simulated full kit. The test moves the pieces, and each call returns what was said."""

    def __init__(self, scenario, rig, *lines, style=None):
        super().__init__(style=style)
        self.wire, self.gestures = (
            InMemory(rig, self.table.handle, fast=scenario.fast),
            Gestures(rig.hands, lambda _: None),
        )
        self.world, self.hands, self.track = rig.world, rig.hands, self.gestures.track
        self.wire.connect()
        start = scenario.plan.start
        self.type("players: red, blue", f"setup: bark {start.bark}, peter {start.peter}, parker {start.parker}", *lines)
        self.gestures.lay_out(self.position)
        self.rest()
        self.heard.clear()

    def do(self, *scripts, then_ms=1000):
        before = len(self.heard)
        self.wire.run(chain(*scripts, [then_ms]))
        return " ".join(words for _, words in self.heard[before:] if words)

    def rest(self, duration_ms=2500):
        return self.do(then_ms=duration_ms)

    def roll(self, green, spider=1, ant=4):
        return self.do(
            self.hands.shake({"green": {"ant": 1, "leaf": 4, "spider": 6}[green], "spider": spider, "ant": ant})
        )

    def ant(self, space, to, levels=slice(-1, None), colour="red", **options):
        """Return a script that carries ants."""
        return self.track.move_ants(space, levels, to, colour, **options)

    def obey(self):
        """Follow the repairs to the end, and return them."""
        told = []
        while isinstance(prompt := self.table.prompt, RepairPrompt):
            told.append(to_json(prompt.repair))
            assert len(told) < 20
            self.do(make_repair(self.gestures, prompt.repair), [1000], then_ms=2000)
            if prompt.offer:
                self.press("yes")
        return told


def hosted(language="en", level="normal", *, memory=None, is_new=False):
    """Return the style of a table with people at it. Unless it is new, its first evening is behind it."""
    memory = memory or Memory()
    if not is_new:
        memory.remember(is_welcomed=True)
        memory.remember_notes("spinderella", Notes(is_introduced=True))
    return Style(language, level, hosted=True, memory=memory)
