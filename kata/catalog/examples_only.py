"""A stand-in for a kind whose code is withheld: it knows only the answers of the file's cases."""

from collections.abc import Iterable
from typing import Annotated, Any

from kata import values
from kata.catalog.problem import Case
from kata.catalog.problem_file import ExamplesOnly
from kata.engine.board import Square
from kata.errors import KataError, unknown
from kata.questions.answers import brief_json
from kata.questions.kind import Kind

# The type and the annotation for each word that is a whole type, unlike `list` and `table`.
_SIMPLE: dict[str, tuple[values.Type, Any]] = {
    "int": (values.INT, int),
    "long": (values.LONG, Annotated[int, "64-bit"]),
    "bool": (values.BOOL, bool),
    "char": (values.CHAR, Annotated[str, "character"]),
    "text": (values.TEXT, str),
    "float": (values.FLOAT, float),
    "pair": (values.PAIR, Square),
    "long-pair": (values.Pair(values.LONG), Annotated[Square, values.Pair(values.LONG)]),
    "rows": (values.ROWS, Annotated[list[str], values.ROWS]),
    "moves": (values.MOVES, Annotated[list[list[list[Square]]], values.MOVES]),
}


def type_in_words(written: values.Type) -> str:
    """The type as a problem file states it, such as `list pair` or `table int`."""
    for word, (simple, _) in _SIMPLE.items():
        if written == simple:
            return word
    assert isinstance(written, values.List | values.Table)
    shape = "table" if isinstance(written, values.Table) else written.length or "list"
    return f"{shape} {type_in_words(written.of)}"


def key_of(number: int) -> str:
    """The key of the argument with this index. Its own name may be one that a kind reserves."""
    return f"argument{number + 1}"


def stand_in(stated: ExamplesOnly) -> type[Kind]:
    """A kind with these arguments. It answers nothing until `teach` is called."""

    def answer(self: Any) -> Any:
        if self not in self.ANSWERS:
            raise KataError("this handout knows the answers to its own examples only")
        return self.ANSWERS[self]

    def check(self: Any, given: Any) -> str:
        raise KataError(
            "several answers are right, and this handout cannot judge one that is not its own."
            f" Compare yours, {brief_json(_as_lists(given))}, with the example in statement.md."
        )

    returns = _annotation(stated.returns)
    answer.__annotations__["return"] = returns | None if stated.may_have_no_way else returns
    fields = {key_of(at): _annotation(words) for at, words in enumerate(stated.takes)}
    body = {"NAME": "examples", "ANSWERS": {}, "answer": answer, "__annotations__": fields}
    body |= {"check": check} if stated.several_are_right else {}
    return type("Examples", (Kind,), body | {"__module__": __name__})


def teach(cases: Iterable[Case]) -> None:
    """Gives a stand-in the stored answers of its cases."""
    for case in cases:
        if not case.is_stored:
            raise KataError(f"case {case.name!r} needs `expected`")
        spelling, answers = case.spelling, vars(type(case.question))["ANSWERS"]
        is_no_way = spelling.has_no_way and case.stored == spelling.no_way
        answers[case.question] = (
            None if is_no_way else spelling.answering.form.read(case.stored, None)
        )


def _annotation(words: str) -> Any:
    word, _, rest = words.partition(" ")
    if word in _SIMPLE and not rest:
        return _SIMPLE[word][1]
    if not rest or not (word in ("list", "table") or (word.isdecimal() and len(word) < 3)):
        raise KataError(unknown("type", words, _SIMPLE))
    item = _annotation(rest)
    if word == "table":
        return Annotated[list[list[item]], "table"]  # type: ignore[valid-type]
    return list[item] if word == "list" else tuple[(item,) * int(word)]  # type: ignore[valid-type,misc]


def _as_lists(value: Any) -> Any:
    return list(map(_as_lists, value)) if isinstance(value, tuple) else value
