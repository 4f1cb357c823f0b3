"""Betza's notation for moves, as XBoard's manual describes it. Forward is up."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, islice

from kata.engine.board import Board, Square
from kata.engine.moves import Ray, Rays, reflections
from kata.errors import KataError, brief

_MAX_LENGTH = 200

_ATOMS = {
    "W": (0, 1),
    "F": (1, 1),
    "D": (0, 2),
    "N": (1, 2),
    "A": (2, 2),
    "H": (0, 3),
    "C": (1, 3),
    "Z": (2, 3),
    "G": (3, 3),
}
# The atoms that each shorthand stands for, and their range.
_SHORTHANDS = {"K": ("WF", 1), "R": ("W", None), "B": ("F", None), "Q": ("WF", None)}

_NOT_COVERED = {
    "m": "moving without capturing",
    "c": "capturing",
    "e": "en passant",
    "i": "a first move only",
    "j": "having to jump",
    "p": "hopping like a cannon",
    "g": "hopping like a grasshopper",
    "o": "wrapping round the edge",
    "q": "circling",
    "z": "zigzagging",
    "a": "a move of several legs",
    "t": "a move of several legs",
    "O": "castling or passing",
    "U": "leaping anywhere",
    "@": "dropping",
    "J": "an old name that sources disagree on; write C or Z",
    "L": "an old name that sources disagree on; write C or Z",
}

_HEADINGS = {
    "f": [(-1, 0)],
    "b": [(1, 0)],
    "l": [(0, -1)],
    "r": [(0, 1)],
    "v": [(-1, 0), (1, 0)],
    "s": [(0, -1), (0, 1)],
}

_GROUP = re.compile(r"(?P<modifiers>[a-z]*)(?P<atom>[A-Z])(?P<doubled>(?P=atom))?(?P<range>\d*)")
# Two letters combine wherever they can.
_DIRECTION = re.compile(r"[fblr]h|h[lr]|[fbv][lrs]|[lrs][fbv]|(.)\1?")


@dataclass(frozen=True)
class LameRays:
    """Rays, and others whose leaps are blocked by the squares that they pass over."""

    free: Rays
    lame: tuple[Ray, ...]

    def __call__(self, board: Board, square: Square) -> Iterator[Square]:
        yield from self.free(board, square)
        for dr, dc, limit in self.lame:
            row, col = square
            # Rounded toward the start, so a (2, 1) leap passes over (1, 0).
            length = max(abs(dr), abs(dc))
            path = [(int(dr * at / length), int(dc * at / length)) for at in range(1, length + 1)]
            for _ in islice(count(), limit):
                if not all(board.is_open((row + down, col + right)) for down, right in path):
                    break
                row, col = row + dr, col + dc
                yield row, col

    def __or__(self, other: "Rays | LameRays") -> "LameRays":
        if isinstance(other, Rays):
            return LameRays(self.free | other, self.lame)
        if isinstance(other, LameRays):
            return LameRays(self.free | other.free, tuple(dict.fromkeys(self.lame + other.lame)))
        return NotImplemented

    __ror__ = __or__


def betza(text: str) -> Rays | LameRays:
    """The moves that this text describes, such as "NB" for a knight's and a bishop's."""
    try:
        if not isinstance(text, str) or not 0 < len(text.strip()) <= _MAX_LENGTH:
            raise KataError(f"it must be text of 1 to {_MAX_LENGTH} characters, such as 'NB'")
        moves: Rays | LameRays = Rays(())
        for group in _groups(text.strip()):
            moves |= _moves_of(group)
        return moves
    except KataError as error:
        raise KataError(f"Betza notation {brief(text)}: {error}") from None


def _groups(text: str) -> Iterator[re.Match[str]]:
    for letter in text:
        if letter in _NOT_COVERED:
            hint = "; atoms are capitals" if text.islower() else ""
            raise KataError(f"{letter!r} ({_NOT_COVERED[letter]}) is not covered{hint}")
        if letter not in [*_ATOMS, *_SHORTHANDS, *_HEADINGS, *"hn0123456789"]:
            raise KataError(f"{letter!r} is no atom, direction or range")
    while text:
        if not (group := _GROUP.match(text)):
            atoms = " ".join([*_ATOMS, *_SHORTHANDS])
            raise KataError(f"{brief(text)} lacks its atom, a capital from {atoms}")
        yield group
        text = text[group.end() :]


def _moves_of(group: re.Match[str]) -> Rays | LameRays:
    atoms, limit = _SHORTHANDS.get(group["atom"], (group["atom"], 1))
    if len(group["range"]) > 9:
        raise KataError("a range has at most 9 digits; 0 is without limit")
    if group["range"] or group["doubled"]:
        limit = int(group["range"] or 0) or None
    offsets = sorted(offset for atom in atoms for offset in reflections(*_ATOMS[atom]))
    if letters := group["modifiers"].replace("n", ""):
        offsets = _directed(offsets, letters, atoms)
    rays = tuple(Ray(dr, dc, limit) for dr, dc in offsets)
    if "n" not in group["modifiers"] or atoms in ("W", "F", "WF"):
        return Rays(rays)
    if atoms in ("C", "Z"):
        raise KataError(f"'n{atoms}' is not covered: the notation does not say which squares block")
    return LameRays(Rays(()), rays)


def _directed(offsets: list[Square], letters: str, atoms: str) -> list[Square]:
    if len(offsets) == 4 and "h" in letters:
        raise KataError("'h' (half) needs an atom with eight moves")
    if all(0 in offset for offset in offsets):
        words = list(letters)  # Straight moves have nothing between two directions.
    else:
        words = [found[0] for found in _DIRECTION.finditer(letters)]
    tests = [_test_for(word, atoms) for word in words]
    return [offset for offset in offsets if any(test(offset) for test in tests)]


def _test_for(word: str, atoms: str) -> Callable[[Square], bool]:
    """Which offsets a direction of one or two letters keeps."""
    first, last = word[0], word[-1]
    if first == "h":
        if last == "h" or atoms == "WF":
            raise KataError(f"{word!r} is no direction here; a half is written as in 'fh'")
        return lambda offset: _bends_right(offset) == (last == "r")
    if last == "h":
        return lambda offset: _gain(offset, first) > 0
    if atoms == "WF" and first == last:
        return lambda offset: offset in _HEADINGS[first]
    # The last letter picks the moves that go furthest its way, and the first picks among those.
    return lambda offset: _gain(offset, last) == max(map(abs, offset)) and _gain(offset, first) > 0


def _gain(offset: Square, letter: str) -> int:
    return max(offset[0] * dr + offset[1] * dc for dr, dc in _HEADINGS[letter])


def _bends_right(offset: Square) -> bool:
    """Whether the short leg of an oblique leap turns right from the long one."""
    dr, dc = offset
    return (dr * dc < 0) == (abs(dr) > abs(dc))
