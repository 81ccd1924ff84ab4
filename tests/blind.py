"""A player who sees nothing. She has the words that the referee speaks, the four buttons, and two clumsy hands.

She begins by knowing no button, no rule and no dot's name. She slides a brother some way from wherever he is, and moves
an ant by as many hops as she hears. She may touch anything in the world, but the referee's events never reach her.
"""

import math
import random
import re
from itertools import repeat

from silkref.sim.hands import SETTLE_MS
from silkref.spinderella.sim.track_hands import TrackHands
from silkref.spinderella.sim.world import ROOF_SIZE, WELLS

CORNERS = ("near left", "near right", "far right", "far left")  # The finish is here, as seen from each side in turn.
DEGREES = {
    "to your right": 0,
    "away and right": 45,
    "away from you": 90,
    "away and left": 135,
    "to your left": 180,
    "towards you and left": 225,
    "towards you": 270,
    "towards you and right": 315,
}
COLOUR = "red|blue|yellow|green"

# She can feel the buttons' shapes. What each is called, and what it does, she has to be told.
BUTTON_OF_SHAPE = {"round button": "yes", "triangle": "next", "square": "back", "cross": "ask"}

# These are the sentences that she acts on.
FIND_BUTTON = re.compile(r"Find the (?P<shape>[a-z ]+)\. It is called (?P<name>\w+)\. Press it\.$")
COMPUTERS_NAME = re.compile(rf"The computer plays ({COLOUR}), and is called (\w+)\.")
WHOSE_TURN = re.compile(r"(\w+), (?:your ant walks|the spiders walk|you rolled)")
ANT_MOVE = re.compile(
    rf"Move (?:it|both ants|the (?P<colour>{COLOUR}) ant) from "
    r"(?:(?:the|level) (?P<level>bottom|top|\d) of the pile on )?(?:the start|space (?P<origin>\d+)) to "
    r".*?(?:That is one jump|Count the jumps: (?P<hops>[\d, ]+))"
)
BARK_MOVE = re.compile(r"Move the bark to space (\d+)")
CAUGHT = re.compile(rf"Put the ({COLOUR}) ant back on the start|goes back to the start")
SLIDE = re.compile(rf"(Peter|Parker), (one step|a little) ({'|'.join(DEGREES)})\.$")
REBUILD = re.compile(
    r"(?:Take everything off space (?P<cleared>\d+)|Make sure that space (?P<filled>\d+) holds just (?P<pile>.*))\."
)
VICTORY = re.compile("wins!|win together!")

# These say how clumsy she is.
TOPPLES = 0.4  # This is the chance that a stack falls when she puts an ant on it.
SLIDE_MM = {"one step": 43, "a little": 18}
SLIDE_LENGTH_ERROR = (0.65, 1.3)
SLIDE_ANGLE_ERROR_DEGREES = 14

TOUCHING_MM = 25  # The brothers' centres cannot come closer than this.
RIM_MM = 15  # A brother can slide this far beyond the outer dots.
OFF_THE_TRACK = 0

SILENCES_BEFORE_ASKING = 8
MAX_SILENCES = 12
MAX_REPETITIONS = 12
MAX_UTTERANCES = 6000
MAX_CHOICES = 30


class BlindPlayer:
    """Sets a table up, takes its lessons, and plays red against the computer, whose pieces she moves too."""

    def __init__(self, hands, seed):
        self.heard = []  # She has not yet acted on these sentences.
        self.transcript = []
        self.topples = 0
        self.nudges = 0
        self.is_done = False
        self._hands = hands
        self._world = hands.world
        self._track_hands = TrackHands(hands)
        self._rng = random.Random(seed)
        self._side = self._rng.randrange(len(CORNERS))
        self._buttons = {}  # These are the shapes of the buttons, by the names that she has been told.
        self._colours = {"Red": "red"}
        self._on_turn = ""

    def hear(self, words):
        if words:
            self.heard.append(words)
            self.transcript.append(words)

    def play(self):
        silences = 0
        while not self.is_done:
            yield from self._listen()
            silences = 0 if self.heard else silences + 1
            assert silences < MAX_SILENCES and len(self.transcript) < MAX_UTTERANCES, "she is left waiting"
            is_stuck = len(self.transcript) >= MAX_REPETITIONS and len(set(self.transcript[-MAX_REPETITIONS:])) == 1
            assert not is_stuck, "she cannot follow this"
            said = self.heard
            self.heard = []
            for words in said:
                yield from self._keep_up_with(words)
            if silences == SILENCES_BEFORE_ASKING:  # She has already made whatever move the repeated words ask for.
                yield from self._press("Ask")
                said = self.heard
                self.heard = []
            if said and not self.heard and not self.is_done:
                yield from self._obey(said[-1])

    def _keep_up_with(self, words):
        """Make any move that these words ask for, whether it is her own or the computer's."""
        if found := COMPUTERS_NAME.search(words):
            self._colours[found[2]] = found[1]
        if found := WHOSE_TURN.match(words):
            self._on_turn = self._colours[found[1]]
        for found in sorted(filter(None, (BARK_MOVE.search(words), ANT_MOVE.search(words))), key=re.Match.start):
            if found.re is BARK_MOVE:
                yield from self._track_hands.move_bark(int(found[1]))
            else:
                # Only a move that the referee already has can be read back to her, to rebuild its stack.
                is_accepted = self._on_turn and not words.endswith("After that, press Yes.")
                yield from self._carry(**found.groupdict(), may_topple=is_accepted)
        if CAUGHT.search(words):
            self._take_the_caught_ant()
        if "Put every ant back on the start" in words:
            for space in self._world.profile.spaces:
                self._track_hands.fill(space, (), ())
        if VICTORY.search(words):
            self.is_done = True

    def _obey(self, words):
        """Do what the last words ask."""
        if found := FIND_BUTTON.search(words):
            self._buttons[found["name"]] = found["shape"]
            yield from self._press(found["name"])
        elif found := re.search(r"For English, press the ([a-z ]+)\.", words):
            yield from self._press_shape(found[1])
        elif found := SLIDE.search(words):
            yield from self._slide(found[1].lower(), found[2], found[3])
        elif re.search(r"(, roll the dice|Roll the dice for \w+)\.$", words):
            yield from self._hands.shake({well: self._rng.randint(1, 6) for well in WELLS})
        elif "Who begins?" in words:
            yield from self._choose("red", "blue plays", "nobody else", said=words)
        elif "Who plays red?" in words:
            yield from self._choose("cannot see", said=words)
        elif "Who plays blue?" in words:
            yield from self._choose(self._rng.choice(["gentle computer", "strong computer"]), said=words)
        elif "Which corner" in words:
            yield from self._choose(f"at your {CORNERS[self._side]}", said=words)
        elif "Put the tree bark on any space" in words:
            space = self._rng.choice(self._world.profile.spaces)
            self._track_hands.put_bark(space)
            yield from self._choose(f"space {space}", said=words)
        elif "Which one is he?" in words:
            yield from self._choose(self._words_for_peter(), said=words)
        elif "Did Spinderella catch" in words:
            yield from self._choose("(?<!not )caught" if self._feels_a_catch() else "not caught|missed", said=words)
        elif found := REBUILD.match(words):
            self._rebuild(int(found["cleared"] or found["filled"]), found["pile"] or "")
            yield 1000
            if words.endswith("After that, press Yes.") and not self.heard:
                yield from self._press("Yes")
        elif "Yes" in words:
            yield from self._press("Yes")

    def _slide(self, brother, length, direction):
        """Slide a brother as far and as straight as a hand can guess."""
        if length == "a little":
            self.nudges += 1
        degrees = DEGREES[direction] - 90 * self._side + self._rng.gauss(0, SLIDE_ANGLE_ERROR_DEGREES)
        angle = math.radians(degrees)
        length_mm = SLIDE_MM[length] * self._rng.uniform(*SLIDE_LENGTH_ERROR)
        x, y = self._world.brothers[brother]
        end = (
            self._within_the_rim(x + length_mm * math.cos(angle)),
            self._within_the_rim(y + length_mm * math.sin(angle)),
        )
        other = self._world.brothers["parker" if brother == "peter" else "peter"]
        if (gap_mm := math.dist(end, other)) < TOUCHING_MM:  # One brother glances off the other.
            end = tuple(there + (at - there) * TOUCHING_MM / gap_mm for at, there in zip(end, other, strict=True))
        yield from self._hands.slide_to(brother, end)
        yield from repeat(SETTLE_MS, 4)

    def _within_the_rim(self, coordinate_mm):
        last_dot_mm = (ROOF_SIZE - 1) * self._world.profile.pitch_mm
        return min(max(coordinate_mm, -RIM_MM), last_dot_mm + RIM_MM)

    def _carry(self, colour, level, origin, hops, may_topple):
        """Carry an ant and its riders, as she heard it. An ant that hops off the end of the track is in the finish."""
        track = self._world.track
        space = int(origin) if origin else OFF_THE_TRACK
        to = space + (len(hops.split(",")) if hops else 1)
        if to not in self._world.profile.spaces:
            to = OFF_THE_TRACK
        colour = colour or self._on_turn or track.colours(space)[0]
        if level:
            lowest = {"bottom": 0, "top": -1}[level] if level.isalpha() else int(level) - 1
        elif space == OFF_THE_TRACK:
            lowest = 0
        else:
            lowest = track.colours(space).index(colour)
        yield from self._track_hands.move_ants(space, slice(lowest, None), to, colour)
        is_stacked = to != OFF_THE_TRACK and len(track.colours(to)) > 1
        if may_topple and is_stacked and self._rng.random() < TOPPLES:
            self.topples += 1
            self._track_hands.fill(to, (), [ant.name for ant in track.ground[to]])
            yield from self._ask_and_rebuild(to)

    def _ask_and_rebuild(self, space):
        yield from self._listen()
        yield from self._ask_for("the whole track")
        self._rebuild(space, re.search(rf"Space {space} holds ([^.]*)\.", " ".join(self.heard))[1])
        self.heard = []
        yield from self._press("Back")

    def _rebuild(self, space, description):
        """Build a pile that was described from the bottom up."""
        under, bark, above = description.rpartition("the bark")
        self._track_hands.empty(space)
        if bark:
            self._track_hands.put_bark(space)
        self._track_hands.fill(space, re.findall(COLOUR, above), re.findall(COLOUR, under))

    def _space_under_peter(self):
        return self._world.profile.space_under.get(self._hands.dot_of("peter"))

    def _take_the_caught_ant(self):
        track = self._world.track
        track.put_aside([track.pile(self._space_under_peter()).pop()])
        self._world.track_changed()

    def _feels_a_catch(self):
        track = self._world.track
        space = self._space_under_peter()
        if not space or not track.pile(space):
            return False
        return track.reaches(space, self._world.brothers["peter"], self._world.brothers["parker"])

    def _words_for_peter(self):
        """Return a pattern for the words that tell Peter, whose thread she can feel, from Parker."""
        x, y = self._world.brothers["peter"]
        parker_x, parker_y = self._world.brothers["parker"]
        angle = math.atan2(y - parker_y, x - parker_x) + math.radians(90 * self._side)
        right, away = math.cos(angle), math.sin(angle)
        noticeable = 0.1
        words = []
        if abs(right) > noticeable:
            words.append("your right" if right > 0 else "your left")
        if abs(away) > noticeable:
            words.append("further one" if away > 0 else "nearer one")
        return "|".join(words)

    def _ask_for(self, *labels):
        """Open the questions by pressing Ask twice, and choose these."""
        yield from self._press("Ask")
        yield from self._press("Ask")
        yield from self._choose(*labels, said=self.heard[-1])

    def _choose(self, *labels, said):
        """For each label in turn, press Next until she hears it, and then Yes. `said` is the choice on offer now."""
        for label in labels:
            pattern = rf"\b({label})\b"
            for _ in range(MAX_CHOICES):
                if re.search(pattern, said.rpartition("Press Yes")[2], re.IGNORECASE):
                    break
                yield from self._press("Next")
                said = self.heard[-1]
            else:
                raise AssertionError(f"{label} is not among {self.transcript[-MAX_CHOICES:]}")
            self.heard = []
            yield from self._press("Yes")
            said = self.heard[-1]

    def _press(self, name):
        yield from self._press_shape(self._buttons[name])

    def _press_shape(self, shape):
        yield from self._hands.press(BUTTON_OF_SHAPE[shape])
        yield from repeat(SETTLE_MS, 3)

    def _listen(self):
        """Keep still until the referee speaks, or for a second at most, and then until it has finished."""
        for _ in range(5):
            if self.heard:
                break
            yield SETTLE_MS
        # These short waits are scanned in full, as the board has to average while a brother is between dots.
        yield from repeat(SETTLE_MS, 4)
