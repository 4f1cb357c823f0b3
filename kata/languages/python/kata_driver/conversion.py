"""Gives a Python submission its arguments in the form that it expects, and writes its answer.

A shape is what the driver needs to know of a type: ("atom",), ("pair", record), ("list", shape),
("set", shape), ("lookup", shape) or ("constant",).
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Shape = tuple[Any, ...]

_LONGEST_SHOWN = 20_000
_ESCAPES = {code: f"\\u{code:04x}" for code in [*range(32), ord('"'), ord("\\")]}


def argument(value: Any, shape: Shape, namespace: dict[str, Any]) -> Any:
    if shape[0] == "lookup":
        return _lookup(value)
    if shape[0] == "constant":
        return _constant_named(value, namespace)
    if shape[0] == "pair" and shape[1]:
        return tuple(value) if shape[1] == "tuple" else _class_named(shape[1], namespace)(*value)
    if shape[0] == "set":
        return {argument(item, shape[1], namespace) for item in value}
    if shape[0] == "list" and _has_records(shape):
        return [argument(item, shape[1], namespace) for item in value]
    return value


def as_json(value: Any, shape: Shape) -> str:
    """The answer as the JSON that `kata.languages.returned` describes."""
    if type(value) is int and value.bit_length() < 64:
        return str(value)
    if hasattr(type(value), "tolist"):  # numpy's arrays and scalars
        value = value.tolist()
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    if isinstance(value, float) and abs(value) < float("inf"):
        return repr(float(value))
    if isinstance(value, str):
        return f'"{value.translate(_ESCAPES)}"'
    if hasattr(type(value), "__index__"):
        number = range(value).stop
        return str(number) if number.bit_length() < 64 else _foreign(value, "huge")
    items = None
    if shape[0] != "atom":
        items = _fields(value) if shape[0] == "pair" else _items(value)
    if items is None:
        return _foreign(value, type(value).__name__)
    inner = shape[1] if shape[0] == "list" else ("atom",)
    return f"[{','.join([as_json(item, inner) for item in items])}]"


def _has_records(shape: Shape) -> bool:
    return _has_records(shape[1]) if shape[0] == "list" else shape[0] == "pair" and bool(shape[1])


def _class_named(dotted: str, namespace: dict[str, Any]) -> Any:
    first, *rest = dotted.split(".")
    if first not in namespace:
        raise NameError(f"the file has no class {first} to hold a pair")
    found = namespace[first]
    for name in rest:
        found = getattr(found, name)
    return found


def _constant_named(name: str, namespace: dict[str, Any]) -> Any:
    """The enum member or global of this name, in any case. A class gives an instance of itself."""
    classes = [each for each in namespace.values() if isinstance(each, type)]
    for scope in [*(getattr(each, "__members__", {}) for each in classes), namespace]:
        for key, found in scope.items():
            if key.lower().replace("_", "") == name.lower().replace("-", ""):
                return found() if isinstance(found, type) else found
    raise NameError(f"the file has no constant for the {name}")


def _lookup(table: list[list[list[tuple[int, int]]]]) -> Callable[[int, int], object]:
    def moves(row: int, col: int) -> list[tuple[int, int]]:
        return list(table[row][col]) if 0 <= row < len(table) and 0 <= col < len(table[0]) else []

    return moves


def _items(value: Any) -> list[Any] | None:
    """The items of an ordered iterable, such as a tuple or a deque. None for anything else."""
    if isinstance(value, (set, frozenset, dict, bytes)) or not hasattr(type(value), "__iter__"):
        return None
    return list(value)


def _fields(value: Any) -> list[Any] | None:
    """A pair's two parts. A record has its square first, and may have more, such as a distance."""
    if hasattr(value, "_fields"):
        return list(value)[:2]
    if (items := _items(value)) is not None:
        return items
    code = getattr(type(value).__init__, "__code__", None)
    names = code.co_varnames[1 : code.co_argcount][:2] if code else ()
    if len(names) < 2 or not all(hasattr(value, name) for name in names):
        names = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())][:2]
    return [getattr(value, name) for name in names] if len(names) == 2 else None


def _foreign(value: object, type_name: str) -> str:
    try:
        # In full, since the answer may be sought in it.
        shown = repr(value)[:_LONGEST_SHOWN]
        if type(value).__repr__ is object.__repr__:
            fields = ", ".join(f"{name}={each!r}" for name, each in vars(value).items())
            shown = f"{type_name}({fields[:_LONGEST_SHOWN]})"
    except Exception:
        shown = f"<{type(value).__name__}>"
    return f'{{"shown":"{shown.translate(_ESCAPES)}","type":"{type_name.translate(_ESCAPES)}"}}'
