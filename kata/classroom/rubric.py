"""Reads a teacher's rubric file."""

import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from kata import notices
from kata.catalog.documents import convert, read_yaml
from kata.catalog.nodes import Node
from kata.catalog.problem import Problem
from kata.catalog.problem_file import EDGES, SMALL, USUAL_GROUPS, WALLS
from kata.diagnosis.known import known_mistakes
from kata.diagnosis.retired import RETIRED
from kata.errors import brief, unknown
from kata.grading.groups import group_of
from kata.grading.points import Rubric

FORMAT = 1


class _Late(Struct, rename={"excused": "except"}):
    penalty: Node
    excused: tuple[str, ...] = ()


class _RubricFile(Struct):
    """The keys of a rubric file.

    A `Node` is parsed later, since a number may end in % and a name has several spellings.
    """

    groups: Node | None = None
    mistakes: Node | None = None
    katas: Node | None = None
    late: _Late | None = None
    pass_mark: Node | None = None
    format: int = FORMAT


def read_rubric(path: Path, problems: Sequence[Problem]) -> Rubric:
    file: _RubricFile = convert(read_yaml(path, FORMAT), _RubricFile)
    katas = [problem.name for problem in problems]
    return Rubric(
        groups=_groups(node, problems) if (node := _given(file.groups)) else {},
        mistakes=_mistakes(node, problems) if (node := _given(file.mistakes)) else {},
        katas=read_kata_weights(node, katas) if (node := _given(file.katas)) else {},
        late_penalty=_percent(file.late.penalty) if file.late else 0,
        excused=file.late.excused if file.late else (),
        pass_mark=_percent(node) if (node := _given(file.pass_mark)) else None,
    )


def _given(node: Node | None) -> Node | None:
    return None if not node or node.is_blank else node


def _groups(node: Node, problems: Sequence[Problem]) -> dict[str, float]:
    names = [*USUAL_GROUPS, *(name for problem in problems for name in problem.groups)]
    weights = _weights(node, "group", names)
    for problem in problems:
        groups = dict.fromkeys(group_of(problem, case) for case in problem.cases)
        used = [SMALL if g in (WALLS, EDGES) and g not in weights else g for g in groups]
        if missing := [name for name in used if name not in weights]:
            raise node.error(f"give the group {missing[0]!r} a weight too; it may be 0")
        if not any(weights[name] for name in used):
            raise node.error(f"every group of {problem.name} has the weight 0")
    return weights


def _mistakes(node: Node, problems: Sequence[Problem]) -> dict[str, float]:
    """The points for each mistake. A retired mistake's go to its successor, if that has none."""
    names = sorted({name for problem in problems for name in known_mistakes(problem)})
    if not names:
        raise node.error(
            "this problem names no mistakes; make it a folder, with a wrong solution"
            " for each in solutions/wrong/"
        )
    given = {name: _percent(at) for name, at in _entries(node, "mistake", names, RETIRED)}
    prices = {name: price for name, price in given.items() if name in names}
    for name in (name for name in given if name not in names):
        if successor := RETIRED[name]:
            prices.setdefault(successor, given[name])
        else:
            notices.warn_once(
                f"{node.source.name}: the mistake {_spoken(name)!r} is no longer named,"
                " so code that makes it gets the usual points"
            )
    return prices


def read_kata_weights(node: Node, katas: Sequence[str]) -> dict[str, float]:
    weights = _weights(node, "kata", katas)
    if missing := [name for name in katas if name not in weights]:
        raise node.error(f"give the kata {missing[0]!r} a weight too; it may be 0")
    if not any(weights.values()):
        raise node.error("every kata has the weight 0")
    return weights


def _weights(node: Node, what: str, names: Collection[str]) -> dict[str, float]:
    return {name: _number(value) for name, value in _entries(node, what, names)}


def _entries(
    node: Node, what: str, names: Collection[str], retired: Collection[str] = ()
) -> Iterator[tuple[str, Node]]:
    """Yields each key's known name with its value, ignoring the key's case and spacing."""
    if not isinstance(node.value, dict):
        raise node.error(f"write each {what} on a line of its own, as `NAME: NUMBER`")
    known, seen = {_spoken(name): name for name in (*names, *retired)}, set()
    for key, value in node.value.items():
        if (name := known.get(_spoken(key))) is None:
            raise (value.key or value).error(unknown(what, _spoken(key), list(map(_spoken, names))))
        if name in seen:
            raise (value.key or value).error(f"the {what} {brief(key)} is given twice")
        seen.add(name)
        yield name, value


def _spoken(name: str) -> str:
    return re.sub(r"[\s_-]+", " ", name).strip().lower()


def _number(node: Node) -> float:
    written = node.value if isinstance(node.value, str) else "a list"
    if not (found := re.fullmatch(r"([0-9]{1,6}(?:\.[0-9]{1,6})?)\s*%?", written.strip())):
        raise node.error(f"write a number such as 70 or 12.5, not {brief(written)}")
    return float(found[1])


def _percent(node: Node) -> float:
    percent = _number(node)
    if 0 < percent <= 1 and "%" not in node.text():
        raise node.error(f"{percent:g} is ambiguous: write {100 * percent:g}% or {percent:g}%")
    if percent > 100:
        raise node.error(f"it can be at most 100%, not {percent:g}%")
    return percent
