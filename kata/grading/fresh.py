"""Generated cases, which the engine answers."""

import re
from collections import Counter
from dataclasses import replace

from kata.catalog.problem import Case, Problem
from kata.catalog.problem_file import EDGES, NO_WAY, SMALL, WALLS
from kata.grading.groups import group_of
from kata.questions.dice import Dice
from kata.questions.kind import Kind

FRESH_CASES = 20

_SMALL_SCALE = 8
_TRIES = 12
# At most this many fresh cases have no way, and this many share any other answer.
_MOST_WITH_NO_WAY, _MOST_ALIKE = 7, 12
_TRIES_TO_BALANCE = 1500
_CASES_A_GROUP, _TRIES_FOR_GROUPS = 6, 1500
# A group for which this many tries find no case is taken to have none.
_TRIES_FOR_A_FIRST = 500
_LARGE_CASES, _LARGE_DRAWN, _TRIES_FOR_LARGE = 4, 12, 100


def seeded_cases(problem: Problem, seed: int, for_marks: bool = False) -> list[Case]:
    """The random cases for a seed, the same on every machine. Three in four are small.

    With `for_marks`, more follow, so that every group has enough to carry its points.
    """
    # Random() takes a seed's absolute value, which would make 1 and -1 the same.
    dice = problem.dice(2 * seed if seed >= 0 else -2 * seed - 1)
    drawn = _balanced(problem, dice, _draw(problem, dice, FRESH_CASES, every_fourth_larger=True))
    if for_marks:
        stored = {group_of(problem, case) for case in problem.cases}
        drawn += _for_thin_groups(problem, dice, drawn, stored & {SMALL, WALLS, EDGES, NO_WAY})
        drawn += _large(problem, dice)
        # Code that ignores the walls must lose points even if the author wrote no such case.
        drawn += _for_thin_groups(problem, dice, drawn, {WALLS, NO_WAY} - stored, may_be_empty=True)
    return [
        replace(case, name=f"seed {seed} #{number}", seeded=True)
        for number, case in enumerate(drawn, 1)
    ]


def is_seeded_name(name: str) -> bool:
    return bool(re.fullmatch(r"seed -?\d+ #\d+", name))


def small_probes(problem: Problem, count: int) -> list[Case]:
    """Small inputs to look for failures with. They are the same for every submission."""
    drawn = _draw(problem, problem.dice(0), count, every_fourth_larger=False)
    return sorted(drawn, key=lambda case: case.question.size)


def _draw(problem: Problem, dice: Dice, count: int, every_fourth_larger: bool) -> list[Case]:
    stored = [case.question for case in problem.cases]
    larger = sorted(stored, key=lambda question: question.size)[len(stored) // 2 :]
    drawn: dict[Kind, Case] = {}
    for number in range(count):
        is_larger = every_fourth_larger and number % 4 == 3
        found = None
        for _ in range(_TRIES):
            like = dice.pick(larger if is_larger else stored)
            scale = dice.between(3, _SMALL_SCALE)
            case = problem.relative(like, dice, max(scale, like.scale) if is_larger else scale)
            if case and case.question not in drawn:
                found = case
                # Left to chance, most random boards would have the answer "no way" or 1.
                if not problem.is_trivial(case) or dice.chance(15):
                    break
        if found:
            drawn[found.question] = found
    return list(drawn.values())


def _balanced(problem: Problem, dice: Dice, cases: list[Case]) -> list[Case]:
    """Swaps cases with the commonest answer for others, so that no constant passes many."""
    answers = [repr(case.expected) for case in cases]
    for _ in range(_TRIES_TO_BALANCE if cases else 0):
        counts = Counter(answers)
        ((commonest, count),) = counts.most_common(1)
        is_no_way = (
            commonest == repr(problem.spelling.no_way) and problem.spelling.answer != "boolean"
        )
        if count <= (_MOST_WITH_NO_WAY if is_no_way else _MOST_ALIKE):
            break
        like = dice.pick(problem.cases).question
        new = problem.relative(like, dice, dice.between(3, _SMALL_SCALE))
        is_new = new and all(new.question != case.question for case in cases)
        if new and is_new and counts[repr(new.expected)] + 1 < count:
            alike = (at for at, answer in enumerate(answers) if answer == commonest)
            smallest = min(alike, key=lambda at: cases[at].question.size)
            cases[smallest], answers[smallest] = new, repr(new.expected)
    return cases


def _for_thin_groups(
    problem: Problem, dice: Dice, drawn: list[Case], wanted: set[str], may_be_empty: bool = False
) -> list[Case]:
    """Small cases for each of these groups that has few."""
    sizes = Counter(group_of(problem, case) for case in drawn)
    known = {case.question for case in (*problem.cases, *drawn)}
    added = []
    for tries in range(_TRIES_FOR_GROUPS):
        if may_be_empty and tries == _TRIES_FOR_A_FIRST:
            wanted = {group for group in wanted if sizes[group]}
        if all(sizes[group] >= _CASES_A_GROUP for group in wanted):
            break
        like = dice.pick(problem.cases).question
        case = problem.relative(like, dice, dice.between(3, 2 * _SMALL_SCALE))
        if not case or case.question in known:
            continue
        if (group := group_of(problem, case)) in wanted and sizes[group] < _CASES_A_GROUP:
            sizes[group] += 1
            known.add(case.question)
            added.append(case)
    return added


def _large(problem: Problem, dice: Dice) -> list[Case]:
    """Large cases that have a way, and are no larger than the largest stored one.

    The cases with the longest routes are kept, since slow code soon finds a goal that is near.
    """
    stored = (case.question for case in problem.cases if problem.may_draw(case.question))
    like = max(stored, key=lambda question: question.size)
    scale, found = like.scale, list[Case]()
    for _ in range(0 if problem.is_small(like) else _TRIES_FOR_LARGE):
        # Each kind has its own relation of size to scale, so the scale is found by trial.
        case = problem.relative(like, dice, scale)
        if not case or case.question.size > like.size:
            scale = max(_SMALL_SCALE, scale * 4 // 5)
        elif problem.is_small(case.question) or 4 * case.question.size < like.size:
            scale = scale * 3 // 2 + 1
        elif not problem.is_trivial(case):
            found.append(case)
            if len(found) == _LARGE_DRAWN:
                break
    found.sort(key=lambda case: -case.expected if type(case.expected) is int else 0)
    return found[:_LARGE_CASES]
