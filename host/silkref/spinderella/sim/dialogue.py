"""The simulated players' side of the conversation: they tell moves, answer questions and follow repairs."""

from collections.abc import Generator

from silkref.core.choices import Choice, Label, MenuItem
from silkref.sim.hands import Script
from silkref.spinderella import FINISH, START, Action, Arrange, Catch, Miss, Position
from silkref.spinderella.events.labels import DotLabel, PileLabel
from silkref.spinderella.events.prompts import AmIWrong, IdentifyPeter, RepairPrompt, WhatIsThere, WhichIsPeter
from silkref.spinderella.events.reports import PileReport, Place, report_pile
from silkref.spinderella.rules.arrangement import pile_on
from silkref.spinderella.rules.legality import Due
from silkref.spinderella.sim.gestures import Gestures
from silkref.spinderella.sim.kits import SimulatedKit
from silkref.spinderella.sim.listener import SpinderellaListener
from silkref.spinderella.sim.repairs import make_repair
from silkref.spinderella.tuning import STOPPED_MS

REST_MS = STOPPED_MS + 1000
"""After this long at rest, the referee has remarked on whatever it lets pass while hands are moving."""
GLANCE_MS = 800
"""After a move on the floor, the players wait this long before they expect to hear of it."""
WARNING_MS = 4000
"""The players listen to a warning for this long at most, because they act as soon as they know the way back."""

_MAX_REPAIRS = 40


class Dialogue:
    """Answers the referee on behalf of the players who own it. Every position that it is given is the true one."""

    def __init__(self, kit: SimulatedKit, listener: SpinderellaListener, gestures: Gestures) -> None:
        self.moves_told = 0  # These are moves that the sensors did not show the referee.
        self.has_answered_wrongly = False
        # When the referee objects to legal play, the players finish the turn and then set the position by hand.
        self.is_disputing = False
        self._kit = kit
        self._listener = listener
        self._gestures = gestures
        self._hands = gestures.hands

    def dispute(self) -> None:
        """Hold that the referee is wrong, so that the position is set by hand at the end of the turn."""
        self.is_disputing = True

    def drop_dispute(self) -> None:
        self.is_disputing = False

    def forget_wrong_answers(self) -> None:
        self.has_answered_wrongly = False

    def tell(self, action: Action, position: Position) -> Script:
        """Tell the referee of an action that it has not sensed, and that is made in this position."""
        yield from self.attend(position)
        if self.is_disputing:
            return
        if self._listener.is_due(Due.CATCH) and self._will_answer_wrongly():
            action = Miss() if isinstance(action, Catch) else Catch()
        self.moves_told += 1
        yield from self._listener.tell(str(action))
        yield from self._listener.listen()
        yield from self.answer_doubts(position)

    def confirm_turn(self, actions: list[Action]) -> Script:
        """Choose the actions of this turn from the menu, until the referee agrees that the turn is over."""
        listener = self._listener
        commands = {str(action) for action in actions}

        def was_made(item: MenuItem) -> bool:
            return isinstance(item, Choice) and str(item.command) in commands

        for _ in actions:  # A catch may have to be told first.
            if listener.is_due(Due.ROLL) or listener.is_game_over:
                return
            if (yield from listener.choose(was_made)):
                self.moves_told += 1
            yield from listener.listen()

    def attend(self, position: Position) -> Script:
        """Answer whatever the referee has asked. An objection, or a question with no true answer, starts a dispute."""
        while isinstance(self._listener.prompt, WhatIsThere | IdentifyPeter) and not self.is_disputing:
            was_answered = yield from self._answer(position)
            self.is_disputing = not was_answered
            yield from self._listener.listen()
        self._listener.objections = self._listener.accusations
        if self._listener.objections:
            self.dispute()

    def answer_doubts(self, position: Position) -> Script:
        """Answer for as long as the referee asks whether it is wrong, about a pile or about the brothers' names."""
        while isinstance(self._listener.prompt, AmIWrong | WhichIsPeter):
            if not (yield from self._answer(position)):
                return
            yield from self._listener.listen()

    def follow_repairs(self, position: Position) -> Generator[int, None, bool]:
        """Do as the referee says until it is content, and return whether it ever was."""
        listener = self._listener
        for _ in range(_MAX_REPAIRS):
            yield from listener.listen(WARNING_MS)
            if isinstance(listener.prompt, IdentifyPeter):
                yield from self._answer(position)
                yield REST_MS
            elif isinstance(listener.prompt, RepairPrompt):
                yield from self._make_one_repair(listener.prompt)
            else:
                listener.objections.clear()
                return True
        return False

    def set_position_by_hand(self, position: Position) -> Script:
        """End a dispute between two turns, by typing how everything stands."""
        self._gestures.lay_out(position)
        places = [*position.profile.spaces, FINISH]
        stacks = tuple((place, position.stacks[place]) for place in places if position.stacks[place])
        turn = position.player
        self._listener.type(str(Arrange(position.peter, position.parker, position.bark, clear=True, turn=turn)))
        self._listener.type(str(Arrange(under_bark=position.under_bark, stacks=stacks, turn=turn)))
        yield REST_MS
        yield from self.follow_repairs(position)
        self._listener.objections.clear()
        self.drop_dispute()
        self.forget_wrong_answers()

    def _make_one_repair(self, prompt: RepairPrompt) -> Script:
        yield from make_repair(self._gestures, prompt.repair)
        if prompt.offer:  # The sensors cannot see this repair, so the referee waits to be told.
            yield from self._listener.tell("done")
        if self._kit.has_floor:
            yield GLANCE_MS
        if self._listener.prompt is prompt:
            yield REST_MS

    def _answer(self, position: Position) -> Generator[int, None, bool]:
        """Answer the standing question by looking at the table, and return whether the answer was on offer."""
        question = self._listener.prompt
        answers_wrongly = self._will_answer_wrongly()
        peters_dot = self._hands.dot_of("peter")

        def is_true(item: MenuItem) -> bool:
            if isinstance(question, WhatIsThere):
                truth = PileLabel("pile", _pile_at(position, question.space))
                is_on_offer = any(choice.label == truth for choice in question.choices)
                return item.label == (truth if is_on_offer else Label("other-pile"))
            return isinstance(item.label, DotLabel) and item.label.dot == peters_dot

        def is_chosen(item: MenuItem) -> bool:
            return is_true(item) != answers_wrongly

        if self._kit is not SimulatedKit.NONE:
            return (yield from self._listener.choose(is_chosen))
        assert question
        choice = next(item for item in question.choices if isinstance(item, Choice) and is_chosen(item))
        self._listener.type(str(choice.command))
        return True

    def _will_answer_wrongly(self) -> bool:
        if self._hands.happens(self._hands.model.answers_wrongly):
            self.has_answered_wrongly = True
            return True
        return False


def _pile_at(position: Position, place: Place) -> PileReport:
    number = place if isinstance(place, int) else {"start": START, "finish": FINISH}[place]
    return report_pile(position, number, pile_on(position, number))
