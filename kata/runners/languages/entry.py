"""Chooses the function to grade among those that a file defines."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from kata.runners.inside import GUESSED_ENTRY
from kata.runners.task import LoadFailure, Task

_MOST_LISTED = 20
_PROGRAM = "A whole program is graded with --program."


class Exposure(IntEnum):
    """How strongly a function offers itself when none has the name that the problem asks for."""

    HELPER = 0
    VISIBLE = 1
    PUBLIC = 2


class Function(NamedTuple):
    # Its class, or nothing for a free function.
    owner: str
    name: str
    parameters: str
    # Whether it can be called with the problem's arguments.
    fits: bool
    exposure: Exposure

    @property
    def label(self) -> str:
        """As --entry spells it."""
        owner = self.owner.replace("$", ".").replace("::", ".").strip(".")
        return f"{owner}.{self.name}" if owner else self.name

    @property
    def rank(self) -> tuple[bool, int]:
        return self.label.split(".")[-2:-1] == ["Solution"], self.exposure

    def __str__(self) -> str:
        return f"{self.label}({self.parameters})"


def listed(lines: Iterable[str]) -> list[Function]:
    """The functions in a driver's report: one to a line, with a tab after each field."""
    return [
        Function(fields[0], fields[1], fields[2], fields[3] == "true", Exposure(int(fields[4])))
        for fields in (line.split("\t") for line in lines)
        if len(fields) == 6 and fields[4] in ("0", "1", "2")
    ]


def choose(task: Task, functions: Sequence[Function], wanted: str) -> Function:
    """The one that is named, or else the only one on offer. `wanted` is its declaration."""
    entry = (task.options.entry or "").replace("::", ".")
    if entry:
        named = [each for each in functions if each.label == entry]
        named = named or [each for each in functions if each.label.endswith(f".{entry}")]
    else:
        named = [each for each in functions if each.name in _usual_names(task)]
    if fitting := [each for each in named if each.fits]:
        return max(fitting, key=lambda each: each.rank)
    if named:
        raise misfit(named[0], wanted)
    offered = [each for each in functions if each.fits and each.exposure]
    best = max((each.rank for each in offered), default=None)
    if not entry and len(choices := [each for each in offered if each.rank == best]) == 1:
        return choices[0]
    missing = f"There is no function {entry or wanted}."
    if not functions:
        raise LoadFailure(f"{missing} The file defines none. {_PROGRAM}")
    found = ", ".join(map(str, functions[:_MOST_LISTED]))
    advice = "Rename one, or choose it with --entry NAME."
    if any(each.name == "main" for each in functions):
        advice += f" {_PROGRAM}"
    raise LoadFailure(f"{missing}\nFound: {found}.\n{advice}")


def notes(task: Task, chosen: Function) -> list[str]:
    is_named = task.options.entry or chosen.name in _usual_names(task)
    return [] if is_named else [GUESSED_ENTRY.format(chosen)]


def _usual_names(task: Task) -> tuple[str, str]:
    return task.signature.camel_case, task.signature.function


def misfit(function: Function, wanted: str, advice: str = "") -> LoadFailure:
    return LoadFailure(f"{function} cannot be called as {wanted}. {advice}".strip())
