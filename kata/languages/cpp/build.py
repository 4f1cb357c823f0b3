"""Compiling a C++ submission: with which compiler, after which prelude, and whose fault it is."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kata.languages import driven
from kata.languages.cpp.errors import in_own_lines, lacking
from kata.languages.cpp.prelude import (
    LEAN_HEADERS,
    Library,
    compile_options,
    header_options,
    link_options,
)
from kata.languages.cpp.source import ENDINGS, CppSource
from kata.languages.cpp.toolchain import Compiler, compilers
from kata.languages.task import LoadFailure, MissingToolchain, Task, Verdict
from kata.sandbox.host import Exit, Host
from kata.submission.syntax import Grammar

# Windows needs the ending, and no other system minds it.
PROGRAM = "./solution.exe"
TOO_MUCH_STATIC = "Its global and static arrays are far past the memory limit."

_FILE = "kata-main.cpp"
_OWN_MAIN = "kata_driver_own_main"
_OWN_NAMES = "kata_own"
_CALL_PART = "<kata call>"
_IN_CALL = re.compile(rf"{_CALL_PART}:\d+:\d+:")
_USING = "using namespace std;"
# It comes before the file's globals, and before any constructor function of the file's own.
_START = "__attribute__((constructor(101))) static void kata_start() { kata_driver_::start(%d); }"
_CLASH = re.compile("redeclared as|ambiguous|conflicting declaration|redefinition|ambiguating")


class _Prelude(NamedTuple):
    library: Library
    using: str = ""
    # Whether the file gets a namespace, where its own names hide the library's.
    is_apart: bool = False


class CppBuild:
    def __init__(self, grammar: Grammar, task: Task, host: Host) -> None:
        self.task, self.host = task, host
        # The compiler that last succeeded.
        self.compiler = compilers()[0]
        submission = task.submission
        self.own = CppSource(grammar, submission.source)
        self.helpers = {path: CppSource(grammar, code) for path, code in submission.helpers.items()}
        # The file's name, as the compiler's messages and a trace spell it.
        self.name = re.sub(r'["\\\n\r]', "_", submission.file_name)
        host.write({f"src/{path}": source for path, source in submission.helpers.items()})

    def compile(self, call: str = "") -> bool:
        """Compiles the file with `call`. False if only the call fails; raises if the file does."""
        files = [self.own, *self.helpers.values()]
        needs_this = any(file.has_explicit_this() for file in files)
        failures: list[tuple[Compiler, str]] = []
        for compiler in compilers():
            if needs_this and not compiler.has_explicit_this:
                continue
            # A second compiler is asked only about the likeliest reading of the file.
            errors = self._attempt(compiler, call, self._preludes()[: 1 if failures else None])
            if not errors:
                self.compiler = compiler
                return errors is not None
            failures.append((compiler, errors))
        for compiler, errors in failures:
            if not lacking(compiler.macros, errors):
                raise self._failure(compiler, errors)
        absent, remedy = "a `this` parameter", "g++ 14 or clang 18, or later"
        if failures:
            compiler, errors = failures[0]
            absent = lacking(compiler.macros, errors)
            remedy = "a later g++, whose library clang uses too"
        names = " and ".join(f"{each.path.name} (version {each.version})" for each in compilers())
        raise MissingToolchain(
            f"the compiler is too old for {self.name}, which uses {absent}: tried {names};"
            f" install {remedy}"
        )

    def _preludes(self) -> list[_Prelude]:
        """The preludes to try, in order. The library's names can clash with the file's own."""
        plain, using = _Prelude(Library.WHOLE), _Prelude(Library.WHOLE, _USING)
        return [
            *([plain, using] if self.own.includes() else [using, plain]),
            _Prelude(Library.NONE),
            using._replace(is_apart=True),
        ]

    def _may_be_lean(self) -> bool:
        """Whether every standard header that the file includes is in the lean prelude."""
        included = [name for name in self.own.includes() if re.fullmatch(r"<\w+>", name)]
        return all(name[1:-1] in LEAN_HEADERS.split() for name in included)

    def _attempt(self, compiler: Compiler, call: str, preludes: Sequence[_Prelude]) -> str | None:
        """Compiles with each prelude in turn, until one works.

        Returns "" on success, None if only the call is wrong, and otherwise the errors.
        """
        objects, errors = self._compile_helpers(compiler)
        if errors:
            return errors
        if self._may_be_lean():
            # A failure here is ignored, since the lean prelude may be what lacks something.
            lean = preludes[0]._replace(library=Library.LEAN)
            if self._run(compiler, lean, self.own.compilable(), call, objects).status == 0:
                return ""
        failures: list[str] = []
        for prelude in preludes:
            code = self.own.compilable()
            if prelude.is_apart:
                if not any(map(_CLASH.search, failures)):
                    break
                code = self.own.in_namespace(_OWN_NAMES, self.task.options.program)
            ended = self._run(compiler, prelude, code, call, objects)
            if ended.status and _IN_CALL.search(driven.said(ended)):
                # The file's own errors can spill over into the call, so they are sought without it.
                ended = self._run(compiler, prelude, code)
                if ended.status == 0:
                    return None
            if ended.status == 0:
                return ""
            failures.append(driven.said(ended).replace(f"{_OWN_NAMES}::", ""))
            # A name that is unknown with everything supplied is unknown with less.
            first_error = failures[-1].partition("error: ")[2].partition("\n")[0]
            if prelude.using and re.search("was not declared|undeclared identifier", first_error):
                break
            if re.search("ld returned|linker command failed", failures[-1]):
                return failures[-1]
        # The prelude with the fewest errors is the one that the file was written for.
        return min(failures, key=lambda text: text.count("error: "))

    def _compile_helpers(self, compiler: Compiler) -> tuple[list[str], str]:
        """Compiles the source files that nothing includes. Returns their objects, or errors."""
        included = {*self.own.includes()}
        included |= {name for path, file in self.helpers.items() for name in file.includes(path)}
        objects = []
        for at, path in enumerate(self.helpers):
            if path.endswith(ENDINGS) and path not in included:
                objects.append(f"helper{at}.o")
                command = [*compiler.command(), *header_options(compiler)]
                command += [f"-Dmain={_OWN_MAIN}{at}", "-c", f"src/{path}", "-o", objects[-1]]
                if (ended := driven.run_compiler(self.host, command)).status:
                    return [], driven.said(ended)
        return objects, ""

    def _run(
        self,
        compiler: Compiler,
        prelude: _Prelude,
        code: bytes,
        call: str = "",
        objects: Sequence[str] = (),
    ) -> Exit:
        program, (library, using, is_apart) = self.task.options.program, prelude
        headers = [name for name in self.own.includes() if is_apart and name.startswith("<")]
        before = [
            _START % program,
            # Their guards then keep them out of the file's namespace.
            *(f"#if __has_include({name})\n#include {name}\n#endif" for name in headers),
            using,
            "" if program else f"#define main {_OWN_MAIN}",
            f'#line 1 "{self.name}"\n',
        ]
        after = f'\n\n#line 1 "{_CALL_PART}"\n{call}' if call else ""
        self.host.write({f"src/{_FILE}": "\n".join(before).encode() + code + after.encode()})
        command = [*compiler.command(), *compile_options(compiler, library)]
        command.append(f"src/{_FILE}")
        linking = [*objects, *link_options(compiler, library), "-o", PROGRAM]
        has_main = program or call
        return driven.run_compiler(
            self.host, command + (linking if has_main else ["-fsyntax-only"])
        )

    def _failure(self, compiler: Compiler, said: str) -> Exception:
        if "relocation truncated" in said:
            return LoadFailure(TOO_MUCH_STATIC, verdict=Verdict.MEMORY_LIMIT)
        if re.search(r"undefined reference to .main'|\"_main\", referenced|WinMain", said):
            return LoadFailure("There is no main. A function is graded without --program.")
        if not (errors := in_own_lines(self.task.submission, self.name, said)):
            main = "#undef main\nint main() {}"
            if (alone := self._run(compiler, _Prelude(Library.WHOLE), b"", main)).status:
                return driven.toolchain_fault(self.host, [str(compiler.path)], alone)
        return LoadFailure(re.sub(rf"{_OWN_MAIN}\d*", "main", errors or said[:1000]))
