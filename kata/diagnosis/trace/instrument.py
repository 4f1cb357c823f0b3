"""Makes a copy of a submission that reports what it does. The languages differ only in data."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from kata.files import as_text
from kata.languages.tracer import MAX_RECORDS, Tracer
from kata.submission import syntax
from kata.submission.submission import Submission
from kata.submission.syntax import Capture, Captures, Grammar

if TYPE_CHECKING:
    from tree_sitter import Node

_ROLES = ("bind", "enter", "add", "write", "call", "test", "scan", "return", "print")
# A typed language would give a constant another type if it went through a function.
_CONSTANT = re.compile(r"""-? ?\d[\w.']*|[tT]rue|[fF]alse|None|null(ptr)?|nil|NULL|'.*'|".*\"""")
# Text in quotes is no name, and to ask a container's size is not to look inside it.
_NO_USE = re.compile(r""""[^"]*"|'[^']*'|\blen\(\w+(\[0\])?\)|\w+(\[0\])?\.(length|size\(\))""")


@dataclass(eq=False)
class Site:
    """A place in the source at which the instrumented copy writes records."""

    role: str
    file: str
    line: int
    # In bytes: the whole loop, `if` or function, if it heads one.
    span: range
    # The variables that it gives values to, the container that it changes, or a function's name.
    sets: tuple[str, ...]
    # The names in what it reads.
    uses: frozenset[str]
    text: str
    function: "Site | None" = None
    # The values that are written out, by their place among its operands.
    constants: dict[int, int] = field(default_factory=dict)

    def holds(self, other: "Site") -> bool:
        """Whether the other site lies inside this one."""
        return self.file == other.file and other.span.start in self.span and other is not self


class Operand(NamedTuple):
    """What a record's number stands for."""

    site: Site
    # A variable's name, a place among the site's values, or None for a recursive call's end.
    key: str | int | None


class _Shapes:
    """Takes patterns and values apart, by what the language's `trace.scm` captures in them."""

    def __init__(self, captures: Captures) -> None:
        def nodes(kind: str) -> "set[Node]":
            return {each.node for each in captures[kind]}

        self._variables, self._not_declared = nodes("variable"), nodes("not_declared")
        self._groups, self._untraced = nodes("group"), nodes("untraced")
        self.statements = nodes("statement")

    def declared(self, nodes: "Iterable[Node]") -> Iterator[str]:
        """The names of the variables in patterns or in lists of parameters."""
        for node in nodes:
            if node in self._not_declared:
                continue
            if node not in self._variables:
                yield from self.declared(node.children)
            elif (name := syntax.text(node)) != "_":
                yield name

    def traceable(self, values: "Iterable[Node]") -> "Iterator[Node]":
        """The expressions that can go through a function: for C++'s `{r, c}`, `r` and `c`."""
        for value in values:
            if value in self._groups:
                yield from self.traceable(syntax.parts(value))
            elif value not in self._untraced:
                yield value


class Instrumented:
    """A copy of a submission, with calls to the trace's runtime put in at each site.

    `operands` says what each record's number stands for. The number 0 marks the start of the call.
    """

    def __init__(
        self, submission: Submission, grammar: Grammar, tracer: Tracer, is_program: bool
    ) -> None:
        self._grammar, self._tracer = grammar, tracer
        self.sites: list[Site] = []
        self.operands: dict[int, Operand] = {}
        self.sources = {submission.file_name: _text(submission.source)}
        ending, helpers = PurePath(submission.name).suffix, dict(submission.helpers)
        runtime = (grammar.folder / tracer.runtime).read_text("utf-8")
        runtime = runtime.replace("MAX_RECORDS", str(MAX_RECORDS))
        code = self._edited(submission.file_name)
        if tracer.beside_as:
            for path in [path for path in helpers if path.endswith(ending) and "/" not in path]:
                self.sources[path] = _text(helpers[path])
                helpers[path] = self._edited(path).encode()
            helpers[tracer.beside_as] = runtime.encode()
        else:
            code = f"{runtime}\n{code}" if tracer.comes_first else f"{code}\n;\n{runtime}"
        if tracer.runs_top_level and not is_program:
            code += f"\n{tracer.function}(0, 0)\n"
        self.submission = replace(submission, source=code.encode(), helpers=helpers)

    def _edited(self, file: str) -> str:
        self._code = code = self.sources[file].encode()
        # Each has its place, its rank among those at that place, and its text.
        self._insertions: list[tuple[int, tuple[int, int, int], str]] = []
        captures = self._grammar.captures("trace", code)
        self._shapes = shapes = _Shapes(captures)
        sites = {it: _site(file, role, it, shapes) for role in _ROLES for it in captures[role]}
        for capture, site in sorted(sites.items(), key=lambda each: each[1].span.start):
            around = [each for each in sites.values() if each.holds(site)]
            functions = [each for each in around if each.role == "enter"]
            site.function = max(functions, key=lambda each: each.span.start, default=None)
            # A function that is a value is known by the variable that it is given to.
            named = [e for e in around if e.role == "enter" or any(map(e.holds, functions))]
            if site.role != "call" or any(site.sets[0] in each.sets for each in named):
                self.sites.append(site)
                self._report_moment(site, capture)
                self._report_values(site, capture)
        pieces, done = [], 0
        for at, _, text in sorted(self._insertions, key=lambda each: each[:2]):
            pieces += [code[done:at].decode(), text]
            done = at
        return "".join([*pieces, code[done:].decode()])

    def _report_moment(self, site: Site, capture: Capture) -> None:
        """Adds the statements that report variables, or just that the code has got here."""
        node, end = capture.node, ";" if self._tracer.has_braces else ""
        names = list(self._shapes.declared(capture.all("names")))
        if capture.has("after"):
            form = capture.text("form") or f"; %s{end}"
            notes = [form % f"{self._opening(site, name)}{name})" for name in names]
            self._around(capture.all("after")[0], "", "".join(notes))
        elif capture.has("before") or site.role in ("return", "print"):
            notes = [f"{self._opening(site, name)}{name or 0})" for name in names or [""]]
            self._before([*capture.all("before"), node][0], "; ".join(notes))
        elif site.role == "call" and node.parent and node.parent in self._shapes.statements:
            self._around(node.parent, "", f"; {self._opening(site, None)}0){end}")
        elif site.role == "call":
            self._around(node, self._opening(site, None), ")", is_outer=True)

    def _report_values(self, site: Site, capture: Capture) -> None:
        """Wraps each of the site's values in a call of the runtime, which returns it."""
        given = [index for item in capture.all("item")[:1] for index in _indexed(item)[1]]
        given += capture.all("value")
        given += [value for each in capture.all("values") for value in syntax.parts(each)]
        for at, value in enumerate(self._shapes.traceable(given)):
            if not _CONSTANT.fullmatch(text := syntax.text(value)):
                self._around(value, f"{self._opening(site, at)}(", "))")
            elif re.fullmatch(r"-?\d+", text):
                site.constants[at] = int(text)

    def _opening(self, site: Site, key: str | int | None) -> str:
        """Numbers a new operand, and gives the runtime's call for it up to the value."""
        self.operands[number := len(self.operands) + 1] = Operand(site, key)
        return f"{self._tracer.function}({number}, "

    def _before(self, statement: "Node", notes: str) -> None:
        """Inserts statements before this one."""
        if self._tracer.has_braces:
            self._around(statement, f"{{ {notes}; ", " }", is_outer=True)
            return
        indent = self._code[: statement.start_byte].rpartition(b"\n")[2]
        gap = "; " if indent.strip() else f"\n{indent.decode()}"
        self._around(statement, notes + gap, "", is_outer=True)

    def _around(self, node: "Node", before: str, after: str, is_outer: bool = False) -> None:
        """Inserts text before and after a node.

        Where insertions meet, closing text comes first, and what wraps more goes further out.
        """
        rank = 2 * (node.end_byte - node.start_byte) + is_outer
        order = len(self._insertions)
        # As in `while(queue):`, where the keyword would run into the runtime's name.
        if before and self._code[node.start_byte - 1 : node.start_byte].isalpha():
            before = f" {before}"
        self._insertions.append((node.start_byte, (1, -rank, order), before))
        self._insertions.append((node.end_byte, (0, rank, -order), after))


def _text(source: bytes) -> str:
    return re.sub(r"\r\n?", "\n", as_text(source))


def _site(file: str, role: str, capture: Capture, shapes: _Shapes) -> Site:
    if role == "bind":
        sets = list(shapes.declared(capture.all("names")))
    else:
        name = _indexed(capture.all("item")[0])[0] if role == "write" else None
        sets = [(syntax.text(name) or capture.text("name")).rpartition(".")[2].lstrip("&*")]
    read = [node for part in ("from", "value", "values") for node in capture.all(part)]
    node, text = capture.node, " ".join(map(syntax.text, read))
    uses = frozenset(
        re.findall(r"[^\W\d]\w*", "" if _CONSTANT.fullmatch(text) else _NO_USE.sub("", text))
    )
    span = range(node.start_byte, node.end_byte)
    return Site(role, file, syntax.line(node), span, tuple(sets), uses, text)


def _indexed(item: "Node") -> "tuple[Node, list[Node]]":
    """Splits an item such as `table[r][c]` into the table and its indexes."""
    table, *indexes = syntax.parts(item)
    if table.type != item.type:
        return table, indexes
    table, first = _indexed(table)
    return table, first + indexes
