"""What players can ask of a game of Spinderella. `parser.py` reads these from typed lines."""

from dataclasses import dataclass
from enum import StrEnum, auto

from silkref.core.commands import Command, Skip, StartNewGame, Undo
from silkref.spinderella.lessons import Lesson
from silkref.spinderella.rules.actions import Action, Arrange, Roll, Swap
from silkref.spinderella.rules.dice import Face
from silkref.spinderella.rules.web import Brother, Dot
from silkref.spinderella.seats import SeatOption


class Question(StrEnum):
    """What players can ask during a game, in the order in which the Ask button offers it."""

    OPTIONS = auto()
    HINT = auto()
    TURN = auto()
    ANTS = auto()
    SPIDERS = auto()
    TRACK = auto()
    DANGER = auto()
    LAST = auto()
    STANDINGS = auto()
    WHY = auto()


class Remedy(StrEnum):
    """A way of putting something right that takes only one word."""

    STAND = auto()  # Let the last foul stand.
    REDO = auto()
    STUCK = auto()  # An ant has stuck to Spinderella.
    FALLEN = auto()  # Spinderella has fallen.
    REBUILD = auto()  # Set the whole board up again.
    DONE = auto()  # What the referee asked for has been done.


@dataclass(frozen=True)
class Play(Command):
    """Play an action. During the setup, a step or a bark move says where that piece stands."""

    action: Action

    @property
    def is_drastic(self) -> bool:
        return isinstance(self.action, Arrange | Swap)

    def __str__(self) -> str:
        return str(self.action)


@dataclass(frozen=True)
class MoveSpiders(Command):
    """Play the steps that bring the brothers to these dots. One who is not named stays where he is."""

    peter: Dot | None = None
    parker: Dot | None = None

    def __str__(self) -> str:
        ends = {"peter": self.peter, "parker": self.parker}
        return "spiders " + ", ".join(f"{brother} {dot}" for brother, dot in ends.items() if dot)


@dataclass(frozen=True)
class RollForUs(Command):
    """Roll the referee's own dice."""

    def __str__(self) -> str:
        return "roll"


@dataclass(frozen=True)
class CorrectRoll(Command):
    """Replace the last roll, which was misread."""

    roll: Roll

    def __str__(self) -> str:
        return f"correct {self.roll}"


@dataclass(frozen=True)
class Guide(Command):
    """Lead the hands through these actions, or through a good move of the spiders if there are none."""

    route: tuple[Action, ...] = ()

    def __str__(self) -> str:
        return f"guide {', '.join(map(str, self.route))}".strip()


@dataclass(frozen=True)
class Reply(Command):
    """Take one of the answers that the referee's question offers, counting from 1."""

    number: int

    def __str__(self) -> str:
        return f"answer {self.number}"


@dataclass(frozen=True)
class Ask(Command):
    """Ask a question about the game."""

    question: Question

    is_harmless = True

    def __str__(self) -> str:
        return self.question.value


@dataclass(frozen=True)
class AskRule(Command):
    """Ask for one rule."""

    rule: Lesson

    is_harmless = True

    def __str__(self) -> str:
        return f"rule {self.rule}"


@dataclass(frozen=True)
class AskSpace(Command):
    """Ask what is on one space."""

    space: int

    is_harmless = True

    def __str__(self) -> str:
        return f"space {self.space}"


@dataclass(frozen=True)
class AskAnt(Command):
    """Ask where one ant is. A player's ants are counted from 1, beginning with the one that is furthest ahead."""

    colour: str
    number: int

    is_harmless = True

    def __str__(self) -> str:
        return f"where {self.colour} {self.number}"


@dataclass(frozen=True)
class AskBrother(Command):
    """Ask where one brother is."""

    brother: Brother

    is_harmless = True

    def __str__(self) -> str:
        return f"where {self.brother}"


@dataclass(frozen=True)
class AskForTip(Command):
    """Ask for one move of the game so far that could have been better."""

    def __str__(self) -> str:
        return "tip"


@dataclass(frozen=True)
class PutRight(Command):
    """Use one of the remedies."""

    remedy: Remedy

    is_drastic = True

    def __str__(self) -> str:
        return self.remedy.value


@dataclass(frozen=True)
class Help(Command):
    """Explain the buttons, and the typed words too if there is a keyboard."""

    typed: bool

    is_harmless = True

    def __str__(self) -> str:
        return "help" if self.typed else "buttons"


@dataclass(frozen=True)
class SetGentle(Command):
    """Switch gentle mode, in which fouls are only remarked on."""

    gentle: bool

    def __str__(self) -> str:
        return "gentle on" if self.gentle else "gentle off"


@dataclass(frozen=True)
class SetSeat(Command):
    """Say where a player sits, whether they are guided, or whether the computer plays their colour."""

    colour: str
    options: tuple[SeatOption, ...]

    def __str__(self) -> str:
        return " ".join(["seat", self.colour, *self.options])


@dataclass(frozen=True)
class SetName(Command):
    """Name one player."""

    colour: str
    name: str

    def __str__(self) -> str:
        return f"name {self.colour} {self.name}"


@dataclass(frozen=True)
class SetNames(Command):
    """Name all the players, in turn order."""

    names: tuple[str, ...]

    def __str__(self) -> str:
        return f"names: {','.join(self.names)}"


@dataclass(frozen=True)
class SetPlayers(Command):
    """Say which colours play, in turn order."""

    players: tuple[str, ...]

    def __str__(self) -> str:
        return f"players: {', '.join(self.players)}"


@dataclass(frozen=True)
class SetPieces(Command):
    """Say where all three pieces start."""

    bark: int
    peter: Dot
    parker: Dot

    def __str__(self) -> str:
        return f"setup: bark {self.bark}, peter {self.peter}, parker {self.parker}"


@dataclass(frozen=True)
class OtherHeader(Command):
    """A header of a record that fits this table and sets nothing, such as its date."""

    key: str
    value: str

    def __str__(self) -> str:
        return f"{self.key}: {self.value}"


@dataclass(frozen=True)
class ChooseTrack(Command):
    """Play on one of the tracks that the table knows."""

    name: str

    def __str__(self) -> str:
        return f"track {self.name}"


@dataclass(frozen=True)
class TeachTrack(Command):
    """Begin to teach the short track, space by space."""

    is_drastic = True

    def __str__(self) -> str:
        return "track teach"


@dataclass(frozen=True)
class AddSpace(Command):
    """Say which dot is above the next space of the track that is being taught."""

    dot: Dot

    def __str__(self) -> str:
        return f"track add {self.dot}"


@dataclass(frozen=True)
class SetDie(Command):
    """Say what is printed on the six faces of a die."""

    die: str
    faces: tuple[Face, ...]

    def __str__(self) -> str:
        return " ".join(["dice", self.die, *map(str, self.faces)])


@dataclass(frozen=True)
class SetMode(Command):
    """Choose between following every move, and only rolling and keeping the turns."""

    only_turns: bool

    def __str__(self) -> str:
        return "mode turns" if self.only_turns else "mode referee"


@dataclass(frozen=True)
class DeclareWinner(Command):
    """End a game in which only the turns are kept."""

    colour: str

    is_drastic = True

    def __str__(self) -> str:
        return f"winner {self.colour}"


@dataclass(frozen=True)
class BeginLessons(Command):
    """Hear the story, and play the practice game."""

    is_drastic = True

    def __str__(self) -> str:
        return "lessons"


HeaderCommand = SetPlayers | SetPieces | OtherHeader
PositionQuestion = Ask | AskSpace | AskAnt | AskBrother
PlayCommand = Play | MoveSpiders | RollForUs | CorrectRoll | Guide | Reply | PutRight | AskForTip | PositionQuestion
HouseCommand = ChooseTrack | SetDie | SetMode
PreparationCommand = HeaderCommand | TeachTrack | BeginLessons | AddSpace | DeclareWinner | Skip
SeatCommand = SetSeat | SetName | SetNames
SpinderellaCommand = (
    PlayCommand | HouseCommand | PreparationCommand | SeatCommand | AskRule | Help | SetGentle | Undo | StartNewGame
)
