"""What players can ask for at a table of Spider Springs, and how a typed line is read as one of those commands."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from silkref.core.commands import Command, StartNewGame, Undo
from silkref.core.errors import Unreadable, unknown
from silkref.core.table import TABLE_WORDS
from silkref.core.text import check_name
from silkref.formats.record import check_common_header, split_header
from silkref.spider_springs.rules.actions import AnyAction, Cataclysms, Copter, Count, Submarine, Transfer
from silkref.spider_springs.rules.notation import EXAMPLES, parse_action, parse_player, parse_players
from silkref.spider_springs.rules.profile import Profile
from silkref.spider_springs.rules.record import GAME, HEADERS, NEWEST_FORMAT, format_players
from silkref.spider_springs.rules.words import words_of


class Question(StrEnum):
    """What players can ask about a game that is under way."""

    NOW = "now"  # What do I do now?
    WHERE = "where"  # Where are the spiders and eggs?
    SCORE = "score"  # What does everyone have?
    SCAR = "scar"  # How soon does the game end?


class Rule(StrEnum):
    """A rule that can be explained. Its explanation is the phrase `springs-rule-NAME`."""

    TURN = "turn"
    SPIDERS = "spiders"
    UNSTABLE = "unstable"
    CREVASSE = "crevasse"
    LAUNCHER = "launcher"
    REFILL = "refill"
    EGGS = "eggs"
    ROLLING = "rolling"
    STEALING = "stealing"
    CAVES = "caves"
    BRIDGE = "bridge"
    CATACLYSMS = "cataclysms"
    LEAVING = "leaving"
    SUBMARINE = "submarine"
    SCORING = "scoring"


# Setting up


@dataclass(frozen=True)
class SetPlayerCount(Command):
    """Begin a game for this many players, who keep the names that their seats have."""

    count: int

    def __str__(self) -> str:
        return f"players: {self.count}"


@dataclass(frozen=True)
class SetPlayers(Command):
    """Begin a game for players with these names, in turn order."""

    names: tuple[str, ...]

    def __str__(self) -> str:
        return f"players: {format_players(self.names)}"


@dataclass(frozen=True)
class NamePlayer(Command):
    """Give one player a name, at any time."""

    player: str
    name: str

    def __str__(self) -> str:
        return f"name {self.player} {self.name}"


@dataclass(frozen=True)
class SkipHeader(Command):
    """Do nothing. It stands for a header such as `date:`, so that a whole record can be typed at a table."""

    key: str
    value: str

    def __str__(self) -> str:
        return f"{self.key}: {self.value}"


@dataclass(frozen=True)
class SetCounting(Command):
    """Say whether Silkref is to keep count of the spiders and eggs."""

    counting: bool

    def __str__(self) -> str:
        return "counting on" if self.counting else "counting off"


@dataclass(frozen=True)
class TickStep(Command):
    """Tick off the current step of the checklist."""

    def __str__(self) -> str:
        return "done"


@dataclass(frozen=True)
class SkipChecklist(Command):
    """Skip the rest of the setup."""

    def __str__(self) -> str:
        return "skip"


# Playing


@dataclass(frozen=True)
class Play(Command):
    """Enter an action that has happened on the island."""

    action: AnyAction

    @property
    def is_drastic(self) -> bool:
        return isinstance(self.action, Count | Transfer | Cataclysms | Copter | Submarine)

    def __str__(self) -> str:
        return str(self.action)


@dataclass(frozen=True)
class RollCaveDie(Command):
    """Have Silkref roll the cave die, for players who have none."""

    def __str__(self) -> str:
        return "cave"


@dataclass(frozen=True)
class Redo(Command):
    """Play the action again that was last taken back."""

    def __str__(self) -> str:
        return "redo"


# Asking


@dataclass(frozen=True)
class Ask(Command):
    """Ask a question about the game."""

    question: Question

    is_harmless = True

    def __str__(self) -> str:
        return self.question.value


@dataclass(frozen=True)
class ExplainRule(Command):
    """Ask for one rule."""

    rule: Rule

    is_harmless = True

    def __str__(self) -> str:
        return f"rule {self.rule}"


@dataclass(frozen=True)
class Help(Command):
    """Ask how the buttons work, and perhaps also what can be typed."""

    with_typing: bool

    is_harmless = True

    def __str__(self) -> str:
        return "help" if self.with_typing else "buttons"


PhaseCommand = SetCounting | TickStep | SkipChecklist | Play | RollCaveDie | Redo | Ask | Undo
"""The commands that mean one thing during the setup, and another once the game has begun."""
SpringsCommand = (
    PhaseCommand | SetPlayerCount | SetPlayers | NamePlayer | SkipHeader | ExplainRule | Help | StartNewGame
)

NO_PLAYERS_YET = 'First say who plays, as in "players: 3", or with their names.'

_FIXED_COMMANDS: tuple[SpringsCommand, ...] = (
    *map(Ask, Question),
    SetCounting(counting=True),
    SetCounting(counting=False),
    TickStep(),
    SkipChecklist(),
    Help(with_typing=True),
    Help(with_typing=False),
    Undo(),
    Redo(),
    StartNewGame(),
)
_FIXED_LINES = {str(command): command for command in _FIXED_COMMANDS}
_FIRST_WORDS = {*EXAMPLES, *TABLE_WORDS, *(line.split()[0] for line in _FIXED_LINES), "rule", "name"}


def parse_command(text: str, profile: Profile, names: Sequence[str], *, has_begun: bool) -> SpringsCommand:
    """Read a typed line, or raise Unreadable. There are no `names` until the players have said who plays."""
    words = words_of(text)
    first_word = words[0] if words else text
    if first_word == "name":
        return _parse_name(text)
    if header := split_header(text, HEADERS):
        return _parse_header(*header)
    if first_word == "seat":
        raise Unreadable('This game has no sides and no computer players. Name the players instead: "p1 Ada".')
    if first_word not in _FIRST_WORDS:
        raise unknown("word", first_word, _FIRST_WORDS, 'Type "help" for the words I know.')
    if first_word == "rule":
        return _parse_rule(" ".join(words[1:]))
    if command := _FIXED_LINES.get(" ".join(words)):
        return command
    if len(words) > 1 and first_word not in EXAMPLES:
        raise Unreadable(f'Type "{first_word}" on its own.')
    if words == ["cave"] and has_begun:
        return RollCaveDie()
    if not names:
        raise Unreadable(NO_PLAYERS_YET)
    return Play(parse_action(text, profile, names))


def _parse_name(text: str) -> NamePlayer:
    """Read a line such as "name p1 Zoë". Without the name, it takes the player's name away."""
    words = text.split(maxsplit=2)
    player = words[1] if len(words) > 1 else ""
    name = words[2] if len(words) > 2 else ""
    return NamePlayer(parse_player(player.lower().rstrip(",:")), check_name(name.replace(";", " ")))


def _parse_header(key: str, value: str) -> SetPlayerCount | SetPlayers | SkipHeader:
    check_common_header(key, value, GAME, NEWEST_FORMAT)
    if key != "players":
        return SkipHeader(key, value)
    names = parse_players(value)
    return SetPlayerCount(len(names)) if value.isdecimal() else SetPlayers(tuple(names))


def _parse_rule(name: str) -> ExplainRule:
    try:
        return ExplainRule(Rule(name))
    except ValueError:
        raise unknown("rule", name, Rule) from None
