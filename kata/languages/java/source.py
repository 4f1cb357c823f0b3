"""What a Java file refers to, and how it is made to compile wherever it came from."""

import posixpath
import re
from collections.abc import Iterator

from kata.submission.edits import Edit, edited, inserted, replaced
from kata.submission.outline import Function
from kata.submission.source_dir import SourceDir
from kata.submission.syntax import Grammar, text

# The name of the class that is put round methods that have none. Messages leave it out.
WRAPPER = "$"

# Whole packages, so that any class that the file defines or imports by name comes first.
_IMPORTS = "".join(
    f"import {package}.*; "
    for package in (
        *("java.io", "java.math", "java.util", "java.util.concurrent"),
        *("java.util.concurrent.atomic", "java.util.function", "java.util.stream", "kata$.given"),
    )
)


class JavaSource:
    def __init__(self, grammar: Grammar, source: bytes) -> None:
        self._grammar, self._code = grammar, source.replace(b"javafx.util.", b"kata$.given.")
        self._found = grammar.captures("build", self._code)
        self._imports = [each.node for each in self._found["import"]]
        self._is_loose = bool(self._found["loose_method"])
        # The package line, up to its semicolon: a name copied from a folder may not be valid.
        self._package = Edit(0, 0)
        for word in self._found["package"][:1]:
            start = word.node.start_byte
            self._package = Edit(start, max(start, self._code.find(b";", start) + 1))
        line = self._code[self._package.start : self._package.end].decode()
        name = line.removeprefix("package").strip("; \n\t")
        # The runtime keeps java.* for itself.
        is_usable = all(map(str.isidentifier, name.split("."))) and name.split(".")[0] != "java"
        self.package = name if is_usable else ""

    def class_name(self, function: Function) -> str:
        """The JVM's name for the function's class, such as `pkg.Outer$Inner`."""
        nested = "$".join(filter(None, [WRAPPER if self._is_loose else "", function.owner]))
        return ".".join(filter(None, [self.package, nested.replace(".", "$")]))

    def compilable(self, is_named_for_its_class: bool) -> bytes:
        """The code with the imports that judges supply, and a class round any loose methods."""
        edits = [inserted(self._package.end, _IMPORTS)]
        if not self.package:
            edits.append(self._package)
        if not is_named_for_its_class:
            edits += [replaced(each.node) for each in self._found["public"]]
        if self._is_loose:
            at = max([self._package.end, *(node.end_byte for node in self._imports)])
            edits.insert(1, inserted(at, f" class {WRAPPER} {{ "))
            edits.append(inserted(len(self._code), "\n}"))
        return edited(self._code, edits)

    def references(self, path: str, folder: SourceDir) -> Iterator[str]:
        """The files that may hold the classes that this one uses, looked for as javac does."""
        here, outline = posixpath.dirname(path), self._grammar.captures("outline", self._code)
        own = {each.text("name") for each in outline["class"]}
        used, places = {text(each.node) for each in outline["name"]} - own, [here]

        def place_of(package: list[str]) -> str:
            way = posixpath.relpath(f"/{'/'.join(package)}", f"/{self.package.replace('.', '/')}")
            return posixpath.normpath(posixpath.join(here, way))

        for line in map(text, self._imports):
            words = [w for w in re.findall(r"[\w$]+", line) if w not in ("import", "static")]
            # What follows the class may be a member, or a class inside it.
            for at, word in enumerate(words):
                yield f"{place_of(words[:at])}/{word}.java"
            if "*" in line:
                places.append(place_of(words))
            else:
                used -= set(words[-1:])
        for place in places:
            for file in folder.listing(place):
                if file.endswith(".java") and posixpath.basename(file)[: -len(".java")] in used:
                    yield file
