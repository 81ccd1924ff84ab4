"""What the referee says is due, and its answers to questions."""

from typing import Any

from silkref.events import Choice, Event, Facts, Prompt, Urgency, prompt
from silkref.spinderella.actions import Action, Ant, Apart, Bark, Catch, Miss, Step
from silkref.spinderella.facts import action_facts, due, position_facts, prey_facts
from silkref.spinderella.position import Position
from silkref.spinderella.referee.choices import (
    DICE,
    Shown,
    action_choice,
    brother_choices,
    ranked_actions,
    roll_choices,
)
from silkref.spinderella.referee.defaults import outlook
from silkref.spinderella.referee.routes import route_to_catch
from silkref.spinderella.rules import apply, is_owed

QUESTIONS = ("options", "turn", "track", "spiders", "help")


def turn_prompt(position: Position, sensors: frozenset[str], shown: Shown) -> Prompt:
    """What is owed and what is legal. `shown` is a roll, or part of one, that waits on the table."""
    assumed, ahead = outlook(position)
    assumed_facts, corrections = [], []
    for action in assumed:
        assumed_facts.append(action_facts(position, action))
        corrections += [action_choice(position, Catch())] if position.chance else []
        position = apply(position, action)
    confirmation = [Choice(facts["action"], facts["kind"], facts) for facts in assumed_facts[-1:]]

    legal = ranked_actions(ahead)
    facts = {"player": ahead.player, "due": due(ahead), "assumed": assumed_facts, **_legal_facts(ahead, legal)}
    if facts["due"] == "roll":
        choices = _roll_choices(ahead, sensors, shown)
        offer = bool(choices)
    else:
        choices = _action_choices(ahead, legal, web_sensed="web" in sensors)
        offer = bool(choices) and not choices[0].within
    return prompt(facts, choices + corrections + confirmation, offer=offer)


def repair_prompt(step: Step) -> Prompt:
    return prompt({"due": "repair", "brother": step.brother, "dot": step.dot}, [], offer=False)


def answer(position: Position, question: str) -> Event:
    ahead = outlook(position).position
    facts: dict[str, Any] = {"question": question, "due": due(ahead), "position": position_facts(ahead)}
    if question == "options":
        assumed = turn_prompt(position, frozenset(), {}).facts["assumed"]
        facts |= {"assumed": assumed, "options": [action_facts(ahead, action) for action in ranked_actions(ahead)]}
    return Event("answer", facts, Urgency.PROMPT)


def _legal_facts(position: Position, legal: list[Action]) -> Facts:
    facts: dict[str, Any] = {}
    if position.chance:
        facts |= prey_facts(position, position.peter)
    if is_owed(position, Apart):
        facts |= {"between": position.profile.empty_dots_when_apart, "reward": position.owed.reward}
    if is_owed(position, Bark):
        facts["bark"] = [action_facts(position, action) for action in legal if isinstance(action, Bark)]
    if is_owed(position, Ant):
        facts["ants"] = [action_facts(position, action) for action in legal if isinstance(action, Ant)]
    if is_owed(position, Step):
        facts["steps"] = position.owed.steps
        if route := route_to_catch(position):
            peter = next((step.dot for step in reversed(route) if step.brother == "peter"), position.peter)
            steps = [action_facts(position, step) for step in route]
            facts["catch"] = {**prey_facts(position, peter), "route": steps}
    return facts


def _roll_choices(position: Position, sensors: frozenset[str], shown: Shown) -> list[Choice]:
    if shown:
        return list(roll_choices(position.profile, shown))
    if any(f"dice.{die}" in sensors for die in DICE):
        return []
    return [Choice("roll", "my-dice"), Choice("roll", "own-dice", within=roll_choices(position.profile, {}))]


def _action_choices(position: Position, legal: list[Action], *, web_sensed: bool) -> list[Choice]:
    choices = [action_choice(position, action) for action in legal if isinstance(action, Ant | Bark | Catch | Miss)]
    if (stay := Apart("peter", position.peter)) in legal:
        choices.append(Choice(str(stay), "stay"))
    if not web_sensed:
        choices += brother_choices(position, [action for action in legal if isinstance(action, Step | Apart)])
    return choices
