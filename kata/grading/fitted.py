"""A problem as one file is graded on it: the kata's own, or in the file's signature and piece."""

from typing import NamedTuple

from kata.catalog.problem import Problem
from kata.grading.result import Result


class Fitted(NamedTuple):
    problem: Problem
    # The text for `--signature`. Empty for the kata's own signature.
    signature: str = ""
    # What was assumed, if anything was, in one line.
    assumed: str = ""
    notes: tuple[str, ...] = ()

    @property
    def piece(self) -> str:
        piece = self.problem.rules.fixed.get("piece")
        return piece.name if piece else ""

    def annotate(self, result: Result) -> None:
        result.assumed = self.assumed
        result.notes += self.notes
