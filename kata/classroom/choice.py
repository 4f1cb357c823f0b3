"""Chooses, among a student's files, the answer to each kata."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache, cached_property
from itertools import chain, islice
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from kata.catalog import index, loader
from kata.catalog.problem import Problem
from kata.classroom import names
from kata.classroom.handin import HandIn, StudentFile, is_source, why_not_source
from kata.errors import KataError
from kata.files import as_text
from kata.languages import language_of
from kata.languages.reading import read_submission
from kata.languages.task import Options
from kata.signatures import AUTO
from kata.signatures.fit import may_stand_for, respelled
from kata.signatures.variants import with_piece
from kata.submission.outline import Function
from kata.submission.submission import Submission

_SUPPORT = (
    *("test_*.py", "tests.py", "conftest.py", "__init__.py", "setup.py", "noxfile.py"),
    *("*_test.*", "*.test.*", "*.spec.*", "*.config.*", "*Test.java", "*Tests.java"),
)
_MOST_READ_FOR_HELPERS = 20
_NAME_IN_USE = re.compile(r"\b(\w+) ?[(=]")
# Names that anyone might give a function, whichever kata it answers.
_COMMON_NAMES = {"minmoves", "minimummoves", "shortestpath", "shortestdistance", "haspath"}


class Chosen(NamedTuple):
    file: StudentFile
    # Whether it defines the function that the kata asks for.
    is_named: bool


@dataclass
class Choice:
    """The file chosen for each kata in one hand-in, and why the others were not."""

    # By kata.
    answers: dict[str, Chosen] = field(default_factory=dict)
    # By name, with the reason.
    passed_over: dict[str, str] = field(default_factory=dict)
    # What the teacher should check.
    doubts: list[str] = field(default_factory=list)


class Chooser:
    """Finds the file that answers each kata, by the functions that it defines and its name."""

    def __init__(self, problems: Sequence[Problem], options: Options) -> None:
        """Raises KataError if the options' piece or signature does not suit a kata."""
        self.problems, self.options = problems, options
        self.wanted = {
            problem.name: _plain(
                re.split("[.:]", options.entry or _function_asked_for(problem, options))[-1]
            )
            for problem in problems
        }
        # Of the files of one student at a time.
        self._defined: dict[Path, dict[str, list[Function]]] = {}

    def choose(self, hand_in: HandIn) -> Choice:
        self._defined.clear()
        choice = Choice()
        sources = [file for file in hand_in.files if is_source(file.path)]
        reasons = {file: why_not_source() for file in hand_in.files if not is_source(file.path)}
        for kata in self.wanted:
            unfit = {file: why for file in sources if (why := self._why_not(file, kata, sources))}
            latest = self._latest([file for file in sources if file not in unfit], kata)
            reasons = unfit | reasons
            if not latest:
                continue
            mains = latest
            if not any(self.wanted[kata] in self._functions(file.path) for file in latest):
                # A script that only calls the answer does not make a helper of it.
                named = [file for file in latest if self.is_named(file.path, kata)]
                defining = [file for file in latest if not self._is_only_a_script(file)]
                mains = _without_helpers(hand_in, named or defining or latest)
            best = max(mains, key=lambda file: self._rank(file, kata))
            choice.answers[kata] = Chosen(best, self.is_named(best.path, kata))
            for file in set(sources) - unfit.keys():
                is_older = file not in latest and file.first_name == best.first_name
                was = "is a later attempt" if is_older else "was graded instead"
                reasons[file] = f"{best.place} {was}"
            if rivals := [each for each in mains if self._is_rival(each, best, kata)]:
                others = ", ".join(str(file.place) for file in rivals)
                choice.doubts.append(f"{best.place} was graded, but {others} may be the answer")
        chosen = {answer.file for answer in choice.answers.values()}
        choice.passed_over = {f.name: reasons[f] for f in hand_in.files if f not in chosen}
        return choice

    def are_several_peoples(self, paths: Sequence[Path]) -> bool:
        """Whether these source files, which lie side by side, each look like a whole answer."""
        firsts = {names.first_name(PurePosixPath(path.name)): path for path in paths}
        own = [path for name, path in firsts.items() if not is_support(name.name)]
        if any(name.stem.lower() == "solution" for name in firsts):
            return False
        answers = ((path for path in own if self.is_named(path, kata)) for kata in self.wanted)
        if most := max(len(list(islice(each, 2))) for each in answers):
            return most > 1
        used: set[str] = set()
        for path in own[:_MOST_READ_FOR_HELPERS]:
            with suppress(KataError):
                used.update(read_submission(path, own=path.parent).helpers)
        return sum(path.name not in used for path in own) > 1

    def is_named(self, path: Path, kata: str) -> bool:
        """Whether the file has the kata's function or, with --signature, a stand-in for it."""
        if self.wanted[kata] in self._functions(path):
            return True
        if not self.options.signature or self.options.program or not self._functions(path):
            return False
        problem = next(each for each in self.problems if each.name == kata)
        submission = read_submission(path)
        return may_stand_for(problem, submission)

    def _why_not(self, file: StudentFile, kata: str, sources: list[StudentFile]) -> str:
        in_path = _kata_in_path(file, self.wanted)
        if self.is_named(file.path, kata):
            # Where two katas ask for one function, only the file's name tells them apart.
            if in_path and in_path != kata and self.wanted[in_path] == self.wanted[kata]:
                return f"it answers {in_path}"
            is_test = is_support(file.place.name) and any(
                self.is_named(each.path, kata) and not is_support(each.place.name)
                for each in sources
            )
            return "a test or package file" if is_test else ""
        if is_support(file.place.name):
            return "a test or package file"
        if in_path == kata:
            return ""
        if other := in_path or self._other_kata(file):
            return f"it answers {other}"
        return "it has none of the katas' functions" if len(self.wanted) > 1 else ""

    def _other_kata(self, file: StudentFile) -> str | None:
        defined = self._functions(file.path)
        for kata, function in self.wanted.items():
            if function in defined:
                return kata
        # A student may hit on another kata's name, but hardly on its arguments as well.
        for kata, function in self._installed.items():
            if any(each.takes(_argument_count(kata)) for each in defined.get(function, ())):
                return kata
        return None

    @cached_property
    def _installed(self) -> dict[str, str]:
        """Each installed kata's function name, except names that anyone might choose."""
        functions = {each.name: each.function for each in index.summaries() if each.function}
        return {
            kata: _plain(name)
            for kata, name in functions.items()
            if _plain(name) not in _COMMON_NAMES
        }

    def _latest(self, files: list[StudentFile], kata: str) -> list[StudentFile]:
        """Keeps only the last attempt at each file, such as `solution (2).py`.

        An answer and a file that is no answer are never attempts at each other, even if they are
        called `part-1.py` and `part-2.py`.
        """

        def attempt_at(file: StudentFile) -> tuple[PurePosixPath, bool]:
            is_answer = _is_solution(file) or self.is_named(file.path, kata)
            return names.first_name(file.place), is_answer

        ordered = sorted(files, key=lambda file: file.recency)
        return list({attempt_at(file): file for file in ordered}.values())

    def _is_worked_on(self, file: StudentFile, kata: str) -> bool:
        """Whether the file has the kata's function, and is no untouched starter or mere caller."""
        if not self.is_named(file.path, kata):
            return False
        defined = self._functions(file.path)
        functions = defined.get(self.wanted[kata], list(chain(*defined.values())))
        if not functions:
            return not self._is_only_a_script(file)
        return not all(map(_ignores_its_input, functions))

    def _is_only_a_script(self, file: StudentFile) -> bool:
        """Whether the file parses but defines no function, though the katas ask for one."""
        takes_programs = self.options.program or any(p.signature.is_program for p in self.problems)
        if not takes_programs and not any(self._functions(file.path).values()):
            with suppress(KataError):
                submission = read_submission(file.path)
                return language_of(submission.name).parses(submission.source)
        return False

    def _rank(self, file: StudentFile, kata: str) -> tuple[object, ...]:
        return (
            self._is_worked_on(file, kata),
            self.is_named(file.path, kata) + (self.wanted[kata] in self._functions(file.path)),
            _kata_in_path(file, self.wanted) == kata,
            file.upload if self.is_named(file.path, kata) else 0,
            _is_solution(file),
            -len(file.place.parts),
            bool(self._functions(file.path)),
            file.path.stat().st_mtime,
            file.name,
        )

    def _is_rival(self, file: StudentFile, best: StudentFile, kata: str) -> bool:
        """Whether `file` is as likely to be the answer as `best`, which was chosen."""
        if names.first_name(file.place) == names.first_name(best.place):
            return file.recency > best.recency
        if self._rank(file, kata)[:3] != self._rank(best, kata)[:3]:
            return False
        return self.is_named(file.path, kata) or not _is_solution(best)

    def _functions(self, path: Path) -> dict[str, list[Function]]:
        if path not in self._defined:
            self._defined[path] = {}
            # A file that cannot be read is reported if it is chosen.
            with suppress(KataError):
                self._defined[path] = _by_name(read_submission(path))
        return self._defined[path]


def is_support(name: str) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in _SUPPORT)


def _function_asked_for(problem: Problem, options: Options) -> str:
    piece, signature = ((each or AUTO).strip() for each in (options.piece, options.signature))
    if piece.lower() != AUTO:
        problem = with_piece(problem, piece)
    if signature.lower() != AUTO:
        problem = respelled(problem, signature, options.program)
    return problem.signature.function


def _without_helpers(hand_in: HandIn, files: list[StudentFile]) -> list[StudentFile]:
    used: set[StudentFile] = set()
    for file in files[:_MOST_READ_FOR_HELPERS] if files[1:] else ():
        with suppress(KataError, OSError):
            used.update(hand_in.helpers(file, hand_in.read(file)))
    return [file for file in files if file not in used] or files


def _by_name(submission: Submission) -> dict[str, list[Function]]:
    found: dict[str, list[Function]] = {}
    for function in language_of(submission.name).functions(submission):
        found.setdefault(_plain(function.name), []).append(function)
    # A file that does not parse is still somebody's answer.
    text = as_text(submission.source)
    return found or {_plain(name): [] for name in _NAME_IN_USE.findall(text)}


@cache
def _argument_count(kata: str) -> int:
    return len(loader.load(kata).signature.arguments)


def _is_solution(file: StudentFile) -> bool:
    return file.first_name.lower().startswith("solution.")


def _ignores_its_input(function: Function) -> bool:
    given = {each.name for each in function.parameters}
    return bool(given) and given.isdisjoint(function.mentions)


def _kata_in_path(file: StudentFile, katas: Iterable[str]) -> str | None:
    """The kata that the file, or a folder of the student's, is named for."""
    fitting = (kata for kata in katas if _plain(kata) in _plain(str(file.place)))
    return max(fitting, key=len, default=None)


def _plain(name: str) -> str:
    return re.sub(r"[-_ ]", "", name).lower()
