"""Reads a problem's `program`: the layout of a whole program's input and output."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice

from msgspec import structs

from kata import values
from kata.catalog.nodes import Node
from kata.catalog.problem_file import ProgramEntry
from kata.errors import brief, unknown
from kata.questions import phrases
from kata.questions.boards import WALL
from kata.questions.grid import SQUARE_HINTS
from kata.questions.schema import Schema
from kata.questions.spelling import LENGTH, WIDTH, Slot, Spelling
from kata.values import FIELD, Atom, Layout, List, Lookup, Signature, Table

# The notation's usual names for a grid and its sides.
_GRID_NAMES = {"grid": "board", "m": "cols", "h": "rows", "w": "cols"}
_LENGTH = re.compile(r"len\((\w+)(\[0\])?\)")
_STRAY = re.compile(r"[^\w\s/]")
_BRACKETED = re.compile(r"\(((?:[^()]|\([^()]*\))*)\)(.*)")
# The key under `spelling` that each phrase's meaning goes to.
_PHRASED = {key: key for key in ("first", "square", "board", "answer", "no_way")}
_PHRASED |= {"col_first": "column_first"}
_SIZES = {"length", "moves"}


def read_input(
    node: Node, schema: Schema, renamed: Mapping[str, Sequence[str]]
) -> tuple[tuple[Slot, ...], Layout]:
    """Reads `program: input`: the values that a program is given, and their layout in lines."""
    text, _ = _layout_and_phrases(node)
    names, layout = Layout.parse(text)
    if stray := _STRAY.search(_LENGTH.sub("", text.partition("...")[0])):
        example = "`tests / n / r1 c1 / r2 c2`"
        raise node.error(f"{stray[0]!r} has no meaning in a layout such as {example}")
    if not names or len(set(names)) < len(names):
        raise node.error("input must name at least one value, and each only once")
    known = _known_names(schema, renamed, names)
    slots = tuple(_slot(node, name, known) for name in names)
    for key in {slot.key for slot in slots}:
        parts = {slot.part for slot in slots if slot.key == key} - {LENGTH, WIDTH}
        if parts not in ({None}, {0, 1}):
            raise node.error(f"input must give the whole of {key}, and only once")
    return slots, layout


def with_phrases(spelling: Node | None, node: Node) -> Node:
    """The file's `spelling`, with a key for each phrase after the layout, such as `from 1`."""
    with node.blamed():
        said, left = phrases.read(_layout_and_phrases(node)[1])
    keys: dict[str, object] = {_PHRASED[name]: said.pop(name) for name in _PHRASED if name in said}
    if (wall := said.pop("wall", WALL)) != WALL:
        keys["symbols"] = {"wall": wall} | ({"open": 1 - wall} if isinstance(wall, int) else {})
    if said or phrases.unknown_words(left):
        known = "from 1, e4, numbers, column first, rows of text, wall 1, route and no way 0"
        raise node.error(f"after its brackets, input takes only {known}; quote a text that holds #")
    return _merged(spelling, keys, node)


def _merged(stated: Node | None, value: object, place: Node) -> Node:
    """The value as a node on the line of `place`, beside the keys that the file states."""
    if not isinstance(value, dict):
        if stated:
            raise stated.error("a phrase in the program's input says this too; keep one of them")
        return structs.replace(place, value=str(value), style="")
    entries = dict(stated.entries()) if stated else {}
    for key, each in value.items():
        named = structs.replace(place, key=structs.replace(place, value=key))
        entries[key] = _merged(entries.get(key), each, named)
    return structs.replace(stated or place, value=entries)


def _layout_and_phrases(node: Node) -> tuple[str, str]:
    text = " / ".join(node.text().splitlines())
    found = _BRACKETED.fullmatch(text)
    return (found[1], found[2]) if found else (text, "")


def with_layout(
    spelling: Spelling, entry: ProgramEntry, slots: tuple[Slot, ...], layout: Layout
) -> Spelling:
    """The spelling of a program that reads these slots, and prints as the entry says."""
    output = _template(entry.output) if entry.output else "{answer}"
    no_way = _template(entry.no_way) if entry.no_way else ""
    layout = structs.replace(layout, output=output, no_way=no_way)
    spelling = replace(spelling, slots=slots, layout=layout)
    _check_lines(entry.input, spelling, layout)
    if entry.no_way:
        if not (spelling.has_no_way or spelling.signature.returns is values.BOOL):
            raise entry.no_way.error("this problem always has an answer; drop no_way")
        _check_fields(entry.no_way, no_way, spelling.signature, [])
    _check_output(entry.output or entry.input, layout, spelling.signature)
    return spelling


def _known_names(
    schema: Schema, renamed: Mapping[str, Sequence[str]], used: Sequence[str]
) -> dict[str, Slot]:
    hints = schema.keys | schema.derived
    known = {key: Slot(key, key) for key in hints}
    usual = _GRID_NAMES if schema.marks else {}
    known = {name: Slot(name, key) for name, key in usual.items()} | known
    if "m" in used and known.get("m") == Slot("m", "cols"):
        known["n"] = Slot("n", "rows")
    squares = [key for key, hint in hints.items() if hint in SQUARE_HINTS]
    for number, key in enumerate(squares, start=1):
        halves = [f"{key}_row", f"{key}_col"], [f"r{number}", f"c{number}"]
        for pair in (*halves, [f"x{number}", f"y{number}"]):
            known = {name: Slot(name, key, part) for part, name in enumerate(pair)} | known
    for key, names in renamed.items():
        for part, name in enumerate(names):
            known[name] = Slot(name, key, part if names[1:] else None)
    return known


def _halved(slot: Slot) -> str:
    """The key of the square of which this slot is one integer, or else empty."""
    return "" if slot.part is None else slot.key


def _slot(node: Node, name: str, known: Mapping[str, Slot]) -> Slot:
    length = _LENGTH.fullmatch(name)
    if (word := length[1] if length else name) not in known:
        # Whole values come first, and then the halves of each square.
        choices = sorted(known, key=lambda each: _halved(known[each]))
        said = unknown("value", word, choices)
        remedy = "A count of tests is written `tests`, and `spelling: names` gives other names."
        raise node.error(f"{said}{'' if said.endswith('?') else '.'} {remedy}")
    if length:
        return Slot(name, known[word].key, WIDTH if length[2] else LENGTH)
    return known[word]


def _check_lines(node: Node, spelling: Spelling, layout: Layout) -> None:
    for slot in spelling.slots:
        wanted = {LENGTH: (List, Table), WIDTH: (Table,)}.get(slot.part or 0)
        of = spelling.forms[slot.key].type
        if wanted and not isinstance(of, wanted) and not (of is values.TEXT and List in wanted):
            raise node.error(f"{slot.name} has no meaning, since {slot.key} has no such length")
    arguments = iter(spelling.signature.arguments)
    for count in layout.lines:
        for name, of in list(islice(arguments, count)):
            if count > 1 and isinstance(of, Table | Lookup):
                raise node.error(f"{name} fills lines of its own; put a / before and after it")


def _template(node: Node) -> str:
    if isinstance(node.value, dict):
        raise node.error('YAML takes { for the start of keys; put this in quotes: "{answer}"')
    if not node.style and node.source.lines[node.end_line][node.end_column :].startswith(" #{"):
        raise node.error("YAML takes this # for a comment; put the whole text in quotes")
    return "\n".join(line.strip() for line in re.split(r"\n|\s/\s", node.text()))


def _check_output(node: Node, layout: Layout, signature: Signature) -> None:
    returns, used = signature.returns, FIELD.findall(layout.output)
    has_length = returns is values.TEXT or isinstance(returns, List | Table)
    _check_fields(node, layout.output, signature, ["answer", *(_SIZES if has_length else ())])
    if "answer" not in used and returns is values.BOOL and layout.no_way:
        return
    if used.count("answer") != 1:
        either = ", or else `no_way` must say how false is printed" * (returns is values.BOOL)
        raise node.error(f"output must hold {{answer}} once{either}")
    if not isinstance(returns, List | Table) or getattr(returns, "length", None):
        return
    is_sized = _SIZES.intersection(used[: used.index("answer")])
    fills_the_grid = isinstance(returns, Table) and any(type(t) is Table for t in signature.types)
    ends_it = layout.output.endswith("{answer}") if layout.tests == "one" else fills_the_grid
    if not (is_sized or ends_it):
        raise node.error("nothing shows where this answer ends; put {length} before it in output")


def _check_fields(node: Node, template: str, signature: Signature, own: list[str]) -> None:
    echoed = (name for name, of in signature.arguments if isinstance(of, Atom | values.Pair))
    known = [*sorted(own), "test", *echoed]
    for name in FIELD.findall(template):
        if name not in known:
            raise node.error(f"{unknown('field', name, known)} (in {brief(template)})")
