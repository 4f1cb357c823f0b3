"""The keys of a problem's YAML file."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from kata.catalog import documents
from kata.catalog.nodes import Node

FORMAT = 1
MAX_FILE_MB = 32
PROBLEM_FILE = "problem.yaml"
# The value of `small_size` until the kind supplies its own.
BY_KIND = -1

# The groups that the kit sorts cases into.
SMALL, WALLS, EDGES, NO_WAY, LARGE = "small", "walls matter", "edges matter", "no way", "large"
USUAL_GROUPS = (SMALL, WALLS, EDGES, NO_WAY, LARGE)

Seconds = Annotated[float, Meta(gt=0)]


class Limits(Struct, frozen=True):
    """The keys under `limits`. Seconds are CPU time, which a slow machine gets more of."""

    small_size: int = BY_KIND
    small_seconds: Seconds = 1.0
    large_seconds: Seconds | None = None
    load_seconds: Seconds = 3.0
    # A runtime needs this much to start.
    memory_mb: Annotated[int, Meta(ge=32)] | None = None
    # The most inputs that the sweep may have.
    sweep_cases: Annotated[int, Meta(ge=5, le=100_000)] = 900


class Group(Struct, frozen=True):
    """Cases that share some of the points."""

    # The group's points, out of 100.
    weight: Annotated[float, Meta(ge=0)]
    # The names of its cases. The kit's own groups need none.
    cases: tuple[str, ...] = ()
    all_or_nothing: bool = False


class ProgramEntry(Struct, frozen=True):
    """The keys under `program`."""

    input: Node
    output: Node | None = None
    no_way: Node | None = None


class ExamplesOnly(Struct, frozen=True):
    """What `kata handout` writes in place of a kind that students do not get."""

    takes: tuple[str, ...]
    returns: str
    may_have_no_way: bool = False
    several_are_right: bool = False


class ProblemFile(Struct, frozen=True, kw_only=True):
    """The top-level keys. A `Node` is read later, since what it holds depends on the kind."""

    title: str = ""
    cases: Node
    format: int = FORMAT
    kind: str = "capture"
    examples_only: ExamplesOnly | None = None
    piece: Node | None = None
    function: Node | None = None
    arguments: Node | None = None
    spelling: Node | None = None
    program: ProgramEntry | None = None
    fixed: Node | None = None
    rules: dict[str, bool] = {}
    bounds: dict[str, Node] = {}
    limits: Limits = Limits()
    groups: dict[str, Group] = {}
    sweep: bool = False
    calls_once: bool = False
    statement: str = ""
    hints: tuple[str, ...] = ()
    complexity: str = ""
    question: str = ""
    model_answer: str = ""
    level: int = 1000
    track: str = ""
    matches: str = ""
    follow_up: str | None = None


class CasesFile(Struct, frozen=True):
    """A candidate's own cases for a problem."""

    cases: Node
    format: int = FORMAT


def read_tree(file: Path) -> Node:
    return documents.read_yaml(file, FORMAT, MAX_FILE_MB)
