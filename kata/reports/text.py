"""A result for a terminal. Colour only repeats what the words say."""

import shlex
from collections.abc import Iterable, Sequence

from click import style

from kata.diagnosis import kept_state
from kata.errors import counted
from kata.grading.result import CaseResult, Diagnosis, Result, first_failure
from kata.languages.task import Verdict
from kata.reports import explanation
from kata.reports.explanation import LEVELS_OF_DETAIL, ROOMY, Detail, outcome, quoted_output
from kata.reports.plain import one_line, wrapped

_MOST_FAILURES = 5
_ALL_OUTPUT_LINES = 1000


def render(
    result: Result,
    rerun: str | None = None,
    remarks: Sequence[str] = (),
    rows: int | None = None,
    explains: bool = True,
) -> str:
    """The verdict and `remarks`, then the explanation, within `rows` of a screen if it can be.

    `rerun` is the command that graded it, to which `--case` can be added.
    """

    def laid_out(detail: Detail) -> str:
        summary = _summary(result, rerun, remarks, detail, on_screen=rows is not None)
        found = result.diagnosis if explains else None
        if detail.is_tight:
            summary = [[line for section in summary for line in section]]
        rest = explanation.sections(found, result.submission, detail) if found else []
        return _joined(summary + rest)

    # Whoever runs one case wants all that it printed.
    return _first_that_fits(
        map(laid_out, LEVELS_OF_DETAIL), rows if result.diagnosis and result.total > 1 else None
    )


def render_early(diagnosis: Diagnosis, submission: str, assumed: str, rows: int) -> str:
    """The explanation alone, for a screen, while the rest of the result is awaited."""
    texts = (
        _joined([_assumed(assumed, True), *explanation.sections(diagnosis, submission, detail)])
        for detail in LEVELS_OF_DETAIL
    )
    return _first_that_fits(texts, rows)


def _first_that_fits(texts: Iterable[str], rows: int | None) -> str:
    """The first text that fits in this many rows, or else the last text."""
    for text in texts:
        if rows is None or text.count("\n") < rows:
            break
    return text


def _joined(sections: list[list[str]]) -> str:
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _summary(
    result: Result, rerun: str | None, remarks: Sequence[str], detail: Detail, on_screen: bool
) -> list[list[str]]:
    shows_loading = bool(result.message) or result.total == 1
    has_hit_a_limit = result.verdict.is_limit or any(case.verdict.is_limit for case in result.cases)
    return [
        [headline(result)],
        _assumed(result.assumed, on_screen),
        wrapped(result.message, "  "),
        quoted_output(result.output, "Printed while loading") if shows_loading else [],
        _cases(result, detail),
        [style(line, dim=True) for line in wrapped(conditions(result)) if has_hit_a_limit],
        [line for note in result.notes for line in wrapped(f"Note: {note}")],
        _how_to_rerun(result, rerun) if rerun and detail.has_figures else [],
        list(remarks),
    ]


def _how_to_rerun(result: Result, command: str) -> list[str]:
    failure = first_failure(result.cases)
    # Run on its own, a case that fails for kept state would pass.
    keeps_state = result.diagnosis and kept_state.NAME in result.diagnosis.mistakes
    if not failure or result.total == 1 or keeps_state:
        return []
    return [one_line(f"Rerun one case:  {command} --case {shlex.quote(failure.name)}")]


def _assumed(assumed: str, on_screen: bool) -> list[str]:
    """The lines that say what was assumed about the file, wrapped if they are for a screen."""
    if not (line := one_line(assumed)):
        return []
    # Long flags break inside the signature's quotes, so they can still be pasted.
    return wrapped(line.replace(" To change it:", "\nTo change it:", 1)) if on_screen else [line]


def headline(result: Result) -> str:
    colour = "green" if result.verdict is Verdict.ACCEPTED else "red"
    verdict = style(result.verdict.words, fg=colour, bold=True)
    return f"{one_line(result.kata)}   {verdict}   {result.passed} of {result.total}"


def conditions(result: Result) -> str:
    limits = result.limits
    seconds = f"{limits.small_seconds:g} s of CPU a case"
    if limits.large_seconds != limits.small_seconds:
        seconds += f" ({limits.large_seconds:.3g} s if large)"
    parts = [seconds, f"{limits.load_seconds:g} s to load", f"{limits.memory_mb} MB"]
    stretched = f" Stretched {limits.stretch:g}x for this machine." if limits.stretch > 1 else ""
    seed = "" if result.seed is None else f" Seed {result.seed}."
    confined = " Confined." if result.sandbox != "none" else ""
    return f"Limits: {', '.join(parts)}.{stretched}{seed}{confined}"


def case_line(case: CaseResult) -> list[str]:
    return wrapped(_named_outcome(case), "  ")


def news(case: CaseResult) -> str:
    """The progress line for a case while the rest run. Empty if it passed."""
    return "" if case.verdict is Verdict.ACCEPTED else _named_outcome(case)


def _named_outcome(case: CaseResult) -> str:
    detail = outcome(case) if case.verdict is Verdict.WRONG_ANSWER else case.verdict.words
    return f"{one_line(case.name)}: {detail}"


def _cases(result: Result, detail: Detail) -> list[str]:
    """Lists the failures that the counterexample does not cover or, if none failed, some output."""
    failed = [case for case in result.cases if case.verdict.is_mistake or case.verdict.is_limit]
    if result.total == 1:
        detail = ROOMY._replace(output_lines=_ALL_OUTPUT_LINES)
    example = result.diagnosis.counterexample if result.diagnosis else None
    if not failed:
        talker = next((case for case in result.cases if case.output.strip()), None)
        if not talker or example:
            return []
        return quoted_output(
            talker.output, f"On {one_line(talker.name)!r} it printed", detail.output_lines
        )
    first_of_each = list({case.verdict: case for case in reversed(failed)}.values())
    if is_covered := bool(example and result.total > 1):
        listed = [case for case in first_of_each if case is not failed[0] or case.verdict.is_limit]
    else:
        listed = [*failed[: 1 if detail.is_tight else _MOST_FAILURES], *first_of_each]
    lines = []
    for case in (shown := [case for case in failed if any(case is each for each in listed)]):
        lines += case_line(case)
        is_first = case is failed[0]
        # Only its message says what a crash was.
        if is_first or (case.verdict is Verdict.RUNTIME_ERROR and case in first_of_each):
            if not example or case.message != example.message:
                lines += explanation.error(case.message, "    ", detail)
            if not is_covered and not (example and case.output == example.output):
                lines += [
                    f"  {line}" for line in quoted_output(case.output, most=detail.output_lines)
                ]
    if not is_covered and (hidden := len(failed) - len(shown)):
        lines.append(f"  and {hidden} more")
    if lines and (skipped := sum(case.verdict is Verdict.NOT_RUN for case in result.cases)):
        lines.append(f"  {counted(skipped, 'later case')} not run")
    return [style("Failed", bold=True), *lines] if lines else []
