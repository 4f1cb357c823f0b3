"""Prints a result. On a screen its diagnosis comes first, while the large cases still run."""

import sys
from contextlib import redirect_stdout

from msgspec.structs import replace

from kata.cli import terminal
from kata.grading.result import Diagnosis, Result
from kata.reports import text


class Report:
    def __init__(self) -> None:
        # While plugins are muted, sys.stdout is another stream.
        self._stream, self._on_screen = sys.stdout, terminal.is_screen()
        self._shown: Diagnosis | None = None
        self._assumed = ""

    def assume(self, assumed: str) -> None:
        self._assumed = assumed

    def show_early(self, diagnosis: Diagnosis) -> None:
        if self._on_screen:
            self._shown = diagnosis
            with redirect_stdout(self._stream):
                terminal.show([text.explanation(diagnosis, self._assumed), ""])

    def show(self, result: Result, rerun: str) -> None:
        if (shown := self._shown) and shown.counterexample and result.diagnosis:
            if rest := _added(shown, result.diagnosis):
                said = shown.counterexample.message
                cases = [replace(c, message="") if c.message == said else c for c in result.cases]
                result = replace(result, diagnosis=rest, cases=cases, assumed="")
            else:
                terminal.show("The large cases tell otherwise. What follows replaces the above.\n")
        terminal.show(text.render(result, rerun, self._on_screen))


def _added(early: Diagnosis, last: Diagnosis) -> Diagnosis | None:
    """What the last says beyond the early one. None if it takes anything back."""
    named, said, advice = len(early.mistakes), len(early.observations), early.advice or ""
    kept = last.counterexample, last.figures, last.mistakes[:named], last.observations[:said]
    if kept != (early.counterexample, early.figures, early.mistakes, early.observations):
        return None
    if not (last.advice or "").startswith(advice):
        return None
    return Diagnosis(
        mistakes=last.mistakes[named:],
        observations=last.observations[said:],
        advice=(last.advice or "").removeprefix(advice).lstrip(),
    )
