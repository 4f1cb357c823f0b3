"""Adapts a problem to another piece, or to what another spelling can express."""

from dataclasses import replace
from functools import lru_cache

from msgspec import UNSET, structs

from kata.catalog.problem import Case, Problem
from kata.engine.board import Square
from kata.engine.moves import Piece
from kata.errors import KataError
from kata.grading import fresh
from kata.plugins import registry
from kata.questions.kind import Kind
from kata.questions.spelling import Spelling
from kata.signatures.landmarks import landmarks
from kata.signatures.usual import is_usual
from kata.signatures.workload import Workload

_FEWEST_CASES = 40
_CACHED = 16
# Past the eighth rank, few people's code reads a square's name.
_LAST_NAMED_SIDE = 8
# For a piece with many moves, a small board is this many times smaller.
_SMALL_SIZE_DIVISOR = 4


def with_piece(problem: Problem, name: str) -> Problem:
    """The same question for another piece. Raises KataError if the problem cannot take it."""
    usual, piece = problem.rules.fixed.get("piece"), registry().piece(name)
    if piece == usual:
        return problem
    refusal = f"{problem.name} cannot take the {piece.name}"
    if not isinstance(usual, Piece):
        raise KataError(f"{refusal}: its cases say how the piece moves")
    if not isinstance(piece, Piece):
        raise KataError(f"{refusal}, which has no moves of its own")
    bounds, limits, cases, drawn_size = dict(problem.rules.bounds), problem.limits, None, None
    if problem.spelling.has_edges:
        side = max(max(problem.spelling.sides(case.question) or ()) for case in problem.cases)
        workload = Workload(piece, usual, side)
        if workload.open_side < side:
            cases = tuple(filter(None, map(workload.cut_down, problem.cases)))
            sides = (max(problem.spelling.sides(case.question) or ()) for case in cases)
            bounds["side"] = bounds.get("side", (None, side))[0], max(sides)
            limits = structs.replace(limits, small_size=limits.small_size // _SMALL_SIZE_DIVISOR)
            drawn_size = workload.open_side**2
    else:
        try:
            for case in sorted(problem.cases, key=lambda case: case.question.size):
                problem.spelling.expected(replace(case.question, piece=piece))
        except KataError as error:
            raise KataError(f"{refusal}: {error}") from None
    changed = replace(
        problem,
        title=f"{problem.title} ({piece.name} in place of {usual.name})",
        rules=replace(problem.rules, bounds=bounds, fixed=problem.rules.fixed | {"piece": piece}),
        limits=limits,
        largest_drawn=drawn_size,
        hints=(),
        complexity="",
        question="",
        model_answer="",
    )
    return _with_cases(changed, replace(problem, cases=cases or problem.cases), problem.spelling)


def restricted(problem: Problem, spelling: Spelling) -> Problem:
    """The problem with the extra rules that this spelling needs. Its cases are unchanged."""
    is_square, is_named = "n" in spelling.arguments, spelling.style.square == "name"
    return _restricted(problem, is_square, spelling.assumed_sides, is_named)


# Remembered, since most readings, and most files of a class, need the same few.
@lru_cache(_CACHED)
def _restricted(problem: Problem, is_square: bool, sides: Square | None, is_named: bool) -> Problem:
    rules, schema = problem.rules, problem.spelling.schema
    required, fixed, bounds = dict(rules.required), dict(rules.fixed), dict(rules.bounds)
    if is_square:
        required["square"] = True
    if sides:
        fixed["rows"], fixed["cols"] = sides
    elif is_named and not schema.sides(fixed):
        bounds["side"] = None, _LAST_NAMED_SIDE
    return replace(problem, rules=replace(rules, required=required, fixed=fixed, bounds=bounds))


def with_spelling(problem: Problem, spelling: Spelling) -> Problem:
    changed = _with_cases(restricted(problem, spelling), problem, spelling)
    return replace(changed, solutions=problem.solutions) if is_usual(problem, spelling) else changed


def _with_cases(problem: Problem, original: Problem, spelling: Spelling) -> Problem:
    """The problem in this spelling, with the original's cases that fit or can be widened to.

    Generated cases are added if any were lost, or if the rules have changed.
    """
    respelled, given = replace(problem, spelling=spelling), original.cases
    fitting = [each for case in given if (each := kept(respelled, case))]
    if len(fitting) < len(given) or problem.rules != original.rules:
        added = _added(problem, max(10, _FEWEST_CASES - len(fitting)))
        fitting += [each for case in added if (each := kept(respelled, case))]
        firsts: dict[Kind, Case] = {}
        for case in fitting:
            firsts.setdefault(case.question, case)
        fitting = list(firsts.values())
    if not fitting:
        raise KataError(f"none of {problem.name}'s cases can be given to this function")
    if not any(case.example for case in fitting):
        fitting[0] = replace(fitting[0], example=True)
    # Its statement and solutions are for the other piece, or in the other spelling.
    return replace(respelled, cases=tuple(fitting), statement="", solutions={})


@lru_cache(_CACHED)
def _added(problem: Problem, count: int) -> list[Case]:
    added = enumerate([*landmarks(problem), *fresh.small_probes(problem, count)], 1)
    return [replace(case, name=case.name or f"random #{number}") for number, case in added]


def kept(problem: Problem, case: Case) -> Case | None:
    """The case under this problem's rules, on a wider board if that is what they need."""
    schema, rules = problem.spelling.schema, problem.rules
    sides = problem.spelling.sides(case.question)
    wanted = schema.sides(rules.fixed)
    if sides and not wanted and rules.requires("square"):
        wanted = max(sides), max(sides)
    values, name = schema.fields_of(case.question) | rules.fixed, case.name
    if sides and wanted and sides != wanted:
        if sides[0] > wanted[0] or sides[1] > wanted[1] or wanted[0] ** 2 > _largest(problem):
            return None
        values |= {"rows": wanted[0], "cols": wanted[1]}
        name = f"{name}, widened to {wanted[0]}x{wanted[1]}"
    try:
        made = Case(name, schema.make(values, rules.bounds), problem.spelling, UNSET, case.example)
    except KataError:
        return None
    return None if problem.breach(made) else made


def _largest(problem: Problem) -> int:
    return max(64, *(case.question.size for case in problem.cases))
