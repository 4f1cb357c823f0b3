"""Renders the teacher's report and the students' feedback as HTML that needs no network."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from statistics import median

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from kata.catalog.problem import Problem
from kata.classroom.book import Book
from kata.classroom.copies import Alike, Copies
from kata.classroom.feedback import Sheet, overall, sheet_of
from kata.classroom.marks import Mark
from kata.diagnosis.known import known_mistakes
from kata.errors import counted
from kata.reports import explanation, text
from kata.reports.plain import inert


def report(
    book: Book,
    problems: Mapping[str, Problem],
    copies: Copies,
    likest: Sequence[Alike],
    pair_count: int,
) -> Iterator[str]:
    """The report's HTML in parts, so that only one student's results are in memory at a time."""
    totals = [each.total for each in book.marks if each.total is not None]
    bars = Counter(int(total // 10) for total in totals)
    verdicts = Counter[str](each.verdict for each in book.summaries)
    verdicts["no_grade"] = len(book.marks) * len(problems) - verdicts.total()
    mistakes = Counter(name for each in book.summaries for name in each.mistakes)
    return (
        _environment()
        .get_template("report.html")
        .generate(
            book=book,
            problems=problems,
            overridden=[each for each in book.marks if each.override],
            median=median(totals) if totals else None,
            chart={f"{10 * bar}+" if bar < 10 else "100": bars[bar] for bar in range(11)},
            verdicts=(+verdicts).most_common(),
            mistakes=mistakes.most_common(),
            advice=_advice(problems.values()) if mistakes else {},
            copies=copies,
            pairs=likest,
            pair_count=pair_count,
        )
    )


def feedback(mark: Mark, overall: Sequence[str], sheets: Sequence[Sheet]) -> str:
    template = _environment().get_template("feedback.html")
    return template.render(mark=mark, overall=overall, sheets=sheets)


def _advice(problems: Iterable[Problem]) -> dict[str, str]:
    known = map(known_mistakes, problems)
    return {name: advice for each in known for name, advice in each.items()}


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("kata.classroom"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=_inert,
    )
    environment.filters["words"] = lambda name: name.replace("_", " ")
    environment.filters["number"] = lambda number: "" if number is None else f"{round(number, 1):g}"
    environment.globals.update(
        overall=overall,
        sheet_of=sheet_of,
        conditions=text.conditions,
        counted=counted,
        outcome=explanation.outcome,
        shown=explanation.shown,
    )
    return environment


def _inert(value: object) -> object:
    return inert(value) if isinstance(value, str) and not isinstance(value, Markup) else value
