"""Calls the function that was chosen, as the loaded file leaves it."""

from __future__ import annotations

from . import conversion

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_VARARGS = 0x04


class Missing(Exception):
    """The file has loaded, but the chosen name is not a function in it."""


class EntryPoint:
    def __init__(self, namespace: dict[str, Any], spec: dict[str, Any]) -> None:
        self.namespace, self.name, self.shapes = namespace, spec["name"], spec["shapes"]
        first, *rest = [*filter(None, spec["owner"].split(".")), self.name]
        self.in_place: int | None = spec["in_place"]
        self.owner: Any = None
        self.value: Any = namespace.get(first)
        for name in rest:
            self.owner, self.value = self.value, getattr(self.value, name, None)
        if not callable(self.value):
            raise Missing
        self.to_constructor = spec["to_constructor"] if self.owner else 0
        # None for a callable such as a partial, whose parameters we take on trust.
        code = getattr(_unwrapped(self.value), "__code__", None)
        names = code.co_varnames[: code.co_argcount] if code else ()
        # The keyword-only parameters, which are given their values by name.
        self.keywords: tuple[str, ...] = ()
        if code and not code.co_flags & _VARARGS:
            self.keywords = code.co_varnames[code.co_argcount :][: code.co_kwonlyargcount]
        is_bound = hasattr(self.value, "__self__")
        has_self = names[:1] == ("self",) and not is_bound
        self.stray_self = has_self and not self.owner
        self.needs_instance = bool(self.owner) and (has_self or not spec["is_static"])
        self.positional = len(names) - (is_bound or self.stray_self or self.needs_instance)

    def call(self, values: list[Any], through: Callable[..., object] | None = None) -> object:
        """Calls the function, or the method of a new instance. `through` is pdb's `runcall`."""
        arguments = [
            conversion.argument(value, shape, self.namespace)
            for value, shape in zip(values, self.shapes)
        ]
        first, rest = arguments[: self.to_constructor], arguments[self.to_constructor :]
        owner = self.owner if self.needs_instance else None
        if self.stray_self:
            functions = {name: item for name, item in self.namespace.items() if callable(item)}
            owner = type("Solution", (), functions)
        named = dict(zip(self.keywords, rest[self.positional :]))
        function = getattr(owner(*first), self.name) if owner else self.value
        rest = rest[: len(rest) - len(named)]
        returned = through(function, *rest, **named) if through else function(*rest, **named)
        return returned if self.in_place is None else arguments[self.in_place]


def _unwrapped(function: Any) -> Any:
    while "__wrapped__" in getattr(function, "__dict__", ()):
        function = function.__wrapped__
    return function
