"""Puts an input into words and a picture, in the problem's own spelling."""

import json
from dataclasses import replace
from itertools import product
from math import prod
from textwrap import dedent

from kata.catalog.cases import as_yaml
from kata.catalog.problem import Case, Problem, report_fault
from kata.engine.board import Square
from kata.errors import KataError, counted
from kata.grading.result import Counterexample, Diagnosis
from kata.grading.scoring import returned, shortened
from kata.languages.task import Outcome
from kata.questions import picture
from kata.questions.kind import Kind, running
from kata.questions.picture import Picture
from kata.questions.search import Search
from kata.values import Atom, List, Lookup, Pair, Table, Type, Value

_MOST_ITEMS = 80
_MOST_SQUARES = 600
_MOST_CHARACTERS = 4000
_MOST_TABULATED = 12
_MOST_GROWTH = 3


def describe(problem: Problem, question: Kind) -> list[str]:
    """A line for each argument: its value as a solution receives it, or else its size."""
    lines = []
    arguments = problem.arguments(question)
    for (name, of), value in zip(problem.signature.arguments, arguments, strict=True):
        if isinstance(of, Lookup):
            lines.append(f"{name}: those of the {problem.spelling.schema.who(question)}")
            lines += _calls(name, value) if question.size <= _MOST_TABULATED else []
        elif size := _too_large(of, value):
            lines.append(f"{name}: {size} to show")
        else:
            lines.append(f"{name} = {json.dumps(value, ensure_ascii=False)}")
    return lines


def _too_large(of: Type, value: Value) -> str | None:
    if isinstance(of, Table):
        rows, cols = len(value), len(value[0])
        return f"{rows}x{cols}, too large" if rows * cols > _MOST_SQUARES else None
    if isinstance(of, List) and isinstance(of.of, Pair) and len(value) > _MOST_ITEMS:
        return f"{counted(len(value), 'pair')}, too many"
    if isinstance(value, list | str) and len(json.dumps(value)) > _MOST_CHARACTERS:
        return f"{counted(len(value), 'character' if isinstance(of, Atom) else 'item')}, too many"
    return None


def _calls(name: str, table: Value) -> list[str]:
    """A line for each square that has moves, for a candidate who has never met the piece."""
    calls = ((row, col, moves) for row, line in enumerate(table) for col, moves in enumerate(line))
    return [f"  {name}({row}, {col}) = {moves}" for row, col, moves in calls if moves]


def square_name(problem: Problem, question: Kind, search: Search, square: Square) -> str:
    """The square as the problem writes it, or "a square" if it has no way to."""
    spelling = problem.spelling
    if numbered := search.numbered:
        area = prod(map(len, search.extent))
        number = next((each for each in range(-area, 3 * area) if numbered(each) == square), None)
        return "a square" if number is None else f"square {number}"
    if spelling.style.square in ("name", "number"):
        if search.board and not search.board.inside(square):
            return "a square"
        written = spelling.answering.square.write(square, spelling.sides(question))
        return written if isinstance(written, str) else f"square {written}"
    parts = [part + spelling.style.first for part in square]
    return str(tuple(parts[::-1] if spelling.style.col_first else parts))


def _picture(problem: Problem, question: Kind) -> Picture | None:
    """The question's picture, cropped to fit. None if it has none, or its board is too large."""
    arguments = zip(problem.signature.types, problem.arguments(question), strict=True)
    if any(isinstance(of, Table) and _too_large(of, value) for of, value in arguments):
        return None
    try:
        with running(type(question)):
            drawn = question.picture()
            return picture.cropped(drawn) if drawn else None
    except KataError as error:
        report_fault(error)
        return None


def mark_step(problem: Problem, diagnosis: Diagnosis) -> None:
    """Puts the step's square in brackets in the drawing, which grows if that lies just outside."""
    example, square = diagnosis.counterexample, diagnosis.step and diagnosis.step.square
    if not (example and example.drawing and (question := example.question) and square):
        return
    with running(type(question)):
        search, drawn = question.search(), _picture(problem, question)
    # A kind's own picture need not be laid out as its search is.
    if not (search and drawn) or (search.board and (drawn.rows, drawn.cols) != search.extent):
        return
    rows, cols = (
        range(min(axis.start, at), max(axis.stop, at + 1))
        for axis, at in zip((drawn.rows, drawn.cols), square, strict=True)
    )
    if max(len(rows) - len(drawn.rows), len(cols) - len(drawn.cols)) > _MOST_GROWTH:
        return
    board = search.board
    outside = {at: " " for at in product(rows, cols) if board and not board.inside(at)}
    lines = [f" {line} " for line in picture.draw(rows, cols, {**drawn.marks, **outside})]
    row, pitch = rows.index(square[0]), len(lines[0]) // len(cols)
    line, left = lines[row], cols.index(square[1]) * pitch
    lines[row] = f"{line[:left]}[{line[left + 1 : left + pitch]}]{line[left + pitch + 1 :]}"
    example.drawing = [line.rstrip() for line in dedent("\n".join(lines)).split("\n")]
    name = square_name(problem, question, search, square) + ", off the board" * (square in outside)
    example.legend = "; ".join(filter(None, [drawn.legend, f"[ ] is {name}"]))


def counterexample(problem: Problem, case: Case, outcome: Outcome, minimal: bool) -> Counterexample:
    drawn = _picture(problem, case.question)
    drawing = picture.draw(drawn.rows, drawn.cols, drawn.marks) if drawn else []
    example = Counterexample(
        # Through JSON, so that the attribute and the key hold the same lists.
        arguments=json.loads(json.dumps(problem.arguments(case.question))),
        expected=shortened(case.expected),
        actual=returned(outcome),
        difference="" if outcome.failure else case.fault(outcome.value) or "",
        minimal=minimal,
        description=describe(problem, case.question),
        drawing=drawing,
        legend=drawn.legend if drawn and drawing else "",
        route=drawn.route if drawn and drawing else None,
        message=outcome.message,
        output=outcome.output,
        case=as_yaml(problem, replace(case, name="counterexample")),
    )
    example.question = case.question
    return example
