"""The command `silkref play`. runtime/play.py does its work."""

from pathlib import Path

import click

from silkref.cli.options import FILE, game_option, output_options, profile_option, store_option
from silkref.cli.verbose import verbose_option
from silkref.runtime.options import OutputOptions


@click.command(epilog="Example: silkref play --record game.txt")
@game_option
@click.option("--port", "ports", multiple=True, metavar="PORT", help="A board's serial port. By default it is found.")
@click.option("--mqtt", metavar="URL", help="Use this broker, as in mqtt://USER@ADDRESS:PORT. mqtts:// is TLS.")
@click.option("--password-file", type=FILE, metavar="FILE", help="The broker's password; or set SILKREF_MQTT_PASSWORD.")
@click.option("--ca-file", type=FILE, metavar="FILE", help="Trust this authority for the broker's certificate.")
@click.option("--home-assistant", is_flag=True, help="Announce the table to Home Assistant, through the broker.")
@click.option("--board", "boards", multiple=True, metavar="ID", help="Use this board, on any link. May be repeated.")
@click.option("--no-board", is_flag=True, help="Do not look for a board: type the moves.")
@click.option("--new", is_flag=True, help="Begin a new game, even if the last is unfinished.")
@click.option("--resume", type=click.IntRange(1, 10**12), metavar="N", help="Go on with this stored game.")
@click.option("--table", metavar="NAME", help="Its name in the store and on MQTT.  [default: home, or the game's]")
@click.option("--seed", type=int, metavar="N", help="Makes the referee's own dice repeatable.")
@click.option("--name", "names", multiple=True, metavar="'WHO NAME'", help="As in 'red Alex'; one for each player.")
@click.option("--seat", "seats", multiple=True, metavar="'WHO HOW'", help="As in 'red south guided', 'blue strong'.")
@click.option("--listen", is_flag=True, help="Take spoken commands. `silkref hearing` fetches what that needs.")
@click.option("--microphone", metavar="NAME", help="Listen on the one with this in its name, and not the default.")
@store_option
@profile_option
@output_options
@verbose_option
def play(
    game: str | None,
    ports: tuple[str, ...],
    mqtt: str | None,
    password_file: Path | None,
    ca_file: Path | None,
    home_assistant: bool,
    boards: tuple[str, ...],
    no_board: bool,
    new: bool,
    resume: int | None,
    table: str | None,
    seed: int | None,
    names: tuple[str, ...],
    seats: tuple[str, ...],
    listen: bool,
    microphone: str | None,
    store: Path | None,
    profile: Path | None,
    outputs: OutputOptions,
) -> None:
    """Referee a game, with a sensor board or without. An unfinished game goes on where it stopped.

    Whatever has no sensor is entered with the four buttons, or typed. Type "help" during the game.
    """
    import asyncio

    from silkref.links.login import parse_login
    from silkref.runtime.clock import SystemClock
    from silkref.runtime.play import GameOptions, LinkOptions, play

    if no_board and (ports or boards):
        raise click.UsageError("--no-board goes with neither --port nor --board.")
    if new and resume:
        raise click.UsageError("Give --new or --resume, not both.")
    if not mqtt and (password_file or ca_file or home_assistant):
        raise click.UsageError("--password-file, --ca-file and --home-assistant need --mqtt URL.")
    login = parse_login(mqtt, password_file, ca_file) if mqtt else None
    link_options = LinkOptions(not no_board, ports, boards, login, home_assistant)
    first_commands = (*(f"name {name}" for name in names), *(f"seat {seat}" for seat in seats))
    if listen and microphone is None:
        microphone = ""
    game_options = GameOptions(game, table, store, new, resume, profile, seed, first_commands, microphone)
    asyncio.run(play(game_options, link_options, outputs, SystemClock()))
