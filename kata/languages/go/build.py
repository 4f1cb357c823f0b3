"""Compiles and links a Go submission, and supplies what the judges let it leave out.

The compiler says what is missing, so nothing is added that the file does not need. No line moves.
"""

import posixpath
import re
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from kata import Verdict, sdk
from kata.languages.go.source import MODULE_FILE, GoSource, module_name
from kata.languages.go.toolchain import USUAL, GoTools

# The driver knows the submission's own calls by this folder.
_SOURCES = "kata-source"
_OWN_FILE = "kata-solution.go"
_PACKAGE_LIST = "packages.txt"
_MOST_ROUNDS = 8
_SHOWN_ERRORS = 5
_ERROR = re.compile(rf"^\S*{_SOURCES}[\\/](.+?\.go):(\d+)(?::\d+)?: (.*)", re.MULTILINE)
_UNDEFINED = re.compile(r"undefined: (\w+)")
_LOCAL_TYPE = "type declarations inside generic functions"
_RANGE_OVER_INTEGER = re.compile(r"cannot range over .*\b(?:type|untyped) u?int")
# Built into later versions of Go.
_EXTREME = """
func {name}[T interface{{ ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 |
	~uint32 | ~uint64 | ~float32 | ~float64 | ~string }}](best T, others ...T) T {{
	for _, other := range others {{
		if other {beats} best {{
			best = other
		}}
	}}
	return best
}}
"""
_SUPPLIED = {
    "min": _EXTREME.format(name="min", beats="<"),
    "max": _EXTREME.format(name="max", beats=">"),
    "kataUpTo": "\nfunc kataUpTo(n int) []struct{} {\n"
    "\tif n < 0 {\n\t\tn = 0\n\t}\n\treturn make([]struct{}, n)\n}\n",
}


class _Error(NamedTuple):
    file: str
    line: int
    message: str


class GoBuild:
    def __init__(
        self, go: GoTools, grammar: sdk.Grammar, submission: sdk.Submission, host: sdk.Host
    ) -> None:
        self._go, self._grammar, self._submission, self._host = go, grammar, submission, host
        self._module = module_name(submission.helpers.get(MODULE_FILE))
        given = {**submission.helpers, _OWN_FILE: submission.source}
        self._files = {
            path: _in_a_package(GoSource(grammar, code), path)
            for path, code in given.items()
            if path.endswith(".go")
        }

    @property
    def sources(self) -> dict[str, bytes]:
        """The source files by path, with the imports and functions that were supplied."""
        return {path.replace(_OWN_FILE, "solution.go"): code for path, code in self._files.items()}

    def program(self, start: str, name: str) -> None:
        """Makes the executable `name`. `start` is the file that calls the driver."""
        imports = {
            path: GoSource(self._grammar, code).imports for path, code in self._files.items()
        }
        listed = self._go.package_list(each for found in imports.values() for each in found)
        folders = self._in_order(imports)
        for number, folder in enumerate(folders):
            listed += f"packagefile {self._package(folder)}=package{number}.a\n"
        self._host.write({_PACKAGE_LIST: listed.encode(), "start.go": start.encode()})
        for number, folder in enumerate(folders):
            self._compile(folder, f"package{number}.a")
        link = [str(self._go.tool("link")), "-importcfg", _PACKAGE_LIST, "-s", "-w", "-o", name]
        link += ["-linkmode", "internal", f"package{len(folders) - 1}.a"]
        ended = sdk.run_compiler(self._host, link)
        if ended.status and re.search("is too big|too much data", sdk.said(ended)):
            raise sdk.LoadFailure("Its global arrays take over 2 GB.", verdict=Verdict.MEMORY_LIMIT)
        if ended.status:
            raise sdk.toolchain_fault(self._host, link, ended)

    def _package(self, folder: str) -> str:
        return f"{self._module}/{folder}" if folder else "main"

    def _in_order(self, imports: dict[str, list[str]]) -> list[str]:
        """The packages' folders, each after those that it imports, and so the main one last."""
        folders = {self._package(folder): folder for folder in map(posixpath.dirname, imports)}
        order = TopologicalSorter({"": set(folders.values()) - {""}})
        for path, found in imports.items():
            order.add(
                posixpath.dirname(path), *(folders[each] for each in found if each in folders)
            )
        try:
            return list(order.static_order())
        except CycleError:
            raise sdk.LoadFailure("The packages import each other in a cycle.") from None

    def _compile(self, folder: str, archive: str) -> None:
        paths = [path for path in self._files if posixpath.dirname(path) == folder]
        command = [str(self._go.tool("compile")), "-p", self._package(folder), "-e", "-complete"]
        command += ["-dwarf=false", "-importcfg", _PACKAGE_LIST, "-pack", "-o", archive]
        # The last file's init runs last.
        command += [f"{_SOURCES}/{path}" for path in paths] + ([] if folder else ["start.go"])
        for _ in range(_MOST_ROUNDS):
            self._host.write({f"{_SOURCES}/{path}": self._files[path] for path in paths})
            if not (ended := sdk.run_compiler(self._host, command)).status:
                return
            found = _ERROR.findall(sdk.said(ended))
            errors = [_Error(file.replace("\\", "/"), int(at), text) for file, at, text in found]
            errors = [error for error in errors if error.file in paths]
            if not errors:
                raise sdk.toolchain_fault(self._host, command, ended)
            if not self._supply(errors, paths[0]):
                break
        raise self._failure(errors)

    def _supply(self, errors: list[_Error], first_file: str) -> bool:
        before = dict(self._files)
        undefined = {(e.file, u[1]) for e in errors if (u := _UNDEFINED.fullmatch(e.message))}
        for file, name in sorted(undefined):
            code = self._files[file]
            if name in USUAL and f"{name}.".encode() in code and self._go.is_standard(USUAL[name]):
                self._files[file] = _importing(GoSource(self._grammar, code), USUAL[name])
        for name in sorted({name for _, name in undefined} & _SUPPLIED.keys()):
            self._files[first_file] += _SUPPLIED[name].encode()
        for file, line, message in set(errors):
            if _RANGE_OVER_INTEGER.match(message):
                self._files[file] = _ranging_over_a_slice(
                    GoSource(self._grammar, self._files[file]), line
                )
        for file in {each.file for each in errors if each.message.startswith(_LOCAL_TYPE)}:
            self._files[file] = _with_types_outside(GoSource(self._grammar, self._files[file]))
        return self._files != before

    def _failure(self, errors: list[_Error]) -> Exception:
        lines = []
        for file, line, message in errors[:_SHOWN_ERRORS]:
            if message.startswith("could not import"):
                message = f"{message.partition(' (')[0]}: only Go's own packages are installed"
            lines += sdk.located(self._submission, line, message, file)
        return sdk.LoadFailure("\n".join(lines))


def _in_a_package(file: GoSource, path: str) -> bytes:
    if not file.package:
        return b"package main;" + file.source
    name = file.package.node
    renaming = [] if "/" in path else [sdk.Edit(name.start_byte, name.end_byte, "main")]
    return sdk.edited(file.source, renaming)


def _importing(file: GoSource, package: str) -> bytes:
    at = file.package.node.end_byte if file.package else 0
    return sdk.edited(file.source, [sdk.Edit(at, at, f';import "{package}"')])


def _ranging_over_a_slice(file: GoSource, line: int) -> bytes:
    """Rewrites `range n` on this line, which needs Go 1.22, as a range over n empty structs."""
    counts = [each for each in file.found["range"] if each.node.start_point.row + 1 == line]
    edits = [
        sdk.Edit(c.node.start_byte, c.node.end_byte, f"kataUpTo(int({c.text()}))") for c in counts
    ]
    return sdk.edited(file.source, edits)


def _with_types_outside(file: GoSource) -> bytes:
    """Moves each local type that needs no type parameter to the end of the file."""
    moved = []
    for each in file.found["local_type"]:
        parameters = re.findall(r"[\[,] ?(\w+)", each.text("parameters"))
        if set(parameters).isdisjoint(re.findall(r"\w+", each.text())):
            moved.append(each.node)
    rest = sdk.edited(file.source, [sdk.Edit(node.start_byte, node.end_byte) for node in moved])
    return b"\n".join([rest, *(node.text or b"" for node in moved)])
