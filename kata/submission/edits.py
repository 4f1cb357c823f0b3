"""Changes to a submission's text. None moves a line, so messages still point at the file's own."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from tree_sitter import Node


class Edit(NamedTuple):
    start: int
    end: int
    # Takes the place of all in between but the line ends.
    text: str = ""


def replaced(node: "Node", text: str = "") -> Edit:
    return Edit(node.start_byte, node.end_byte, text)


def inserted(at: int, text: str) -> Edit:
    return Edit(at, at, text)


def surrounded(before: str, node: "Node", after: str) -> list[Edit]:
    return [inserted(node.start_byte, before), inserted(node.end_byte, after)]


def edited(code: bytes, edits: Iterable[Edit]) -> bytes:
    """The code with the edits applied. An edit inside a part that another replaces is dropped."""
    pieces, at = [], 0
    for start, end, text in sorted(edits, key=lambda e: (e.start, e.start != e.end, -e.end)):
        if start >= at:
            pieces += [code[at:start], text.encode(), re.sub(rb"[^\n]", b" ", code[start:end])]
            at = end
    return b"".join([*pieces, code[at:]])
