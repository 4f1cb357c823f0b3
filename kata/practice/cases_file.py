"""A candidate's `cases.yaml`: how it starts, and how a failing input is added to it."""

import textwrap
from dataclasses import replace
from itertools import count
from pathlib import Path

from kata import files
from kata.catalog import loader, nodes
from kata.catalog.cases import as_yaml, read_cases
from kata.catalog.problem import Case, Problem
from kata.errors import KataError

_HEAD = "format: 1\ncases:\n"
_LIMIT_MB = 16


def first(problem: Problem, with_answer: bool = True) -> str:
    comment = (
        "# Your own cases, which `kata test` runs first. Copy this one to add another.\n"
        "# They are written as the examples in statement.md are.\n"
    )
    item = as_yaml(problem, replace(problem.examples[0], name="my first case"))
    return comment + _HEAD + (item if with_answer else item.rpartition("    expected:")[0])


def holding(problem: Problem, case: Case) -> str:
    return _HEAD + as_yaml(problem, case)


def case_in(problem: Problem, item: str) -> Case:
    """Parses one case that `as_yaml` wrote."""
    rules = problem.rules
    return read_cases(nodes.parse(item, "the case"), problem.spelling, rules.fixed, rules.bounds)[0]


def add(problem: Problem, case: Case, file: Path) -> tuple[Case, bool]:
    """Adds a case, leaving the rest as typed. Returns it as stored, and whether it is new."""
    exists = file.exists()
    before = loader.load_own_cases(problem, file) if exists else []
    if same := next((each for each in before if each.question == case.question), None):
        return same, False
    names = (f"counterexample {number}" for number in count(1))
    case = replace(case, name=next(n for n in names if all(n != each.name for each in before)))
    content = files.read_bytes(file, _LIMIT_MB) if exists else _HEAD.encode()
    text = files.decode(content, file)
    longer = _with_item(text, as_yaml(problem, case), str(file))
    # Whatever decoding took off the front, such as a byte order mark, stays.
    files.write_bytes(file, content.replace(text.encode(), longer.encode(), 1))
    return case, True


def _with_item(text: str, item: str, name: str) -> str:
    newline = "\r\n" if "\r\n" in text else "\r" if "\r" in text else "\n"
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    root = nodes.parse(text, name)
    cases = root.fields(["cases", "format"])["cases"]
    assert cases.key
    if root.style or (cases.style and (cases.value or cases.end_line != cases.line)):
        raise KataError(f"{name} has its cases in brackets; add this one by hand:\n{item}")
    if cases.is_blank or not cases.value:
        line = lines[cases.line]
        lines[cases.line] = (line[: cases.column] + line[cases.end_column :]).rstrip()
        at, indent = cases.line + 1, cases.key.column + 2
    else:
        at, indent = cases.end_line, cases.column
        while not lines[min(at, len(lines)) - 1].strip():
            at -= 1
    new = textwrap.indent(textwrap.dedent(item), " " * indent).rstrip("\n").split("\n")
    return newline.join([*lines[:at], *new, *(lines[at:] or [""])])
