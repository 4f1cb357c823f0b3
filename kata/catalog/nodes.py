"""A YAML file as a tree that keeps lines and styles, and that guesses no types.

YAML's own typing would read `010` as 8 and `no` as False. Here every scalar stays text until the
format asks for a number.
"""

import math
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any

import yaml
from msgspec import Struct
from msgspec.structs import replace

from kata.engine.board import Square
from kata.errors import KataError, brief, unknown

MAX_DEPTH = 12
MAX_VALUES = 1_000_000

_INTEGER = re.compile(r"[+-]?(0|[1-9][0-9]{0,18})")
_DECIMAL = re.compile(r"[+-]?([0-9]{1,19}(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]{1,3})?")


class FileError(KataError):
    """A fault in a file. The message starts with the file and the line."""


class Source(Struct):
    name: str
    lines: list[str]

    def error(self, line: int, cause: str) -> FileError:
        return FileError(f"{self.name}:{line + 1}: {cause}")


class Node(Struct):
    """One YAML value and its place in the file. Lines and columns count from 0."""

    source: Source
    line: int
    column: int
    value: "str | list[Node] | dict[str, Node]"
    # One of | > ' " for a scalar, { for a flow collection, or nothing.
    style: str = ""
    end_line: int = 0
    end_column: int = 0
    key: "Node | None" = None
    # How many values it holds, with aliases expanded.
    weight: int = 1
    # Where the alias stands, if this is a copy of an anchored node.
    alias_line: int | None = None

    def error(self, cause: str) -> FileError:
        return self.source.error(self.line, cause)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Gives this node's line to a KataError that has none."""
        try:
            yield
        except FileError:
            raise
        except KataError as error:
            raise self.error(str(error)) from None

    def at(self, *path: str | int) -> "Node":
        """The node that these keys and indices lead to, or the last on the way that exists."""
        node = self
        for step in path:
            children = enumerate(node.value) if isinstance(node.value, list) else node.value
            if isinstance(children, str) or step not in (found := dict[Any, Node](children)):
                break
            node = found[step]
        return node

    @property
    def is_blank(self) -> bool:
        return not self.style and self.value in ("", "~", "null")

    def text(self) -> str:
        if not isinstance(self.value, str) or not self.value.strip():
            raise self._wanted("text")
        return self.value.strip()

    def integer(self) -> int:
        if isinstance(self.value, str) and _INTEGER.fullmatch(self.value):
            if (number := int(self.value)).bit_length() > 63:
                raise self.error(f"{self.value} is too large")
            return number
        if isinstance(self.value, str) and re.fullmatch(r"[+-]?0[0-9]+", self.value):
            raise self.error(f"{self.value} is ambiguous: YAML reads a leading 0 as octal; drop it")
        raise self._wanted("a whole number")

    def number(self) -> float:
        if not isinstance(self.value, str) or not _DECIMAL.fullmatch(self.value):
            raise self._wanted("a number such as 2 or 0.5")
        if not math.isfinite(number := float(self.value)):
            raise self.error(f"{self.value} is too large")
        return number

    def flag(self) -> bool:
        word = self.value.lower() if isinstance(self.value, str) else ""
        if word not in ("true", "false", "yes", "no"):
            raise self._wanted("true or false")
        return word in ("true", "yes")

    def choice(self, choices: Collection[str]) -> str:
        if (word := self.text().lower()) not in choices:
            raise self.error(unknown(str(self.key.value) if self.key else "word", word, choices))
        return word

    def items(self) -> "list[Node]":
        if not isinstance(self.value, list):
            raise self._wanted("a list")
        return self.value

    def pair(self, what: str = "") -> Square:
        if not isinstance(self.value, list) or len(self.value) != 2:
            raise self._wanted("a pair of whole numbers such as [0, 1]", what)
        return self.value[0].integer(), self.value[1].integer()

    def pairs(self) -> tuple[Square, ...]:
        what = f"each of {self.key.value}" if self.key else ""
        return tuple(item.pair(what) for item in self.items())

    def entries(self) -> "dict[str, Node]":
        """A mapping's values by key, with no check of the keys. A blank node has none."""
        if not (isinstance(self.value, dict) or self.is_blank):
            raise self._wanted("keys with values")
        return self.value if isinstance(self.value, dict) else {}

    def fields(self, allowed: Collection[str], required: Collection[str] = ()) -> "dict[str, Node]":
        if not isinstance(self.value, dict):
            raise self._wanted(
                "keys with values, such as " + ": ..., ".join([*allowed][:2]) + ": ..."
            )
        for key, node in self.value.items():
            if key not in allowed:
                raise (node.key or node).error(unknown("key", key, allowed))
        for key in required:
            if key not in self.value:
                raise self.error(f"the key {key!r} is missing")
        return self.value

    def _wanted(self, kind: str, what: str = "") -> FileError:
        found = "nothing" if self.value == "" else brief(self.value)
        if not isinstance(self.value, str):
            found = f"a list of {len(self.value)}" if isinstance(self.value, list) else "keys"
        what = what or (str(self.key.value) if self.key else "this")
        return self.error(f"{what} must be {kind}, not {found}")


def parse(text: str, name: str) -> Node:
    # Trailing spaces mean nothing in this format, but they can shift a block's indentation.
    source = Source(name, [line.rstrip() for line in re.split(r"\r\n|\r|\n", text)])
    tidy = "\n".join(source.lines) + "\n"
    try:
        return _Builder(source, yaml.parse(tidy, Loader=yaml.CSafeLoader)).document()
    except yaml.MarkedYAMLError as error:
        line = min(error.problem_mark.line if error.problem_mark else 0, len(source.lines) - 1)
        if line and ":\xa0" in source.lines[line - 1]:
            line -= 1  # YAML takes that line for text, and stumbles only on the next.
        raise source.error(line, _syntax_cause(error, source.lines[line])) from None
    except yaml.reader.ReaderError as error:
        line = tidy.encode().count(b"\n", 0, error.position)
        raise source.error(line, "this line has a control character; is it UTF-8 text?") from None


def _syntax_cause(error: yaml.MarkedYAMLError, line: str) -> str:
    cause = f"not valid YAML: {error.problem}"
    if "\t" in line:
        return f"{cause}; indent with spaces, not tabs"
    if "\xa0" in line:
        return f"{cause}; this line has a no-break space"
    if re.fullmatch(r"[SKsk#.01 ]+", line):
        return f"{cause}; a board starts with `board: |`, and its rows are all indented alike"
    if error.context_mark and error.context:
        return f"{cause} ({error.context} from line {error.context_mark.line + 1})"
    return cause


class _Builder:
    """Builds the tree from events, since `yaml.compose` recurses in C without a limit."""

    def __init__(self, source: Source, events: Iterator[yaml.Event]) -> None:
        self.source, self.events = source, events
        self.anchors: dict[str, Node] = {}
        self.values = 0

    def document(self) -> Node:
        next(self.events)
        if not isinstance(next(self.events), yaml.DocumentStartEvent):
            raise self.source.error(0, "the file is empty")
        root = self._node(next(self.events), depth=0)
        end = next(self.events)
        if isinstance(end, yaml.DocumentEndEvent) and end.explicit and _ends_in_block(root):
            cause = "`...` in the first column ends a YAML file; if it is a row, indent it"
            raise self.source.error(_line(end), cause)
        if isinstance(extra := next(self.events), yaml.DocumentStartEvent):
            raise self.source.error(_line(extra), "a second YAML document starts here")
        return root

    def _node(self, event: yaml.Event, depth: int) -> Node:
        assert isinstance(event, yaml.NodeEvent) and event.start_mark and event.end_mark
        node = Node(self.source, event.start_mark.line, event.start_mark.column, "")
        if depth > MAX_DEPTH:
            raise node.error(f"nested past the limit of {MAX_DEPTH} levels")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise node.error(f"the alias *{event.anchor} has no anchor before it")
            self._count(node, self.anchors[event.anchor].weight)
            return replace(self.anchors[event.anchor], alias_line=node.line)
        if tag := getattr(event, "tag", None):
            raise node.error(
                f"the tag {brief(tag)} has no meaning here; quote text that starts with !"
            )
        before = self.values
        if isinstance(event, yaml.ScalarEvent):
            node.value, node.style, end = event.value, event.style or "", event.end_mark
            self._count(node, 1 + len(event.value) // 64)
        else:
            self._count(node, 1)
            node.style = "{" if getattr(event, "flow_style", False) else ""
            end = self._children(node, isinstance(event, yaml.MappingStartEvent), depth)
        node.end_line, node.end_column, node.weight = end.line, end.column, self.values - before
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _children(self, parent: Node, is_mapping: bool, depth: int) -> Any:
        children = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            children.append(self._node(event, depth + 1))
        parent.value = _mapping(children) if is_mapping else children
        return event.end_mark

    def _count(self, node: Node, values: int) -> None:
        self.values += values
        if self.values > MAX_VALUES:
            raise node.error(f"past the limit of {MAX_VALUES:,} values, with aliases expanded")


def _mapping(children: list[Node]) -> dict[str, Node]:
    mapping: dict[str, Node] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key.value, str):
            raise key.error("a key must be a plain word")
        if first := mapping.get(key.value):
            line = (first.key or first).line + 1
            raise key.error(f"repeated key {brief(key.value)}; it is already on line {line}")
        value.key = key
        mapping[key.value] = value
    return mapping


def last_scalar(node: Node) -> Node:
    """The value that a block collection ends with."""
    while not isinstance(node.value, str) and not node.style and node.alias_line is None:
        node = [*node.value.values()][-1] if isinstance(node.value, dict) else node.value[-1]
    return node


def _ends_in_block(root: Node) -> bool:
    return last_scalar(root).style == "|"


def _line(event: yaml.Event) -> int:
    return event.start_mark.line if event.start_mark else 0
