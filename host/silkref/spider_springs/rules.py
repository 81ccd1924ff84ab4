"""The rules: what each action does, and why one is impossible. docs/spider-springs.md has our rulings."""

from dataclasses import replace
from typing import Any

from silkref.spider_springs import actions as a
from silkref.spider_springs import sheet
from silkref.spider_springs.actions import PLAYERS, Action, Prize, Thing
from silkref.spider_springs.position import Position, Reminder
from silkref.spider_springs.profile import Profile
from silkref.spider_springs.scoring import TooMany, check
from silkref.spider_springs.stock import LAUNCHER_LOAD

THINGS: dict[Prize, Thing] = {"egg": "eggs", "large-egg": "large-egg", "spider": "spiders"}

_ON_FOOT = (a.Steady, a.Move, a.Eggs, a.Hop, a.Cave, a.Helipad, a.Copter, a.Submarine)
_CAN_WAIT = (*_ON_FOOT, a.End, a.Spiders, a.Feed)  # until the launcher and the crevasse have been seen to
_COUNTS = (a.Spiders, a.Eggs, a.Lost, a.Crevasse, a.Landed, a.Placed, a.Feed, a.Spill, a.Count, a.Uncounted)


class IllegalAction(Exception):
    """`code` names the rule, and `facts` are what a sentence about it needs."""

    def __init__(self, code: str, **facts: Any) -> None:
        super().__init__(code)
        self.code, self.facts = code, facts


def new_game(profile: Profile, players: int) -> Position:
    if not 2 <= players <= len(PLAYERS):
        raise ValueError(f"The game is for 2 to {len(PLAYERS)} players.")
    return Position(profile, PLAYERS[:players])


def due(position: Position) -> str:
    if position.has_ended:
        return "tally" if sheet.next_question(position) else "nothing"
    if position.counting and position.launcher == "fired":
        return "landing"
    if position.counting and position.stock["spiders", "crevasse"]:
        return "crevasse"
    return "turn" if position.launcher == "set" else "reset"


def apply(position: Position, action: Action) -> Position:
    """Raises IllegalAction."""
    _check_moment(position, action)
    after = _play(replace(position, is_fresh=position.is_fresh and isinstance(action, a.Uncounted)), action)
    if not after.arrivals and after.fireballs < after.profile.fireballs_for_copter:
        return replace(after, last_turn=None)  # so a correction of the Scar can send the Hello-copter away
    if after.last_turn is None:
        return replace(after, last_turn=after.turns + after.profile.last_turns * len(after.players))
    return after


def is_legal(position: Position, action: Action) -> bool:
    try:
        apply(position, action)
    except IllegalAction:
        return False
    return True


def _check_moment(position: Position, action: Action) -> None:
    tallied = (player for player, *_ in getattr(action, "items", ()))
    for player in getattr(action, "player", ""), getattr(action, "place", ""), *tallied:
        if player in PLAYERS and player not in position.players:
            raise IllegalAction("no-such-player", count=len(position.players))
    is_last_sweep = position.has_ended and isinstance(action, a.Spiders) and action.moment == "end" and action.player
    if position.has_ended != isinstance(action, a.Tally) and not (isinstance(action, a.Count) or is_last_sweep):
        raise IllegalAction("game-over" if position.has_ended else "not-over")
    if isinstance(action, _COUNTS) and not position.counting:
        raise IllegalAction("not-counting")
    if isinstance(action, _CAN_WAIT) and not is_last_sweep and (owed := due(position)) != "turn":
        raise IllegalAction(f"{owed}-first")
    if isinstance(action, _ON_FOOT):
        _on_the_island(position, "")


def _play(position: Position, action: Action) -> Position:
    me, stock = position.player, position.stock
    match action:
        case a.End():
            return _end_turn(position)
        case a.Steady() | a.Move():
            return replace(position, is_steady=isinstance(action, a.Steady))
        case a.Spiders():
            return _take_spiders(position, action)
        case a.Eggs(count, eggs):
            return _moved(position, eggs, count, "island", me)
        case a.Lost(thing, count):
            return _moved(position, thing, count, "island", "maw")
        case a.Crevasse(count):
            return _moved(position, "spiders", count, "island", "crevasse")
        case a.Placed():
            return _moved(position, "spiders", stock["spiders", "crevasse"] or 1, "crevasse", "island")
        case a.Launch() | a.Landed() | a.Reset():
            return _launcher(position, action)
        case a.Feed(count):
            return replace(position, stock=stock.refilled("vul-kar", count))
        case a.Spill(count):
            return _moved(position, "spiders", count, "vul-kar", "island")
        case a.Hop(player, prize):
            heart = me if position.heart == player else position.heart
            return replace(_rob(position, player, prize, ("egg", "large-egg"), may_be_me=False), heart=heart)
        case a.Knock(player, prize):
            robbed = _rob(position, player, prize, ("treasure", "egg", "large-egg"), may_be_me=prize == "nothing")
            return _remind(robbed, player, "knocked")
        case a.Fallen(player):
            return _remind(position, _on_the_island(position, player), "fallen")
        case a.Cave(number) if number not in position.profile.cave_die:
            raise IllegalAction("bad-roll", faces=sorted({*position.profile.cave_die}))
        case a.Heart(player) if position.heart == (player or me):
            raise IllegalAction("has-heart", player=position.heart)
        case a.Heart(player):
            return replace(position, heart=_on_the_island(position, player))
        case a.Unclaimed():
            return replace(position, heart="")
        case a.Cataclysm():
            return replace(position, cataclysms=position.cataclysms + 1)
        case a.Cataclysms(count):
            return replace(position, cataclysms=count)
        case a.Helipad():
            return _arrive(position)
        case a.Copter() | a.Submarine():
            return _leave(position, action)
        case a.Count():
            return _correct(position, action)
        case a.Uncounted():
            return replace(position, counting=False)
        case a.Tally():
            return _tally(position, action)
    return position


def _on_the_island(position: Position, player: str) -> str:
    if (player := player or position.player) in position.aboard:
        raise IllegalAction("has-left", player=player)
    return player


def _moved(position: Position, thing: Thing, count: int, source: str, target: str) -> Position:
    if not position.counting:
        return position
    if not 0 <= count <= position.stock[thing, source]:
        raise IllegalAction("not-there", thing=thing, place=source, count=position.stock[thing, source])
    return replace(position, stock=position.stock.moved(thing, count, source, target))


def _end_turn(position: Position) -> Position:
    last_turn = position.turns if len(position.aboard) == len(position.players) else position.last_turn
    after = replace(position, turns=position.turns + 1, last_turn=last_turn, is_fresh=True, is_steady=False)
    own = {each for each in after.reminders if each[0] == after.player}
    began = frozenset(reminder for _, reminder in own if after.player not in after.aboard)
    return replace(after, reminders=after.reminders - own, began=began)


def _remind(position: Position, player: str, reminder: Reminder) -> Position:
    return replace(position, reminders=position.reminders | {(player, reminder)})


def _take_spiders(position: Position, action: a.Spiders) -> Position:
    player = _on_the_island(position, action.player)
    if player != position.player and action.moment != "end":
        raise IllegalAction("not-on-turn", player=player)
    if position.is_steady and action.moment == "move":
        raise IllegalAction("steady")
    return _moved(position, "spiders", action.count, "island", player)


def _launcher(position: Position, action: a.Launch | a.Landed | a.Reset) -> Position:
    stock, owed = position.stock, due(position)
    match action:
        case a.Launch() if position.launcher == "set":
            count = stock["spiders", "launcher"]
            stock = stock.moved("spiders", count, "launcher", "island")
            return replace(position, stock=stock, launched=count, launcher="fired" if count else "spent")
        case a.Landed(crevasse, off) if owed == "landing":
            if crevasse + off > position.launched:
                raise IllegalAction("too-many-landed", count=position.launched)
            position = _moved(
                _moved(position, "spiders", crevasse, "island", "crevasse"), "spiders", off, "island", "maw"
            )
            return replace(position, launcher="spent")
        case a.Reset() if owed == "reset":
            return replace(position, stock=stock.refilled("launcher", stock.launcher_room), launcher="set")
    raise IllegalAction("not-fired" if position.launcher == "set" else f"{owed}-first")


def _rob(position: Position, victim: str, prize: Prize, prizes: tuple[Prize, ...], *, may_be_me: bool) -> Position:
    if _on_the_island(position, victim) == position.player and not may_be_me:
        raise IllegalAction("yourself")
    if prize not in (*prizes, "nothing"):
        raise IllegalAction("no-treasure" if prize == "spider" else "only-eggs")
    return _moved(position, THINGS[prize], 1, victim, position.player) if prize in THINGS else position


def _arrive(position: Position) -> Position:
    return replace(position, arrivals=tuple(dict.fromkeys((*position.arrivals, position.player))))


def _leave(position: Position, action: a.Copter | a.Submarine) -> Position:
    """The Maw's other treasures are not counted, so the player is believed about those."""
    me, stock, prize = position.player, position.stock, action.prize
    if position.last_turn is None:
        raise IllegalAction("not-arrived")
    if isinstance(action, a.Submarine) and prize != "nothing":
        raise IllegalAction("submarine")
    if isinstance(action, a.Copter) and position.counting:
        has_eggs = stock["eggs", "maw"] + stock["large-egg", "maw"]
        if prize == "spider" and has_eggs:
            raise IllegalAction("treasure-first")
        if prize == "nothing" and not has_eggs and stock["spiders", "maw"]:
            raise IllegalAction("must-take-spider")
    position = _moved(position, THINGS[prize], 1, "maw", me) if prize in THINGS else position
    return replace(_arrive(position), aboard=(*position.aboard, me))


def _correct(position: Position, action: a.Count) -> Position:
    """The difference comes from, or goes to, the island, which is hardest to count. The Maw is next."""
    stock, thing, place = position.stock, action.thing, action.place
    if thing != "spiders" and place in ("launcher", "vul-kar", "crevasse"):
        raise IllegalAction("no-place-for-eggs")
    if place == "launcher" and action.count > LAUNCHER_LOAD:
        raise IllegalAction("launcher-full", count=LAUNCHER_LOAD)
    if thing == "large-egg":
        return _moved(position, thing, 1, stock.large_egg, place)
    spare = [each for each in ("island", "maw") if each != place]
    stock, missing = stock.moved(thing, stock[thing, place], place, spare[0]), action.count
    for source in spare:
        taken = min(missing, stock[thing, source])
        stock, missing = stock.moved(thing, taken, source, place), missing - taken
    if missing:
        raise IllegalAction("too-many", thing=thing, count=action.count - missing)
    return replace(position, stock=stock)


def _tally(position: Position, action: a.Tally) -> Position:
    after = replace(position, told=(*position.told, *action.items))
    try:
        check(sheet.told(after))
    except TooMany as error:
        raise IllegalAction("not-in-the-box", thing=error.item, count=error.count) from None
    return after
