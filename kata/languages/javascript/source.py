"""What a JavaScript or TypeScript file imports, and how it is made to load."""

import posixpath
import re
from collections.abc import Container, Iterator

from kata.submission.edits import Edit, edited, inserted, replaced
from kata.submission.syntax import Capture, Grammar, Nesting, text

# What a path may leave out, as require and bundlers allow.
_ENDINGS = ("", ".js", ".cjs", ".mjs", ".json", ".ts", "/index.js", "/index.ts")


class ScriptSource:
    def __init__(self, grammar: Grammar, source: bytes, path: str = "") -> None:
        self._folder = posixpath.dirname(path)
        self.code = re.sub(rb"\A#!", b"//", source)
        self._found = grammar.captures("build", self.code)
        if opened := self._out_of_namespace():
            self.code, self._found = opened, grammar.captures("build", opened)

    def _out_of_namespace(self) -> bytes:
        """The code without a namespace that holds all its functions, if it has one."""
        if len(self._found["namespace"]) != 1:
            return b""
        [space] = self._found["namespace"]
        name, [body] = space.text("name"), space.all("body")
        # The file may bring the function out itself, under a name that would then clash.
        outside = [re.findall(r"[\w$]+", text(each.node)) for each in self._found["declaration"]]
        if any(name in words or "function" in words for words in outside):
            return b""
        # Its own name still reaches what it exports.
        alias = f"const {name}: any = module.exports;" if name.isidentifier() else ""
        heading = Edit(space.node.start_byte, body.start_byte + 1, alias)
        return edited(self.code, [heading, replaced(body.children[-1])])

    @property
    def needs_module(self) -> bool:
        """Whether it does what only an ES module can."""
        functions = Nesting(self._found["function"])
        awaits = any(not functions.nearest(each.node) for each in self._found["await"])
        return awaits or bool(self._found["import_meta"])

    @property
    def is_module(self) -> bool:
        return bool(self._found["module_word"]) or self.needs_module

    @property
    def is_strict(self) -> bool:
        return bool(self._found["strict"])

    def references(self) -> Iterator[str]:
        for _, stem in self._own_imports():
            yield from (stem + ending for ending in _ENDINGS)
            yield stem.removesuffix(".js") + ".ts"

    def with_whole_paths(self, helpers: Container[str]) -> bytes:
        """The code with the file ending added to each local import, as ES modules require."""
        edits = []
        for path, stem in self._own_imports():
            ending = next((e for e in _ENDINGS if posixpath.normpath(stem + e) in helpers), "")
            edits.append(inserted(path.node.end_byte, ending))
        return edited(self.code, edits)

    def _own_imports(self) -> Iterator[tuple[Capture, str]]:
        for each in self._found["path"]:
            if text(each.node).startswith("."):
                yield each, posixpath.join(self._folder, text(each.node))
