"""Finding C++ compilers, and what each can do."""

import os
import re
import shlex
import shutil
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from msgspec.structs import replace

from kata.languages import cache as kit_cache
from kata.languages import programs
from kata.languages.task import MissingToolchain
from kata.languages.toolchains import Installed, Tool

CPP = Tool.named("cpp")

_STANDARDS = ("gnu++2c", "gnu++2b", "gnu++20")
_FLAGS = (
    *("-O1", "-pipe", "-pthread", "-w", "-Wno-narrowing", "-fmax-errors=5", "-DONLINE_JUDGE"),
    *("-ftemplate-backtrace-limit=2", "-fdiagnostics-color=never", "-gdwarf-4", "-g1"),
    # An endless loop or recursion stays what it is, and is not optimised into something else.
    *("-fno-finite-loops", "-fno-optimize-sibling-calls"),
    # A bad index or a missing return stops the program, and cannot pass by luck.
    *("-D_GLIBCXX_ASSERTIONS", "-fsanitize=return", "-fsanitize-undefined-trap-on-error"),
)
# The standard has dropped these, but the judges' own templates still use them.
_KEPT_BY_LIBSTDCXX = (
    "CXX17_REMOVED_BINDERS",
    "CXX17_REMOVED_RANDOM_SHUFFLE",
    "CXX20_REMOVED_NEGATORS",
)


@dataclass(frozen=True)
class Compiler:
    path: Path
    # What $CXX has after the program.
    options: tuple[str, ...] = ()

    @cached_property
    def _probe(self) -> tuple[str, dict[str, str]]:
        """The newest C++ standard that the compiler accepts, and its macros under that."""

        def build(folder: Path) -> None:
            for standard in _STANDARDS:
                command = [str(self.path), *self.options, f"-std={standard}", "-dM", "-E"]
                worked, said = programs.ask([*command, "-xc++", "-"], "#include <version>")
                if worked:
                    (folder / "macros").write_text(f"{standard}\n{said}", encoding="utf-8")
                    return
            raise CPP.missing(f"{self.path} does not work ({programs.in_brief(said)})")

        macros = kit_cache.built(self.path, (self.options, _STANDARDS), build) / "macros"
        standard, _, said = macros.read_text(encoding="utf-8").partition("\n")
        return standard, dict(
            re.findall(r"#define (__cpp_\w+|__clang_m\w+|__GNUC__|_LIBCPP_V\w+) (.*)", said)
        )

    @property
    def macros(self) -> dict[str, str]:
        return self._probe[1]

    @property
    def is_clang(self) -> bool:
        return "__clang_major__" in self.macros

    @property
    def version(self) -> int:
        return int(self.macros.get("__clang_major__" if self.is_clang else "__GNUC__", 0))

    @property
    def installed(self) -> Installed:
        title = "clang++" if self.is_clang else "g++"
        return Installed(replace(CPP, title=title), self.path, str(self.version))

    @property
    def has_explicit_this(self) -> bool:
        # clang 18 has it, but not yet its macro.
        has_macro = "__cpp_explicit_this_parameter" in self.macros
        return has_macro or (self.is_clang and self.version >= 18)

    def command(self) -> list[str]:
        standard, macros = self._probe
        command = [str(self.path), *self.options, f"-std={standard}", *_FLAGS]
        if version := int(macros.get("_LIBCPP_VERSION", 0)):
            hardening = "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"
            command.append(hardening if version >= 180000 else "-D_LIBCPP_ENABLE_ASSERTIONS=1")
            command += [f"-D_LIBCPP_ENABLE_{part}" for part in _KEPT_BY_LIBSTDCXX]
        return command

    def companion(self, name: str) -> Path | None:
        """The path of a binutils tool such as addr2line, if the sandbox will show one."""
        return next(programs.in_folders(name, [self.path.parent, Path("/usr/bin")]), None)

    def paths(self) -> tuple[Path, ...]:
        """The paths that the sandbox must show for this compiler to run."""
        real = self.path.resolve()
        return (self.path, *programs.needed_by(real), *_own_parts(real.parent.parent))


def compilers() -> list[Compiler]:
    """The compilers to try, one g++ and one clang at most: $CXX first, and then the newest."""
    return list(_compilers(os.environ.get("CXX", ""), os.environ.get("PATH", "")))


@cache
def _compilers(asked_for: str, _path: str) -> tuple[Compiler, ...]:
    found, failure = [], CPP.missing("g++ is not on PATH")
    words = (
        [asked_for] if os.path.isfile(asked_for) else shlex.split(asked_for, posix=os.name != "nt")
    )
    if words and (path := shutil.which(words[0])) and Path(path).stem != "ccache":
        found.append(Compiler(_real(Path(path)), tuple(words[1:])))
    preferred = len(found)
    found += map(Compiler, dict.fromkeys(map(_real, _installed())))
    working = []
    for at, compiler in enumerate(found):
        try:
            working.append(((at >= preferred, compiler.is_clang, -compiler.version, at), compiler))
        except MissingToolchain as error:
            failure = error
    if not working:
        raise failure
    best: dict[bool, Compiler] = {}
    for _, compiler in sorted(working):
        best.setdefault(compiler.is_clang, compiler)
    return tuple(best.values())


def _installed() -> list[Path]:
    folders = [*map(Path, os.get_exec_path()), *programs.kegs("llvm")]
    names = {"g++", "clang++"}
    for folder in filter(os.path.isdir, os.get_exec_path()):
        if os.access(folder, os.R_OK):
            names |= {n for n in os.listdir(folder) if re.fullmatch(r"(?:g|clang)\+\+-?\d+", n)}
    return [path for name in sorted(names) for path in programs.in_folders(name, folders)]


def _real(path: Path) -> Path:
    """Resolves a compiler's links, but only to names with ++, from which clang picks a library."""
    path = path.absolute()
    if "++" in path.resolve().name:
        return path.resolve()
    while path.is_symlink() and "++" in (target := path.readlink()).name:
        path = (path.parent / target).parent.resolve() / target.name
    return path.parent.resolve() / path.name


@cache
def _own_parts(prefix: Path) -> tuple[Path, ...]:
    """The compiler's own parts of its install prefix, whose other files may be private."""
    patterns = (
        *("bin/*-linux-gnu-*", "*-linux-gnu", "include/c++", "include/*-linux-gnu", "lib*/gcc"),
        *("lib/clang", "lib*/libstdc++*", "lib*/libc++*", "lib*/libgcc_s*"),
    )
    return Path("/usr/include"), *(part for each in patterns for part in prefix.glob(each))
