"""Lists the functions of a file and its helpers, from what the query `outline` captures.

In a query, `@function` captures a node and `@function.name` a part of it. Several patterns may add
parts to one node, and `(#set! function.static)` adds a part with no node. Every capture is
optional. Those of `outline.scm` are:

    @function   a function: `.name`, `.body`, `.returns`, `.owner`, and the marks `.static`,
                `.private`, `.public`, `.test` and `.constructor`. One with no name only hides what
                is inside it.
    @parameter  a parameter of the function or record round it: `.name`, `.type`, `.default`,
                `.variadic`, `.name_first`, and for C's declarators `.declarator`, `.qualifier` and
                `.marks`
    @class      an owner of functions: `.name`, `.base`, `.static`, `.private`, `.replaces` (an
                earlier class) and `.member` (what a factory hands out)
    @alias      another name for a function: `.name`, `.target`, `.wraps`
    @exported   an exported name
    @access     a label such as `public:`
    @type       a name for a type: `.name`, `.value`, `.record`
    @field      a field of a class that may hold a square: `.type`
    @return     a return: `.nothing`, `.comparison`
    @call       a call: `.name`, `.receiver`, `.arguments`
    @name, @loop, @print, @assert
                what a body mentions and does
    @list       a list among the arguments of the file's own calls: `.tuple`
    @literal    a node round a literal there: `.value`
    @variable   a variable that such a call may pass: `.name`, `.value`
    @prose      a comment or a string, in which curly quotes are meant
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from kata.submission import syntax
from kata.submission.declared import OwnTypes
from kata.submission.outline import Exposure, Function, Parameter
from kata.submission.submission import Submission
from kata.submission.syntax import Capture, Grammar, Nesting, text
from kata.values import INT, LONG

if TYPE_CHECKING:
    from tree_sitter import Node

_TO_DO = re.compile(r"\bto.?do\b|fixme|implement|(code|solution|logic) (goes )?here|\bstub\b", re.I)
# The first word of a name.
_CHECKER = re.compile(
    r"_*(?i:(?:run_?)?(?:assert|bench(?:mark)?|check(?:er)?|compare|debug|demo|display|draw|example"
    r"|expect|log|main|plot|print|report|show|test|timed|validate|verify|visuali[sz]e)s?)(?![a-z])"
)
_EXPECTED = re.compile(r"expect\w*|exp|want(ed)?")
_FACTS = "name", "call", "loop", "print", "assert"


def read_functions(
    grammar: Grammar, submission: Submission, aliases: Mapping[str, str], overloads: bool
) -> list[Function]:
    """The functions of a submission and its helpers.

    Without `overloads`, the last definition of a name is the only one.
    `aliases` gives the language's own words for the types that `declared` knows.
    """
    types = OwnTypes(dict(aliases))
    sources = {**submission.helpers, "": submission.source}
    files = [_FileOutline(grammar, path, source, types) for path, source in sources.items()]
    for file in files:
        file.add_types()
    types.records.discard("")
    declared: dict[object, Function] = {}
    found: dict[object, Function] = {}
    for file in files:
        for function, is_defined in file.functions(list(found.values())):
            kinds = tuple(each.type for each in function.parameters)
            key = (function.label, kinds) if overloads else function.label
            (found if is_defined else declared)[key] = function
    functions = [_as_declared(each, declared.get(key)) for key, each in found.items()]
    bases = {name: bases for file in files for name, bases in file.bases().items()}
    constructors = [each for file in files for each in file.constructors()]
    return [_made_by(each, constructors) for each in _with_inherited(functions, bases)]


class _FileOutline:
    def __init__(self, grammar: Grammar, path: str, source: bytes, types: OwnTypes) -> None:
        self._path, self._types = path, types
        self._found = found = grammar.captures("outline", source)
        self._classes = {each.node: each for each in found["class"]}
        self._holders = Nesting([*found["class"], *found["function"]])
        self._exported = {text(each.node) for each in found["exported"]}
        # What each function or class has in it, by the capture's kind.
        self._inside: dict[tuple[Node, str], list[Capture]] = defaultdict(list)
        for kind in "parameter", "field", "return", "access":
            for each in found[kind]:
                if holder := self._holders.nearest(each.node):
                    self._inside[holder.node, kind].append(each)
        for kind in _FACTS:
            for each in found[kind]:
                for holder in self._holders.around(each.node):
                    self._inside[holder.node, kind].append(each)

    def add_types(self) -> None:
        """Notes the file's names for types, and its classes that could hold a square."""
        for each in self._found["type"]:
            if each.has("record"):
                self._types.records.add(each.text("name"))
            else:
                self._types.aliases[each.text("name")] = each.text("value")
        for made in self.constructors():
            if [each.type if each.declared else INT for each in made.parameters][:2] == [INT, INT]:
                self._types.records.add(made.class_name)
        for node, each in self._classes.items():
            fields = [self._types.read(one.text("type")) for one in self._inside[node, "field"]]
            if sum(kind in (INT, LONG) for kind in fields) >= 2:
                self._types.records.add(each.text("name"))

    def bases(self) -> dict[str, list[str]]:
        classes = (each for each in self._found["class"] if each.has("base"))
        return {each.text("name"): list(map(text, each.all("base"))) for each in classes}

    def constructors(self) -> list[Function]:
        """The classes' constructors, including parameters that a class lists as a record does."""
        found = [
            Function(each.text("name"), "", self._parameters(node))
            for node, each in self._classes.items()
            if self._inside[node, "parameter"]
        ]
        for each in self._found["function"]:
            if each.has("constructor") and (label := self._label(each)):
                found.append(Function(label[0], "", self._parameters(each.node)))
        return found

    def functions(self, of_helpers: list[Function]) -> Iterator[tuple[Function, bool]]:
        """The file's functions and aliases in order of definition, and whether each has a body."""
        read = {each.node: self._function(each) for each in self._found["function"]}
        by_name = {each.name: each for each in [*of_helpers, *read.values()] if each.name}
        # A later class of the same name takes the place of the whole of an earlier one.
        last = {self._label(each): each for each in self._found["class"] if each.has("replaces")}
        named = [*self._found["function"], *self._found["alias"]]
        for each in sorted(named, key=lambda each: each.node.end_byte):
            holders = self._holders.outside(each.node)
            if any(one.has("replaces") and one is not last[self._label(one)] for one in holders):
                continue
            if not (label := self._label(each)) or each.has("constructor"):
                continue
            if not each.has("target"):
                function = read[each.node]
                yield function._replace(owner=label[0], name=label[1]), each.has("body")
                continue
            target = each.all("target")[0]
            if original := read.get(target) or by_name.get(text(target)):
                yield self._alias(each, *label, original), True

    def _label(self, capture: Capture) -> tuple[str, str] | None:
        """The owner and name of a function or class, or None if the top level cannot reach it."""
        *qualifiers, name = map(str.strip, capture.text("name").strip("'\"").split("::"))
        holders = self._holders.outside(capture.node)
        if not re.fullmatch(r"[\w$]+", name) or any(h.node not in self._classes for h in holders):
            return None
        classes = list(dict.fromkeys(self._classes[each.node] for each in holders))
        if classes and classes[0].has("member") and name not in map(text, classes[0].all("member")):
            return None
        owners = [each.text("name").replace("::", ".") for each in reversed(classes)]
        return ".".join(filter(None, [*owners, *qualifiers, capture.text("owner")])), name

    def _function(self, capture: Capture) -> Function:
        node, name = capture.node, capture.text("name")
        parameters, returned = self._inside[node, "parameter"], self._inside[node, "return"]
        returned = [each for each in returned if not each.has("nothing")]
        facts = {kind: self._inside[node, kind] for kind in _FACTS}
        start = min((body.start_byte for body in capture.all("body")), default=node.end_byte)
        mentions = {text(each.node) for each in facts["name"] if each.node.start_byte >= start}
        given = {word for each in parameters for word in re.findall(r"\w+", each.text("name"))}
        source = (node.text or b"").decode(errors="replace")
        is_idle = mentions.isdisjoint(given) and not facts["loop"]
        holders = self._holders.outside(node)
        owner = self._classes.get(holders[0].node) if holders else None
        calls = {"." * each.has("receiver") + each.text("name") for each in facts["call"]}
        return Function(
            "",
            name,
            self._parameters(node),
            self._types.read(capture.text("returns")),
            capture.text("returns"),
            exposure=self._exposure(capture, owner),
            mentions=frozenset(mentions),
            calls=frozenset(() if self._is_factory(node) else calls),
            file=self._path,
            line=syntax.line(node),
            source=source,
            is_static=capture.has("static") or bool(owner and owner.has("static")),
            is_from_factory=bool(owner and owner.has("member")),
            is_variadic=any(each.has("variadic") for each in parameters),
            is_stub=is_idle and (not returned or (not calls and bool(_TO_DO.search(source)))),
            is_checker=capture.has("test")
            or bool(_CHECKER.match(name))
            or any(map(_EXPECTED.fullmatch, given)),
            returns_value=bool(returned),
            compares=all(each.has("comparison") for each in returned)
            and bool(returned or facts["assert"]),
            prints=bool(facts["print"]),
            loops=bool(facts["loop"]),
        )

    def _is_factory(self, node: "Node") -> bool:
        """Whether the node is a function that returns functions of its own."""
        functions = self._found["function"] if node in self._classes else []
        inner = (
            each for each in functions if node.start_byte < each.node.start_byte < node.end_byte
        )
        return any(map(self._label, inner))

    def _exposure(self, capture: Capture, holder: Capture | None) -> Exposure:
        is_private = capture.has("private") or capture.text("name").startswith("_")
        if holder:
            marks = self._inside[holder.node, "access"]
            above = [text(m.node) for m in marks if m.node.end_byte <= capture.node.start_byte]
            is_private |= above[-1] != "public" if above else holder.has("private")
        if is_private or self._path or self._is_factory(capture.node):
            return Exposure.HELPER
        owner = capture.text("owner") or (holder.text("name") if holder else "")
        is_exported = not self._exported.isdisjoint([capture.text("name"), owner])
        is_public = capture.has("public") or is_exported or owner == "Solution"
        return Exposure.PUBLIC if is_public else Exposure.VISIBLE

    def _alias(self, alias: Capture, owner: str, name: str, original: Function) -> Function:
        """The function under its alias. A wrapper such as `memoize(f)` may take fewer arguments."""
        parameters = original.parameters
        if alias.has("wraps"):
            parameters = tuple(each._replace(has_default=True) for each in parameters)
        is_the_same = original.name in ("", name) and not original.file
        return original._replace(
            owner=owner,
            name=name,
            parameters=parameters,
            exposure=original.exposure if is_the_same else Exposure.HELPER,
            calls=original.calls
            if is_the_same
            else frozenset([original.name, f".{original.name}"]),
            file=self._path,
        )

    def _parameters(self, holder: "Node") -> tuple[Parameter, ...]:
        return tuple(map(self._parameter, self._inside[holder, "parameter"]))

    def _parameter(self, capture: Capture) -> Parameter:
        """Reads one parameter. In a C declarator such as `*x[]`, the marks belong to the type."""
        written, declared = capture.text("name"), capture.text("type")
        name = written
        if capture.has("declarator") and (word := re.search(r"(?!const\b)\b[\w$]+", written)):
            name = word[0]
            declared += written.replace(name, "", 1).replace(" ", "")
        declared = " ".join(
            [*map(text, capture.all("qualifier")), declared + capture.text("marks")]
        )
        return Parameter(
            name[:40],
            self._types.read(declared) if declared else self._types.read_pattern(name),
            capture.has("default") or capture.has("variadic"),
            declared,
            capture.has("name_first"),
        )


def _as_declared(function: Function, declaration: Function | None) -> Function:
    """The function with the defaults and access of its separate declaration, if it has one."""
    if not declaration:
        return function
    return function._replace(
        parameters=declaration.parameters if not function.file else function.parameters,
        is_static=declaration.is_static,
        exposure=function.exposure if declaration.file else declaration.exposure,
    )


def _with_inherited(functions: list[Function], bases: Mapping[str, list[str]]) -> list[Function]:
    """Lists each inherited method under the subclass, which may override what it calls."""
    functions, moved = list(functions), set[Function]()
    for name, its_bases in bases.items():
        own = {each.name for each in functions if each.owner == name}
        inherited = [each for each in functions if each.owner in its_bases and each.name not in own]
        functions += [each._replace(owner=name) for each in inherited]
        moved.update(each for each in inherited if each.owner != "Solution")
    return [each for each in functions if each not in moved]


def _made_by(function: Function, constructors: Iterable[Function]) -> Function:
    if function.is_static or not function.owner:
        return function
    ways = [each.parameters for each in constructors if each.class_name == function.class_name]
    return function._replace(constructor=min(ways, key=len, default=()))
