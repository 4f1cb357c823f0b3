"""A problem's statement, as Markdown that also reads well as it stands."""

import json
import textwrap

from kata.catalog.problem import Case, Problem
from kata.engine.moves import Piece
from kata.errors import counted
from kata.grading.counterexample import describe
from kata.grading.scoring import applied_limits
from kata.languages import judge_text
from kata.languages.language import Language
from kata.questions.answers import brief_json
from kata.questions.schema import Corner
from kata.questions.sentences import sentences
from kata.reports import piece_words
from kata.reports.plain import WIDTH, bullets, inert, reflowed, wrapped_values

_LONGEST_INPUT = 4000
_TABLE_TASK = "Find the fewest moves that take the {piece} to each square."
_FREE = [
    "## Write",
    "Choose the function's name, its parameters and how a square is written.\n"
    "The kit works out your choices, and says what it assumed.",
]


def render(problem: Problem, language: Language, program: bool, free: bool = False) -> str:
    """The statement as Markdown. With `free`, it leaves the signature to the candidate."""
    limits, program = applied_limits(problem), program or problem.signature.is_program
    cases = "case"
    if limits.large_seconds != limits.small_seconds:
        cases = f"small case and {limits.large_seconds:.3g} s for a large one"
    sections = [
        f"# {problem.title}",
        problem.statement or _usual_statement(problem),
        *(_FREE if free else _program(problem) if program else _function(problem, language)),
        "## Examples",
        *(_example(problem, case, program) for case in problem.examples),
        "## Limits",
        _prose(
            f"{limits.small_seconds:g} s of CPU time for a {cases}, and {limits.memory_mb} MB."
            + (f" Aim for {problem.complexity}" if problem.complexity else "")
        ),
    ]
    return inert("\n\n".join(sections))


def _usual_statement(problem: Problem) -> str:
    spelling, fixed = problem.spelling, dict(problem.rules.fixed)
    is_reachable = problem.rules.requires("reachable")
    said = [_task(problem), *sentences(spelling, is_reachable)]
    if spelling.has_edges and fixed.keys() >= {"rows", "cols"}:
        rows, cols = counted(fixed.pop("rows"), "row"), counted(fixed.pop("cols"), "column")
        said.append(f"The board has {rows} and {cols}.")
    for key, value in fixed.items():
        if isinstance(value, Corner):
            said.append(f"The {key} is the {value.value} square.")
        elif key != "piece" and value not in (None, ()):
            written = spelling.written(problem.cases[0].question, key)
            said.append(f"In every case, {key} = {json.dumps(written)}.")
    if problem.rules.requires("square"):
        said.append("The board is square.")
    if is_reachable:
        said.append("There is always a way.")
    return _prose(" ".join(filter(None, said)))


def _task(problem: Problem) -> str:
    # The kind's own words are about its one answer, not a table.
    task = _TABLE_TASK if problem.spelling.answer == "table" else problem.cases[0].question.TASK
    if not isinstance(piece := problem.rules.fixed.get("piece"), Piece):
        return task.replace("{piece}", piece.name if piece else "piece")
    if piece_words.has_costs(problem, piece):
        task = task.replace("fewest moves", "least total cost of moves")
    task = task.replace("{piece}", piece_words.noun(piece))
    return f"{task} {piece_words.how_it_moves(problem, piece)}"


def _function(problem: Problem, language: Language) -> list[str]:
    head, bracket, rest = language.declaration(language.legal(problem.signature)).partition("(")
    lines = [head + bracket + rest]
    if len(lines[0]) + 4 > WIDTH:
        parameters, _, end = rest.rpartition(")")
        indented = textwrap.indent(textwrap.fill(parameters, WIDTH - 8), "    ")
        lines = [head + bracket, *indented.split("\n"), f"){end}"]
    return ["## Write", _code(lines)]


def _program(problem: Problem) -> list[str]:
    reads = "several tests" if judge_text.has_many_tests(problem.signature) else "one case"
    return [
        "## Write a whole program",
        f"It reads {reads} from stdin, in this order:",
        "\n".join(bullets(judge_text.describe(problem.signature))),
        _prose(
            f"It prints the answer, {judge_text.describe_answer(problem.signature)}, on stdout."
            " White space round the answer does not matter, and stderr is free for debugging."
        ),
    ]


def _example(problem: Problem, case: Case, program: bool) -> str:
    arguments = problem.arguments(case.question)
    text = judge_text.encode(problem.signature, arguments).decode() if program else ""
    if 0 < len(text) < _LONGEST_INPUT:
        given = _code(text.splitlines())
        answer = _code(
            judge_text.encode_answer(problem.signature, case.expected, arguments).splitlines()
        )
        return f"{case.name}. Input:\n\n{given}\n\nOutput:\n\n{answer}"
    lines = [
        *describe(problem, case.question),
        f"answer: {brief_json(case.expected, _LONGEST_INPUT)}",
    ]
    return f"{case.name}:\n\n" + "\n".join(wrapped_values(lines, "    "))


def _code(lines: list[str]) -> str:
    return "\n".join(f"    {line}" for line in lines)


def _prose(text: str) -> str:
    return "\n".join(reflowed(text))
