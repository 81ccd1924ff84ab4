"""Puts a table together from the command line's options."""

import random
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager

from silkref.cli.options import Outputs
from silkref.errors import SilkrefError
from silkref.events import Event, Subscriber, notice
from silkref.phrases import phrases_in
from silkref.recorder import Recorder
from silkref.spinderella import Profile
from silkref.spinderella.drawing import draw
from silkref.spinderella.game import Spinderella
from silkref.spinderella.narrator import Narrator
from silkref.table import Table
from silkref.terminal import TextOutput, json_output
from silkref.voice.espeak import espeak
from silkref.voice.speaker import NoSoundDevice, Speaker
from silkref.voice.wav import WavWriter


def bare_table(profile: Profile, seed: int | None = None) -> tuple[Table, Spinderella]:
    game = Spinderella(profile, random.Random(seed))
    return Table(game, Narrator(phrases_in())), game


@contextmanager
def open_table(profile: Profile, outputs: Outputs, seed: int | None) -> Iterator[tuple[Table, Callable[[], bool]]]:
    """A table with its outputs, and a way to ask whether it is still speaking."""
    table, game = bare_table(profile, seed)

    def picture() -> str:
        return draw(game.referee.on_the_table) if outputs.draw and game.referee else ""

    if outputs.record:
        table.subscribers.append(Recorder(outputs.record, game.record, table.handle))
    table.subscribers.append(json_output if outputs.as_json else TextOutput(picture))
    with ExitStack() as stack:
        voice = _open_voice(outputs, stack, table.handle)
        if voice:
            table.subscribers.insert(0, voice)  # first, so that no warning waits for a screen or a disk
        try:
            yield table, lambda: isinstance(voice, Speaker) and voice.busy
        finally:
            for event in game.last_position():
                table.handle(event)


def _open_voice(outputs: Outputs, stack: ExitStack, complain: Callable[[Event], None]) -> Subscriber | None:
    if outputs.wav:
        return stack.enter_context(closing(WavWriter(espeak(), outputs.wav)))
    try:
        return None if outputs.mute else stack.enter_context(closing(Speaker(espeak())))
    except NoSoundDevice:
        complain(notice("no-sound"))
    except SilkrefError as error:
        complain(notice("no-voice", cause=str(error)))
    return None
