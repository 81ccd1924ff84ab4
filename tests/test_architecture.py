"""The layers import only downwards, each game stays in its package, and docs/architecture.md names what exists."""

import ast
import re
import sys

import pytest

from silkref.games import BUILT_IN_GAMES
from tests.support import ROOT

HOST = ROOT / "host/silkref"
FIRMWARE = ROOT / "firmware/silkref_firmware"
GUIDE = (ROOT / "docs/architecture.md").read_text("utf-8")

# From the bottom up. Each may import those before it.
LAYERS = [
    "languages",
    "core",
    "formats",
    "plugin",
    "games",
    "links",
    "storage",
    "outputs",
    "listening",
    "runtime",
    "bringup",
    "sim",
    "cli",
    "__main__",
]
GAMES = [name.replace("-", "_") for name in BUILT_IN_GAMES]
BELOW_THE_GAMES = {"languages", "core", "formats", "plugin"}
# These parts of a game extend the shared layer of the same name. A table at play imports none of them.
TOOLS = {"bringup", "sim", "cli"}
INPUT_AND_OUTPUT = {"asyncio", "os", "serial", "socket", "sqlite3", "subprocess", "threading", "time"}
STAGES = ["rules", "sensing", "inference", "referee"]


def imports_in(node):
    """Yield the dotted name of all that a module imports when it runs, which leaves out `if TYPE_CHECKING`."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Import):
            yield from (alias.name for alias in child.names)
        elif isinstance(child, ast.ImportFrom):
            yield from (f"{child.module}.{alias.name}" for alias in child.names)
        elif not (isinstance(child, ast.If) and ast.unparse(child.test) == "TYPE_CHECKING"):
            yield from imports_in(child)


def imports_of(paths):
    return {(path, name) for path in paths for name in imports_in(ast.parse(path.read_text("utf-8")))}


def imports_from(package, paths):
    """Return each import from a package, as the importing file and the part of the package that it names."""
    prefix = f"{package}."
    return {(path, name[len(prefix) :].split(".")[0]) for path, name in imports_of(paths) if name.startswith(prefix)}


def files_of(part):
    files = [*(HOST / part).rglob("*.py"), *HOST.glob(f"{part}.py")]
    assert files
    return files


def files_at_play(game):
    return [path for path in files_of(game) if path.relative_to(HOST / game).with_suffix("").parts[0] not in TOOLS]


def test_everything_at_the_top_is_a_layer_or_a_game():
    found = {path.stem for path in HOST.glob("*.py")} | {path.parent.name for path in HOST.glob("*/__init__.py")}
    assert found == {"__init__", *LAYERS, *GAMES}


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_those_below_it(layer):
    allowed = {"__version__", *LAYERS[: LAYERS.index(layer) + 1]}
    assert not [(path, part) for path, part in imports_from("silkref", files_of(layer)) if part not in allowed]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_at_play_imports_only_the_lowest_layers(game):
    assert {part for _, part in imports_from("silkref", files_at_play(game))} <= {game, *BELOW_THE_GAMES}
    assert {path.name for path, part in imports_from(f"silkref.{game}", files_at_play(game)) if part in TOOLS} == {
        "plugin.py"
    }


@pytest.mark.parametrize("game", GAMES)
def test_a_game_at_play_and_the_core_know_no_clock_port_or_thread(game):
    found = {name.split(".")[0] for _, name in imports_of([*files_at_play(game), *files_of("core")])}
    assert not found & INPUT_AND_OUTPUT


@pytest.mark.parametrize("stage", STAGES[:-1])
def test_a_stage_of_the_referee_knows_no_later_one(stage):
    found = {part for _, part in imports_from("silkref.spinderella", files_of(f"spinderella/{stage}"))}
    assert not found & set(STAGES[STAGES.index(stage) + 1 :])


@pytest.mark.parametrize("game", GAMES)
def test_only_the_registry_and_the_language_files_name_a_game(game):
    name = re.compile(game.replace("_", "."), re.IGNORECASE)
    outside = [path for path in HOST.rglob("*.*") if path.suffix != ".pyc" and not path.is_relative_to(HOST / game)]
    naming = {path.name for path in outside if path.suffix != ".ftl" and name.search(path.read_text("utf-8"))}
    assert naming == {"games.py"}


@pytest.mark.parametrize(
    ("folder", "own"), [("protocol", set()), ("firmware", {"silkref_firmware", "silkref_protocol"})]
)
def test_the_board_knows_no_host(folder, own):
    found = {name.split(".")[0] for _, name in imports_of((ROOT / folder).rglob("*.py"))}
    assert found - sys.stdlib_module_names - {"machine", "micropython", "network"} == own


def names_defined_in(path):
    """Return a file's functions, classes and constants, and each method or field as `Class.name`."""

    def defined(body):
        for node in body:
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                yield node.name
            elif isinstance(node, ast.Assign):
                yield from map(ast.unparse, node.targets)
            elif isinstance(node, ast.AnnAssign):
                yield ast.unparse(node.target)
            elif isinstance(node, ast.ClassDef):
                yield node.name
                yield from (f"{node.name}.{member}" for member in defined(node.body))

    return set(defined(ast.parse(path.read_text("utf-8")).body))


def test_each_function_on_the_path_of_a_step_is_in_the_file_that_the_guide_gives():
    section = GUIDE.split("## One step")[1].split("\n## ")[0]
    rows = re.findall(r"^\| \[[^]]*\]\(([^)]*)\) \|(.*)\|$", section, re.MULTILINE)
    assert len(rows) > 20
    for target, text in rows:
        names = set(re.findall(r"`([\w.]+)`", text))
        assert names
        assert names <= names_defined_in(ROOT / "docs" / target), target


@pytest.mark.parametrize("page", ["architecture.md", "adding-a-game.md"])
def test_every_class_function_and_constant_that_a_guide_names_exists(page):
    sources = [*HOST.rglob("*.py"), *FIRMWARE.rglob("*.py"), *(ROOT / "tests").glob("*.py")]
    defined = {name for path in sources for name in names_defined_in(path)}
    # A name in code type counts if it has a capital or an underscore, and is neither a file nor a path.
    quoted = re.findall(r"`([\w.]+)`", (ROOT / "docs" / page).read_text("utf-8"))
    names = {name for name in quoted if re.search("[A-Z_]", name) and not re.search(r"\.(py|md|toml)$", name)}
    assert names
    assert not names - defined
