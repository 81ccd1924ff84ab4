"""The words of a game record, which are also what players type."""

import re
from typing import TypeVar

from silkref.errors import Unreadable, quoted, unknown
from silkref.spinderella.actions import START, Action, Ant, Apart, Bark, Catch, Miss, Roll, Step
from silkref.spinderella.profile import SYMBOLS, Profile
from silkref.spinderella.rules import check_players
from silkref.spinderella.web import BROTHERS, COLUMN_WORDS, Dot

EXAMPLES = {
    "roll": "roll ant 2 5",
    "peter": "peter c3",
    "parker": "parker c3",
    "ant": "ant start, ant 5 or ant 5 level 2",
    "bark": "bark 7",
    "catch": "catch",
    "miss": "miss",
    "apart": "apart peter c3",
}

_Word = TypeVar("_Word", bound=str)
_SPOKEN_DOT = re.compile(rf"\b({'|'.join(COLUMN_WORDS)}|[a-h]) ([1-8])\b")


def words_of(line: str) -> list[str]:
    """A line's words in lower case, without its comment. "Echo 5" becomes "e5"."""
    text = " ".join(re.split(r"[\s,;]+", line.partition("#")[0].lower()))
    return _SPOKEN_DOT.sub(lambda found: found[1][0] + found[2], text).split()


def parse_action(line: str, profile: Profile) -> Action:
    """Read one action. Raises Unreadable; whether it is legal is for the rules to say."""
    match words_of(line):
        case ["roll", symbol, spider, ant]:
            return Roll(_one_of("green die face", symbol, SYMBOLS), _number(spider), _number(ant))
        case ["peter" | "parker" as brother, dot]:
            return Step(_one_of("brother", brother, BROTHERS), parse_dot(dot, profile))
        case ["ant", "start"]:
            return Ant(START)
        case ["ant", "start", "level", _]:
            raise Unreadable('Ants at the start have no level. Write "ant start".')
        case ["ant", space]:
            return Ant(parse_space(space, profile))
        case ["ant", space, "level", level]:
            return Ant(parse_space(space, profile), _number(level))
        case ["bark", space]:
            return Bark(parse_space(space, profile))
        case ["catch"]:
            return Catch()
        case ["miss"]:
            return Miss()
        case ["apart", brother, dot]:
            return Apart(_one_of("brother", brother, BROTHERS), parse_dot(dot, profile))
        case [verb, *_] as words if verb in EXAMPLES:
            raise Unreadable(f"Cannot read {quoted(' '.join(words))}. Write it like this: {EXAMPLES[verb]}.")
        case words:
            raise unknown("word", words[0] if words else "", EXAMPLES)


def parse_dot(word: str, profile: Profile) -> Dot:
    if word not in profile.dots:
        raise Unreadable(f"There is no dot {quoted(word)}. Use a1 to {profile.dots[-1]}.")
    return word


def parse_space(word: str, profile: Profile) -> int:
    if not _is_number(word) or int(word) not in profile.spaces:
        raise Unreadable(f"There is no space {quoted(word)}. Use 1 to {len(profile.track)}.")
    return int(word)


def parse_players(text: str, profile: Profile) -> tuple[str, ...]:
    players = tuple(_one_of("colour", word, profile.colours) for word in words_of(text))
    try:
        check_players(profile, players)
    except ValueError as error:
        raise Unreadable(str(error)) from None
    return players


def parse_setup(text: str, profile: Profile) -> tuple[int, Dot, Dot]:
    """The bark's space, Peter's dot and Parker's, from "bark 7, peter e5, parker b5" in any order."""
    words, pieces = words_of(text), ("bark", *BROTHERS)
    places = {_one_of("piece", piece, pieces): at for piece, at in zip(words[::2], words[1::2], strict=False)}
    if len(words) != 2 * len(pieces) or len(places) != len(pieces):
        raise Unreadable("The setup names each piece once, like this: bark 7, peter e5, parker b5.")
    peter, parker = (parse_dot(places[brother], profile) for brother in BROTHERS)
    return parse_space(places["bark"], profile), peter, parker


def _one_of(what: str, word: str, known: tuple[_Word, ...]) -> _Word:
    for candidate in known:
        if candidate == word:
            return candidate
    raise unknown(what, word, known)


def _is_number(word: str) -> bool:
    return bool(re.fullmatch(r"-?[0-9]{1,9}", word))


def _number(word: str) -> int:
    if not _is_number(word):
        raise Unreadable(f"Expected a number, not {quoted(word)}. Write it in digits.")
    return int(word)
