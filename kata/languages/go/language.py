"""Go submissions, as whole files or in the judges' form. The driver is `driver.go`.

This folder uses only public names, as a plugin would.
"""

import json
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import ClassVar

from msgspec.structs import asdict, replace

from kata import Verdict, sdk
from kata.languages.go.build import GoBuild
from kata.languages.go.source import MODULE_FILE, maker, needed_files
from kata.languages.go.toolchain import DRIVER, GO, GoTools

_PROGRAM = "./program.exe" if os.name == "nt" else "./program"
_TYPES = {
    "INT": "int",
    "LONG": "int64",
    "BOOL": "bool",
    "CHAR": "byte",
    "TEXT": "string",
    "FLOAT": "float64",
}
# Where the runtime's own account of a crash begins.
_CRASH = re.compile(r"(?:(?:runtime: .*\n)+|^)(fatal error|panic): (.*)", re.MULTILINE)
_OWN_MAIN = re.compile(rb"\bfunc\s+main\s*\(")
# The driver takes over in the last init, so that a main of the file's own is never reached.
_START = """\
package main

import kataDriver "{driver}"

func init() {{ kataDriver.{call} }}
{main}
"""


class _Launch(sdk.Launch, frozen=True):
    # The source files as they were compiled, with whatever was supplied.
    sources: Mapping[str, bytes] = {}


class Go(sdk.DrivenLanguage):
    name = grammar = "go"
    type_aliases: ClassVar = {"int32": "int", "int64": "long", "byte": "char", "rune": "char"}
    endings = (".go",)
    keywords = (
        "case chan const default defer fallthrough func go goto interface map package range"
        " select struct switch type var"
    )
    tools = (GO,)
    startup_seconds = 0.3
    # The runtime, and a stack of 64 MB while it is copied from one of half the size.
    startup_mb = 112
    advice: ClassVar = {"stack overflow": sdk.DrivenLanguage.TOO_DEEP}

    def references(self, source: bytes, path: str, folder: sdk.SourceDir) -> Iterable[str]:
        return needed_files(self.syntax, source, path, folder)

    def outline(self, submission: sdk.Submission) -> list[sdk.Function]:
        package = {path: code for path, code in submission.helpers.items() if "/" not in path}
        found = super().outline(replace(submission, helpers=package))
        return [
            each._replace(constructor=made.parameters) if (made := maker(each, found)) else each
            for each in found
        ]

    def prepare(self, task: sdk.Task, host: sdk.Host) -> sdk.Launch:
        functions = self.outline(task.submission)
        start = partial(_start, any(each.label == "main" for each in functions))
        build = GoBuild(GoTools(), self.syntax, task.submission, host)
        try:
            call = self._call(task, functions)
        except sdk.LoadFailure:
            # If the file does not compile either, that is the first thing to say.
            build.program(start("Program(kataDriver.Spec{}, nil)"), _PROGRAM)
            raise
        build.program(start(call), _PROGRAM)
        launch = self.load(task, host, [_PROGRAM, "load"])
        command = [_PROGRAM, "main" if task.options.program else "case"]
        return _Launch(**asdict(replace(launch, command=command)), sources=build.sources)

    def _call(self, task: sdk.Task, functions: list[sdk.Function]) -> str:
        """The Go expression that starts the driver on the function or the program."""
        signature, innermost = task.signature, task.signature.returns
        while not isinstance(innermost, sdk.Atom):
            innermost = innermost.of
        flags = [innermost in (sdk.Atom.CHAR, sdk.Atom.TEXT), signature.no_way == "null"]
        in_place = signature.in_place_index if signature.in_place else -1
        spec = f"kataDriver.Spec{{{json.dumps([task.memory_mb, *flags, in_place])[1:-1]}}}"
        if task.options.program:
            if all(each.label != "main" for each in functions):
                raise sdk.LoadFailure("A whole program needs a func main().")
            return f"Program({spec}, main)"
        chosen = self.choose(task)
        if not chosen.owner and not signature.to_constructor:
            return f"Function({spec}, nil, {self._instance(chosen, signature)})"
        made_by = maker(chosen, functions)
        if made_by and made_by.takes(signature.to_constructor):
            make = made_by.name
        elif signature.to_constructor:
            first = self.parameters(signature.arguments[: signature.to_constructor])
            advice = f"It must be a method of what func Constructor({first}) returns."
            raise self.misfit(task, chosen, advice)
        else:
            make = f"func() (made {chosen.owner}) {{ return }}"
        return f"Function({spec}, {make}, (*{chosen.owner}).{chosen.name})"

    def _instance(self, function: sdk.Function, signature: sdk.Signature) -> str:
        """The function as a Go value. A generic one is wrapped in a call that fixes its types."""
        if not re.match(rf"func\s+{function.name}\s*\[", function.source):
            return function.name
        arguments = [(f"kata{at}", of) for at, of in enumerate(signature.types)]
        call = f"{function.name}({', '.join(name for name, _ in arguments)})"
        return f"func({self.parameters(arguments)}) any {{ return {call} }}"

    def declaration(self, signature: sdk.Signature) -> str:
        receiver = "(s *Solution) " if signature.to_constructor else ""
        parameters = self.parameters(signature.arguments[signature.to_constructor :])
        returns = "" if signature.in_place else f" {_type(signature.returns)}"
        return f"func {receiver}{signature.camel_case}({parameters}){returns}"

    def parameters(self, arguments: Sequence[tuple[str, sdk.Type]]) -> str:
        return ", ".join(f"{name} {_type(of)}" for name, of in arguments)

    def callee(self, function: sdk.Function, made: str) -> str:
        return f"(&{function.owner}{{{made}}}).{function.name}" if function.owner else function.name

    def debug_program(
        self, task: sdk.Task, launch: sdk.Launch, arguments: Sequence[sdk.Argument]
    ) -> sdk.DebugProgram:
        assert task.function and isinstance(launch, _Launch)
        more: dict[str, object] = {"literal": _literal, "made": ""}
        if made_by := maker(task.function, self.outline(task.submission)):
            names, count = task.signature.names, task.signature.to_constructor
            more["made"] = f"{made_by.name}({', '.join(names[:count])})"
            more["call"] = f"made.{task.function.name}({', '.join(names[count:])})"
        module = f"module local/debug\ngo {GO.find().version}\n".encode()
        files = {
            "debug.go": self.debug_source(task, arguments, **more),
            MODULE_FILE: task.submission.helpers.get(MODULE_FILE, module),
            **{k: _OWN_MAIN.sub(b"func ownMain(", code) for k, code in launch.sources.items()},
        }
        return sdk.DebugProgram(files, {"go run .": "run it", "dlv debug": "or step through it"})

    def explain(self, task: sdk.Task, outcome: sdk.Outcome) -> sdk.Outcome:
        # A fatal error, or a panic outside the driver's call, is told only in the output.
        crash = _CRASH.search(outcome.output)
        if (
            crash
            and outcome.failure in (Verdict.RUNTIME_ERROR, Verdict.LOAD_ERROR)
            and outcome.message.endswith("code 2.")
        ):
            output = outcome.output[: crash.start()]
            message = f"{crash[1]}: {crash[2]}"
            outcome = replace(outcome, exception=crash[1], message=message, output=output)
        return super().explain(task, outcome)

    def ran_out_of_memory(self, task: sdk.Task, outcome: sdk.Outcome) -> bool:
        is_fatal = outcome.exception == "fatal error"
        return is_fatal and bool(re.search("out of memory|cannot allocate", outcome.message))


def _start(has_main: bool, call: str) -> str:
    main = "" if has_main else "func main() {}"
    return _START.format(driver=DRIVER, call=call, main=main)


def _literal(argument: sdk.Argument) -> str:
    of, declared = argument.type, argument.declared or _type(argument.type)
    if isinstance(of, sdk.Atom):
        return f"{declared}({argument.atom()})"
    if not isinstance(of, sdk.Lookup):
        return declared + argument.in_braces()
    return (
        f"{_type(of)} {{\n\t\ttable := [][]{_type(of.of)}{argument.in_braces()}\n"
        "\t\tif row < 0 || row >= len(table) || col < 0 || col >= len(table[row]) {\n"
        "\t\t\treturn nil\n\t\t}\n\t\treturn table[row][col]\n\t}"
    )


def _type(of: sdk.Type) -> str:
    if isinstance(of, sdk.Atom):
        return _TYPES[of.name]
    if isinstance(of, sdk.Pair) and of.record not in ("", "tuple") and of.record.isidentifier():
        return of.record
    if isinstance(of, sdk.Lookup):
        return f"func(row, col int) {_type(of.of)}"
    return f"[]{_type(sdk.item_type(of))}"
