"""A small program that makes one call of a submission, for the user to run in a debugger."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kata.languages.task import Task
from kata.values import CHAR, Atom, Type, Value, item_type


class DebugProgram(NamedTuple):
    # The file that makes the call comes first. The rest are a copy of the submission.
    files: Mapping[str, bytes]
    # Shell commands for their folder, in order, each with what it does.
    commands: Mapping[str, str]


class Argument(NamedTuple):
    name: str
    value: Value
    type: Type
    # As the source writes the type. Empty unless that is known to hold a value.
    declared: str = ""

    def parts(self) -> list["Argument"]:
        """The items of a list, or the characters of a string that is declared as a list."""
        assert not isinstance(self.type, Atom)
        return [Argument("", item, item_type(self.type)) for item in self.value]

    def atom(self) -> str:
        """The value as a literal of C and the languages like it."""
        value = "".join(self.value) if isinstance(self.value, list) else self.value
        text = json.dumps(value, ensure_ascii=False)
        return "'{}'".format(text[1:-1].replace("'", r"\'")) if self.type is CHAR else text

    def in_braces(self) -> str:
        if isinstance(self.type, Atom):
            return self.atom()
        return f"{{{', '.join(part.in_braces() for part in self.parts())}}}"


def arguments_of(task: Task, values: Sequence[Value]) -> list[Argument]:
    """The values of one call, in the types that the function declares for them."""
    assert task.function
    signature = task.signature
    parameters = [*task.function.constructor[: signature.to_constructor], *task.function.parameters]
    found = [Argument(n, v, of) for (n, of), v in zip(signature.arguments, values, strict=True)]
    for at, parameter in enumerate(parameters[: len(found)]):
        if parameter.type and parameter.declared:
            found[at] = found[at]._replace(type=parameter.type, declared=parameter.declared)
    return found
