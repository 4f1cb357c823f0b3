"""A problem's sweep: every tiny input and some hundreds of random ones, the same on every run."""

from collections.abc import Iterator
from itertools import cycle, islice

from kata.catalog.problem import Case, Problem, report_fault
from kata.errors import KataError
from kata.questions.grid import GridKind
from kata.questions.kind import Changes, Kind, running

NAME = "sweep"

# Far from any seed that people give to `--seed`.
_SEED = 2**40
_SCALES = (5, 6, 7, 8, 8, 9)
# Of `limits.sweep_cases`, the share that may be tiny, and the share that is random.
_TINY_SHARE, _RANDOM_SHARE = 0.6, 0.4
# Besides those, mirror images of the stored cases that are neither tiny nor slow to search.
_MIRRORED_SHARE, _MIRRORED_SIZES = 0.15, range(7, 101)
_DRAWS_PER_CASE = 2
# Left to chance, most random boards would have no way or a way of one move.
_TRIVIAL_SHARE = 0.25


def is_sweep(problem: Problem, case: Case) -> bool:
    return problem.sweep and case.name == NAME


def sweep_cases(problem: Problem) -> list[Case]:
    """The sweep's inputs with the engine's answers, smallest first. Empty if it is off."""
    if not problem.sweep:
        return []
    most = problem.limits.sweep_cases
    found = [*_tiny(problem, int(most * _TINY_SHARE)), *_random(problem, int(most * _RANDOM_SHARE))]
    found += islice(_mirrored(problem), int(most * _MIRRORED_SHARE))
    distinct = {case.question: case for case in found if problem.is_small(case.question)}
    return sorted(distinct.values(), key=lambda case: case.question.size)


def _tiny(problem: Problem, most: int) -> Iterator[Case]:
    """Every case of the smallest sizes. Other fields, such as the piece, come from stored cases."""
    likes = _likes(problem)
    for like, changes in zip(cycle(likes), _whole_sizes(problem, likes[0], most), strict=False):
        if case := problem.changed(like, changes, NAME):
            yield case


def _whole_sizes(problem: Problem, like: Kind, most: int) -> list[Changes]:
    """Every question of each size in turn, up to the last size that fits whole."""
    schema, rules = problem.spelling.schema, problem.rules
    found: list[Changes] = []
    try:
        with running(type(like)):
            for size in range(min(problem.limits.small_size, most) + 1):
                every = schema.all_of_size(like, size, rules.required, rules.fixed)
                more = list(islice(every, most - len(found) + 1))
                if len(found) + len(more) > most:
                    break
                found += more
    except KataError as error:
        report_fault(error)
    return found


def _mirrored(problem: Problem) -> Iterator[Case]:
    """Mirror images of the stored cases of middling size."""
    # A case that was made to catch a rare slip may miss it in a search from the other end.
    likes = sorted(_likes(problem), key=lambda like: like.size)
    for like in likes:
        if isinstance(like, GridKind) and like.size in _MIRRORED_SIZES:
            images = (problem.changed(like, each, NAME) for each in like.mirror_images())
            yield from filter(None, images)


def _random(problem: Problem, count: int) -> list[Case]:
    dice, likes = problem.dice(_SEED), _likes(problem)
    telling: dict[Kind, Case] = {}
    trivial: dict[Kind, Case] = {}
    most_trivial = int(count * _TRIVIAL_SHARE)
    for _ in range(count * _DRAWS_PER_CASE):
        if case := problem.relative(dice.pick(likes), dice, dice.pick(_SCALES), NAME):
            (trivial if problem.is_trivial(case) else telling)[case.question] = case
        if len(telling) + min(len(trivial), most_trivial) >= count:
            break
    return [*telling.values(), *islice(trivial.values(), most_trivial)]


def _likes(problem: Problem) -> list[Kind]:
    stored = [case.question for case in problem.cases]
    return [question for question in stored if problem.is_small(question)] or stored
