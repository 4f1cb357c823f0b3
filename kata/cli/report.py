"""Prints a result. A terminal gets the explanation early, while the large cases still run."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout

from msgspec.structs import replace

from kata import pipeline
from kata.cli import terminal
from kata.grading.result import Diagnosis, Result
from kata.reports import text

_WITHDRAWN = "The large cases told otherwise, so this replaces the first explanation."


class ResultPrinter:
    # Set by the last event.
    result: Result

    def __init__(self, submission: str, explains_early: bool = True, rows_after: int = 0) -> None:
        """`rows_after` is how many rows of the screen to leave for what is printed next."""
        # While plugins are muted, sys.stdout is another stream.
        self._stream, self._on_screen = sys.stdout, terminal.is_screen()
        self._submission, self._rows_after = submission, rows_after
        self._explains_early = explains_early and self._on_screen
        self._early: Diagnosis | None = None
        self._early_rows = 0
        # The line that says how the file was read, if that is to be shown.
        self.assumed = ""

    def follow(self, event: pipeline.Event, progress: terminal.Progress) -> None:
        match event:
            case pipeline.Planned(exam, fit):
                self.assumed, progress.total = fit.assumed, len(exam.cases)
            case pipeline.CaseRan(result=case, is_own=False):
                progress(text.news(case))
            case pipeline.Explained(diagnosis):
                self.explain_early(diagnosis)
            case pipeline.Graded(result):
                self.result = result

    def explain_early(self, diagnosis: Diagnosis) -> None:
        if self._explains_early and not self._early:
            with redirect_stdout(self._stream):
                rows = terminal.rows_left()
                said = text.render_early(diagnosis, self._submission, self.assumed, rows - 1)
                terminal.show([said, ""])
                self._early, self._early_rows = diagnosis, rows - terminal.rows_left()

    def show(self, rerun: str | None, remarks: Sequence[str] = ()) -> None:
        """Prints the whole report, in place of the early explanation if that can be erased."""
        result, early = replace(self.result, assumed=self.assumed), self._early
        stays = early is not None and not terminal.erase(self._early_rows)
        if stays:
            result.assumed = ""
        if early and _is_withdrawn(early, result.diagnosis or Diagnosis()):
            remarks = [*remarks, _WITHDRAWN]
        rows = terminal.rows_left() - self._rows_after if self._on_screen else None
        if stays and rows is not None:
            rows += self._early_rows
        explains = not (stays and early == result.diagnosis)
        terminal.show(text.render(result, rerun, remarks, rows, explains))


def _is_withdrawn(early: Diagnosis, last: Diagnosis) -> bool:
    return not {*early.mistakes} <= {*last.mistakes} or early.step not in (None, last.step)
