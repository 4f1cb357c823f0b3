"""What to run, and what can come of it."""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from pathlib import Path, PurePath
from typing import Literal

from msgspec import Struct

from kata.errors import KataError, KitFault
from kata.values import Signature, Value

NOTEBOOK_ENDING = ".ipynb"
MAX_SUBMISSION_MB = 1
_MOST_LISTED = 8

# Asked now and then while waiting. Once it is true, the wait ends in Cancelled.
Stop = Callable[[], bool]


def never() -> bool:
    return False


class Cancelled(Exception):
    """The caller no longer wants the result."""


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    WRONG_ANSWER = "wrong_answer"
    RUNTIME_ERROR = "runtime_error"
    TIME_LIMIT = "time_limit"
    MEMORY_LIMIT = "memory_limit"
    LOAD_ERROR = "load_error"
    NOT_RUN = "not_run"

    @property
    def is_limit(self) -> bool:
        return self in (Verdict.TIME_LIMIT, Verdict.MEMORY_LIMIT)

    @property
    def is_mistake(self) -> bool:
        return self in (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR)

    @property
    def words(self) -> str:
        return self.replace("_", " ")


class Submission(Struct, frozen=True):
    name: str
    source: bytes
    # The files that it refers to, by their paths from its folder.
    helpers: Mapping[str, bytes] = {}
    # For the candidate, on how the file was read.
    notes: tuple[str, ...] = ()

    @property
    def content(self) -> bytes:
        """All the code, for a digest: it changes when the file or any helper does."""
        return self.source + (ascii(sorted(self.helpers.items())).encode() if self.helpers else b"")

    def without(self, lines: Iterable[int], source: bytes) -> "Submission":
        """`source` is its own, but for the demos that start on these lines."""
        listed = [str(line) for line in sorted(set(lines))]
        note = (
            f"The file does better without what starts on line{'s' if listed[1:] else ''}"
            f" {', '.join(listed[:_MOST_LISTED])}{' ...' if listed[_MOST_LISTED:] else ''},"
            " so it was graded that way. Keep the function clear of its demos and tests."
        )
        return Submission(self.name, source, self.helpers, (*self.notes, note))

    @property
    def file_name(self) -> str:
        return PurePath(self.name).name


class Options(Struct, frozen=True):
    """How to run a submission, as the user chose."""

    entry: str | None = None
    python: str | None = None
    program: bool = False
    sandbox: Literal["auto", "require", "off"] = "auto"
    # As `--signature` and `--piece` take them. `kata.signatures` heeds them.
    signature: str | None = None
    piece: str | None = None
    # Folders that the sandbox must hide even if they lie among the system's own.
    private: tuple[Path, ...] = ()
    # Whether a program is run for the sake of its own tests, and so with assertions on.
    own_tests: bool = False


class Task(Struct, frozen=True):
    submission: Submission
    signature: Signature
    options: Options
    load_seconds: float
    memory_mb: int


class Outcome(Struct, frozen=True):
    """What one call came to. Whether a value is the right one is for the grader to say."""

    # None when the call returned a value of the right type.
    failure: Verdict | None = None
    # The value, or the text of one that has the wrong type.
    value: Value = None
    exception: str = ""
    message: str = ""
    output: str = ""
    seconds: float = 0.0
    memory_mb: float = 0.0
    # All that a whole program printed as its answer.
    stdout: str = ""


class LoadFailure(Exception):
    """The submission did not get as far as its first case."""

    def __init__(self, message: str, output: str = "", verdict: Verdict = Verdict.LOAD_ERROR):
        super().__init__(message)
        self.output = output
        self.verdict = verdict


class TooBusy(KitFault):
    """A case got so little of the processor that it could not be timed."""


class MissingToolchain(KataError):
    """The machine lacks the language's compiler or runtime. The message says what to install."""
