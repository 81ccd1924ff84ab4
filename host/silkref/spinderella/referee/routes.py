"""Short searches over the web: to a catch, and back to where the brothers belong."""

from collections import deque

from silkref.spinderella.actions import Step
from silkref.spinderella.position import Position
from silkref.spinderella.profile import Profile
from silkref.spinderella.rules import step_fault
from silkref.spinderella.web import Dot, distance, neighbours

Pair = tuple[Dot, Dot]
"""Peter's dot and Parker's."""


def route_to_catch(position: Position) -> tuple[Step, ...]:
    """The fewest legal steps that should catch another player's ant, and none of one's own before it."""
    profile, points = position.profile, position.owed.steps
    targets = [dot for dot in profile.track if position.prey(dot) not in (None, position.player)]
    start = position.peter, position.parker, position.peter_left, position.parker_left
    routes: dict[tuple[Dot, Dot, Dot | None, Dot | None], tuple[Step, ...]] = {start: ()}
    queue = deque([start])
    while queue:
        peter, parker, peter_left, parker_left = state = queue.popleft()
        spare = points - len(routes[state])
        if not spare or all(distance(peter, dot) > spare for dot in targets):
            continue
        moves = [
            (Step("peter", dot), (dot, parker, peter, parker_left))
            for dot in neighbours(peter, profile.size)
            if not step_fault(profile, peter, dot, brother_at=parker, left=peter_left)
        ] + [
            (Step("parker", dot), (peter, dot, peter_left, parker))
            for dot in neighbours(parker, profile.size)
            if not step_fault(profile, parker, dot, brother_at=peter, left=parker_left)
        ]
        for step, after in moves:
            if position.expects_catch(after[0], after[1]):
                if after[0] in targets:
                    return (*routes[state], step)
            elif after not in routes:
                routes[after] = (*routes[state], step)
                queue.append(after)
    return ()


def first_step_back(profile: Profile, start: Pair, goal: Pair) -> Step:
    """The first of the fewest steps between two different pairs, keeping or regaining the distance limit."""
    first: dict[Pair, Step | None] = {start: None}
    queue = deque([start])
    while True:
        peter, parker = pair = queue.popleft()
        limit = max(profile.max_distance, distance(peter, parker))
        moves = [(Step("peter", dot), (dot, parker)) for dot in neighbours(peter, profile.size)]
        moves += [(Step("parker", dot), (peter, dot)) for dot in neighbours(parker, profile.size)]
        for step, after in sorted(moves, key=lambda move: distance(*move[1]) > profile.max_distance):
            if after == goal:
                return first[pair] or step
            if after not in first and 0 < distance(*after) <= limit:
                first[after] = first[pair] or step
                queue.append(after)
