"""The `silkref` command. Each subcommand imports what it needs when it runs, so that --help is quick."""

import sys
from collections import UserDict
from collections.abc import Iterator
from typing import Any, NoReturn

import click

import silkref_firmware
from silkref import __version__
from silkref.cli.bringup import calibrate, capture, doctor, flash
from silkref.cli.check import check
from silkref.cli.demo import demo, simulate
from silkref.cli.games import games
from silkref.cli.hearing import hearing
from silkref.cli.play import play
from silkref.cli.report import report
from silkref.cli.serve import broker, serve
from silkref.cli.service import service
from silkref.cli.trial import trial
from silkref.cli.voice import voice
from silkref.core.errors import SilkrefError
from silkref.games import BUILT_IN_GAME_COMMANDS, find_game_command
from silkref.outputs.console import show_plain
from silkref.runtime.interrupt import INTERRUPTED

_SHARED_COMMANDS = (
    demo,
    play,
    check,
    games,
    voice,
    hearing,
    serve,
    service,
    broker,
    simulate,
    trial,
    flash,
    doctor,
    calibrate,
    capture,
    report,
)
_ERROR_STATUS = 2


class _Commands(UserDict[str, click.Command]):
    """The subcommands by name. It holds the shared ones, and imports a game only when its own one is looked up."""

    def __missing__(self, name: str) -> click.Command:
        if command := find_game_command(name):
            return command
        raise KeyError(name)

    def __contains__(self, name: object) -> bool:
        return name in self.data or find_game_command(str(name)) is not None

    def __iter__(self) -> Iterator[str]:
        return iter([*self.data, *BUILT_IN_GAME_COMMANDS])

    def __len__(self) -> int:
        return len(self.data) + len(BUILT_IN_GAME_COMMANDS)


def _fail(message: str) -> NoReturn:
    show_plain(f"Error: {message}", as_error=True)
    sys.exit(_ERROR_STATUS)


class _MainGroup(click.Group):
    """The group at the top, which shows errors without a traceback and lists the games' commands unimported."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except SilkrefError as error:
            _fail(str(error))
        except OSError as error:
            if isinstance(error, BrokenPipeError):
                raise  # Whoever read the output has had enough, which click passes over in silence.
            if error.filename:
                _fail(f"Cannot use {error.filename}: {error.strerror}. Check its name, its permissions and the disk.")
            _fail(f"{error.strerror or error}. Check the disk and the devices, and try again.")
        except KeyboardInterrupt:
            sys.exit(INTERRUPTED)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        stand_ins = [click.Command(name, help=command.summary) for name, command in BUILT_IN_GAME_COMMANDS.items()]
        click.Group(commands=[*_SHARED_COMMANDS, *stand_ins]).format_commands(ctx, formatter)


@click.group(
    cls=_MainGroup,
    commands=_Commands({str(command.name): command for command in _SHARED_COMMANDS}),
    epilog="Example: silkref demo",
)
@click.version_option(__version__, message=f"silkref %(version)s, with firmware {silkref_firmware.VERSION}")
def main() -> None:
    """A speaking referee for real cardboard games."""
