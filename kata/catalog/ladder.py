"""The installed problems, in the order to practise them."""

from collections.abc import Container
from pathlib import Path
from typing import TYPE_CHECKING

from kata.catalog import shelf
from kata.catalog.shelf import Heading
from kata.plugins import registry

if TYPE_CHECKING:
    from kata.catalog.problem import Problem


def tracks() -> dict[str, list[Heading]]:
    """Each in order of level, and the tracks by their lowest. Those in no track come last."""
    grouped: dict[str, list[Heading]] = {}
    for heading in sorted(shelf.headings(), key=lambda each: (not each.track, each)):
        grouped.setdefault(heading.track, []).append(heading)
    return grouped


def headings() -> list[Heading]:
    return [heading for track in tracks().values() for heading in track]


def next_unsolved(solved: Container[str], after: str = "") -> str | None:
    """The next in this problem's track, then one that was passed over there, then any other."""
    grouped = [[heading.name for heading in track] for track in tracks().values()]
    own = next((names for names in grouped if after in names), [after])
    order = [*own[own.index(after) :], *own, *(name for names in grouped for name in names)]
    return next((name for name in order if name != after and name not in solved), None)


def sibling(problem: "Problem", name: str) -> str | Path:
    """The installed problem of this name, or else the file or folder beside this problem."""
    place = problem.path.absolute()
    folder = place.parents[1] if place.name == shelf.PROBLEM_FILE else place.parent
    beside = filter(Path.exists, [folder / name / shelf.PROBLEM_FILE, folder / f"{name}.yaml"])
    return name if registry().problem(name) else next(beside, name)
