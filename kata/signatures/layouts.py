"""Every way in which a whole program could read a problem's question."""

from collections.abc import Iterator
from itertools import chain, product
from typing import Literal

from kata.catalog.problem import Problem
from kata.questions.spelling import Slot, Spelling
from kata.signatures.usual import as_program, squares_of, tells_all, with_slots
from kata.values import Layout

# The size's keys, how a square is written, and whether the size comes before the squares.
_FORMS = [
    (("n",), "integers", True),
    ((), "name", True),
    ((), "integers", True),
    (("rows", "cols"), "integers", True),
    (("n",), "integers", False),
    (("n",), "name", True),
    ((), "number", True),
    (("rows", "cols"), "integers", False),
    (("n",), "name", False),
    (("n",), "number", True),
]
# A count of tests comes first, since a program for one chessboard would take a size for it.
_TESTS: list[Literal["counted", "one"]] = ["counted", "one"]


def layouts(problem: Problem) -> list[Spelling]:
    """The layouts in which people's programs read a question, the likeliest first."""
    forms = _FORMS if problem.spelling.has_edges else [((), "integers", True)]
    by_form = [list(_of_form(problem, *form)) for form in forms]
    # Most programs ignore line breaks, so every form is tried once before other breaks are.
    by_lines = chain.from_iterable(zip(*filter(None, by_form), strict=True))
    return list(dict.fromkeys([as_program(problem.spelling), *chain.from_iterable(by_lines)]))


def _of_form(
    problem: Problem, size: tuple[str, ...], style: str, size_is_first: bool
) -> Iterator[list[Spelling]]:
    """The spellings of one form of input, grouped by where its lines break."""
    usual, squares = problem.spelling, squares_of(problem)
    rest = [key for key in usual.arguments if key not in (*squares, "rows", "cols", "n")]
    keys = [*size, *squares] if size_is_first else [*squares, *size]
    slots: tuple[Slot, ...] = usual.changed(square=style).taking([*keys, *rest]).slots
    spelling = with_slots(problem, slots).changed(square=style)
    if not keys or not tells_all(problem, spelling):
        return
    apart = [2 if style == "integers" else 1] * len(squares)
    sized = [len(size)] if size else []
    lines = [
        [*sized, *each] if size_is_first else [*each, *sized] for each in (apart, [sum(apart)])
    ]
    count = sum(lines[0])
    firsts = [0, 1] if style != "name" and usual.has_edges else [0]
    for each in [*lines, [count], [1] * count]:
        yield [
            as_program(
                spelling.changed(layout=Layout((*each, *[1] * len(rest)), tests), first=first)
            )
            for tests, first in product(_TESTS, firsts)
        ]
