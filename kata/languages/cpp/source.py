"""What a C++ file includes, and the edits that make it compile."""

import posixpath
import re
from collections.abc import Iterator
from itertools import pairwise

from kata.submission import syntax
from kata.submission.edits import edited, inserted, surrounded
from kata.submission.syntax import Grammar, text

ENDINGS = (".cpp", ".cc", ".cxx")


class CppSource:
    def __init__(self, grammar: Grammar, source: bytes) -> None:
        self._grammar, self._code = grammar, source
        self._found = grammar.captures("build", source)

    def compilable(self) -> bytes:
        """The code, with `int` before a main that has no type, since main may be renamed."""
        untyped = [each.node for each in self._found["main"] if not each.has("type")]
        return edited(self._code, [inserted(node.start_byte, "int ") for node in untyped])

    def in_namespace(self, name: str, keeps_main: bool) -> bytes:
        """The code wrapped in a namespace, except what it adds to the standard library's."""
        found = self._grammar.captures("build", code := self.compilable())
        opening = f" namespace {name} {{ "
        edits = [
            e for each in found["extends_library"] for e in surrounded("} ", each.node, opening)
        ]
        for main in found["main"] if keeps_main else ():
            edits += [inserted(main.node.start_byte, 'extern "C" ')]
            edits += [inserted(main.node.end_byte - 1, "return 0;")]
        own = {word for each in found["global"] for word in re.findall(r"\w+", text(each.node))}
        uses = [each.node for each in found["from_the_top"] if each.text("name") in own]
        edits += [inserted(use.start_byte, f" {name}") for use in uses]
        start = f"{opening}}} using namespace {name};{opening}\n#line 1\n"
        return start.encode() + edited(code, edits) + b"\n\n}"

    def macros(self) -> list[str]:
        return [text(each.node) for each in self._found["macro"]]

    def includes(self, path: str = "") -> list[str]:
        """The included names: `<name>` as written, and "name" as a path from the submission."""
        names, here = [text(each.node) for each in self._found["include"]], posixpath.dirname(path)
        return [
            posixpath.normpath(posixpath.join(here, name[1:-1])) if name[:1] == '"' else name
            for name in names
        ]

    def references(self, path: str) -> Iterator[str]:
        """The local headers that the file includes, and the source file that goes with each."""
        for name in self.includes(path):
            if not name.startswith("<"):
                yield name
                yield from (posixpath.splitext(name)[0] + ending for ending in ENDINGS)

    def has_explicit_this(self) -> bool:
        """Whether a parameter list starts as in `(this auto&& self`."""
        words = syntax.tokens(self._grammar.parse(self._code)) if b"this" in self._code else []
        after = {then for first, then in pairwise(words) if first == "this"}
        return any(word.isidentifier() for word in after - {"and", "or"})
