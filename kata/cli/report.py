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

    def show_early(self, diagnosis: Diagnosis) -> None:
        if self._on_screen:
            self._shown = diagnosis
            with redirect_stdout(self._stream):
                terminal.show([text.explanation(diagnosis), ""])

    def show(self, result: Result, rerun: str) -> None:
        if result.diagnosis == self._shown:
            result = replace(result, diagnosis=None)
        elif result.diagnosis and self._shown:
            terminal.show("The large cases showed more. What follows replaces the above.\n")
        terminal.show(text.render(result, rerun, self._on_screen))
