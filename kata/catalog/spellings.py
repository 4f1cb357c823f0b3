"""Reads how a problem is written: its `function`, `arguments` and `spelling`."""

import keyword
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from kata import values
from kata.catalog import programs
from kata.catalog.documents import convert
from kata.catalog.literals import read_untyped
from kata.catalog.nodes import Node
from kata.catalog.problem import Case
from kata.catalog.problem_file import ProblemFile
from kata.engine.board import Square
from kata.errors import unknown
from kata.questions.answers import brief_json
from kata.questions.forms import Style
from kata.questions.kind import Kind
from kata.questions.schema import Schema, schema_of
from kata.questions.spelling import Slot, Spelling
from kata.values import Value

_USUAL_LETTERS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


class SpellingEntry(Struct, frozen=True):
    """The keys under `spelling`. A `Node` is read later, since it depends on the kind."""

    board: Literal["strings", "characters", "integers"] = "strings"
    symbols: Node | None = None
    square: Literal["pair", "integers", "number", "name"] = "pair"
    first: Literal[0, 1] = 0
    column_first: bool = False
    answer: Node | None = None
    no_way: Node | None = None
    at_wall: int | None = None
    letters: dict[str, Node] = {}
    tolerance: Annotated[float, Meta(ge=0, le=1)] = Style().tolerance
    in_place: Node | None = None
    names: dict[str, Node] = {}


def read_spelling(top: ProblemFile, kind: type[Kind]) -> Spelling:
    """Reads the file's spelling, except what depends on the cases, which `settled` adds."""
    schema, node = schema_of(kind), top.spelling
    if top.program:
        node = programs.with_phrases(node, top.program.input)
    entry: SpellingEntry = convert(node, SpellingEntry) if node else SpellingEntry()
    choices = ["moves", *schema.answers, *["letters"] * ("route" in schema.answers)]
    answer = entry.answer.choice(choices) if entry.answer else "moves"
    ignored = schema.table_ignores if answer == "table" else ()
    names = {key: _names(given) for key, given in entry.names.items()}
    arguments = _arguments(top.arguments, schema, ignored)
    if top.program:
        slots, layout = programs.read_input(top.program.input, schema, names)
        arguments = tuple(dict.fromkeys(slot.key for slot in slots))
        entry = _with_squares_as_in(entry, slots)
    told = (*arguments, *(top.fixed.fields(schema.keys) if top.fixed else ()), *ignored)
    drawn = [key for key in schema.drawable if "board" in arguments and key not in told]
    spelling = Spelling(
        kind,
        _identifier(top.function, "a function") if top.function else "min_moves",
        (),
        _style(entry, node, schema, drawn, answer),
        drawn=tuple(drawn),
        answer="route" if answer == "letters" else answer,
        states_no_way=entry.no_way is not None,
    ).taking(arguments)
    spelling = replace(spelling, no_way=_no_way(entry.no_way, spelling))
    if top.program:
        return programs.with_layout(spelling, top.program, slots, layout)
    spelling = _named(spelling, node.at("names")) if node and names else spelling
    return _in_place(spelling, entry.in_place) if entry.in_place else spelling


def settled(spelling: Spelling, cases: Sequence[Case], has_arguments: bool) -> Spelling:
    """The spelling with 64-bit integers if a case needs them, and no unused default arguments."""
    schema = spelling.schema
    held = [[*schema.fields_of(case.question).values(), case.stored] for case in cases]
    if not (has_arguments or spelling.layout):
        used = [
            key
            for key in spelling.arguments
            if any(schema.value(case.question, key) != () for case in cases)
        ]
        spelling = spelling.taking(used or spelling.arguments, spelling.names)
    return spelling.changed(wide=_is_wide(held))


def _with_squares_as_in(entry: SpellingEntry, slots: Sequence[Slot]) -> SpellingEntry:
    """Makes a square one value or two, as the layout has it."""
    if any(slot.part in (0, 1) for slot in slots):
        return structs.replace(entry, square="integers")
    return structs.replace(entry, square="pair") if entry.square == "integers" else entry


def _is_wide(value: object) -> bool:
    if isinstance(value, int):
        return value.bit_length() > 31
    return isinstance(value, (list, tuple)) and any(map(_is_wide, value))


def _arguments(node: Node | None, schema: Schema, ignored: Sequence[str]) -> tuple[str, ...]:
    if node is None:
        return tuple(key for key in schema.usual_arguments if key not in ignored)
    known = [key for key in (*schema.keys, *schema.derived) if key not in ignored]
    for item in node.items():
        if item.text() not in known:
            rename = "; to call it so, give its key here and its name under `spelling: names`"
            raise item.error(unknown("argument", item.text(), known).rstrip("?") + rename)
    keys = tuple(item.text() for item in node.items())
    if not keys or len(set(keys)) < len(keys):
        raise node.error("list at least one argument, and each only once")
    return keys


def _style(
    entry: SpellingEntry, node: Node | None, schema: Schema, drawn: list[str], answer: str
) -> Style:
    """Builds the entry's `Style`, and raises if its keys clash. `node` is its place, if any."""
    given = node.entries() if node else {}
    for key in given.keys() & {"board", "symbols"}:
        if not schema.marks:
            raise given[key].error(f"the kind {schema.kind.NAME!r} has no board of symbols")
    for key, needed in ("at_wall", "table"), ("letters", "letters"):
        if key in given and answer != needed:
            raise given[key].error(f"{key} applies only with `answer: {needed}`")
    if entry.square in ("number", "name") and not schema.marks:
        raise given["square"].error(f"a square can be a {entry.square} only on a board with edges")
    if entry.square == "name" and "first" in given:
        raise given["first"].error('first does not apply to squares such as "e4"')
    return Style(
        entry.board,
        _symbols(entry.symbols, entry.board, schema, drawn),
        entry.square,
        entry.first,
        entry.column_first,
        letters=(_letters(entry.letters) or _USUAL_LETTERS) if answer == "letters" else {},
        at_wall=entry.at_wall,
        tolerance=entry.tolerance,
    )


def _letters(given: dict[str, Node]) -> dict[str, Square]:
    for letter, move in given.items():
        if len(letter) != 1 or not (letter.isascii() and letter.isalnum()):
            raise move.error(f"{letter!r} is not one letter or digit")
    return {letter: move.pair() for letter, move in given.items()}


def _in_place(spelling: Spelling, node: Node) -> Spelling:
    keys = {name: key for key in spelling.arguments for name in (key, *spelling.names_of(key))}
    if node.text() not in keys:
        raise node.error(unknown("argument", node.text(), keys))
    key, returned = keys[node.text()], spelling.answering.type
    held = spelling.forms[key].type
    if not isinstance(held, values.List | values.Table) or held == values.ROWS:
        raise node.error(f"{node.text()} cannot be changed in place; only a list of values can")
    if values.item_type(held) != _item_type_of(returned) or spelling.has_no_way:
        raise node.error(f"{node.text()} cannot hold every answer, since their types differ")
    return replace(spelling, in_place=key)


def _item_type_of(of: values.Type) -> values.Type | None:
    return None if isinstance(of, values.Atom) else values.item_type(of)


def _symbols(node: Node | None, board: str, schema: Schema, drawn: list[str]) -> dict[str, Value]:
    marks = schema.marks
    if node is None and board == "integers":
        undrawn = {*schema.drawable} - {*drawn}
        return {mark: at for at, (name, mark) in enumerate(marks.items()) if name not in undrawn}
    if node is None:
        return {mark: mark for mark in marks.values()}
    given = node.fields(marks)
    symbols: dict[str, Value] = {}
    for at, (name, mark) in enumerate(marks.items()):
        if name in given:
            symbols[mark] = given[name].integer() if board == "integers" else _symbol(given[name])
        elif name not in schema.drawable:
            symbols[mark] = at if board == "integers" else mark
    for key in drawn:
        if key not in given:
            cause = "give it a symbol, list it under `arguments`, or put it under `fixed`"
            raise node.error(f"the function cannot tell where the {key} is: {cause}")
    if len(set(symbols.values())) < len(symbols):
        raise node.error(f"two marks have one symbol; give each of {', '.join(marks)} its own")
    return symbols


def _symbol(node: Node) -> str:
    symbol = node.value if isinstance(node.value, str) else ""
    if len(symbol) != 1 or not "!" <= symbol <= "~":
        raise node.error(
            'a symbol is one visible ASCII character, in quotes if it is "#";'
            " for numbers, say `board: integers`"
        )
    return symbol


def _no_way(node: Node | None, spelling: Spelling) -> Value:
    """Reads `no_way`. It has the answer's type or is null, so any language can return it."""
    answer, returned = spelling.answer, spelling.answering.type
    usual = -1 if answer == "table" else _nothing(returned)
    if node is None:
        # Empty text cannot mean no way: it is the route from a square to itself.
        return "-1" if spelling.style.letters else usual
    no_way = read_untyped(node)
    if returned is values.FLOAT and no_way is not None:
        return node.number()
    if returned is values.TEXT and no_way not in (None, "", []):
        return node.text()
    is_integer = type(no_way) is int and no_way.bit_length() < 32
    if answer == "boolean":
        raise node.error("a boolean answer is false when there is no way; drop no_way")
    if answer == "table" and not is_integer:
        raise node.error("in a table, no_way must be an integer")
    if not (is_integer or no_way in (None, [], "")):
        raise node.error('no_way must be an integer of 32 bits, null, [] or ""')
    if no_way is not None and type(no_way) is not type(usual):
        fitting = "null" if usual is None else f"{brief_json(usual)} or null"
        raise node.error(f"no_way must have the type of the answer; write {fitting}")
    return no_way


def _nothing(returned: values.Type) -> Value:
    if returned in (values.INT, values.LONG):
        return -1
    if isinstance(returned, values.Atom):
        return {values.BOOL: False, values.FLOAT: -1.0, values.TEXT: ""}.get(returned)
    return []


def _named(spelling: Spelling, node: Node) -> Spelling:
    names = {}
    for key, given in node.fields(spelling.arguments).items():
        names[key] = _names(given)
        if len(names[key]) != len(usual := spelling.names_of(key)):
            example = f"[{', '.join(usual)}]" if len(usual) > 1 else usual[0]
            raise given.error(f"{key} needs {'two names' if usual[1:] else 'one name'}: {example}")
    spelling = spelling.taking(spelling.arguments, names)
    if len(set(spelling.signature.names)) < len(spelling.signature.names):
        raise node.error("two arguments have one name")
    return spelling


def _names(node: Node) -> tuple[str, ...]:
    listed: tuple[Node, ...] = convert(node, tuple[Node, ...])
    return tuple(_identifier(each, "an argument") for each in listed)


def _identifier(node: Node, what: str) -> str:
    name = node.text()
    if not (name.isascii() and name.isidentifier()) or keyword.iskeyword(name):
        raise node.error(f"{name!r} cannot be the name of {what}")
    return name
