"""The typed shape of the function that a problem asks for."""

from enum import Enum

from msgspec import Struct


class ArgumentType(Enum):
    INT = "an integer"
    PAIR = "a pair of integers"
    PAIRS = "a list of pairs"
    ROWS = "a list of strings"
    # Travels as a table: table[row][col] is the list of pairs that the function returns.
    MOVES = "a function from (row, col) to a list of pairs"


class Signature(Struct, frozen=True):
    function: str
    arguments: tuple[tuple[str, ArgumentType], ...]

    @property
    def names(self) -> list[str]:
        return [name for name, _ in self.arguments]

    @property
    def types(self) -> list[ArgumentType]:
        return [argument_type for _, argument_type in self.arguments]

    @property
    def camel_case(self) -> str:
        first, *rest = self.function.split("_")
        return first + "".join(word.capitalize() for word in rest)

    def __str__(self) -> str:
        return f"{self.function}({', '.join(self.names)})"
