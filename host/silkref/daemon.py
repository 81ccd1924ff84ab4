"""Runs one table on an asyncio loop, with its board and its keyboard, until the game is over."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import closing
from typing import Any

from silkref.events import notice
from silkref.keyboard import typed_lines
from silkref.links.serial_link import SerialLink
from silkref.table import Table

LINGER_S = 10.0  # after the last word of a game, so that a mistaken last move can be taken back
_CHECK_S = 0.1


async def play(table: Table, is_speaking: Callable[[], bool], port: str | None, *, with_board: bool) -> None:
    with closing(SerialLink(table.handle, port)) as link:
        connected = with_board and await link.connect()
        if with_board and not connected:
            table.handle(notice("no-board"))
        table.begin()
        jobs = [_type(table, keep_going=connected), _await_end(table, is_speaking)]
        await until_first_ends(*jobs, *([link.run()] if connected else []))
    if not table.quitting:
        await finish_speaking(is_speaking)


async def finish_speaking(is_speaking: Callable[[], bool]) -> None:
    while is_speaking():
        await asyncio.sleep(_CHECK_S)


async def until_first_ends(*jobs: Coroutine[Any, Any, object]) -> None:
    """Cancel the others, and raise whatever ended it."""
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _type(table: Table, *, keep_going: bool) -> None:
    async for typed in typed_lines():
        table.handle(typed)
        if table.quitting:
            return
    if keep_going:  # the buttons remain
        await asyncio.Future()


async def _await_end(table: Table, is_speaking: Callable[[], bool]) -> None:
    quiet_s = 0.0
    while quiet_s < LINGER_S:
        await asyncio.sleep(_CHECK_S)
        quiet_s = quiet_s + _CHECK_S if table.game.over and not is_speaking() else 0.0
