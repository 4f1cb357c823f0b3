"""Stores a batch's seed, and every result that it has had."""

import os
import secrets
from contextlib import ExitStack
from pathlib import Path
from typing import Self

import msgspec
from filelock import FileLock, Timeout

from kata import stored
from kata.classroom import storage
from kata.classroom.roster import RosterEntry
from kata.errors import KataError
from kata.grading.result import FORMAT, Result
from kata.languages.task import Verdict
from kata.submission.submission import Submission

_SETTINGS_FORMAT = 1


class Record(Result, kw_only=True):
    """A line of results.jsonl. For each kata and submission, the last one counts."""

    # A digest of the conditions of the grade, followed by one of the code.
    fingerprint: str
    # The code as it was graded.
    source: str
    helpers: dict[str, str] = msgspec.field(default_factory=dict)


class _Diagnosed(msgspec.Struct, gc=False):
    mistakes: tuple[str, ...] = ()
    is_slip: bool | None = None


class Summary(msgspec.Struct, gc=False):
    """The part of a record that is kept in memory, which every release has written.

    The rest is read only if the fingerprint shows that this very kit wrote it.
    """

    kata: str
    submission: str
    verdict: Verdict
    score: float
    passed: int
    total: int
    language: str
    sandbox: str
    fingerprint: str
    points: float | None = None
    message: str = ""
    assumed: str = ""
    diagnosis: _Diagnosed | None = None
    # Of its line in the file.
    offset: int = 0

    @property
    def mistakes(self) -> tuple[str, ...]:
        return self.diagnosis.mistakes if self.diagnosis else ()


class _StoredSource(msgspec.Struct):
    source: str
    helpers: dict[str, str] = {}


class _StoredSeed(msgspec.Struct):
    format: int
    seed: int


class Journal:
    """The log of results in results.jsonl. Entering it locks the folder and reads the log."""

    def __init__(self, folder: Path, seed: int | None = None) -> None:
        """Takes the given seed, or else the stored one, or else draws a new one."""
        self.folder, self.path = folder, folder / storage.RESULTS
        self.latest: dict[tuple[str, str], Summary] = {}
        if seed is None and (file := folder / storage.SETTINGS).exists():
            remedy = "give the seed with --seed"
            seed = storage.read_json(file, _StoredSeed, _SETTINGS_FORMAT, remedy).seed
        self.seed = secrets.randbelow(10**9) if seed is None else seed

    def __enter__(self) -> Self:
        with ExitStack() as cleanup, storage.writing(self.path):
            self.folder.mkdir(parents=True, exist_ok=True)
            try:
                cleanup.enter_context(FileLock(self.folder / storage.LOCK, blocking=False))
            except Timeout:
                raise KataError(f"another kata batch is running in {self.folder}") from None
            self._appender = cleanup.enter_context(self.path.open("ab", buffering=0))
            self._read_back()
            settings = _StoredSeed(_SETTINGS_FORMAT, self.seed)
            storage.write_json(self.folder / storage.SETTINGS, settings)
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def append(self, record: Record) -> None:
        with storage.writing(self.path):
            offset = self._appender.seek(0, os.SEEK_END)
            line = unwritten = msgspec.json.encode(record) + b"\n"
            while unwritten:
                unwritten = unwritten[self._appender.write(unwritten) :]
        self._index(line, offset)

    def results_of(self, entry: RosterEntry) -> list[Summary]:
        """The entry's latest result for each kata, except where grading it again failed."""
        keys = (key for key in entry.graded.items() if key[1] not in entry.failed)
        return [self.latest[key] for key in keys if key in self.latest]

    def record(self, summary: Summary) -> Record:
        return msgspec.json.decode(self._line(summary), type=Record)

    def submission(self, summary: Summary) -> Submission:
        """The stored code of a result, whichever release graded it."""
        code = msgspec.json.decode(self._line(summary), type=_StoredSource)
        helpers = {name: source.encode() for name, source in code.helpers.items()}
        return Submission(summary.submission, code.source.encode(), helpers)

    def _line(self, summary: Summary) -> bytes:
        with self.path.open("rb") as file:
            file.seek(summary.offset)
            return file.readline()

    def _read_back(self) -> None:
        size, offset = self.path.stat().st_size, 0
        with self.path.open("rb") as file:
            while line := file.readline(size - offset):
                try:
                    self._index(line, offset)
                    if not line.endswith(b"\n"):
                        self._appender.write(b"\n")
                except (msgspec.DecodeError, UnicodeDecodeError):
                    # A kill cuts the last line short. Whoever's line is damaged is graded again.
                    if not line.endswith(b"\n"):
                        self._appender.truncate(offset)
                offset += len(line)

    def _index(self, line: bytes, offset: int) -> None:
        summary = stored.decode(line.decode(), Summary, FORMAT, self.path)
        summary.offset = offset
        self.latest[summary.kata, summary.submission] = summary
