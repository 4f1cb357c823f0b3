"""What several mistakes share."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from kata import Square

Forms = Iterable[Mapping[str, Any]]
# A class that others extend declares these, or its values would fix the length of theirs.
Traits = tuple[str, ...]
Choices = Mapping[str, Iterable[Any]]
# The fewest and the most steps.
Work = tuple[float, float]

STRAIGHT: list[Square] = [(-1, 0), (1, 0), (0, -1), (0, 1)]
DIAGONAL: list[Square] = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
JUMPS: list[Square] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
EARLY_OR_LATE = ("on pop", "on push")
# Beyond any integer that code would return, so a range that ends here is open-ended.
HUGE = 2**64


def numbers(source: str | None, least: int, usual: Iterable[int] = ()) -> list[int]:
    """The constants that the candidate may have taken for a limit."""
    if source is None:
        return list(usual)
    found = {int(each) for each in re.findall(r"\b\d{1,6}\b", source.replace("_", ""))}
    return sorted(number for number in found if number >= least)[:12]


def plus(square: Square, offset: Square, times: int = 1) -> Square:
    return square[0] + times * offset[0], square[1] + times * offset[1]


def swapped(square: Square) -> Square:
    return square[1], square[0]
