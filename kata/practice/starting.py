"""Makes a kata's folder, with the code from the kata before if there is any."""

import os
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from kata import files
from kata.catalog import ladder, loader
from kata.catalog.problem import Problem
from kata.errors import KataError
from kata.plugins import registry
from kata.practice import cases_file, progress
from kata.practice.folder import Folder, path_for
from kata.practice.settings import Settings, write_settings
from kata.reports import statement
from kata.signatures import AUTO


class Started(NamedTuple):
    folder: Folder
    # Whether the solution's file is new, and whether it begins with the earlier kata's code.
    is_new: bool
    has_carried: bool
    # Whether the folder was there already, with other settings.
    has_changed: bool


def start(
    root: Path,
    problem: Problem,
    defaults: Settings,
    changes: dict[str, object],
    earlier: Folder | None = None,
) -> Started:
    """Makes the folder, or adds what it lacks. `earlier` holds the code to carry.

    A folder that exists keeps its settings, but for `changes`. Its files give way to new ones only
    if the candidate has not touched them.
    """
    path = files.refuse_link(path_for(root, problem))
    existing, reference = Folder.at(path), _reference(problem, path)
    if existing and existing.settings.kata != reference:
        raise KataError(f"{path} belongs to another problem of this name; start somewhere else")
    settings = existing.settings if existing else replace(defaults, kata=reference)
    if problem.signature.is_program:
        changes = changes | {"program": True}
    folder = Folder(path, replace(settings, **changes))
    if earlier and earlier.settings.language != folder.settings.language:
        earlier = None
    # Before anything is made, since the piece or the signature may not suit the kata.
    contents = first_contents(folder, problem)
    if earlier:
        contents[folder.solution] = _carried_code(earlier, problem)
    has_changed = existing is not None and existing.settings != folder.settings
    if existing and (earlier or has_changed):
        _remove_untouched(existing, problem)
    if is_new := folder.solution in _fill(folder, contents):
        folder.record(problem, "start")
        if earlier:
            _carry_helpers(earlier, folder)
    return Started(folder, is_new, is_new and earlier is not None, has_changed)


@contextmanager
def start_numbered(root: Path, settings: Settings) -> Iterator[Folder]:
    """Makes a new folder such as drill-3 for the caller to fill, and removes it if that fails."""
    taken = (path.name.rpartition("-")[2] for path in root.glob(f"{settings.mode}-*"))
    last = max((int(number) for number in taken if number.isdecimal()), default=0)
    path = root / f"{settings.mode}-{last + 1}"
    label = f"{path.name} of {time.strftime('%Y-%m-%d %H:%M:%S')}"
    folder = Folder(path, replace(settings, label=label))
    path.mkdir()
    try:
        write_settings(path, folder.settings)
        yield folder
    except BaseException:
        shutil.rmtree(path)
        raise


def _fill(folder: Folder, contents: dict[Path, bytes]) -> list[Path]:
    """Creates the files that the folder lacks, and returns them. A failure removes them again."""
    created = []
    files.make_folder(folder.path)
    try:
        for file, content in contents.items():
            if files.create(file, content):
                created.append(file)
        write_settings(folder.path, folder.settings)
    except OSError:
        for file in created:
            file.unlink()
        with suppress(OSError):
            folder.path.rmdir()
        raise
    return created


def next_unsolved(root: Path, after: str = "") -> str | None:
    standings = progress.standings(root)
    solved = {name for name, standing in standings.items() if standing.status == "solved"}
    return ladder.next_unsolved(solved, after)


def next_problem(root: Path, problem: Problem) -> Problem | None:
    """The problem's follow-up, or else a kata that is not solved yet."""
    name = problem.follow_up or next_unsolved(root, after=problem.name)
    return loader.load(ladder.sibling(problem, name)) if name else None


def next_settings(settings: Settings, following: Problem) -> Settings:
    """The settings for the next kata, without a stated signature or a piece it cannot take."""
    settings = replace(settings, signature=settings.signature and AUTO)
    try:
        settings.stated(following)
    except KataError:
        return replace(settings, piece=None)
    return settings


def _reference(problem: Problem, folder: Path) -> str:
    """The value for `Settings.kata`: an installed kata's name, or a path from the folder."""
    if registry().problem(problem.name) in (problem.path, problem.path.parent):
        return problem.name
    return "./" + Path(os.path.relpath(problem.path, folder)).as_posix()


def first_contents(folder: Folder, problem: Problem) -> dict[Path, bytes]:
    settings = folder.settings
    stated = settings.stated(problem)
    text = statement.render(stated, folder.language, settings.program, settings.is_free)
    return {
        folder.solution: folder.starter(problem),
        folder.cases: cases_file.first(stated, with_answer=settings.piece != AUTO).encode(),
        folder.statement: f"{text}\n".encode(),
    }


def _remove_untouched(folder: Folder, problem: Problem) -> None:
    for file, written in first_contents(folder, problem).items():
        if file.is_file() and file.read_bytes() == written:
            file.unlink()
    folder.last_failure.unlink(missing_ok=True)


def _carried_code(folder: Folder, follow_up: Problem) -> bytes:
    """The candidate's code, under a comment that says what the follow-up asks for."""
    task = "Its input is described in statement.md."
    if folder.settings.is_free:
        task = "Now extend it, as statement.md says."
    elif not folder.settings.program:
        task = f"Now write: {folder.declaration(follow_up)}"
    lines = [f"Carried over from {folder.path.name}.", task]
    comment = "".join(f"{folder.language.line_comment} {line}\n" for line in lines)
    code = files.as_text(folder.code()).encode()
    newline = b"\r\n" if b"\r\n" in code else b"\n"
    without_comment = re.sub(rb"\A\S+ Carried over from .*\n.*\n\r?\n", b"", code)
    return f"{comment}\n".encode().replace(b"\n", newline) + without_comment


def _carry_helpers(earlier: Folder, folder: Folder) -> None:
    for helper in earlier.helpers():
        name = helper.relative_to(earlier.path)
        for parent in reversed(name.parents):
            files.make_folder(folder.path / parent)
        files.create(folder.path / name, helper.read_bytes())
