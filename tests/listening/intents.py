"""What a child wants at a moment of Spinderella, how she may put it, and the command that it should become."""

from typing import NamedTuple

from silkref.core.choices import Choice
from silkref.core.serialise import to_json
from silkref.spinderella.rules.dice import random_roll
from silkref.spinderella.rules.legality import legal_actions
from tests.support import Family, hosted

BY_HAND = ("steps", "spiders", "apart")
AT_ANY_TIME = ("yes", "undo", "repeat", "ants", "spiders", "turn", "hint", "standings")


class Intent(NamedTuple):
    kind: str  # It is a key of the files in sayings/.
    values: dict
    command: str

    def words(self, sayings, rng):
        return rng.choice(sayings[self.kind]).format(**self.values)


def roll_intent(roll):
    """Only the dice that matter are said."""
    spider = "?" if roll.symbol == "ant" else roll.spider
    ant = "?" if roll.symbol == "spider" else roll.ant
    return Intent(f"roll-{roll.symbol}", {"spider": spider, "ant": ant}, f"roll {roll.symbol} {spider} {ant}")


def move_intents(choices):
    """Return one for each move of an ant or the bark and each answer about a catch, but for two ants on one space."""
    intents = []
    for choice in choices:
        facts = to_json(choice.label)
        if isinstance(choice, Choice) and facts["label"] in ("ant", "bark", "catch", "miss") and not facts.get("level"):
            kind = "ant-start" if facts.get("from") == "start" else facts["label"]
            intents.append(Intent(kind, facts, str(choice.command)))
    return intents


def moments_of_play(language, rng):
    """Yield a family again and again, each time after a random legal action. It has no board."""
    family = Family(style=hosted(language))
    while True:
        players = rng.sample(["red", "blue", "yellow", "green"], rng.randint(2, 4))
        family.type("new", f"players: {', '.join(players)}", f"setup: bark {rng.randint(1, 14)}, peter b2, parker d3")
        while not family.position.winners:
            yield family
            position = family.game.referee.ahead
            actions = legal_actions(position) if position.roll else [random_roll(position.profile, rng)]
            family.type(str(rng.choice(actions)))


def draw_intent(family, rng):
    """Return something that a child may want now: most often what is due. It is None if only hands are due."""
    prompt = family.table.prompt
    if not prompt.offer or prompt.due in BY_HAND:
        return None
    if rng.random() < 0.3:
        kind = rng.choice(AT_ANY_TIME)
        return Intent(kind, {}, kind)
    if prompt.due == "roll":
        return roll_intent(random_roll(family.position.profile, rng))
    moves = move_intents(prompt.choices)
    return rng.choice(moves) if moves else None
