"""Decides when a table listens, and keeps its own voice from being taken for a player's."""

from collections import deque
from dataclasses import dataclass
from statistics import median

from silkref.core.events import Event, Prompt, Urgency
from silkref.core.inputs import Typed
from silkref.core.sayings import words_in
from silkref.core.spoken import Listening, NotUnderstood
from silkref.core.style import Style
from silkref.languages.phrases import phrases_in
from silkref.listening.patterns import graph_of, sentences_in
from silkref.listening.utterances import LONGEST_S, Audio, Segmenter, Utterance

MOMENT_S = 8.0
"""After a question, the table listens for this long. It is enough to roll the dice and read them."""
CALLED_S = 5.0
"""If the players have called it, it answers after this long even if it has understood nothing."""
_SLOWEST_ANSWER_S = 20.0  # A slow computer gets this long, if it is still at work on what they said.
_ECHO_S = 0.25  # The device and the room hold its last word for this long.
_CHIME_S = 0.25  # They hold the sound that marks the listening for this long.
_OVER_ITS_VOICE_DB = 4.0  # Whoever interrupts has to be this much louder than the table's voice at the microphone.
_OWN_PEAKS = 8


@dataclass(frozen=True)
class Speech:
    """An utterance that is worth recognising. Unless it is awaited, it has to begin with the referee's name."""

    utterance: Utterance
    is_awaited: bool


class Ear:
    """One table's listening. Its only clock is the microphone's stream, so it behaves alike at any speed."""

    def __init__(self, style: Style) -> None:
        self._style = style
        self._segmenter = Segmenter()
        self._has_asked = False  # The moment begins when the table has finished speaking.
        self._opens_at_s: float | None = None
        self.is_open = False  # The beep has sounded, and the table has said nothing since.
        self._is_called = False
        self._has_heard = False
        self._spoke_until_s = -LONGEST_S
        self._is_saying_its_name = False
        self._own_peaks_db: deque[float] = deque(maxlen=_OWN_PEAKS)

    def note(self, event: Event, words: str) -> None:
        """Take one of the table's events. Whatever it says ends the moment, and a question begins another."""
        if isinstance(event, Listening):
            self._opens_at_s = self._segmenter.now_s + _CHIME_S
            self._is_called = event.called
            self._has_asked = self.is_open = self._has_heard = False
        elif words and event.urgency is not Urgency.TEXT:
            if event.urgency is Urgency.PROMPT:
                self._has_asked = not isinstance(event, Prompt) or _awaits_words(event)
            elif self._opens_at_s is not None:  # News has broken in, and the question still stands.
                self._has_asked = True
            self._opens_at_s = None
            self.is_open = False
            is_still_speaking = self._segmenter.now_s < self._spoke_until_s
            has_its_name = _has_a_name(words, self._style.language)
            self._is_saying_its_name = has_its_name or (self._is_saying_its_name and is_still_speaking)

    def hear(self, frame: Audio, *, is_speaking: bool, is_recognising: bool = False) -> Speech | Event | Typed | None:
        """Take the next frame, and what the table is busy with. Anything but speech is for the table to handle."""
        utterance = self._segmenter.take(frame)
        now_s = self._segmenter.now_s
        if is_speaking:
            self._spoke_until_s = now_s + _ECHO_S
        if utterance and (speech := self._judge(utterance)):
            return speech
        if self._has_asked and now_s >= self._spoke_until_s:
            self._has_asked = False
            return Listening(called=False)
        if self._opens_at_s is None or now_s < self._opens_at_s:
            return None
        if not self.is_open:
            self.is_open = True
            self._spoke_until_s = min(self._spoke_until_s, now_s)
            self._segmenter.begin_afresh()
        if self._is_called and now_s > self._opens_at_s + (_SLOWEST_ANSWER_S if is_recognising else CALLED_S):
            self._is_called = False
            return NotUnderstood() if self._has_heard else Typed("repeat", 0)
        return None

    def _judge(self, utterance: Utterance) -> Speech | None:
        if self._opens_at_s is not None and self.is_open and utterance.start_s < self._opens_at_s + MOMENT_S:
            self._has_heard = True
            return Speech(utterance, is_awaited=True)
        if utterance.start_s < self._spoke_until_s and not self._is_an_interruption(utterance):
            return None
        return Speech(utterance, is_awaited=False)

    def _is_an_interruption(self, utterance: Utterance) -> bool:
        """Whether something that was heard while the table spoke is too loud to be the table's own voice."""
        own_peaks_db = list(self._own_peaks_db)
        self._own_peaks_db.append(utterance.peak_db)
        if self._is_saying_its_name or not own_peaks_db:
            return False
        return utterance.peak_db > median(own_peaks_db) + _OVER_ITS_VOICE_DB


def _has_a_name(words: str, language: str) -> bool:
    said = set(words_in(words))
    return any(map(said.issuperset, sentences_in(graph_of(phrases_in(language)("heard-names")))))


def _awaits_words(prompt: Prompt) -> bool:
    """A prompt that offers nothing is answered with the hands, or by nobody."""
    return prompt.offer is not None
