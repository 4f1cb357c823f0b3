"""Escapes control characters in other people's text, and wraps it to a terminal's width."""

import re
import textwrap
from collections.abc import Iterable

WIDTH = 80

# Controls, the overrides that reorder text, and what XML or UTF-8 cannot hold.
_UNSAFE = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"


def inert(text: str) -> str:
    """The text with every control character but tab and newline spelled out."""
    if text.isprintable():
        return text
    return re.sub(_UNSAFE, lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def one_line(text: str) -> str:
    return inert(text).replace("\n", "\\n").replace("\t", "\\t")


def wrapped(text: str, indent: str = "") -> list[str]:
    """Inert lines that fit the width. Line breaks and indentation are kept."""
    lines = []
    for line in inert(text).splitlines():
        hang = indent + " " * (len(line) - len(line.lstrip(" ")))
        lines += textwrap.wrap(
            line,
            WIDTH,
            initial_indent=indent,
            subsequent_indent=hang[: WIDTH // 2],
            break_on_hyphens=False,
        ) or [""]
    return lines


def wrapped_values(lines: list[str], indent: str) -> list[str]:
    """Like `wrapped`, with a hanging indent and no break inside a pair."""
    glued = (re.sub(r"(?<=\d), (?=-?\d)", ",\xa0", line) for line in lines)
    rows = (
        textwrap.wrap(inert(line), WIDTH, initial_indent=indent, subsequent_indent=indent + "    ")
        for line in glued
    )
    return [row.replace("\xa0", " ") for part in rows for row in part]


def reflowed(text: str, indent: str = "") -> list[str]:
    """Like `wrapped`, for prose whose single line breaks mean nothing."""
    return wrapped(re.sub(r"(?<=\S)\n(?=\S)", " ", text), indent)


def bullets(items: Iterable[str]) -> list[str]:
    """A Markdown list."""
    return ["- " + "\n".join(reflowed(item, "  ")).removeprefix("  ") for item in items]
