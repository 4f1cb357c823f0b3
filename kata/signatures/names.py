"""What people mean by the names of their parameters."""

import re
from typing import NamedTuple

from kata.questions.spelling import OFFSETS, PIECE, SHAPE

_START_WORDS = (
    "src source start starting from origin begin initial init cur curr current"
    " knight horse s k 0 1 first"
)
_GOAL_WORDS = (
    "dst dest destination target tgt end ending to goal final finish king t e d g f 2 second"
)
_ENDS = dict.fromkeys(_START_WORDS.split(), 0) | dict.fromkeys(_GOAL_WORDS.split(), 1)
_AXES = dict.fromkeys(["r", "row", "i", "x", "rank"], 0)
_AXES |= dict.fromkeys(["c", "col", "column", "j", "y", "file"], 1)
_SIDES = dict.fromkeys(["rows", "height", "h", "nrows", "nr"], 0)
_SIDES |= dict.fromkeys(["cols", "columns", "width", "w", "ncols", "nc"], 1)
_MEANINGS = {
    SHAPE: "shape dims dimensions sides sizes bounds",
    "size": "n m size dim dimension side length boardsize",
    "blocked": "blocked block blocks blockers obstacle obstacles walls forbidden bad holes"
    " occupied banned blacklist",
    PIECE: "piece kind type",
    OFFSETS: "moves offsets directions dirs deltas steps jumps moveset",
    "board": "board grid maze matrix mat field cells map",
}
# The less likely meanings that a name with each meaning may also have.
_SECOND_MEANINGS = {SHAPE: ["size"], "blocked": ["board"], "board": ["size", SHAPE]}
_ONE_SIDE_ONLY = {"n", "m", "side", "length"}


class Role(NamedTuple):
    # "square", "part" (of a square), "size", or one of the other meanings above.
    what: str
    # 0 for the square where the search begins, and 1 for the one where it ends.
    end: int | None = None
    # 0 for a row and 1 for a column.
    axis: int | None = None


def words(name: str) -> list[str]:
    found = [word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+", name)]
    return [part for word in found for part in _unglued(word)]


def roles(name: str) -> list[Role]:
    """The roles that a parameter's name suggests, the likeliest first. Empty if there are none."""
    said = words(name)
    if name.startswith(("[", "{")):  # It is taken apart where it stands, as in ([x, y]) => ...
        return [Role(SHAPE if tells_a_side(name) else "square")]
    ends = [_ENDS[word] for word in said if word in _ENDS]
    end = max(ends, default=None)
    axis = next((_AXES[word] for word in said if word in _AXES), None)
    if sides := [_SIDES[word] for word in said if word in _SIDES]:
        return [Role("size", axis=sides[0])]
    if axis is not None and {"num", "n", "max", "count", "total"} & {*said}:
        return [Role("size", axis=axis)]
    if axis is not None:
        # A lone `r` or `col` may be a side, and a lone `c` any one of `a, b, c`.
        alone = [Role("size", axis=axis), Role("square"), Role("part")] if len(said) == 1 else []
        return [Role("part", end, axis), *alone]
    meant = [what for what, known in _MEANINGS.items() if {*known.split()} & {*said}]
    if meant and (meant != [PIECE] or not {"pos", "position", "square"} & {*said}):
        if meant[0] == "size" and _ONE_SIDE_ONLY.isdisjoint(said):
            return [Role("size"), Role(SHAPE)]
        return [Role(what) for what in (meant[0], *_SECOND_MEANINGS.get(meant[0], ()))]
    is_telling = end is not None and any(len(word) > 1 for word in said)
    return [Role("square", end)] if is_telling or {"pos", "position"} & {*said} else []


def tells_a_side(text: str) -> bool:
    return not _SIDES.keys().isdisjoint(words(text))


def may_be_col_first(name: str) -> bool:
    """Whether the name, such as `x` or `width`, leaves open if rows or columns come first."""
    return bool({"x", "y", "width", "height", "w", "h", "file", "rank"} & {*words(name)})


def _unglued(word: str) -> list[str]:
    """Splits a word that joins an end and an axis, such as `sx` or `startrow`, into the two."""
    if word not in _ENDS:
        for axis in _AXES:
            if word.endswith(axis) and word.removesuffix(axis) in _ENDS:
                return [word.removesuffix(axis), axis]
    return [word]
