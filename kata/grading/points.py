"""Partial credit: groups of cases share the points, and what the diagnosis proved bounds them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from math import prod

from msgspec import Struct

from kata.catalog.problem import Problem
from kata.catalog.problem_file import EDGES, LARGE, NO_WAY, SMALL, USUAL_GROUPS, WALLS
from kata.grading.result import CaseResult, Diagnosis, Result
from kata.languages.task import Verdict
from kata.values import Value

_WEIGHTS = {SMALL: 60.0, NO_WAY: 15.0, LARGE: 25.0}
# How the weight of SMALL is divided. A case that a formula can answer shows the least.
_PARTS_OF_SMALL = {SMALL: 2, WALLS: 7, EDGES: 3}
# An answer earns full credit if its rate where wrong, over its rate where right, is at most this.
_SELDOM = 0.25


class Rubric(Struct, frozen=True):
    # If it weighs any group, those that it leaves out are worth nothing.
    groups: Mapping[str, float] = {}
    # The points out of 100 for a submission that makes just this mistake.
    mistakes: Mapping[str, float] = {}
    # Each kata's weight in a total, where that is not 1.
    katas: Mapping[str, float] = {}
    # The points that a late hand-in loses, and the students who lose none.
    late_penalty: float = 0.0
    excused: tuple[str, ...] = ()
    # If it is set, the gradebook gets full marks from this many points on, and else none.
    pass_mark: float | None = None


class Share(Struct, frozen=True):
    """The passes and points of one case, or of one group of cases."""

    name: str
    passed: int
    total: int
    earned: float
    worth: float


class Award(Struct, frozen=True):
    points: float
    cases: list[Share]
    groups: list[Share]
    # Why the points are not the sum of the groups', if they are not.
    reason: str = ""

    @property
    def adjustment(self) -> float:
        return round(self.points - sum(group.earned for group in self.groups), 1)


class _Band(Struct, frozen=True):
    """The least and the most, in percent, that one sort of submission earns."""

    least: float
    most: float
    code: str


_SLIP = _Band(70, 90, "A right search with one slip")
_SLOW = _Band(60, 90, "Code that gives no wrong answer, but runs out of time or memory,")
_FAULTY = _Band(20, 90, "A search that fails any case")
_WRONG_SEARCH = _Band(20, 50, "A search that ignores a rule, or is of the wrong kind,")
_NO_SEARCH = _Band(0, 15, "Code that makes no search, and is often wrong,")
_FAILING = _Band(0, 90, "Code that fails any case")


def award(result: Result, problem: Problem, rubric: Rubric | None = None) -> Award:
    rubric = rubric or Rubric()
    order = dict.fromkeys([*problem.groups, *USUAL_GROUPS])
    members = {name: [case for case in result.cases if case.group == name] for name in order}
    members = {name: cases for name, cases in members.items() if cases}
    worths = _worths(list(members), problem, rubric)
    shares: dict[int, Share] = {}
    groups = []
    for name, cases in members.items():
        is_strict = name in problem.groups and problem.groups[name].all_or_nothing
        own = list(_shares(cases, worths[name], is_strict))
        shares |= dict(zip(map(id, cases), own, strict=True))
        earned = round(sum(share.earned for share in own), 1)
        groups.append(Share(name, sum(map(_passed, cases)), len(cases), earned, worths[name]))
    points, reason = _priced(result, rubric, *_bounded(result, groups, problem, rubric))
    by_case = Award(round(points, 1), [shares[id(case)] for case in result.cases], groups)
    return Award(by_case.points, by_case.cases, groups, reason) if by_case.adjustment else by_case


def give_credit(cases: Sequence[CaseResult], answers: Sequence[Value]) -> None:
    """Credits each right answer as far as it was right by more than luck.

    An answer earns nothing if the code gives it as readily where it is wrong as where it is right.
    So neither a constant nor a coin earns much, even with only two answers to choose from.
    """
    given = list(zip(cases, map(repr, answers), strict=True))
    answered = [(case, answer) for case, answer in given if case.carries_points and _answered(case)]
    right = Counter(answer for case, answer in answered if _passed(case))
    wrong = Counter(answer for case, answer in answered if not _passed(case))
    missed = Counter(repr(case.expected) for case, _ in answered if not _passed(case))
    for case, answer in given:
        if _passed(case):
            due = right[answer] + missed[answer]
            where_right = right[answer] / due if right[answer] else 1
            where_wrong = wrong[answer] / max(len(answered) - due, 1)
            beyond_luck = max(0, 1 - where_wrong / where_right)
            case.credit = round(min(1.0, beyond_luck / (1 - _SELDOM)), 4)


def _worths(present: list[str], problem: Problem, rubric: Rubric) -> dict[str, float]:
    """Each group's points, in tenths that add up to 100."""
    if rubric.groups:
        weights = _divided(rubric.groups, present)
    else:
        # The author's groups take their points, and the others share the rest.
        stated = {name: problem.groups[name].weight for name in present if name in problem.groups}
        usual = _divided(_WEIGHTS, [name for name in present if name not in stated])
        rest = max(0, 100 - sum(stated.values()))
        weights = stated | {name: rest * usual[name] / sum(usual.values()) for name in usual}
    sums = [0, *accumulate(weights[name] if any(weights.values()) else 1 for name in present)]
    ends = [round(100 * each / sums[-1], 1) for each in sums]
    return {name: round(b - a, 1) for name, (a, b) in zip(present, pairwise(ends), strict=True)}


def _divided(weights: Mapping[str, float], present: list[str]) -> dict[str, float]:
    """Each present group's weight. SMALL shares its own with those of its parts that have none."""
    sharing = (name for name in present if name == SMALL or name not in weights)
    parts = {name: _PARTS_OF_SMALL[name] for name in sharing if name in _PARTS_OF_SMALL}
    divided = {name: weights.get(SMALL, 0) * parts[name] / sum(parts.values()) for name in parts}
    return {name: weights.get(name, 0) for name in present} | divided


def _shares(cases: list[CaseResult], worth: float, all_or_nothing: bool) -> Iterator[Share]:
    each = worth / sum(case.carries_points for case in cases)
    is_lost = all_or_nothing and not all(map(_passed, cases))
    for case in cases:
        its = each * case.carries_points
        yield Share(case.name, _passed(case), 1, 0 if is_lost else its * case.credit, its)


def _bounded(
    result: Result, groups: list[Share], problem: Problem, rubric: Rubric
) -> tuple[float, str]:
    """The groups' points, held within the submission's band, and the reason.

    Most bands move only the points of groups that neither the author nor the teacher weighed.
    """
    points = sum(group.earned for group in groups)
    stated = rubric.groups or {name: group.weight for name, group in problem.groups.items()}
    failed = [each for each in groups if each.passed < each.total and stated.get(each.name) != 0]
    if result.message or not failed:
        return points, ""
    band = _band(result, groups)
    usual = [] if rubric.groups else [group for group in groups if group.name not in stated]
    if band is _NO_SEARCH:
        usual = groups
    elif not any(group in usual and group.worth for group in failed):
        band, usual = _FAILING, groups if round(points, 1) == 100 else []
    worth, earned = sum(each.worth for each in usual), sum(each.earned for each in usual)
    held = min(max(earned, worth * band.least / 100), worth * band.most / 100)
    bound = f"at least {band.least:g}%" if held > earned else f"at most {band.most:g}%"
    where = "" if usual == groups else f" of the points for {', '.join(g.name for g in usual)}"
    return points - earned + held, f"{band.code} earns {bound}{where}."


def _band(result: Result, groups: list[Share]) -> _Band:
    found = result.diagnosis or Diagnosis()
    small = [case for case in result.cases if case.group != LARGE]
    is_mostly_right = 2 * sum(map(_passed, small)) >= len(small)
    # A crash or a hang on every input may hide any number of other faults.
    is_borne_out = is_mostly_right or len({repr(c.actual) for c in small if _answered(c)}) > 2
    if _is_off_by_one(result.cases) or (found.is_slip and is_borne_out and not found.unexplained):
        return _SLIP
    if not found.may_search:
        # A formula that is right but for a special case is no guess.
        is_guess = any(4 * group.earned < 3 * group.worth for group in groups)
        return _NO_SEARCH if is_guess else _FAILING
    if all(map(_answered, small)) and len({repr(case.actual) for case in small}) == 1:
        return _FAILING  # Whatever search it holds has no bearing on its answer.
    if found.is_slip is False:
        return _WRONG_SEARCH
    if is_mostly_right and not any(case.verdict.is_mistake for case in result.cases):
        return _SLOW
    return _FAULTY if found.is_slip or found.step else _FAILING


def _is_off_by_one(cases: Sequence[CaseResult]) -> bool:
    """Whether every count is one too many, or every one too few, which no guess brings about."""
    counts = [case for case in cases if case.group != NO_WAY]
    if not all(type(case.expected) is type(case.actual) is int for case in counts):
        return False
    # Where there is nothing to do, code often answers before it counts.
    errors = {case.actual - case.expected for case in counts if case.expected > 1}
    is_varied = len({case.expected for case in counts}) > 4
    no_ways = (case for case in cases if case.group == NO_WAY)
    return is_varied and errors in ({1}, {-1}) and all(map(_passed, no_ways))


def _priced(result: Result, rubric: Rubric, points: float, reason: str) -> tuple[float, str]:
    """The points and the reason: the rubric's for the mistakes, or else those that were given."""
    found = result.diagnosis or Diagnosis()
    if priced := [name for name in found.mistakes if name in rubric.mistakes]:
        fixed = 100 * prod(rubric.mistakes[name] / 100 for name in priced)
        # A further mistake, which the rubric does not price, can only cost more.
        if (priced == found.mistakes and not found.unexplained) or fixed < points:
            names = " and ".join(name.replace("_", " ") for name in priced)
            return fixed, f"The rubric gives {fixed:.3g}% for this mistake: {names}."
    return points, reason


def _passed(case: CaseResult) -> bool:
    return case.verdict is Verdict.ACCEPTED


def _answered(case: CaseResult) -> bool:
    return case.verdict in (Verdict.ACCEPTED, Verdict.WRONG_ANSWER)
