"""A child who plays by voice. She says a thing until the referee has it, and takes back whatever it got wrong."""

from dataclasses import replace
from unittest.mock import patch

from silkref.core.choices import Choice
from silkref.core.serialise import to_json
from silkref.core.spoken import AskedBack
from silkref.sim.hands import SETTLE_MS
from silkref.sim.in_memory import InMemory
from silkref.sim.trial import Conditions
from silkref.spinderella import built_in_profile, new_game
from silkref.spinderella.rules.actions import Ant
from silkref.spinderella.rules.arrangement import same_table
from silkref.spinderella.rules.notation import parse_action
from silkref.spinderella.sim.plans import Plan, random_action
from silkref.spinderella.sim.rim_copy import draw_copy
from silkref.spinderella.sim.trial.game import family_style, open_table, plan_game
from tests.listening.intents import BY_HAND, move_intents, roll_intent
from tests.listening.parlour import Parlour

NAMES = {"en": "Referee", "de": "Schiedsrichter", "fr": "Arbitre"}
IN_A_PILE = {  # Unlike her other moves, these sentences are not held out.
    "en": ("The bottom one on {from}.", "The middle one on {from}.", "The top one on {from}."),
    "de": ("Die untere auf {from}.", "Die mittlere auf {from}.", "Die obere auf {from}."),
    "fr": ("Celle du bas sur {from}.", "Celle du milieu sur {from}.", "Celle du haut sur {from}."),
}
WAITS = 20
PATIENCE = 12  # She gives up after so many tries at one thing.


class GaveUp(Exception):
    pass


class Child:
    def __init__(self, parlour):
        self.commands = self.utterances = self.wrong_actions = 0
        self._parlour = parlour
        self._table = table = parlour.table
        self._obeyed = []  # She knows these from what is said back.
        self._ant_die = None
        obey = table.game.obey
        table.game.obey = lambda command: self._obeyed.append(str(command)) or obey(command)

    def tell(self, command):
        """Give a command that simulated players would have entered. Speaking takes none of the board's time."""
        for _ in range(WAITS):  # Her hands may be ahead of the referee.
            if self._table.prompt.due not in BY_HAND or any(_leads_to(each, command) for each in self._table.choices):
                break
            yield SETTLE_MS
        if self._table.prompt.due == "die" and not command.startswith("die"):  # A reward needs a die that she left out.
            yield from self.tell(f"die {self._ant_die}")
        self.commands += 1
        if command.startswith("roll"):
            roll = parse_action(command, built_in_profile())
            self._ant_die = roll.ant
            intent = roll_intent(roll)
            self._insist(intent.command, lambda: self._words_for(intent))
        else:
            self._insist(command, lambda: self._words_towards(command))

    def _insist(self, command, find_words):
        game = self._table.game
        for _ in range(PATIENCE):
            before = game.save()
            self._obeyed.clear()
            reaction = self._say(find_words())
            if isinstance(reaction, AskedBack):
                is_right = _leads_to(reaction.item, command)
                self._say(self._any_of("yes") if is_right else self._table.narrator.phrases("label-say-no"))
            if command in self._obeyed:
                return
            if (game.save().record, game.save().pending) != (before.record, before.pending):
                self.wrong_actions += 1
                if "undo" in self._obeyed:
                    self._insist("redo", lambda: self._table.narrator.phrases("label-redo"))
                else:
                    self._insist("undo", lambda: self._any_of("undo"))
        raise GaveUp(command)

    def _say(self, words):
        parlour = self._parlour
        self.utterances += 1
        parlour.skip_to_the_last_words()
        parlour.hear_the_referee_out()
        if not parlour.has_just_beeped:
            words = f"{NAMES[self._table.style.language]}, {words}"
        return parlour.say(words)

    def _words_towards(self, command):
        """Return a sentence for a move. For anything else, she says the label of the next choice on the way to it."""
        table = self._table
        if intent := next((each for each in move_intents(table.choices) if each.command == command), None):
            return self._words_for(intent)
        item = next((item for item in (*table.menu.level, *table.choices) if _leads_to(item, command)), None)
        if not item:
            raise GaveUp(command)
        while item.label.name in ("column", "another-dot"):
            item = next(each for each in item.within if _leads_to(each, command))
        if item == table.menu.current and self._parlour.rng.random() < 0.5:
            return self._any_of("yes")
        if item.label.name == "ant":  # Several of hers are in one pile.
            move = to_json(item.label)
            bottom, middle, top = IN_A_PILE[table.style.language]
            if not move["riders"]:
                return top.format(**move)
            return (bottom if move["level"] == 1 else middle).format(**move)
        return str(item.label.face) if item.label.name == "ant-die" else table.narrator.label(item)

    def _words_for(self, intent):
        return intent.words(self._parlour.sayings, self._parlour.rng)

    def _any_of(self, kind):
        return self._parlour.rng.choice(self._parlour.sayings[kind])


def _leads_to(item, command):
    if isinstance(item, Choice):
        return str(item.command) == command
    return any(_leads_to(each, command) for each in item.within)


def play_by_voice(language, seed, rng, part, **room):
    """Play a game of two on the rim kit, with sloppy hands and no button. Return the child, and why it failed."""
    scenario = plan_game(Conditions("rim", 1.0, 1.0), seed, lambda _: None)
    start = scenario.plan.start
    two = replace(scenario, plan=Plan(_with_two_players(start), actions=(), improvise=True), copy=draw_copy(seed))
    style = family_style()
    style.language = language
    table, game = open_table(two, style)
    child = Child(Parlour(table, rng, part, **room))

    def give_up(what):
        raise GaveUp(f"she had to enter {what}")

    with two.open_board() as rig, patch("silkref.spinderella.sim.agenda.random_action", _an_action_that_is_asked_for):
        players = two.seat_players(table, rig.hands)
        listener = players.listener
        listener.tell, listener.type = child.tell, give_up
        listener.choose = lambda is_wanted: _choose(child, table, is_wanted)
        wire = InMemory(rig, table.handle, fast=True)
        wire.connect()
        table.begin()
        try:
            wire.run(players.play())
        except GaveUp as error:
            return child, str(error)
    position = game.referee.position
    return child, "" if position.winners and same_table(position, players.position) else "the positions differ"


def _an_action_that_is_asked_for(position, rng):
    """The rules allow the reward before the brothers are parted, but the referee asks for it afterwards."""
    action = random_action(position, rng)
    while position.owed.apart and isinstance(action, Ant):
        action = random_action(position, rng)
    return action


def _choose(child, table, is_wanted):
    wanted = next((item for item in table.choices if isinstance(item, Choice) and is_wanted(item)), None)
    if wanted:
        yield from child.tell(str(wanted.command))
    return bool(wanted)


def _with_two_players(start):
    return new_game(start.profile, start.players[:2], bark=start.bark, peter=start.peter, parker=start.parker)
