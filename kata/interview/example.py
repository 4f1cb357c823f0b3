"""An example that the interviewer works with the engine."""

import re

from kata.catalog.problem import Case, Problem
from kata.engine.board import Square
from kata.grading.counterexample import counterexample
from kata.languages.task import Outcome
from kata.questions.answers import brief_json
from kata.reports.plain import inert, wrapped, wrapped_values

_SQUARE = re.compile(r"\b([a-h])([1-8])\b|(-?\d{1,3}) *, *(-?\d{1,3})")
_CHESSBOARD_SIDE = 8


def worked(problem: Problem, said: str, shown: int) -> list[str]:
    """The lines of a worked example, between the two squares in `said` if it names two.

    Otherwise it is the problem's next example, after the `shown` that were shown already.
    """
    examples = problem.examples
    case = _between(problem, _squares(said)) or examples[shown % len(examples)]
    example = counterexample(problem, case, Outcome(), minimal=False)
    lines = wrapped_values(example.description, "    ")
    if example.drawing:
        lines += [
            "",
            *(f"    {inert(row)}" for row in example.drawing),
            *wrapped(f"({example.legend})", "    "),
        ]
    return [*lines, "", *wrapped(f"The answer is {brief_json(case.answer)}.", "  ")]


def _squares(said: str) -> list[Square]:
    """The squares named in the text, as (row, col). a1 is a chessboard's bottom left."""
    return [
        (_CHESSBOARD_SIDE - int(rank), ord(file) - ord("a")) if file else (int(row), int(col))
        for file, rank, row, col in _SQUARE.findall(said.casefold())
    ]


def _between(problem: Problem, squares: list[Square]) -> Case | None:
    like = problem.examples[0].question
    if len(squares) != 2 or "source" not in problem.spelling.arguments:
        return None
    side = max(_CHESSBOARD_SIDE, 1 + max(map(max, squares)))
    return problem.changed(
        like, {"board": ("." * side,) * side, "source": squares[0], "target": squares[1]}
    )
