"""A form turns a kind's value into the one that a solution sees, and back."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from string import ascii_lowercase
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from msgspec import Struct

from kata import values
from kata.engine.board import Square
from kata.errors import KataError, brief
from kata.values import Type, Value

# A board's rows and columns, on which a square's number or name depends.
Sides = Square | None


class Style(Struct, frozen=True):
    """How a problem writes boards and squares."""

    board: str = "strings"
    # What stands for each of the kind's marks, by the mark.
    symbols: Mapping[str, str | int] = {}
    square: str = "pair"
    # The number of the first row, column or square.
    first: int = 0
    col_first: bool = False
    # Whether its integers may need 64 bits.
    wide: bool = False
    # The record types of a square and of the board's shape. See values.Pair.
    record: str = ""
    shape_record: str = ""
    # Whether a square's name is "E4".
    capitals: bool = False
    # Whether the blockers come as a set.
    as_set: bool = False
    # Whether the piece comes as the file's own constant of its name, such as Piece.KING.
    piece_as_constant: bool = False
    # If a route is written in letters: the move that each stands for.
    letters: Mapping[str, Square] = {}
    # What a table of distances holds for a wall, if not the same as for no way.
    at_wall: int | None = None
    # How far a float may be from the right one: absolutely, or as a share of it.
    tolerance: float = 1e-6


class Form(ABC):
    type: Type

    @abstractmethod
    def write(self, value: Any, sides: Sides) -> Value: ...

    @abstractmethod
    def read(self, value: Value, sides: Sides) -> Any:
        """Turns a solution's value into the kind's. Raises KataError if it stands for none."""


class Plain(Form):
    def __init__(self, atom: values.Atom, python_type: type) -> None:
        self.type, self._python_type = atom, python_type

    def write(self, value: Any, sides: Sides) -> Value:
        if type(value) is not self._python_type:
            raise TypeError(f"{brief(value)} is not of the type {self._python_type.__name__}")
        if type(value) is int and value.bit_length() > (63 if self.type is values.LONG else 31):
            raise KataError(
                f"{value} is too large: integers have 32 bits, or 64 if a stored case needs them"
            )
        return value

    def read(self, value: Value, sides: Sides) -> Any:
        return value


class Real(Form):
    type = values.FLOAT

    def write(self, value: Any, sides: Sides) -> Value:
        if isinstance(value, bool | str) or not math.isfinite(value):
            raise TypeError(f"{brief(value)} is not a finite number")
        return float(value)

    def read(self, value: Value, sides: Sides) -> Any:
        return float(value)


class Each(Form):
    """A list, or with a `length` a tuple."""

    def __init__(self, item: Form, length: int | None = None) -> None:
        self.item, self.length, self.type = item, length, values.List(item.type, length=length)

    def write(self, value: Any, sides: Sides) -> Value:
        return [self.item.write(each, sides) for each in self._counted(value)]

    def read(self, value: Value, sides: Sides) -> Any:
        return tuple(self.item.read(each, sides) for each in self._counted(value))

    def _counted(self, items: Any) -> Any:
        if self.length is not None and len(items) != self.length:
            raise KataError(f"{brief(list(items))} must have {self.length} items")
        return items


class MovesForm(Form):
    """A table of lists of squares, which a solution calls as a function of (row, col)."""

    type = values.MOVES

    def write(self, value: Any, sides: Sides) -> Value:
        return value

    def read(self, value: Value, sides: Sides) -> Any:
        return value


class Coordinates(Form):
    def __init__(self, pair: values.Pair, first: int = 0, col_first: bool = False) -> None:
        self.type, self._first, self._order = pair, first, -1 if col_first else 1

    def write(self, value: Square, sides: Sides) -> Value:
        return [value[0] + self._first, value[1] + self._first][:: self._order]

    def read(self, value: Value, sides: Sides) -> Square:
        if len(value) != 2:
            raise KataError(f"{brief(value)} is not a pair")
        row, col = value[:: self._order]
        return row - self._first, col - self._first


class Number(Form):
    """A square as one number, counted row by row."""

    type = values.INT

    def __init__(self, first: int) -> None:
        self._first = first

    def write(self, value: Square, sides: Sides) -> Value:
        return value[0] * _known(sides)[1] + value[1] + self._first

    def read(self, value: Value, sides: Sides) -> Square:
        row, col = divmod(value - self._first, _known(sides)[1])
        return row, col


class Name(Form):
    """A square as its name in chess, with a1 at the bottom left."""

    type = values.TEXT

    def __init__(self, capitals: bool = False) -> None:
        self._letters = ascii_lowercase.upper() if capitals else ascii_lowercase

    def write(self, value: Square, sides: Sides) -> Value:
        rows, cols = _known(sides)
        if cols > len(ascii_lowercase):
            raise KataError(f"squares such as e4 reach to {len(ascii_lowercase)} columns only")
        return f"{self._letters[value[1]]}{rows - value[0]}"

    def read(self, value: Value, sides: Sides) -> Square:
        if not re.fullmatch(rf"[{self._letters}][1-9][0-9]{{0,8}}", value):
            raise KataError(f'{brief(value)} is not a square such as "{self._letters[4]}4"')
        return _known(sides)[0] - int(value[1:]), self._letters.index(value[0])


class BoardForm(Form):
    def __init__(self, style: Style) -> None:
        self.symbols = style.symbols
        self.type = {
            "strings": values.ROWS,
            "characters": values.Table(values.CHAR),
            "integers": values.Table(values.INT),
            "booleans": values.Table(values.BOOL),
        }[style.board]

    def write(self, value: tuple[str, ...], sides: Sides) -> Value:
        if self.type == values.ROWS:
            table = str.maketrans({mark: str(symbol) for mark, symbol in self.symbols.items()})
            return [row.translate(table) for row in value]
        return [[self.symbols[mark] for mark in row] for row in value]

    def read(self, value: Value, sides: Sides) -> tuple[str, ...]:
        marks = {symbol: mark for mark, symbol in self.symbols.items()}
        return tuple("".join(marks[symbol] for symbol in row) for row in value)


def form_of(hint: Any, style: Style) -> Form:
    """The form for a field with this annotation."""
    origin, inner = get_origin(hint), get_args(hint)
    integer = values.LONG if style.wide else values.INT
    if origin is Annotated:
        return _tagged(inner[0], inner[1], style)
    if origin in (Union, UnionType) and len(inner) == 2 and NoneType in inner:
        return form_of(next(each for each in inner if each is not NoneType), style)
    if hint == Square:
        if style.square in ("number", "name"):
            return Name(style.capitals) if style.square == "name" else Number(style.first)
        return Coordinates(values.Pair(integer, style.record), style.first, style.col_first)
    if (origin is list and len(inner) == 1) or (origin is tuple and inner[1:] == (...,)):
        return Each(form_of(inner[0], style))
    if origin is tuple and len(set(inner)) == 1:
        return Each(form_of(inner[0], style), len(inner))
    if hint is float:
        return Real()
    for python_type, atom in (int, integer), (bool, values.BOOL), (str, values.TEXT):
        if hint is python_type:
            return Plain(atom, python_type)
    raise TypeError(f"no value is a {hint}")


def is_supported(hint: Any) -> bool:
    try:
        form_of(hint, Style())
    except TypeError:
        return False
    return True


def holds_tuples(form: Form) -> bool:
    return isinstance(form, Each) and (form.length is not None or holds_tuples(form.item))


def _tagged(hint: Any, tag: object, style: Style) -> Form:
    match tag:
        case "board":
            return BoardForm(style)
        case "character":
            return Plain(values.CHAR, str)
        case "64-bit":
            return Plain(values.LONG, int)
        case "offset":
            return Coordinates(values.Pair(values.LONG if style.wide else values.INT))
        case "table" if isinstance(rows := form_of(hint, style), Each) and type(rows.item) is Each:
            rows.type = values.Table(rows.item.item.type)
            return rows
        case "function":
            return MovesForm()
        case values.Pair() | values.Table() | values.Lookup():
            form = form_of(hint, style)
            form.type = tag
            return form
    return form_of(hint, style)


def _known(sides: Sides) -> Square:
    if sides is None:
        raise KataError("a square can be a number or a name only on a board of known size")
    return sides
