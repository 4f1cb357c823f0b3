"""Compilers and runtimes: where to find each, which versions will do, and how to install one."""

import os
import re
import shutil
import sys
import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from kata.errors import KitFault
from kata.languages import cache as kit_cache
from kata.languages import programs
from kata.languages.task import MissingToolchain

_INSTALL_COMMANDS = {
    "win32": {"winget": "install"},
    "darwin": {"brew": "install"},
    "linux": {"apt-get": "install", "dnf": "install", "pacman": "-S"},
}


class Lack(Struct, frozen=True, forbid_unknown_fields=True):
    """A feature that online judges have and a tool may lack, with the error that shows it."""

    error: str
    # The version that brought it. A library has a remedy instead.
    since: str = ""
    remedy: str = ""


class Tool(Struct, frozen=True, forbid_unknown_fields=True):
    """A compiler or runtime that a language needs."""

    title: str
    program: str
    oldest: str = ""
    # Other folders to look in, which may hold ~, $NAME and *. Homebrew's come last.
    before_path: Sequence[str] = ()
    after_path: Sequence[str] = ()
    # Arguments that make it describe itself, and a pattern with a named group for each fact.
    probe: Sequence[str] = ("--version",)
    facts: str = r"(?P<version>\d+\.\d+)"
    # In these, {name} is a fact. The first is the program behind a version manager's shim, and
    # the second is what it reads outside the system's folders of programs and libraries.
    real_path: str = ""
    reads: Sequence[str] = ()
    environment: Mapping[str, str] = {}
    # What a Gradescope image installs. A * stands for the highest version that it offers.
    debian: Sequence[str] = ()
    # By package manager, for telling a user how to install it. `remedy` is said in place of that.
    packages: Mapping[str, str] = {}
    remedy: str = ""
    # A pattern for the errors that another version might not give. They then name this one.
    depends_on_version: str = ""
    lacks: Sequence[Lack] = ()

    @staticmethod
    def named(name: str) -> "Tool":
        """A tool from toolchains.toml: python, java, cpp, node, esbuild or go."""
        return _table()[name]

    def find(self) -> "Installed":
        """Finds the first copy that works and is new enough, or raises MissingToolchain."""
        cause = f"{self.program} is not on PATH"
        for path in self._candidates():
            try:
                found = self._described(path)
            except KitFault as error:
                cause = str(error)
                continue
            if not found.is_before(self.oldest):
                return found
            cause = f"{path} is too old: it is version {found.version}"
        raise self.missing(cause)

    def missing(self, cause: str, version: str = "") -> MissingToolchain:
        wanted = f"{self.title} {oldest} or later" if (oldest := version or self.oldest) else ""
        if self.remedy:
            return MissingToolchain(f"{cause}; it needs {wanted or self.title}, so {self.remedy}")
        # The system's own package is most likely the one that was too old.
        command = "" if version else self._install_command()
        return MissingToolchain(f"{cause}; install {wanted or self.program}{command}")

    def _install_command(self) -> str:
        managers = _INSTALL_COMMANDS.get(sys.platform, {})
        if sys.platform == "linux":
            managers = {k: v for k, v in managers.items() if shutil.which(k, path=os.defpath)}
        for manager, verb in (managers | {"npm": "install --global"}).items():
            if package := self.packages.get(manager):
                return f" ({manager} {verb} {package})"
        return ""

    def _candidates(self) -> Iterator[Path]:
        yield from programs.in_folders(self.program, programs.folders_like(*self.before_path))
        yield from programs.on_path(self.program)
        yield from programs.in_folders(self.program, programs.folders_like(*self.after_path))
        if formula := self.packages.get("brew"):
            yield from programs.in_folders(self.program, programs.kegs(formula))

    def _described(self, path: Path) -> "Installed":
        def record(folder: Path) -> None:
            (folder / "said").write_text(self._ask(path), "utf-8")

        real = path.resolve()
        kept = kit_cache.built(real, (self.probe, self.facts), record)
        found = self._installed(real, (kept / "said").read_text("utf-8"))
        # A shim may lead somewhere else by now.
        return found if found.path == real else self._installed(real, self._ask(path))

    def _ask(self, path: Path) -> str:
        worked, said = programs.ask([path, *self.probe], environment=self.environment)
        if not (worked and re.search(self.facts, said)):
            raise KitFault(f"{path} does not work ({programs.in_brief(said)})")
        return said

    def _installed(self, path: Path, said: str) -> "Installed":
        facts = next(re.finditer(self.facts, said)).groupdict()
        if self.real_path:
            named = Path(self.real_path.format_map(facts))
            path = next(programs.in_folders(named.name, [named.parent]), path).resolve()
        return Installed(self, path, facts["version"], facts)


class Installed(Struct, frozen=True):
    """A tool as it was found on this machine."""

    tool: Tool
    path: Path
    version: str
    facts: Mapping[str, str] = {}

    def __str__(self) -> str:
        return f"{self.tool.title} {self.version}"

    def is_before(self, version: str) -> bool:
        own, other = ([int(n) for n in re.findall(r"\d+", v)] for v in (self.version, version))
        return own < other

    def paths(self) -> list[Path]:
        """The paths that the sandbox must show for this tool to run."""
        read = (Path(each.format_map(self.facts)) for each in self.tool.reads)
        return [*programs.needed_by(self.path), *read, kit_cache.root()]

    def cached(
        self, inputs: object, build: Callable[[Path], None], files: Mapping[str, bytes] = {}
    ) -> Path:
        """A folder that starts with `files`, and that `build` fills once for each repr of `inputs`.

        The sandbox shows it read-only. It is built again if it is damaged.
        """
        return kit_cache.built(self.path, inputs, build, files)

    def run(self, command: Sequence[str | Path], folder: Path, **environment: str) -> str:
        """Runs a step of a `cached` build and returns its output.

        It runs outside the sandbox, so it must never be given a submission.
        """
        environment = {**self.tool.environment, **environment}
        worked, said = programs.ask(command, cwd=folder, environment=environment)
        if not worked:
            raise KitFault(f"{command[0]} failed: {programs.in_brief(said)}")
        return said

    def explained(self, error: str, file: str) -> str:
        """The error, with the tool's version added if that may matter.

        Raises MissingToolchain if the error comes from something that the tool lacks.
        """
        for lack in self.tool.lacks:
            if (lack.remedy or self.is_before(lack.since)) and (
                found := re.search(lack.error, error)
            ):
                sign = _lines_around(found)
                if lack.remedy:
                    raise MissingToolchain(
                        f"{file} needs a library that some judges supply ({sign}); {lack.remedy}"
                    )
                raise self.tool.missing(f"{self} is too old for {file} ({sign})", lack.since)
        matters = self.tool.depends_on_version and re.search(self.tool.depends_on_version, error)
        return f"{error}\nThis is {self}." if matters else error


def _lines_around(found: re.Match[str]) -> str:
    before, after = found.string[: found.start()], found.string[found.end() :]
    return programs.in_brief(before.rpartition("\n")[2] + found[0] + after.partition("\n")[0])


@cache
def _table() -> dict[str, Tool]:
    with Path(__file__).with_suffix(".toml").open("rb") as file:
        return msgspec.convert(tomllib.load(file), dict[str, Tool])
