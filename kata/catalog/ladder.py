"""The installed problems, in the order to practise them."""

from collections.abc import Container
from pathlib import Path

from kata.catalog import index
from kata.catalog.index import ProblemSummary
from kata.catalog.problem import Problem
from kata.catalog.problem_file import PROBLEM_FILE
from kata.plugins import registry


def tracks() -> dict[str, list[ProblemSummary]]:
    """The problems of each track by level, easiest track first. Those in no track come last."""
    grouped: dict[str, list[ProblemSummary]] = {}
    for summary in sorted(index.summaries(), key=lambda each: (not each.track, each)):
        grouped.setdefault(summary.track, []).append(summary)
    return grouped


def summaries() -> list[ProblemSummary]:
    return [summary for track in tracks().values() for summary in track]


def next_unsolved(solved: Container[str], after: str = "") -> str | None:
    """The next unsolved problem: later in the track of `after`, else earlier in it, else any."""
    grouped = [[summary.name for summary in track] for track in tracks().values()]
    own = next((names for names in grouped if after in names), [after])
    order = [*own[own.index(after) :], *own, *(name for names in grouped for name in names)]
    return next((name for name in order if name != after and name not in solved), None)


def sibling(problem: Problem, name: str) -> str | Path:
    """The installed problem of this name, or else the file or folder beside this problem."""
    place = problem.path.absolute()
    folder = place.parents[1] if place.name == PROBLEM_FILE else place.parent
    beside = filter(Path.exists, [folder / name / PROBLEM_FILE, folder / f"{name}.yaml"])
    return name if registry().problem(name) else next(beside, name)
