"""The traits that a mistake may use, and the checks that find a typo in a mistake's class."""

from collections.abc import Iterator
from difflib import get_close_matches
from types import CodeType

from kata.diagnosis.mistake import Mistake
from kata.errors import KataError, brief, unknown
from kata.plugins import registry
from kata.questions.answers import ANSWERS
from kata.questions.offered import kinds
from kata.questions.schema import schema_of

# docs/mistakes.md explains each trait. These are the language's, and these are seen in a trace.
LANGUAGE_TRAITS = ("negative indices", "unchecked indices")
HABITS = (
    *("formula", "loop", "recursion", "arrives", "queue", "stack", "priority"),
    *("never marks", "marks late", "comes back", "many searches"),
    *("scans its marks", "scans a list"),
)
TRAITS = (
    *(f"returns {answer}" for answer in ANSWERS),
    *("counts", "no way", "takes a square", "named squares", "counts from 1"),
    *("search", "one search", "one goal", "every goal", "many starts", "two ends"),
    *("edges", "no edges", "oblong", "many sizes", "huge", "walls"),
    *("offsets", "own moves", "rays", "slides", "jumps", "diagonals", "straights", "rolls"),
    *("state", "costs", "free moves"),
    *LANGUAGE_TRAITS,
    *HABITS,
)
_CHOICES = {"notices": ("on pop", "on push", "on sight"), "marks": ("on push", "on pop")}
# difflib's measure of likeness: one wrong letter in five.
_NEAR = 0.8


def typos_in(mistake: type[Mistake]) -> Iterator[str]:
    """Describes each word in the class that means nothing, and offers the nearest right one."""
    for traits in mistake.NEEDS, mistake.UNLESS:
        if isinstance(traits, str):
            yield f'traits come in a tuple, such as ("edges",), not as {brief(traits)}'
        else:
            yield from filter(None, map(_typo_in_trait, map(str, traits)))
    for name, choices in _CHOICES.items():
        for value in getattr(mistake, name), *mistake.FORMS.get(name, ()):
            yield from [] if value in choices else [unknown(f"`{name}`", str(value), choices)]
    yield from _typos_in_members(mistake)


def _typo_in_trait(trait: str) -> str | None:
    sort, _, name = trait.partition(" ")
    if trait in TRAITS:
        return None
    if sort == "piece":
        try:
            registry().piece(name)
        except KataError as error:
            return str(error)
        return None
    if sort == "kind":
        return None if name in kinds() else unknown("kind", name, kinds())
    if sort == "takes":
        schemas = map(schema_of, kinds().values())
        keys = dict.fromkeys(key for each in schemas for key in each.keys | each.derived)
        return None if name in keys else unknown("argument", name, keys)
    return unknown("trait", trait, TRAITS)


def _typos_in_members(mistake: type[Mistake]) -> Iterator[str]:
    """Describes each unused method or attribute whose name is nearly one of the model's."""
    known = [name for name in vars(Mistake) if not name.startswith("_")]
    own = {k: v for base in mistake.__mro__ if base is not Mistake for k, v in vars(base).items()}
    codes = (each.__code__ for each in own.values() if hasattr(each, "__code__"))
    unused = own.keys() - {name for code in codes for name in _names_in(code)} - {*known}
    for name in sorted(unused):
        if not name.startswith("_") and (near := get_close_matches(name, known, 1, _NEAR)):
            what = "method" if callable(own[name]) else "attribute"
            yield f"unknown {what} {name!r}; did you mean {near[0]!r}?"


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)
