"""Reads the JSON that the kit keeps for its users, each file with the number of its format."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from kata.errors import KataError

Stored = TypeVar("Stored")


class _Versioned(msgspec.Struct):
    """Read alone first, since another format may not decode as this one."""

    format: int


def check_format(found: int, newest: int, name: object) -> None:
    """Raises if a stored file is in a format that a later release brought in."""
    if found > newest:
        raise KataError(f"{name} is in format {found}; it needs a newer chess-kata")


def decode(
    text: str,
    schema: type[Stored],
    newest_format: int,
    name: object,
    migrate: Callable[[dict[str, Any]], dict[str, Any]] | None = None,
) -> Stored:
    """The JSON as a `schema`, after `migrate` has brought an older format up to date.

    Raises KataError for a later release's format, and msgspec.DecodeError for damage.
    """
    try:
        found = msgspec.json.decode(text, type=_Versioned).format
        check_format(found, newest_format, name)
        if migrate and found < newest_format:
            return msgspec.convert(migrate(msgspec.json.decode(text)), schema)
        return msgspec.json.decode(text, type=schema)
    except RecursionError:
        raise msgspec.DecodeError("it is nested too deeply") from None
