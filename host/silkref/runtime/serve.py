"""What `silkref serve` runs: every table of a config."""

import logging
import os
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from silkref.core.clock import Clock
from silkref.core.errors import SilkrefError
from silkref.core.events import Event, GameBegun, GameResumed, GameWon
from silkref.core.game import Game
from silkref.core.narrator import Narrator
from silkref.core.notices import Notice
from silkref.core.saved import SavedGame
from silkref.core.welcome import Greeting
from silkref.formats.textfile import errors_in_file
from silkref.games import DEFAULT_GAME, load_plugin
from silkref.links.board import check_board_id
from silkref.links.login import Login, parse_login
from silkref.links.mqtt_link import MqttLink, tls_context
from silkref.outputs.mqtt import Publisher
from silkref.outputs.retained import clear_removed_tables
from silkref.outputs.terminal import json_output
from silkref.outputs.voice.engine import engine_for
from silkref.runtime.caretaker import Caretaker
from silkref.runtime.config import Config, TableConfig, check_table_name, load_config, path_in_config
from silkref.runtime.options import PageOptions
from silkref.runtime.resume import resume
from silkref.runtime.runner import TableRunner
from silkref.runtime.runtime import Runtime, avoid_pauses
from silkref.runtime.settings import keep_settings
from silkref.runtime.voices import give_hearing, give_speaker
from silkref.storage.errors import StoreError
from silkref.storage.settings import SettingsFile
from silkref.storage.writer import StoreWriter, local_id, store_path

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class PreparedTable:
    """One table of a config, with a new game."""

    name: str
    config: TableConfig
    settings: SettingsFile
    game: Game[Event, Any]
    narrator: Narrator[Any, Any]


@dataclass(frozen=True)
class PreparedConfig:
    """A config with every file that it names read and checked. That is as far as `serve --check` goes."""

    path: Path
    config: Config
    store: Path
    login: Login | None
    tables: tuple[PreparedTable, ...]

    @property
    def table_names(self) -> list[str]:
        return [table.name for table in self.tables]

    def page(self, asked_for: PageOptions | None) -> PageOptions | None:
        """Return where the page is served. The config may ask for it too, and a table with no board needs it."""
        if self.config.lan:
            return PageOptions(lan=True, port=asked_for.port if asked_for else None)
        if not asked_for and not all(table.boards for table in self.config.table):
            return PageOptions(lan=False, port=None)
        return asked_for


def prepare_config(path: Path) -> PreparedConfig:
    config = load_config(path)
    login = None
    if config.mqtt:
        login = parse_login(
            config.mqtt, path_in_config(path, config.password_file), path_in_config(path, config.ca_file)
        )
    store = store_path(path_in_config(path, config.store))
    tables = tuple(_prepare_table(path, table, store) for table in config.table)
    if login and login.ca_file:
        tls_context(login)  # This raises an error if the file cannot be used.
    return PreparedConfig(path, config, store, login, tables)


async def serve(prepared: PreparedConfig, page: PageOptions | None, clock: Clock, *, as_json: bool) -> None:
    """Referee every table until the task is cancelled."""
    config = prepared.config
    async with Runtime(clock) as runtime:
        writer = runtime.writer_for(prepared.store)
        last_games = _reserve_tables(writer, prepared)
        caretaker = Caretaker(clock)
        mqtt = None
        if prepared.login:
            mqtt = MqttLink(prepared.login, writer.host_name(min(prepared.table_names)), clock, caretaker.note_broker)
        links = runtime.open_links(config.ports, mqtt, config.max_rate, on_port_trouble=caretaker.note_port)
        runners = []
        for table in prepared.tables:
            runner = _open_table(runtime, table, writer, last_games.get(table.name), as_json, has_page=bool(page))
            runners.append(runner)
            caretaker.add(runner, wants_board=bool(table.config.boards))
            for board_id in table.config.board_ids:
                links.add(runner.add_board(check_board_id(board_id)))
            if table.config.takes_any_board:
                links.await_any_board(runner)
        runtime.await_store(writer, may_resume=True)
        if mqtt:
            _publish(mqtt, runners, prepared)
        _log.info("Serving %s. Games are kept in %s.", ", ".join(prepared.table_names), writer.path)
        await runtime.open_page(page, prepared.store)
        avoid_pauses()
        await runtime.run(caretaker.run(mqtt))


def _prepare_table(config_path: Path, table: TableConfig, store: Path) -> PreparedTable:
    with errors_in_file(config_path):
        plugin = load_plugin(table.game or DEFAULT_GAME)
    name = check_table_name(table.name)
    settings = SettingsFile(store, name)
    style = table.style().recalling(settings.memory)
    if (voice_file := path_in_config(config_path, table.engine)) and os.path.isfile(voice_file):
        style.engine = str(voice_file)
    game, narrator = plugin.open_game(plugin.profile(path_in_config(config_path, table.profile)), None, style)
    if table.voice and table.engine != "auto":
        engine_for(style)  # This raises an error if the engine cannot be loaded.
    return PreparedTable(name, table, settings, game, narrator)


def _reserve_tables(writer: StoreWriter, prepared: PreparedConfig) -> dict[str, SavedGame | None]:
    """Reserve every table, and return how each last stood. If the store fails, the writer is held.

    A file that is no store stops the daemon, unless that would leave a room in silence.
    """
    try:
        writer.open()
        for name in prepared.table_names:
            if not writer.reserve(name):
                raise SilkrefError(f"Another Silkref has the table {name} in {writer.path}. Stop it, or rename one.")
        return {name: writer.store.last_at(name) for name in prepared.table_names}
    except StoreError as error:
        if error.is_in_contents and not any(table.voice for table in prepared.config.table):
            raise
        writer.held_by = error
        return {}


def _open_table(
    runtime: Runtime,
    table: PreparedTable,
    writer: StoreWriter,
    last: SavedGame | None,
    as_json: bool,
    *,
    has_page: bool,
) -> TableRunner:
    name = table.name
    is_resumed, notice = resume(table.game, last)
    runner = runtime.open_table(name, table.game, table.narrator, writer, is_resumed=is_resumed, may_quit=False)
    # Without a voice or a page, only programs can hear a table.
    runner.table.style.hosted = not as_json and bool(table.config.voice or has_page)
    runner.subscribe(partial(json_output, table=name) if as_json else partial(_log_event, name))
    voice = give_speaker(runtime, runner, table.config.sound_device) if table.config.voice else None
    if table.config.listen:
        give_hearing(runtime, runner, voice, table.config.microphone)
    keep_settings(runner, table.settings)
    if notice:
        runner.handle(notice)
    return runner


def _publish(mqtt: MqttLink, runners: list[TableRunner], prepared: PreparedConfig) -> None:
    """Put the tables on MQTT, and clear those that this config had in an earlier run."""
    owner = local_id(prepared.path, "serve")
    clear_removed_tables(mqtt, owner, prepared.table_names)
    for runner in runners:
        moments = runner.table.game.moments
        runner.subscribe(Publisher(mqtt, runner.name, moments, owner=owner, discovery=prepared.config.home_assistant))


def _log_event(table: str, event: Event, words: str) -> None:
    if isinstance(event, Notice | Greeting | GameBegun | GameResumed | GameWon):
        _log.info("%s: %s", table, words)
