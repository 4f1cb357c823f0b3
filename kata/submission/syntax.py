"""Source text as a tree, and what a language's tree-sitter queries capture in it.

tree-sitter is slow to import, so it waits for the first parse.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from kata.errors import KitFault

if TYPE_CHECKING:
    from tree_sitter import Language, Node, Query

# A query slows with depth, and people nest nothing so deep.
_DEEPEST = 300


class Capture:
    """A node that a query captures as `@kind`, with all that patterns give as `@kind.part`.

    A pattern may also give a part as text: `(#set! kind.part "text")`.
    """

    def __init__(self, node: "Node") -> None:
        self.node = node
        self._nodes: dict[str, list[Node]] = {}
        self._texts: dict[str, str] = {}

    def add(self, part: str, value: "Node | str") -> None:
        if isinstance(value, str):
            self._texts[part] = value
        else:
            self._nodes.setdefault(part, []).append(value)

    def has(self, part: str) -> bool:
        return part in self._nodes or part in self._texts

    def all(self, part: str) -> "list[Node]":
        return sorted(set(self._nodes.get(part, ())), key=lambda node: node.start_byte)

    def text(self, part: str = "") -> str:
        """The text of a part, or by default of the node itself, on one line."""
        if not part:
            return text(self.node)
        return text(self.all(part)[0]) if part in self._nodes else self._texts.get(part, "")


# By their kind, and each kind in the text's order. A kind that nothing matched is empty.
Captures = Mapping[str, list[Capture]]


@dataclass(frozen=True)
class Grammar:
    # The end of its package's name, as "java" is of tree_sitter_java.
    name: str
    # Where the queries are. One called NAME is in NAME.scm, and may go on in NAME.GRAMMAR.scm.
    folder: Path

    def parse(self, source: bytes) -> "Node":
        return _parse(self.name, source)

    def captures(self, query: str, source: bytes) -> Captures:
        return _captures(self, query, source)


class Nesting:
    """Finds which of some captures lie round a node. tree-sitter's own `parent` is slow."""

    def __init__(self, captures: Iterable[Capture]) -> None:
        self._captures = sorted(captures, key=_outer_first)
        self._starts = [each.node.start_byte for each in self._captures]
        self._parents: dict[Capture, Capture | None] = {}
        stack: list[Capture] = []
        for each in self._captures:
            while stack and stack[-1].node.end_byte < each.node.end_byte:
                stack.pop()
            self._parents[each] = stack[-1] if stack else None
            stack.append(each)

    def around(self, node: "Node") -> Iterator[Capture]:
        """The captures that contain the node, nearest first, including one of the node itself."""
        at = bisect_right(self._starts, node.start_byte)
        capture = self._captures[at - 1] if at else None
        while capture:
            if capture.node.end_byte >= node.end_byte:
                yield capture
            capture = self._parents[capture]

    def nearest(self, node: "Node") -> Capture | None:
        return next(self.around(node), None)

    def outside(self, node: "Node") -> list[Capture]:
        """As `around`, without the node itself."""
        return [each for each in self.around(node) if each.node != node]


def walk(root: "Node", skip: tuple[str, ...] = ()) -> "Iterator[Node]":
    """Every node in the text's order, but for what is inside those of the types in `skip`."""
    waiting = [root]
    while waiting:
        yield (node := waiting.pop())
        if node.type not in skip:
            waiting += reversed(node.children)


def tokens(root: "Node") -> list[str]:
    """The code's tokens without comments, which are reliable even if the parse has errors."""
    leaves = (node for node in walk(root) if not node.child_count)
    return [text(leaf) for leaf in leaves if "comment" not in leaf.type]


def text(node: "Node | None") -> str:
    """The node's text, on one line."""
    return " ".join(node.text.decode(errors="replace").split()) if node and node.text else ""


def line(node: "Node") -> int:
    return node.start_point.row + 1


def parts(node: "Node") -> "list[Node]":
    """The node's children, without punctuation and comments."""
    return [each for each in node.named_children if "comment" not in each.type]


def _outer_first(capture: Capture) -> tuple[int, int]:
    return capture.node.start_byte, -capture.node.end_byte


@lru_cache(maxsize=16)  # One grade asks several things of one file.
def _parse(grammar: str, source: bytes) -> "Node":
    from tree_sitter import Parser

    return Parser(_language(grammar)).parse(source).root_node


@lru_cache(maxsize=16)
def _captures(grammar: Grammar, name: str, source: bytes) -> Captures:
    from tree_sitter import QueryCursor

    cursor = QueryCursor(query := _query(grammar, name))
    cursor.set_max_start_depth(_DEEPEST)
    found: dict[str, dict[Node, Capture]] = defaultdict(dict)
    for pattern, captured in cursor.matches(grammar.parse(source)):
        given = [(label, node) for label, nodes in captured.items() for node in nodes]
        texts = [(label, value or "") for label, value in query.pattern_settings(pattern).items()]
        labelled: list[tuple[str, Node | str]] = [*given, *texts]
        for kind, node in given:
            # To get past a syntax error, the parser makes up a node that has no text.
            if "." not in kind and not node.is_missing:
                capture = found[kind].setdefault(node, Capture(node))
                for label, value in labelled:
                    if label.startswith(f"{kind}."):
                        capture.add(label.removeprefix(f"{kind}."), value)
    return defaultdict(list, {k: sorted(v.values(), key=_outer_first) for k, v in found.items()})


@cache
def _query(grammar: Grammar, name: str) -> "Query":
    from tree_sitter import Query, QueryError

    files = [grammar.folder / f"{name}.scm", grammar.folder / f"{name}.{grammar.name}.scm"]
    patterns = "\n".join(file.read_text("utf-8") for file in files if file.exists())
    try:
        return Query(_language(grammar.name), patterns)
    except QueryError as error:
        raise KitFault(f"{files[0]}: {error}") from None


@cache
def _language(grammar: str) -> "Language":
    from tree_sitter import Language

    try:
        package = import_module(f"tree_sitter_{grammar}")
    except ImportError:
        raise KitFault(f"the grammar tree-sitter-{grammar} is not installed") from None
    # A package with several grammars names each.
    make = getattr(package, f"language_{grammar}", None) or package.language
    return Language(make())
