"""`silkref play`."""

from typing import TYPE_CHECKING

import click

from silkref.cli.options import Outputs, output_options, profile_option

if TYPE_CHECKING:
    from silkref.spinderella import Profile


@click.command(epilog="Example: silkref play --record game.txt")
@click.option("--port", metavar="PORT", help="The board's serial port. By default it is found on USB.")
@click.option("--no-board", is_flag=True, help="Do not look for a board: type the moves.")
@click.option("--seed", type=int, metavar="N", help="Makes the referee's own dice repeatable.")
@profile_option
@output_options
def play(port: str | None, no_board: bool, seed: int | None, profile: "Profile | None", outputs: Outputs) -> None:
    """Referee a game, with a sensor board or without.

    Whatever has no sensor is entered with the four buttons, or typed. Type "help" during the game.
    """
    import asyncio

    from silkref import daemon
    from silkref.cli.assemble import open_table
    from silkref.spinderella import built_in_profile

    if port and no_board:
        raise click.UsageError("Give --port or --no-board, not both.")
    with open_table(profile or built_in_profile(), outputs, seed) as (table, is_speaking):
        asyncio.run(daemon.play(table, is_speaking, port, with_board=not no_board))
