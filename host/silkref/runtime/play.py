"""What `silkref play` runs: one table, with its store, its boards, its keyboard and its outputs."""

from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from silkref.core import notices
from silkref.core.clock import Clock
from silkref.core.errors import SilkrefError
from silkref.core.events import Event
from silkref.core.game import Game
from silkref.formats.record import find_header
from silkref.games import DEFAULT_GAME, load_plugin, usual_table
from silkref.links.board import check_board_id
from silkref.links.login import Login
from silkref.links.manager import LinkManager
from silkref.links.rate import LONE_TABLE_RATE
from silkref.links.waiting import forever, until_first_ends
from silkref.outputs.mqtt import Publisher
from silkref.runtime.config import check_table_name
from silkref.runtime.departure import Departure
from silkref.runtime.discovery import find_any_board, mqtt_link_for, open_named_links, stay_for_boards, wait_for_boards
from silkref.runtime.keyboard import Keyboard
from silkref.runtime.options import OutputOptions
from silkref.runtime.resume import Resumption, fetch_numbered_game, reserve_table, resume_or_restart
from silkref.runtime.runner import TableRunner
from silkref.runtime.runtime import Runtime, avoid_pauses
from silkref.runtime.settings import keep_settings
from silkref.runtime.table_outputs import open_outputs
from silkref.runtime.voices import finish_speaking, give_hearing, is_speaking
from silkref.storage.errors import StoreError
from silkref.storage.settings import SettingsFile
from silkref.storage.store import Store
from silkref.storage.writer import StoreWriter, store_path


@dataclass(frozen=True)
class GameOptions:
    """Which game is played, and where it is kept."""

    game: str | None
    table: str | None
    store: Path | None
    new: bool
    resume: int | None
    profile: Path | None
    seed: int | None
    first_commands: tuple[str, ...]  # These name and seat the players.
    microphone: str | None = None  # It is part of a name, or empty for the default. With None, nothing listens.


@dataclass(frozen=True)
class LinkOptions:
    """Which boards and which broker are used. With no ports and no ids, any board that can be found will do."""

    wants_board: bool
    ports: tuple[str, ...]
    board_ids: tuple[str, ...]
    login: Login | None
    home_assistant: bool


async def play(options: GameOptions, link_options: LinkOptions, outputs: OutputOptions, clock: Clock) -> None:
    """Referee one table until the game or the typed input ends. With a page, it goes on until it is stopped."""
    board_ids = list(dict.fromkeys(check_board_id(board_id) for board_id in link_options.board_ids))
    store = store_path(options.store)
    plugin = load_plugin(_name_of_game(options, store))
    name = check_table_name(options.table or usual_table(plugin.name))
    settings = SettingsFile(store, name)
    keyboard = Keyboard()
    is_hosted = not outputs.as_json and not _is_a_script(await keyboard.piped_lines())
    outputs = replace(outputs, style=replace(outputs.style.recalling(settings.memory), hosted=is_hosted))
    game, narrator = plugin.open_game(plugin.profile(options.profile), options.seed, outputs.style)

    async with Runtime(clock) as runtime:
        writer = runtime.writer_for(store)
        name, (is_resumed, first_notice) = _start_from_store(writer, name, game, options)
        runner = runtime.open_table(name, game, narrator, writer, is_resumed=is_resumed)
        for command in options.first_commands:
            game.obey(game.parse(command))
        voice = open_outputs(runtime, runner, outputs)
        if options.microphone is not None:
            give_hearing(runtime, runner, voice, options.microphone)
        departure = Departure(runner, clock)
        keep_settings(runner, settings)
        runtime.await_store(writer, may_resume=not options.new)
        if first_notice:
            runner.handle(first_notice)
        links = _open_links(runtime, runner, link_options)
        await runtime.open_page(outputs.page, store)
        avoid_pauses()

        if is_resumed:
            runner.begin()  # This comes before any board can move the game on.
        await open_named_links(runner, links, board_ids)
        if link_options.wants_board and not links.boards:
            await find_any_board(runner, links, clock)

        async def referee() -> None:
            await wait_for_boards(runner, links, clock)
            lacks_board = link_options.wants_board and not links.boards
            if lacks_board:
                runner.handle(notices.NoBoard())
            if lacks_board or not is_resumed:
                runner.begin()
            has_page = outputs.page is not None
            has_other_input = has_page or options.microphone is not None
            await until_first_ends(
                _read_keyboard(keyboard, runner, links, clock, has_other_input=has_other_input),
                departure.wait(is_in_use=lambda: has_page or is_speaking(voice)),
            )

        await runtime.run(referee())
        await runtime.save_what_is_left()
        await departure.say_goodbye()
        await finish_speaking(voice, clock)


def _is_a_script(piped_lines: list[str]) -> bool:
    """Return whether the input sets a game up by itself, as a record does."""
    return any(find_header(line, key).line for line in piped_lines for key in ("game", "players", "setup"))


def _name_of_game(options: GameOptions, store_file: Path) -> str:
    if not options.resume:
        return options.game or DEFAULT_GAME
    with closing(Store(store_file)) as store:
        name = store.game(options.resume).saved.game
    if options.game not in (None, name):
        raise SilkrefError(f"Game {options.resume} is a game of {name}. Leave --game out.")
    return name


def _start_from_store(
    writer: StoreWriter, table: str, game: Game[Event, Any], options: GameOptions
) -> tuple[str, Resumption]:
    """Reserve a table and load its game, and return the table's name. If the store fails, the writer is held."""
    try:
        writer.open()
        table = reserve_table(writer, table, may_number=not options.table)
        saved = fetch_numbered_game(writer, table, options.resume) if options.resume else writer.store.last_at(table)
    except StoreError as error:
        if options.resume:
            raise
        writer.held_by = error
        return table, Resumption(is_resumed=False)
    return table, resume_or_restart(game, saved, is_asked_for=bool(options.resume), wants_new=options.new)


def _open_links(runtime: Runtime, runner: TableRunner, options: LinkOptions) -> LinkManager:
    mqtt = mqtt_link_for(runner, options.login, runtime.clock) if options.login else None
    links = runtime.open_links(options.ports, mqtt, LONE_TABLE_RATE)
    if mqtt:
        moments = runner.table.game.moments
        runner.subscribe(Publisher(mqtt, runner.name, moments, owner=runner.host, discovery=options.home_assistant))
    return links


async def _read_keyboard(
    keyboard: Keyboard, runner: TableRunner, links: LinkManager, clock: Clock, *, has_other_input: bool
) -> None:
    async for typed in keyboard.lines():
        runner.handle(typed)
        await runner.settle()
        if runner.is_quitting:
            return
    if has_other_input:
        await forever()
    await stay_for_boards(links, clock)
