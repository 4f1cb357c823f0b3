"""A kata's folder: the statement, the candidate's solution and their own cases.

The folders of several katas stand side by side in a practice folder, with the progress file.
"""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Self

from kata import files
from kata.catalog import loader
from kata.catalog.problem import Case, Problem
from kata.catalog.problem_file import PROBLEM_FILE
from kata.errors import KataError, brief
from kata.languages import language_named
from kata.languages.language import Language
from kata.languages.reading import read_submission
from kata.languages.task import Options
from kata.plugins import registry
from kata.practice import cases_file, progress
from kata.practice.settings import SETTINGS_FILE, Settings, read_settings
from kata.signatures import AUTO
from kata.submission.submission import MAX_SUBMISSION_MB, Submission


@dataclass(frozen=True)
class Folder:
    path: Path
    settings: Settings

    @classmethod
    def at(cls, path: Path) -> Self | None:
        return cls(path, read_settings(path)) if os.path.isfile(path / SETTINGS_FILE) else None

    @classmethod
    def around(cls, place: Path) -> Self | None:
        """The kata's folder that is, or holds, this place."""
        return next(filter(None, map(cls.at, [place, *place.parents])), None)

    @property
    def root(self) -> Path:
        return self.path.parent

    @property
    def language(self) -> Language:
        return language_named(self.settings.language)

    @property
    def solution(self) -> Path:
        return self.path / f"solution{self.language.endings[0]}"

    @property
    def cases(self) -> Path:
        return self.path / "cases.yaml"

    @property
    def statement(self) -> Path:
        return self.path / "statement.md"

    @property
    def last_failure(self) -> Path:
        """The latest counterexample, as a file of cases."""
        return self.path / ".kata-failure.yaml"

    @property
    def _last_assumed(self) -> Path:
        return self.path / ".kata-assumed"

    def has_shown(self, assumed: str) -> bool:
        """Whether `assumed`, the line on how the file is read, is the one that was last shown."""
        file = self._last_assumed
        return file.is_file() and files.read_text(files.refuse_link(file), 1) == assumed

    def note_shown(self, assumed: str) -> None:
        if assumed:
            files.write_bytes(self._last_assumed, assumed.encode())

    def problem(self) -> Problem:
        """The kata as it is written, with its own piece and signature."""
        kata = self.settings.kata
        if "/" not in kata and not registry().problem(kata):
            raise KataError(
                f"the kata {brief(kata)} is not installed;"
                " if it comes from a plugin file, run `kata --plugin FILE.py COMMAND`"
            )
        return loader.load(self.path / kata if "/" in kata else kata)

    def options(self) -> Options:
        settings = self.settings
        signature = AUTO if settings.is_free else settings.signature
        return Options(
            program=settings.program,
            signature=signature,
            piece=settings.piece,
            private=(self.root,),
        )

    def submission(self, never: Iterable[Path] = ()) -> Submission:
        solution = files.refuse_link(relative(self.solution))
        return read_submission(solution, own=self.path, never=never)

    def code(self) -> bytes:
        """The bytes of the solution's file."""
        return files.read_bytes(files.refuse_link(relative(self.solution)), MAX_SUBMISSION_MB)

    def helpers(self) -> list[Path]:
        """The files that the solution refers to. Empty if it cannot be read."""
        try:
            return [self.path / name for name in self.submission().helpers]
        except KataError:
            return []

    def watched(self) -> list[Path]:
        return [self.solution, self.cases, *self.helpers()]

    def own_cases(self, problem: Problem) -> list[Case]:
        if not self.cases.exists():
            return []
        return loader.load_own_cases(self.settings.stated(problem), relative(self.cases))

    def add_last_failure(self) -> list[tuple[Case, bool]]:
        """Adds the last failing input to cases.yaml. Returns each case, and whether it is new."""
        if not self.last_failure.exists():
            raise KataError("there is no failing input to add; `kata test` finds one")
        problem = self.settings.stated(self.problem())
        failing = loader.load_own_cases(problem, files.refuse_link(relative(self.last_failure)))
        return [
            cases_file.add(problem, case, files.refuse_link(relative(self.cases)))
            for case in failing
        ]

    def standing(self, problem: Problem) -> progress.Standing:
        return progress.standings(self.root, variants=True)[self.settings.label or problem.name]

    def record(
        self,
        problem: Problem,
        event: progress.Happening,
        verdict: str = "",
        mistakes: tuple[str, ...] = (),
    ) -> None:
        settings = self.settings
        dealt = (problem.name, settings.piece or "", settings.signature or "")
        variant = dealt if settings.label else ()
        progress.record(
            self.root, settings.label or problem.name, event, verdict, mistakes, variant
        )

    def has_work(self, problem: Problem) -> bool:
        """Whether the solution's file holds anything but the starter."""
        return self.solution.exists() and self.code() != self.starter(problem)

    def when_empty(self, advice: str = "The task is in statement.md.") -> str:
        """The message for an empty solution."""
        return f"{self.solution.name} is empty. {self.misplaced() or advice}"

    def misplaced(self) -> str:
        """Advice to move the code, if another file here may hold the solution. Otherwise ""."""
        beside = sorted(self.path.glob(f"*{self.solution.suffix}"))
        others = [file.name for file in beside if not re.fullmatch(r"solution(-\d+)?", file.stem)]
        if not others:
            return ""
        return f"That is the file that is graded: if your code is in {others[0]}, move it."

    def declaration(self, problem: Problem) -> str:
        return self.language.declaration(self.language.legal(problem.signature))

    def starter(self, problem: Problem) -> bytes:
        if self.settings.blank or self.settings.is_free:
            return b""
        signature = self.settings.stated(problem).signature
        return self.language.starter(signature, self.settings.program).encode()

    def reset(self, problem: Problem) -> Path | None:
        """Puts the starter back. Returns the copy that it kept, if there was anything to keep."""
        kept = None
        if self.has_work(problem):
            work = self.code()
            copies = (self.solution.with_stem(f"solution-{number}") for number in count(1))
            kept = next(copy for copy in copies if files.create(copy, work))
        files.write_bytes(self.solution, self.starter(problem))
        self.record(problem, "reset")
        return kept


def practice_root(place: Path) -> Path:
    folder = Folder.around(place)
    return folder.root if folder else place


def relative(path: Path) -> Path:
    return Path(os.path.relpath(path))


def path_for(root: Path, problem: Problem) -> Path:
    """The folder to practise a problem in, which is never its author's folder or package."""
    path = root / problem.name
    is_package = (path / "pyproject.toml").exists() and not Folder.at(path)
    is_authors = is_package or (path / PROBLEM_FILE).exists()
    return root / f"{problem.name}-practice" if is_authors else path
