"""The names of what can go wrong. docs/rules.md explains the fouls, and docs/fouls.md says which kit sees each."""

from enum import StrEnum


class Foul(StrEnum):
    """A way to break the rules. It equals the code that stands for it in JSON."""

    # The rules refuse an action with one of these.
    GAME_OVER = "game-over"
    WRONG_ACTION = "wrong-action"
    BAD_ROLL = "bad-roll"
    BAD_POSITION = "bad-position"
    NOT_ADJACENT = "not-adjacent"
    DOT_OCCUPIED = "dot-occupied"
    BACKTRACK = "backtrack"
    WEB_DISTANCE = "web-distance"
    NOTHING_TO_CATCH = "nothing-to-catch"
    PULL_APART = "pull-apart"
    NO_SUCH_ANT = "no-such-ant"
    WHICH_ANT = "which-ant"
    UNDER_BARK = "under-bark"
    BARK_FULL = "bark-full"
    BARK_SAME_SPACE = "bark-same-space"
    BARK_TOO_MANY = "bark-too-many"
    BARK_NEEDS_ANTS = "bark-needs-ants"

    # This is the code of an ant move that hands can make, but that no record can write.
    WRONG_MOVE = "wrong-move"

    # The referee gives these more telling names to what the sensors have seen.
    TOO_FEW_STEPS = "too-few-steps"
    TOO_MANY_STEPS = "too-many-steps"
    BOTH_PULLED = "both-pulled"
    WRONG_PIECE = "wrong-piece"
    WRONG_COLOUR = "wrong-colour"
    WRONG_DIE = "wrong-die"
    ANT_TOO_FEW = "ant-too-few"
    ANT_TOO_MANY = "ant-too-many"
    RIDERS_LEFT = "riders-left"
    COVERED_ANT = "covered-ant"
    BARK_FORGOTTEN = "bark-forgotten"
    APART_FORGOTTEN = "apart-forgotten"
    MOVE_FORGOTTEN = "move-forgotten"
    ROLLED_AGAIN = "rolled-again"


class Accident(StrEnum):
    """A way for a piece to stand wrong through nobody's fault."""

    MISSING = "missing"  # A brother is on no dot.
    SWEPT = "swept"  # Both are.
    STRAYED = "strayed"  # A guided player has slid a brother the wrong way.
    UNFINISHED = "unfinished"  # An ant has further to go.
    MISMATCH = "mismatch"  # A space or two hold something else than they should.
    DISTURBED = "disturbed"  # Many pieces have moved.
    STUCK = "stuck"  # An ant hangs on Spinderella without a catch.
    BRUSHED = "brushed"  # She has passed low over an ant between two turns, so it may hang on her.
    UNFELT = "unfelt"  # An ant may have been moved where the floor cannot feel it.
    FALLEN = "fallen"  # Spinderella lies on the track.
    MUDDLED = "muddled"  # The referee's own picture is wrong, and its questions have not found how.
