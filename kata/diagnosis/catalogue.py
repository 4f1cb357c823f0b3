"""The mistakes that plugins give, and the forms of them that could apply to some code."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise, permutations
from math import atan2, tau

from kata.catalog.problem import report_fault
from kata.diagnosis.features import ProblemFeatures
from kata.diagnosis.hypothesis import Modelled
from kata.diagnosis.mistake import Mistake, MistakeForm, searches
from kata.diagnosis.vocabulary import HABITS, typos_in
from kata.engine.board import Square
from kata.errors import KataError, brief
from kata.plugins import registry
from kata.questions.kind import KindFault

# What is assumed of code that has not been written: that it is Python, with any habit.
_ANY_CODE = ("negative indices",)
# Each order of the moves is one more form of every mistake that depends on the order.
_MOST_ORDERS = 6


def registered() -> list[type[Mistake]]:
    return list(registry().collect("mistake", _named).values())


def hypotheses(
    features: ProblemFeatures, code_traits: Collection[str] = _ANY_CODE, source: str | None = None
) -> list[Modelled]:
    """Every form of every mistake that code with these traits and this source could have.

    A source of None stands for any program.
    """
    traits = features.traits.union(code_traits)
    orders: list[MistakeForm] = [{}]
    if "own moves" in traits:
        orders = [{"order": order} for order in _orders(features, source)]
    found = []
    for mistake in filter(lambda each: applies(each, traits, source is None), registered()):
        try:
            is_possible = source is None or re.search(mistake.PRESUMES, source)
            forms = list(mistake.forms(features.offsets, source)) if is_possible else []
        except Exception as error:
            report_fault(KindFault(f"mistake {mistake.NAME!r} failed: {error!r}"))
            continue
        for order in orders if mistake.ORDERED else [{}]:
            found += [Modelled((mistake,), {**form, **order}) for form in forms]
    return found


def applies(mistake: type[Mistake], traits: frozenset[str], has_any_habit: bool) -> bool:
    """Whether these traits meet the mistake's `NEEDS` and `UNLESS`.

    A mistake that names no kind also needs a search, or else an answer that is a count.
    """
    needs = set(mistake.NEEDS).difference(HABITS if has_any_habit else ())
    if not any(trait.startswith("kind ") for trait in needs):
        needs.add("search" if searches(mistake) else "counts")
    # A formula makes no search, and so no slip in one.
    if "formula" in traits and "formula" not in needs and searches(mistake):
        return False
    return needs <= traits and traits.isdisjoint(mistake.UNLESS)


def _named(given: object) -> dict[str, type[Mistake]]:
    """Checks a class that a plugin gave as a mistake, and keys it by its full name."""
    if not (isinstance(given, type) and issubclass(given, Mistake)):
        raise KataError(f"kata_mistakes gave {brief(given)}, which is no subclass of kata.Mistake")
    if not given.ADVICE:
        raise KataError(f"the mistake {given.__name__} has no docstring to give as advice")
    if typos := list(typos_in(given)):
        raise KataError(f"the mistake {given.__name__}: {' And '.join(typos)}")
    # Several classes may be forms of one mistake, and share its NAME.
    return {f"{given.__module__}.{given.__qualname__}": given}


def _orders(features: ProblemFeatures, source: str | None) -> list[Sequence[Square]]:
    """The orders in which the candidate may have listed the moves."""
    offsets = features.offsets
    written = _move_tables(source or "", len(offsets))
    tables = [each for each in written if set(each) == set(offsets)]
    # Its two parts may be either way round, and ranks run up the board where rows run down.
    tables = [way for each in tables for way in (each, [(dc, dr) for dr, dc in each])]
    if "named squares" in features.traits:
        tables += [[(-dr, dc) for dr, dc in each] for each in tables]
    if found := [each for each in dict.fromkeys(map(tuple, tables)) if set(each) == set(offsets)]:
        return [*found[:_MOST_ORDERS]]
    if len(offsets) <= 4:
        return list(permutations(offsets))
    round_the_clock = sorted(offsets, key=lambda offset: atan2(*offset) % tau)
    return [sorted(offsets), sorted(offsets)[::-1], round_the_clock, round_the_clock[::-1]]


def _move_tables(source: str, count: int) -> Iterator[list[Square]]:
    """Every list of `count` offsets that the source's numbers could spell as a table of moves."""
    numbers = [int(each) for each in re.findall(r"-?\b\d\b", source)]
    runs = [numbers[at : at + 2 * count + 1] for at in range(len(numbers) - count)]
    yield from (list(zip(run[::2], run[1::2], strict=False)) for run in runs)
    for run in runs:
        # As two lists, perhaps with the second one's length in between; or as one that overlaps.
        yield list(zip(run[:count], run[count:], strict=False))
        yield list(zip(run[:count], run[count + 1 :], strict=False))
        yield list(pairwise(run[: count + 1]))
    # Or the neighbours are written out, as in (r + 1, c).
    written = re.findall(r"[(\[]\w+([+-]\d)?,\w+([+-]\d)?[,)\]]", source.replace(" ", ""))
    offsets = [(int(dr or 0), int(dc or 0)) for dr, dc in written if dr or dc]
    yield from (offsets[at : at + count] for at in range(len(offsets)))
