"""The types of what a solution is given and returns, and the function that a problem asks for.

A value is an integer, a boolean, a string, or a list of values to any depth. `Pair` and `Table`
are lists too: they only say more about the shape, for declarations and for a program's input.
"""

from enum import Enum
from typing import Any

from msgspec import Struct

# What JSON can hold, but for floats and objects. Recursive aliases are beyond msgspec.
Value = Any


class Atom(Enum):
    INT = "an integer"
    # An integer that may need 64 bits.
    LONG = "a 64-bit integer"
    BOOL = "a boolean"
    CHAR = "a character"
    TEXT = "a string"


class List(Struct, frozen=True):
    of: "Type"
    # Where the source declares no type: whether the function is given a set.
    as_set: bool = False


class Pair(Struct, frozen=True):
    """A list of two integers."""

    of: Atom = Atom.INT
    # Where the source declares no type: "tuple", the file's own class that takes the two, or
    # the two keys of a plain object, as in "{x,y}".
    record: str = ""


class Table(Struct, frozen=True):
    """A list of rows of one length. `as_text` joins each row's characters into a string."""

    of: "Type"
    as_text: bool = False


class Lookup(Struct, frozen=True):
    """A function from (row, col) to a list. It travels as a table; off the table it gives []."""

    of: List


Type = Atom | List | Pair | Table | Lookup

INT, LONG, BOOL, CHAR, TEXT = Atom
PAIR = Pair()
PAIRS = List(PAIR)
ROWS = Table(CHAR, as_text=True)
MOVES = Lookup(PAIRS)


def item_type(of: List | Pair | Table | Lookup) -> Type:
    """The type of `value[0]`, so that one recursive function can walk any value."""
    if isinstance(of, List | Pair):
        return of.of
    return TEXT if isinstance(of, Table) and of.as_text else List(of.of)


class Signature(Struct, frozen=True):
    function: str
    arguments: tuple[tuple[str, Type], ...]
    returns: Type = INT
    # As JSON, the answer that means "no way": such as -1, [] or null. Empty if there is none.
    no_way: str = "-1"
    # How many of the first arguments go to the constructor of the function's class.
    to_constructor: int = 0
    # For a program: how many arguments are on each line, if not the usual.
    lines: tuple[int, ...] = ()
    # If more than the answer is printed or returned: whether it is the "first" or "last" number.
    among_words: str = ""
    # Where the source declares no type: the arguments whose text names a constant of the file.
    constants: tuple[str, ...] = ()

    @property
    def names(self) -> list[str]:
        return [name for name, _ in self.arguments]

    @property
    def types(self) -> list[Type]:
        return [argument_type for _, argument_type in self.arguments]

    @property
    def camel_case(self) -> str:
        first, *rest = self.function.split("_")
        return first + "".join(word.capitalize() for word in rest)

    def __str__(self) -> str:
        return f"{self.function}({', '.join(self.names)})"
