"""The calls that a file makes of its own functions, which show how its author meant to use them."""

import re
from typing import TYPE_CHECKING

from kata.submission import syntax
from kata.submission.outline import UNKNOWN, WrittenCall
from kata.submission.syntax import Captures, Nesting, text

if TYPE_CHECKING:
    from tree_sitter import Node

_DEEPEST = 12
_INTEGER = re.compile(r"(-? ?\d{1,18})[lL]{0,2}")
_STRING = re.compile(r"""(["'`])([^\\]*)\1""")


def own_calls(found: Captures, names: set[str]) -> list[WrittenCall]:
    """The calls of these names, except recursive ones. `found` is from the query `outline`."""
    functions, literals = Nesting(found["function"]), _Literals(found)
    calls = []
    for call in found["call"]:
        callers = [each.text("name") for each in functions.around(call.node)]
        if (name := call.text("name")) in names and name not in callers:
            listed = [each for given in call.all("arguments") for each in syntax.parts(given)]
            nodes = [literals.followed(each) for each in listed]
            values = tuple(literals.value(each) for each in nodes)
            caller = next(filter(None, reversed(callers)), "")
            calls.append(
                WrittenCall(name, values, tuple(map(text, nodes)), syntax.line(call.node), caller)
            )
    return calls


class _Literals:
    def __init__(self, found: Captures) -> None:
        self._lists = {each.node: each for each in found["list"]}
        self._inner = {each.node: each.all("value")[0] for each in found["literal"]}
        self._functions = Nesting(found["function"])
        self._variables = found["variable"]

    def followed(self, node: "Node") -> "Node":
        """The value last assigned to a variable in scope above, or else the node itself."""
        name, in_sight = text(node), [None, *self._functions.around(node)]
        for each in reversed(self._variables if name.isidentifier() else []):
            is_above = each.node.end_byte <= node.start_byte and each.text("name") == name
            if is_above and self._functions.nearest(each.node) in in_sight:
                return each.all("value")[0]
        return node

    def value(self, node: "Node", depth: int = 0) -> object:
        node = self.followed(node)
        if depth > _DEEPEST:
            return UNKNOWN
        if node in self._inner:
            return self.value(self._inner[node], depth + 1)
        if node in self._lists:
            items = [self.value(each, depth + 1) for each in syntax.parts(node)]
            if UNKNOWN in items:
                return UNKNOWN
            return tuple(items) if self._lists[node].has("tuple") else items
        written = (node.text or b"").decode(errors="replace")
        if integer := _INTEGER.fullmatch(written):
            return int(integer[1].replace(" ", ""))
        if string := _STRING.fullmatch(written):
            return string[2]
        return {"true": True, "false": False}.get(written.lower(), UNKNOWN)
