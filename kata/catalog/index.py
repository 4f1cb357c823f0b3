"""The installed problems: their summaries, and finding one by name, path or original question."""

import os
import re
from pathlib import Path

from msgspec import Struct

from kata import files, notices
from kata.catalog.documents import convert
from kata.catalog.problem_file import PROBLEM_FILE, ProblemFile, read_tree
from kata.errors import KataError, unknown
from kata.languages import with_ending
from kata.plugins import registry


class ProblemSummary(Struct, frozen=True, order=True):
    """What a list of problems shows. Reading it builds no case."""

    level: int
    name: str
    title: str
    follow_up: str | None
    track: str = ""
    # Such as "Site 12: Its Title".
    matches: str = ""
    # Empty if the file names none.
    function: str = ""

    def is_known_as(self, reference: str) -> bool:
        """Whether `reference` is the number or title of the well-known question that it matches."""
        source, _, title = self.matches.partition(":")
        number = "".join(re.findall(r"[0-9]+", source)[-1:])
        names = self.matches, title, number, f"{number} {title}", source if number else ""
        return _words(reference) in filter(None, map(_words, names))

    def mentions(self, text: str) -> bool:
        said = self.name, self.title, self.track, self.matches
        return any(_words(text) in _words(each) for each in said)


def locate(reference: str | os.PathLike[str]) -> tuple[str, Path]:
    """A problem's name and file. An installed name wins over a folder, such as a practice one."""
    key = reference.strip().casefold() if isinstance(reference, str) else ""
    if not os.path.exists(Path(reference, PROBLEM_FILE)):
        key = key.rstrip("/\\")  # Tab completion adds a slash to a practice folder's name.
    installed = registry().problem(key) if key and not key.endswith(".yaml") else None
    path = installed or Path(reference)
    if path.suffix not in ("", ".yaml") and with_ending(path.suffix) and not os.path.isdir(path):
        raise KataError(f"{path} is a submission, not a kata; name the kata before it")
    file = path / PROBLEM_FILE if os.path.isdir(path) else path
    if not os.path.exists(file):
        if isinstance(reference, str) and file == path and (name := _matching(reference)):
            return locate(name)
        if os.path.exists(path / "pyproject.toml"):
            raise KataError(f"{path} is a package, not a problem; install it, then name its kata")
        if file != path or path.suffix or len(path.parts) > 1:
            raise KataError(f"{file}: no such file")
        raise KataError(unknown("kata", str(reference), registry().problems))
    own_name = file.resolve().parent.name if file.name == PROBLEM_FILE else file.stem
    return key if installed else files.display_name(own_name), file


def _matching(reference: str) -> str | None:
    """The installed problem that matches the well-known question of this number or title."""
    names = sorted(each.name for each in summaries() if each.is_known_as(reference))
    if len(names) > 1:
        raise KataError(f"several katas match {reference!r}; choose from {', '.join(names)}")
    return names[0] if names else None


def _words(text: str) -> str:
    """The text in lower case, without punctuation, and with numbers set apart."""
    return " ".join(re.findall(r"\d+|[^\W\d_]+", text.casefold()))


def summaries() -> list[ProblemSummary]:
    """Summarises each installed problem, and warns of any that cannot be read."""
    found = []
    for name, path in registry().problems.items():
        try:
            found.append(_summary(name, path / PROBLEM_FILE if os.path.isdir(path) else path))
        except KataError as error:
            notices.warn(str(error))
    return found


def _summary(name: str, file: Path) -> ProblemSummary:
    top: ProblemFile = convert(read_tree(file), ProblemFile)
    function = top.function.text() if top.function else ""
    return ProblemSummary(
        top.level, name, top.title or name, top.follow_up, top.track, top.matches, function
    )
