"""The types of a run: its task and options, and its outcome and verdict."""

from enum import StrEnum
from pathlib import Path

from msgspec import Struct

from kata.errors import KataError, KitFault
from kata.sandbox.confinement import SandboxMode
from kata.submission.outline import Function
from kata.submission.submission import Submission
from kata.values import Signature, Value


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


class Options(Struct, frozen=True):
    """How to run a submission, as the user chose."""

    entry: str | None = None
    python: str | None = None
    program: bool = False
    sandbox: SandboxMode = "auto"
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
    # The function to call. Loading chooses it.
    function: Function | None = None


class Outcome(Struct, frozen=True):
    """The result of one call. Whether its value is the right one is for the grader to say."""

    # None when the call returned a value of the right type.
    failure: Verdict | None = None
    # The value, or the text of one that has the wrong type.
    value: Value = None
    exception: str = ""
    message: str = ""
    output: str = ""
    seconds: float = 0.0
    memory_mb: float = 0.0
    # All that a whole program printed as its answer, or that a function printed.
    stdout: str = ""
    # The whole text of a value that has the wrong type.
    returned: str = ""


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
