"""What a language supplies so that a search written in it can be traced.

The query `trace.scm` in its folder captures the places that report:

    @bind     `.names` get their values from `.from`. They report after the node `.after`, or before
              the statement `.before`.
    @enter    a function, perhaps with a `.name`, whose parameters `.names` report before `.before`
    @add      `.value`, or each of `.values`, goes into the container `.name`
    @write    `.value` is assigned to `.item`, an item of a table
    @call     `.name` is called with `.values`. It reports only if the call is recursive.
    @test     `.value` decides an `if` or a `while`
    @scan     the container `.value` is searched for an item
    @return   a statement that returns `.from`
    @print    a statement that prints `.from`

Five more captures say how to take `.names` and values apart:

    @variable      a name, which is reported if it lies in `.names`
    @not_declared  a part of `.names` that holds no variable, such as a type, a default or `a[i]`
    @group         a value whose parts report one by one, such as C++'s `{r, c}`
    @untraced      a value that cannot go through a function, such as a spread or a lambda
    @statement     an expression used as a statement. A recursive call there reports after it.

The runtime is one function of a number and a value, which it returns. It writes a RECORD of the two
to stdout, up to MAX_RECORDS times since it was last given the number 0. A value is written as an
integer, as "?", or in square brackets: a text, a record's fields or a list's items. A list of more
than six items is "[~", its length, its last item and "]".
"""

import re
from pathlib import Path

from msgspec import Struct, toml

MAX_RECORDS = 20_000
RECORD = re.compile(rb"\x1e(\d+) ([^\x1e\x1f]*)\x1f")


class Tracer(Struct, frozen=True, forbid_unknown_fields=True):
    """The keys of `trace.toml`, which lies beside the language's queries."""

    # The runtime's file, and how code calls its function.
    runtime: str
    function: str
    # The runtime's name as a helper file. With none, it goes into the code's own file.
    beside_as: str = ""
    # Whether it must then come first, since nothing can be used above its definition.
    comes_first: bool = False
    has_braces: bool = True
    # Whether the file's own statements, such as a demo, run before its function is called.
    runs_top_level: bool = False


def tracer_in(folder: Path) -> Tracer | None:
    """None for a language that cannot be traced."""
    file = folder / "trace.toml"
    return toml.decode(file.read_bytes(), type=Tracer) if file.exists() else None
