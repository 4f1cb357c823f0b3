"""What each top-level statement defines, uses and writes to, from the query `top_level`.

A name is written "x" if the file can use it bare, and ".x" if it comes after a dot.

Captures and their parts are written as `functions` describes. Those of `top_level.scm` are:

    @statement  what can be left out. `.filler` is its replacement. It may be marked `.import`,
                `.blind` (an import that lists no names), `.setting` (goes only if it fails itself),
                `.implicit` (used without being named), `.exit`, `.hoisted` (above an exit) or
                `.guarded`.
    @guard      the test that keeps `.guarded` statements from running. `.open` is its replacement.
    @scope      where local names live: `.block`
    @body       code that waits to be called
    @name       a use of a name
    @member     a use of a name after a dot
    @label      a word that looks like a name, but is no use of one
    @words      a macro's text
    @define     a name or pattern that is bound: `.outside` (its own scope), `.var` (outside
                blocks), `.parameter`, `.constant`, `.empty`, `.path` (named by a path's last word),
                `.name`
    @global     a name that is declared global
    @assign     a target that gets a value
    @change     an object that changes in place
    @item       a child that is an item of a pattern
    @part       a child that holds its parent's object
    @result     a child that names the function which returns its parent
    @alias      a name, `.target`, that shares an object with `.value`
    @return     a result that shares an object with `.value`
    @call       a call, which may change its arguments: `.name`, `.receiver`, `.arguments`
    @reset      an assignment to `.target` that every call of its function reaches, if it goes on
    @opaque     code such as `eval`, which may use or change anything
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from kata.submission import syntax
from kata.submission.syntax import Capture, Captures, Nesting, text

if TYPE_CHECKING:
    from tree_sitter import Node

# What code such as `globals()` or `eval` may use or change.
ANY_NAME = "*"


class Write(NamedTuple):
    """An assignment, or a change to an object."""

    # The names that get a new value.
    assigned: frozenset[str] = frozenset()
    # The names of the objects that change in place, after following local aliases.
    changed: frozenset[str] = frozenset()
    changes_argument: bool = False
    # If set, it happens only if the function of this name changes its arguments.
    callee: str = ""


@dataclass(eq=False)
class Code:
    """The part of a statement that runs as the file loads, or the part that waits to be called."""

    uses: set[str] = field(default_factory=set)
    writes: list[Write] = field(default_factory=list)


@dataclass(eq=False)
class Statement:
    """A top-level statement, or a method or static member with its class as `parent`."""

    file: str
    capture: Capture
    parent: "Statement | None" = None
    defines: set[str] = field(default_factory=set)
    # Of those, the variables whose value can change in place, and those that start out empty.
    objects: set[str] = field(default_factory=set)
    empty: set[str] = field(default_factory=set)
    on_load: Code = field(default_factory=Code)
    on_call: Code = field(default_factory=Code)
    # Pairs of a name, and a name whose object it may share.
    aliases: set[tuple[str, str]] = field(default_factory=set)
    # The globals that every call sets anew, each with the names that are used before that.
    resets: dict[str, set[str]] = field(default_factory=dict)
    returns_value: bool = False
    # Whether a syntax error leaves it unclear where the statement ends, or what it belongs to.
    is_broken: bool = False

    @property
    def lines(self) -> range:
        node = self.capture.node
        return range(syntax.line(node), node.end_point.row + 1 + bool(node.end_point.column))

    @property
    def uses(self) -> set[str]:
        return self.on_load.uses | self.on_call.uses

    def is_marked(self, mark: str) -> bool:
        return self.capture.has(mark)

    def is_within(self, mark: str) -> bool:
        """Whether it has the mark, or a class round it has."""
        return self.is_marked(mark) or bool(self.parent and self.parent.is_within(mark))


class _Variable(NamedTuple):
    name: str
    # None for a global.
    scope: Capture | None = None


def read(found: Captures, file: str) -> list[Statement]:
    """The file's statements, in the order of the text."""
    return _StatementReader(found, file).statements()


class _StatementReader:
    def __init__(self, found: Captures, file: str) -> None:
        self._found = found
        captures = [each for each in found["statement"] if not each.node.is_extra]
        self._statements = {each: Statement(file, each) for each in captures}
        self._nesting = Nesting(captures)
        self._scopes, self._bodies = Nesting(found["scope"]), Nesting(found["body"])
        self._nodes = {
            kind: {each.node for each in found[kind]}
            for kind in ("name", "member", "label", "item", "part", "result")
        }
        self._names = self._nodes["name"] - self._nodes["member"] - self._nodes["label"]
        self._globals = {self._in_nearest_scope(each.node) for each in found["global"]}
        self._locals: set[_Variable] = set()
        self._parameters: set[_Variable] = set()
        self._local_aliases: dict[_Variable, set[_Variable]] = defaultdict(set)
        self._bound: set[Node] = set()
        self._uses: dict[Statement, list[tuple[Node, str]]] = defaultdict(list)

    def statements(self) -> list[Statement]:
        for capture, statement in self._statements.items():
            outer = self._nesting.outside(capture.node)
            statement.parent = self._statements[outer[0]] if outer else None
            is_in_broken = bool(statement.parent and statement.parent.is_broken)
            statement.is_broken = is_in_broken or self._is_broken(capture.node)
        # Each step needs those before it to have seen the whole file.
        steps = {
            "define": self._define,
            "alias": self._alias,
            "return": self._return,
            "name": self._use,
            "member": self._use,
            "words": self._use_words,
            "assign": self._assign,
            "change": self._change,
            "reset": self._reset,
            "call": self._call,
            "opaque": self._opaque,
        }
        for kind, step in steps.items():
            for each in self._found[kind]:
                if holder := self._nesting.nearest(each.node):
                    step(self._statements[holder], each)
        return list(self._statements.values())

    def _define(self, statement: Statement, capture: Capture) -> None:
        for node in self._items(capture.node):
            is_name = node in self._nodes["name"] or node in self._nodes["member"]
            if not (is_name or capture.has("path") or capture.has("name")):
                continue
            name = capture.text("name") or _name_in(node)
            start = statement.capture.node.start_byte
            scopes = [each for each in self._scopes.around(node) if each.node.start_byte >= start]
            scopes = scopes[1:] if capture.has("outside") else scopes
            scopes = [each for each in scopes if not (capture.has("var") and each.has("block"))]
            self._bound.add(node)
            if not scopes:
                names = {name, f".{name}"} if statement.parent or statement.file else {name}
                statement.defines |= names
                if not any(map(capture.has, ("outside", "constant"))):
                    statement.objects |= set() if statement.is_marked("import") else names
                statement.empty |= names if capture.has("empty") else set()
            elif (local := _Variable(name, scopes[0])) not in self._globals:
                self._locals.add(local)
                self._parameters |= {local} if capture.has("parameter") else set()

    def _alias(self, statement: Statement, capture: Capture) -> None:
        shared = {each for value in capture.all("value") for each in self._reached(value)}
        for target in capture.all("target"):
            for node in filter(self._names.__contains__, self._items(target)):
                if (variable := self._resolve(node)).scope:
                    self._local_aliases[variable] |= shared
                else:
                    statement.aliases |= {(variable.name, n) for n in self._globals_of(shared)}

    def _return(self, statement: Statement, capture: Capture) -> None:
        statement.is_broken |= not self._scopes.nearest(capture.node)
        statement.returns_value |= capture.has("value")
        shared = {each for value in capture.all("value") for each in self._reached(value)}
        names = self._globals_of(shared)
        statement.aliases |= {(f"{own}()", name) for own in statement.defines for name in names}

    def _use(self, statement: Statement, capture: Capture) -> None:
        if (node := capture.node) in self._nodes["member"]:
            if node not in self._bound or statement.is_marked("import"):
                self._add_use(statement, node, f".{text(node)}")
        elif node in self._names and node not in self._bound and not self._resolve(node).scope:
            self._add_use(statement, node, text(node))

    def _add_use(self, statement: Statement, node: "Node", name: str) -> None:
        self._code(statement, node).uses.add(name)
        self._uses[statement].append((node, name))

    def _reset(self, statement: Statement, capture: Capture) -> None:
        if len(list(self._bodies.around(capture.node))) > 1:
            return
        declared, end = {each.node for each in self._found["global"]}, capture.node.end_byte
        uses = (each for each in self._uses[statement] if each[0] not in declared)
        before = {name for node, name in uses if node.start_byte < end}
        for target in capture.all("target"):
            for node in self._items(target):
                if node in self._names and not self._resolve(node).scope:
                    statement.resets.setdefault(text(node), before)

    def _use_words(self, statement: Statement, capture: Capture) -> None:
        words = re.findall(r"\w+", text(capture.node))
        statement.on_call.uses |= {*words, *(f".{word}" for word in words)}

    def _assign(self, statement: Statement, capture: Capture) -> None:
        for node in self._items(capture.node):
            if node in self._names:
                is_global = not self._resolve(node).scope
                write = Write(frozenset([text(node)] if is_global else []))
            else:
                write = self._in_place([node])
                # `a.b = 1` gives b a value, even if a is a class, a module or a prototype.
                member = next((n for n in syntax.parts(node) if n in self._nodes["member"]), None)
                if member and not any(each.scope for each in self._reached(node)):
                    write = write._replace(assigned=frozenset([f".{text(member)}"]))
            self._code(statement, node).writes.append(write)

    def _change(self, statement: Statement, capture: Capture) -> None:
        self._code(statement, capture.node).writes.append(self._in_place([capture.node]))

    def _call(self, statement: Statement, capture: Capture) -> None:
        given = [each for listed in capture.all("arguments") for each in syntax.parts(listed)]
        write = self._in_place([*given, *capture.all("receiver")])
        if write.changed or write.changes_argument:
            callee = "." * capture.has("receiver") + capture.text("name")
            self._code(statement, capture.node).writes.append(write._replace(callee=callee))

    def _opaque(self, statement: Statement, capture: Capture) -> None:
        code = self._code(statement, capture.node)
        code.uses.add(ANY_NAME)
        code.writes.append(Write(frozenset([ANY_NAME])))

    def _in_place(self, nodes: "Iterable[Node]") -> Write:
        shared = self._through_aliases(each for node in nodes for each in self._reached(node))
        names = frozenset(each.name for each in shared if not each.scope)
        return Write(changed=names, changes_argument=not shared.isdisjoint(self._parameters))

    def _code(self, statement: Statement, node: "Node") -> Code:
        body = self._bodies.nearest(node)
        is_waiting = body and body.node.start_byte >= statement.capture.node.start_byte
        return statement.on_call if is_waiting else statement.on_load

    def _items(self, pattern: "Node") -> "Iterator[Node]":
        """The names and other targets in a pattern such as `a, (b, c[0])`."""
        waiting = [pattern]
        for node in waiting:
            inner = [each for each in node.named_children if each in self._nodes["item"]]
            waiting += inner
            if not inner:
                yield node

    def _reached(self, expression: "Node") -> Iterator[_Variable]:
        """The variables whose object the value may be, or be a part of: a and .b for `a.b[0]`."""
        waiting = [expression]
        for node in waiting:
            dot = "." * (node in self._nodes["member"])
            if node in self._nodes["result"]:
                yield _Variable(f"{dot}{text(node)}()")
            elif dot:
                yield _Variable(f".{text(node)}")
            elif node in self._names:
                yield self._resolve(node)
            ways = (self._nodes[kind] for kind in ("item", "part", "member", "result"))
            waiting += {each for way in ways for each in node.named_children if each in way}

    def _through_aliases(self, variables: Iterable[_Variable]) -> set[_Variable]:
        found = set(waiting := list(variables))
        for each in waiting:
            waiting += (new := self._local_aliases.get(each, set()) - found)
            found |= new
        return found

    def _globals_of(self, variables: Iterable[_Variable]) -> set[str]:
        return {each.name for each in self._through_aliases(variables) if not each.scope}

    def _resolve(self, node: "Node") -> _Variable:
        name = text(node)
        for scope in self._scopes.around(node):
            if (variable := _Variable(name, scope)) in self._globals:
                break
            if variable in self._locals:
                return variable
        return _Variable(name)

    def _in_nearest_scope(self, node: "Node") -> _Variable:
        return _Variable(text(node), self._scopes.nearest(node))

    def _is_broken(self, statement: "Node") -> bool:
        """Whether a syntax error blurs where the statement ends. A missing semicolon does not."""
        for node in syntax.walk(statement) if statement.has_error else ():
            if node.is_missing and node.type == "}":
                return True
            if node.is_error and (re.search("[{}]", text(node)) or not self._bodies.nearest(node)):
                return True
        return False


def _name_in(node: "Node") -> str:
    """The name that a node binds. For a Go import, that is its path's last word but a version."""
    return re.sub(r"[./]v\d+$", "", text(node).strip('"')).rpartition("/")[2]
