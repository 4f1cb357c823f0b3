"""C++ submissions. They are compiled between `driver.hpp` and a main that calls them."""

import re
import shlex
import signal
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from posixpath import basename
from typing import ClassVar

from msgspec.structs import replace

from kata.files import MB
from kata.languages import cache, driven, protocol
from kata.languages.cpp.build import PROGRAM, TOO_MUCH_STATIC, CppBuild
from kata.languages.cpp.prelude import LEAN_HEADERS
from kata.languages.cpp.source import ENDINGS, CppSource
from kata.languages.cpp.toolchain import CPP, compilers
from kata.languages.debug_program import Argument, DebugProgram
from kata.languages.language import Launch, Toolchain
from kata.languages.source import helper_named
from kata.languages.task import LoadFailure, Options, Outcome, Task, Verdict
from kata.sandbox.host import Exit, Host, Job
from kata.sandbox.stop import never
from kata.submission.declared import is_class
from kata.submission.outline import Function
from kata.submission.source_dir import SourceDir
from kata.values import (
    BOOL,
    CHAR,
    FLOAT,
    INT,
    LONG,
    TEXT,
    Atom,
    Lookup,
    Pair,
    Signature,
    Type,
    item_type,
)

_ATOMS = {
    INT: "int",
    LONG: "long long",
    BOOL: "bool",
    CHAR: "char",
    TEXT: "string",
    FLOAT: "double",
}
_CALL = """\
{undefine}
int main() {{
    kata_driver_::answer<{types}>([]({parameters}) -> decltype({call}) {{ return {call}; }});
}}
"""
_STANDARD = re.compile(r"\b(vector|string|pair|function)\b")
_ADDRESSES = re.compile(r"^#((?: 0x[0-9a-f]{1,16}){0,64})\n", re.M)
_BAD_INDEX = re.compile(r"__n < this->size\(\)|__pos <= size\(\)|index out of bounds|out-of-bounds")


class Cpp(driven.DrivenLanguage):
    name = grammar = "cpp"
    endings = ENDINGS
    keywords = (
        "asm auto bool case catch char concept const default delete do double enum explicit"
        " export extern false float friend goto inline int long mutable namespace new operator"
        " private protected public register requires short signed sizeof static struct switch"
        " template this throw true typedef typename union unsigned using virtual void volatile"
        " xor"
    )
    tools = (CPP,)
    traits = ("unchecked indices",)
    startup_seconds = 0.1
    # A full stack, so that endless recursion is a crash under any memory limit.
    startup_mb = 72
    advice: ClassVar = dict.fromkeys(
        ["SIGILL", "SIGTRAP"], "Does every path through a function end in a return?"
    )

    def toolchain(self, options: Options) -> Toolchain:
        paths = [path for compiler in compilers() for path in compiler.paths()]
        return Toolchain([compilers()[0].installed], (*paths, cache.root()))

    def references(self, source: bytes, path: str, folder: SourceDir) -> Iterable[str]:
        return CppSource(self.syntax, source).references(path)

    def prepare(self, task: Task, host: Host) -> Launch:
        build = CppBuild(self.syntax, task, host)
        if task.options.program:
            build.compile()
        else:
            self._link(task, build)
        # The driver knows the loading step by this file, which it removes.
        host.write({"loading": b""})
        launch = self.load(task, host, [PROGRAM])
        trace = lru_cache(partial(_trace, build))

        def locate(ended: Exit, outcome: Outcome) -> Outcome:
            found = _ADDRESSES.search(protocol.read_report(ended).text)
            calls = trace(found[1]) if found and outcome.failure is Verdict.RUNTIME_ERROR else ""
            return replace(outcome, message=calls + _ADDRESSES.sub("", outcome.message, 1))

        return replace(launch, locate=locate)

    def failure_to_start(self, host: Host, job: Job, ended: Exit) -> Exception:
        # That is how the system ends a program whose static data it cannot map.
        if ended.status == -signal.SIGSEGV:
            return LoadFailure(TOO_MUCH_STATIC, verdict=Verdict.MEMORY_LIMIT)
        return super().failure_to_start(host, job, ended)

    def _link(self, task: Task, build: CppBuild) -> None:
        """Compiles the file with a call of its function."""
        try:
            chosen = self.choose(task)
        except LoadFailure:
            build.compile()  # A syntax error may be what hides the function.
            raise
        macros = [name for file in (build.own, *build.helpers.values()) for name in file.macros()]
        is_method = bool(chosen.owner) and not chosen.is_static
        if not build.compile(_call(chosen, is_method, task.signature, macros)):
            made_from = ", ".join(task.signature.names[: task.signature.to_constructor])
            advice = (
                f"Is it under `public:`, and can its class be made from {made_from or 'nothing'}?"
            )
            raise self.misfit(task, chosen, advice if is_method else "")

    def declaration(self, signature: Signature) -> str:
        returns = _type(signature.returns, own=True)
        if signature.no_way == "null":
            returns = f"optional<{returns}>"
        returns = "void" if signature.in_place else returns
        parameters = self.parameters(signature.arguments[signature.to_constructor :])
        return f"{returns} {signature.camel_case}({parameters})"

    def parameters(self, arguments: Sequence[tuple[str, Type]]) -> str:
        typed = [(_type(of, own=True), name) for name, of in arguments]
        return ", ".join(
            f"{of}{'&' if of.startswith('vector') else ''} {name}" for of, name in typed
        )

    def callee(self, function: Function, made: str) -> str:
        owner = f"::{function.owner.replace('.', '::')}" if function.owner else ""
        if function.is_static or not owner:
            return f"{owner}::{function.name}"
        return f"{owner}({made}).{function.name}"

    def debug_program(
        self, task: Task, launch: Launch, arguments: Sequence[Argument]
    ) -> DebugProgram:
        submission = task.submission
        own, name = CppSource(self.syntax, submission.source), basename(submission.file_name)
        main = self.debug_source(
            task,
            arguments,
            copy=name,
            headers=LEAN_HEADERS.split(),
            has_includes=bool(own.includes()),
            macros=own.macros(),
            definition=_definition,
        )
        compiler = compilers()[0]
        others = [path for path in submission.helpers if path.endswith(ENDINGS)]
        build = [compiler.path.name, "-std=gnu++20", "-g", "-D_GLIBCXX_ASSERTIONS", "debug.cpp"]
        build += [path for path in others if path not in own.includes()]
        assert task.function
        debugger = "lldb" if compiler.is_clang else "gdb"
        commands = {
            shlex.join([*build, "-o", "debug"]): "build it",
            "./debug": "run it",
            f"{debugger} ./debug": f"or step through it, with `b {task.function.name}` and `run`",
        }
        files = {"debug.cpp": main, name: submission.source, **submission.helpers}
        return DebugProgram(files, commands)

    def explain(self, task: Task, outcome: Outcome) -> Outcome:
        # A crash while loading has addresses too.
        message = _ADDRESSES.sub("", outcome.message, 1)
        if outcome.failure is Verdict.RUNTIME_ERROR and _BAD_INDEX.search(outcome.output):
            message += "\nAn index was out of range."
        return super().explain(task, replace(outcome, message=message))


def _type(of: Type, own: bool) -> str:
    """The C++ name of a type. With `own`, a square may have the file's own type."""
    if isinstance(of, Lookup):
        item = "pair<int, int>" if isinstance(of.of.of, Pair) else _type(of.of.of, own)
        return f"function<vector<{item}>(int, int)>"
    if own and isinstance(of, Pair) and of.record:
        return of.record if is_class(of.record) else "pair<int, int>"
    return _ATOMS[of] if isinstance(of, Atom) else f"vector<{_type(item_type(of), own)}>"


def _definition(argument: Argument) -> str:
    of, name, value = argument.type, argument.name, argument.in_braces()
    if isinstance(of, Lookup):
        moves = _type(of, own=True).removeprefix("function<").removesuffix("(int, int)>")
        return (
            f"vector<vector<{moves}>> table = {value};\n"
            f"    {_type(of, own=True)} {name} = [&](size_t row, size_t col) {{\n"
            f"        return row < table.size() && col < table[row].size() ? table[row][col]"
            f" : {moves}();\n    }}"
        )
    declared = re.sub(r"\bconst\b|&", "", argument.declared).strip()
    if is_array := re.fullmatch(r"(\w+) ?(?:\*|\[\w*\])", declared):
        return f"{is_array[1]} {name}[] = {value}"
    return f"{declared or _type(of, own=True)} {name} = {value}"


def _call(chosen: Function, is_method: bool, signature: Signature, macros: Sequence[str]) -> str:
    names = [f"kata_{at}" for at in range(len(signature.types))]
    first, rest = (
        ", ".join(each)
        for each in (names[: signature.to_constructor], names[signature.to_constructor :])
    )
    # On the heap, since a class may hold large tables.
    method = f"kata_driver_::owned(new ::{chosen.owner}({first}))->{chosen.name}"
    callee = method if is_method else f"::{chosen.label}"
    call = f"{callee.replace('.', '::')}({rest})"
    usual = [_STANDARD.sub(r"std::\1", _type(of, own=False)) for of in signature.types]
    parameters = [f"auto&& {name}" for name in names]
    if (at := signature.in_place_index) is not None:
        parameters[at], call = f"{usual[at]}& {names[at]}", f"(void){call}, {names[at]}"
    return _CALL.format(
        undefine="\n".join(f"#undef {macro}" for macro in ["main", *macros]),
        types=", ".join(usual),
        parameters=", ".join(parameters),
        call=call,
    )


def _trace(build: CppBuild, addresses: str) -> str:
    """Turns a crash's addresses into a driver's trace of the calls in the candidate's files."""
    if not addresses or not (symbolizer := build.compiler.companion("addr2line")):
        return ""
    command = [str(symbolizer), "--functions", "--demangle", "--inlines", "-e", PROGRAM]
    job = Job([*command, *addresses.split()], 5, 512 * MB, separate_stdout=True)
    said = build.host.run(job, never).stdout.decode(errors="replace")
    frames = []
    for function, path, line in re.findall(r"^(.*)\n(.*):([1-9]\d*)\b.*$", said, re.M):
        is_own = basename(path) == build.name
        if is_own or ("/src/" in path and helper_named(build.task.submission, path)):
            name = function.partition("(")[0].rpartition("::")[2]
            is_plain = name.isidentifier() and name != "operator" and "lambda" not in function
            frames.append(f"@{line} {name if is_plain else ''}\t{'' if is_own else path}\n")
    return "".join(reversed(frames))
