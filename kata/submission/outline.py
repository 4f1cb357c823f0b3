"""A function as its source declares it, and a call as the source writes it, in any language."""

from enum import IntEnum
from typing import NamedTuple

from kata.values import Type

# An argument that is no literal.
UNKNOWN = ...


class Exposure(IntEnum):
    """How visible a function is, which ranks it when none has the name that was asked for."""

    # Private, another name for a function, or in a helper file.
    HELPER = 0
    VISIBLE = 1
    # Exported, marked public, or a method of Solution.
    PUBLIC = 2


class Parameter(NamedTuple):
    name: str
    # None if the source declares no type, or one that is no value. A type that is known to hold
    # two integers is a Pair, with its `record` if it is a tuple or a class of the file's own.
    type: Type | None = None
    has_default: bool = False
    # The type as the source writes it.
    declared: str = ""
    # Whether the language writes the name before the type.
    name_first: bool = False

    def __str__(self) -> str:
        words = [self.name, self.declared] if self.name_first else [self.declared, self.name]
        return " ".join(words).strip()


class Function(NamedTuple):
    # Its class, dotted if that is nested, or nothing for a free function.
    owner: str
    name: str
    parameters: tuple[Parameter, ...] = ()
    returns: Type | None = None
    declared_returns: str = ""
    # What its class takes to make an instance. Nothing for a static method.
    constructor: tuple[Parameter, ...] = ()
    exposure: Exposure = Exposure.VISIBLE
    # The names in its body.
    mentions: frozenset[str] = frozenset()
    # What its body calls: "f" for f(), and ".f" for x.f().
    calls: frozenset[str] = frozenset()
    # The helper file that has it, or nothing for the submission's own.
    file: str = ""
    # Zero if the function is only a guess, from a name in the text.
    line: int = 0
    source: str = ""
    is_static: bool = False
    # Whether its owner is a function that hands it out, and not a class.
    is_from_factory: bool = False
    is_variadic: bool = False
    # It ignores its parameters, and returns nothing or is marked as still to do.
    is_stub: bool = False
    # A test, a demo or `main`, going by its name, its annotation or a parameter like `expected`.
    is_checker: bool = False
    returns_value: bool = True
    # It returns only comparisons, or returns nothing and asserts.
    compares: bool = False
    prints: bool = False
    loops: bool = False

    @property
    def label(self) -> str:
        """The name as --entry takes it: `function` or `Class.method`."""
        return f"{self.owner}.{self.name}" if self.owner else self.name

    @property
    def class_name(self) -> str:
        return self.owner.rpartition(".")[2]

    def takes(self, count: int) -> bool:
        required = sum(not each.has_default for each in self.parameters)
        return required <= count and (self.is_variadic or count <= len(self.parameters))

    def __str__(self) -> str:
        return f"{self.label}({', '.join(map(str, self.parameters))})"


class WrittenCall(NamedTuple):
    """A call of one of the file's own functions or classes."""

    name: str
    # Integers, strings, booleans, lists and tuples, and UNKNOWN for anything else.
    arguments: tuple[object, ...]
    # As the source writes each, with a variable's value in place of its name.
    texts: tuple[str, ...]
    line: int
    # The name of the outermost function that makes the call, or nothing at the top level.
    caller: str
