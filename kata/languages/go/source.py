"""What a Go file's text shows: what it imports, and the files beside it that it needs."""

import re
from collections.abc import Iterator
from functools import cached_property

from kata import sdk

MODULE_FILE = "go.mod"

# Every solution in a folder may define these names, so none of them makes a file a helper.
_BUILT_IN = {"min", "max", "clear", "init", "_"}


class GoSource:
    def __init__(self, grammar: sdk.Grammar, source: bytes) -> None:
        self.source, self.found = source, grammar.captures("build", source)
        self.package = next(iter(self.found["package"]), None)
        self.imports = [each.text("path")[1:-1] for each in self.found["import"]]

    @cached_property
    def defined(self) -> set[str]:
        """The names at its top level. A method's is Type.name."""
        methods = {f"{each.text('owner')}.{each.text('name')}" for each in self.found["method"]}
        return methods | self._words("global") - {"init", "_"}

    def needs(self, other: "GoSource") -> bool:
        """Whether the other has a name that this one uses, or a method of one of its types."""
        packages = {path.rpartition("/")[2] for path in self.imports}
        wanted = self._words("name") - self._words("local") - _BUILT_IN - packages | self.defined
        owners = {name.partition(".")[0] for name in other.defined}
        mine, theirs = (each._words("package") or {"main"} for each in (self, other))
        return mine == theirs and not wanted.isdisjoint(owners)

    def _words(self, kind: str) -> set[str]:
        return {each.text() for each in self.found[kind]}


def maker(method: sdk.Function, functions: list[sdk.Function]) -> sdk.Function | None:
    """The function that makes a method's receiver, such as Constructor or NewBoard.

    It may return it as an interface.
    """
    is_named_so = re.compile("Constructor$|[nN]ew").match
    makers = [f for f in functions if method.owner and not f.owner and is_named_so(f.name)]
    exact = [each for each in makers if each.declared_returns.strip("* ") == method.owner]
    gives_one = re.compile(rf"return\s+(&?{method.owner}\s*\{{|new\({method.owner}\))").search
    return next(iter(exact or [each for each in makers if gives_one(each.source)]), None)


def needed_files(
    grammar: sdk.Grammar, source: bytes, path: str, folder: sdk.SourceDir
) -> Iterator[str]:
    file = GoSource(grammar, source if path.endswith(".go") else b"")
    # Only the submission itself cannot be read from its folder.
    if folder.read(path) is None:
        others = {
            each: GoSource(grammar, folder.read(each) or b"") for each in _go_files(folder, "")
        }
        yield from _rest_of_package(file, others)
    prefix = f"{module_name(folder.read(MODULE_FILE))}/"
    for imported in file.imports:
        if imported.startswith(prefix):
            yield from (MODULE_FILE, *_go_files(folder, imported.removeprefix(prefix)))


def _rest_of_package(submission: GoSource, others: dict[str, GoSource]) -> Iterator[str]:
    """The files of the package that the submission needs, directly or through others.

    A file that defines a name a second time is taken for another solution, and left out.
    """
    chosen, taken = [submission], set(submission.defined)
    for file in chosen:
        for path, other in others.items():
            if taken.isdisjoint(other.defined) and file.needs(other):
                chosen.append(other)
                taken |= other.defined
                yield path


def module_name(module_file: bytes | None) -> str:
    named = re.search(rb'^module\s+"?([\w.~/-]+)', module_file or b"", re.MULTILINE)
    return named[1].decode() if named else "."


def _go_files(folder: sdk.SourceDir, package: str) -> list[str]:
    paths = folder.listing(package)
    return [path for path in paths if path.endswith(".go") and not path.endswith("_test.go")]
