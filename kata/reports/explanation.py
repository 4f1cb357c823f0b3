"""A diagnosis as text: the failing input, the line at fault and the advice."""

import textwrap
from itertools import zip_longest
from typing import NamedTuple

from click import style

from kata.errors import counted
from kata.grading.result import CaseResult, Counterexample, Diagnosis, FaultyStep
from kata.questions.answers import brief_json
from kata.reports.plain import WIDTH, inert, one_line, reflowed, wrapped, wrapped_values
from kata.values import Value

_WIDEST_BESIDE_A_LEGEND = 42


class Detail(NamedTuple):
    """How much of a report is shown, and how closely it is set."""

    is_tight: bool = False
    # The most lines of what the code printed, of an error, and of the input's values.
    output_lines: int = 12
    error_lines: int = 1000
    value_lines: int = 1000
    has_figures: bool = True
    has_drawing: bool = True


ROOMY = Detail()
# A report takes the first of these that fits its screen.
LEVELS_OF_DETAIL = (
    ROOMY,
    Detail(True),
    Detail(True, 4, 4),
    Detail(True, 2, 1, 4),
    Detail(True, 2, 1, 4, has_figures=False),
    Detail(True, 2, 1, 10, has_figures=False, has_drawing=False),
    Detail(True, 1, 1, 4, has_figures=False, has_drawing=False),
)


def sections(diagnosis: Diagnosis, submission: str, detail: Detail) -> list[list[str]]:
    """The sections of the explanation. Each is a list of lines, and may be empty."""
    example, step = diagnosis.counterexample, diagnosis.step
    figures = [
        [style(figure.title, bold=True), *_drawn(figure.lines, figure.legend, detail)]
        for figure in diagnosis.figures
        if detail.has_figures
    ]
    names = wrapped(naming(diagnosis.mistakes)) if diagnosis.mistakes else []
    return [
        _counterexample(example, detail) if example else [],
        *figures,
        [line for said in diagnosis.observations for line in wrapped(said)],
        _step(step, submission) if step else [],
        [*(style(line, bold=True) for line in names), *reflowed(diagnosis.advice or "")],
    ]


def naming(mistakes: list[str]) -> str:
    names = one_line(", and ".join(mistakes).replace("_", " "))
    known = "a known mistake" if len(mistakes) == 1 else f"{len(mistakes)} known mistakes"
    return f"Your answers match {known}: {names}."


def outcome(case: CaseResult | Counterexample) -> str:
    if case.difference:
        return one_line(case.difference)
    got = "no answer" if case.actual is None else shown(case.actual)
    return f"expected {shown(case.expected)}, got {got}"


def shown(value: Value) -> str:
    """An answer from a result, on one short line."""
    return one_line(value if value and isinstance(value, str) else brief_json(value))


def quoted_output(
    output: str, title: str = "It printed", most: int = ROOMY.output_lines
) -> list[str]:
    lines = wrapped(output.rstrip(), "  | ")
    return [f"  {title}:", *_first_lines(lines, most, "  | ")] if lines else []


def error(message: str, indent: str, detail: Detail) -> list[str]:
    """The end of a traceback, which is the part that says what went wrong."""
    return wrapped("\n".join(message.splitlines()[-detail.error_lines :]), indent)


def failing_input(example: Counterexample, detail: Detail = ROOMY) -> list[str]:
    values = example.description
    if detail.is_tight and all(" = " in line and line[0] != " " for line in values):
        values = [",  ".join(values)] if len(",  ".join(values)) <= WIDTH - 2 else values
    lines = _first_lines(wrapped_values(values, "  "), detail.value_lines, "  ")
    if example.drawing and detail.has_drawing:
        lines += _drawn(example.drawing, example.legend, detail)
    return lines


def _counterexample(example: Counterexample, detail: Detail) -> list[str]:
    title = "Smallest input that fails" if example.minimal else "Smallest failing input found"
    lines = [style(title, bold=True), *failing_input(example, detail)]
    is_cut = len(wrapped_values(example.description, "  ")) > detail.value_lines + 1
    if is_cut or any(line.endswith("to show") for line in example.description):
        lines.append("  `kata grade KATA FILE --format json` gives the whole input.")
    lines += wrapped(outcome(example), "  ") + error(example.message, "  ", detail)
    return lines + quoted_output(example.output, most=detail.output_lines)


def _step(step: FaultyStep, submission: str) -> list[str]:
    where = "" if step.file == submission else f"In {step.file}: "
    quoted = [f"{n:5} | {one_line(it)}" for n, it in zip(step.lines, step.source, strict=True)]
    cut = [line if len(line) <= WIDTH else f"{line[: WIDTH - 3]}..." for line in quoted]
    return wrapped(where + step.sentence) + cut


def _first_lines(lines: list[str], most: int, indent: str) -> list[str]:
    if len(lines) <= most + 1:
        return lines
    return [*lines[:most], f"{indent}... {counted(len(lines) - most, 'more line')}"]


def _drawn(drawing: list[str], legend: str, detail: Detail) -> list[str]:
    rows, below = [f"    {inert(row)}" for row in drawing], wrapped(f"({legend})", "  ")
    if not detail.is_tight:
        return ["", *rows, "", *below]
    if (width := max(map(len, rows)) + 4) > _WIDEST_BESIDE_A_LEGEND:
        return rows + below
    beside = textwrap.wrap(f"({inert(legend)})", WIDTH - width)
    pairs = zip_longest(rows, beside, fillvalue="")
    return [f"{row:<{width}}{words}".rstrip() for row, words in pairs]
