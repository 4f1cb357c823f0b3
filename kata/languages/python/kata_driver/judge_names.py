"""The names that online judges supply, so that solutions written for one need no imports."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import CodeType
    from typing import Any

# No name here is a builtin: `pow`, `list` and the like keep their meaning.
_BY_MODULE = {
    "array": "",
    "bisect": "bisect bisect_left bisect_right insort insort_left insort_right",
    "collections": "ChainMap Counter OrderedDict defaultdict deque namedtuple",
    "copy": "copy deepcopy",
    "functools": "cache cached_property cmp_to_key lru_cache partial reduce total_ordering wraps",
    "heapq": "heapify heappop heappush heappushpop heapreplace merge nlargest nsmallest",
    "itertools": "accumulate chain combinations combinations_with_replacement compress count cycle"
    " dropwhile groupby islice pairwise permutations product repeat starmap takewhile zip_longest",
    "math": "ceil comb copysign dist exp fabs factorial floor gcd hypot inf isinf isnan isqrt lcm"
    " log log10 log2 nan perm pi prod sqrt trunc",
    "operator": "add and_ attrgetter eq ge gt itemgetter le lt mul ne neg or_ sub xor",
    "queue": "PriorityQueue Queue",
    "random": "choice randint randrange sample shuffle",
    "re": "",
    "sortedcontainers": "SortedDict SortedKeyList SortedList SortedSet",
    "string": "ascii_letters ascii_lowercase ascii_uppercase digits",
    "sys": "maxsize setrecursionlimit stderr stdin stdout",
    "typing": "Any Callable DefaultDict Deque Dict FrozenSet Generator Iterable Iterator List"
    " Literal Mapping NamedTuple Optional Sequence Set Tuple TypeVar Union",
}
_MODULE_OF = {name: module for module, names in _BY_MODULE.items() for name in names.split()}
_LIKELY_VARIABLES = {"array", "choice", "count", "cycle", "dist", "queue", "string"}


def has(name: str) -> bool:
    return name in _BY_MODULE or name in _MODULE_OF or name == "xrange"


def supply(code: CodeType) -> dict[str, Any]:
    """The judge's value for each name that the code may need. Only those are imported."""
    mentioned = {name for part in _parts(code) for name in part.co_names}
    supplied: dict[str, Any] = {"exit": sys.exit, "quit": sys.exit}
    for name in mentioned:
        if name == "xrange":
            supplied[name] = range
        elif name in _BY_MODULE and name not in _MODULE_OF:
            supplied[name] = __import__(name)
        elif name in _MODULE_OF and hasattr(module := __import__(_MODULE_OF[name]), name):
            supplied[name] = getattr(module, name)
        elif name == "cache":  # Before Python 3.9.
            supplied[name] = module.lru_cache(None)
    # `bisect` and `copy` are each a function and a module; the code shows which one it means.
    for name in mentioned & _BY_MODULE.keys() & _MODULE_OF.keys():
        if any(used == name and then == "attribute" for used, then in global_reads(code)):
            supplied[name] = __import__(name)
    return supplied


def notes(
    code: CodeType, source: bytes, supplied: dict[str, Any], defined: dict[str, Any]
) -> list[str]:
    """Notes for the candidate on the supplied names that their code relies on."""
    suspects = supplied.keys() - defined.keys() - {"exit", "quit"}
    # Reading bytecode is slow, and most often a module's only mention is `from module import`.
    suspects = {
        name
        for name in suspects
        if source.count(name.encode()) > source.count(f"from {name} import".encode())
    }
    used = suspects and suspects & {name for name, _ in global_reads(code)}
    lines = sorted(_import_line(name, supplied[name]) for name in used)
    found = [f"Supplied here, but plain Python would need: {'; '.join(lines)}"] if lines else []
    for name in sorted(used & _LIKELY_VARIABLES):
        found.append(f"If `{name}` is meant to be a variable of yours, it is never assigned.")
    return found


def _import_line(name: str, value: object) -> str:
    if name == "xrange":
        return "xrange = range"
    is_module = isinstance(value, type(sys))
    return f"import {name}" if is_module else f"from {_MODULE_OF[name]} import {name}"


def global_reads(code: CodeType) -> Iterator[tuple[str, str]]:
    from dis import get_instructions

    for part in _parts(code):
        steps = list(get_instructions(part))
        stored = {step.argval for step in steps if step.opname == "STORE_NAME"}
        for step, following in zip(steps, steps[1:]):
            if step.opname == "LOAD_GLOBAL" or (
                step.opname == "LOAD_NAME" and step.argval not in stored
            ):
                dotted = following.opname in ("LOAD_ATTR", "LOAD_METHOD")
                yield step.argval, "attribute" if dotted else "value"


def _parts(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, type(code)):
            yield from _parts(constant)
