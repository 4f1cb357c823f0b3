"""Every way in which a whole program could read a problem's question."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from kata.catalog.problem import Problem
from kata.signatures.terms import Slot, Terms
from kata.signatures.usual import has_edges, squares_of, untold, usual_terms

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


def layouts(problem: Problem) -> Iterator[Terms]:
    """The layouts in which people's programs read a question, the likeliest first."""
    squares = squares_of(problem)
    rest = [
        Slot(key, key)
        for key in problem.spelling.arguments
        if key not in (*squares, "rows", "cols", "n")
    ]
    for size, style, size_is_first in _FORMS if has_edges(problem) else [((), "integers", True)]:
        groups = [
            [Slot(f"{key}_row", key, 0), Slot(f"{key}_col", key, 1)]
            if style == "integers"
            else [Slot(key, key)]
            for key in squares
        ]
        sized = [[Slot(key, key) for key in size]] if size else []
        joined = [[slot for group in groups for slot in group]]
        apart, together = (
            [*sized, *each] if size_is_first else [*each, *sized] for each in (groups, joined)
        )
        slots = [slot for group in apart for slot in group]
        if not slots or untold(problem, [*slots, *rest]):
            continue
        terms = usual_terms(problem, "", (*slots, *rest))
        firsts = [0, 1] if style != "name" and has_edges(problem) else [0]
        one_line, a_line_each = [slots], [[slot] for slot in slots]
        for layout, first in product([apart, together, one_line, a_line_each], firsts):
            lines = (*map(len, layout), *[1] * len(rest))
            yield replace(terms, lines=lines, square=style, first=first, among_words="last")
