"""The base class of languages that run each job in a new process, under a driver."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

import msgspec
from msgspec.structs import replace

from kata.errors import KitFault
from kata.files import MB, as_output, as_text
from kata.languages import protocol
from kata.languages.language import Language, Launch
from kata.languages.source import with_trace
from kata.languages.task import LoadFailure, Outcome, Task, Verdict
from kata.sandbox.host import Exit, Host, Job
from kata.submission.edits import edited, replaced
from kata.values import (
    BOOL,
    CHAR,
    FLOAT,
    INT,
    LONG,
    TEXT,
    Atom,
    Lookup,
    Pair,
    Type,
    Value,
    item_type,
)

# What a driver says in place of its notes, if the function cannot take the arguments.
MISFIT = "misfit"

_SAMPLES = {INT: 1, LONG: 1, BOOL: True, CHAR: "a", TEXT: "a1", FLOAT: 0.5}


class DrivenLanguage(Language):
    """A language whose driver writes the reports that `kata.languages.protocol` describes.

    While loading, a driver first reports `started`, so no report at all is the toolchain's fault.
    An `error` may begin with a trace (see `source`).
    """

    TOO_DEEP = "Does the recursion end? If it does, a loop with a queue needs no stack."

    line_comment = "//"
    # What the runtime may use for itself: to start, to compile hot code and to collect garbage.
    startup_seconds: ClassVar[float]
    # Said after an error whose text holds the key.
    advice: ClassVar[Mapping[str, str]] = {}

    def ran_out_of_memory(self, task: Task, outcome: Outcome) -> bool:
        """Whether a failure that was reported as something else comes down to memory."""
        return False

    def failure_to_start(self, host: Host, job: Job, ended: Exit) -> Exception:
        return toolchain_fault(host, job.command, ended)

    def parses(self, source: bytes) -> bool:
        if source.isascii() or not self.grammar:
            return True
        # Only stray marks count. The grammars take some for letters, and stumble over macros.
        prose = [replaced(each.node) for each in self.syntax.captures("outline", source)["prose"]]
        bare = as_text(edited(source, prose))
        return all(each.isascii() or f"_{each}".isidentifier() for each in set(bare))

    def encode(self, task: Task, arguments: Sequence[Any]) -> bytes:
        """A case's stdin. For a function: a compact JSON array, an argument to a line, and NUL."""
        if task.options.program:
            return super().encode(task, arguments)
        return b"[%s]\0" % b",\n".join(map(msgspec.json.encode, arguments))

    def load(self, task: Task, host: Host, command: Sequence[str]) -> Launch:
        """Runs the file's top level. Returns a Launch that gives each case time to do so too."""
        seconds, memory_mb = task.load_seconds + self.startup_seconds, task.memory_mb
        # A driver may try on these whether the function's types fit.
        samples = self.encode(task, [_sample(of) for of in task.signature.types])
        job = Job(command, seconds, (memory_mb + self.startup_mb) * MB, samples)
        ended = host.build(job)
        if not ended.report and not ended.stopped:
            raise self.failure_to_start(host, job, ended)
        try:
            free = Launch(command, self.startup_seconds, self.startup_mb)
            notes = protocol.check_loaded(ended, job, free)
        except LoadFailure as failure:
            raised = Outcome(
                failure.verdict,
                message=str(failure),
                output=failure.output,
                memory_mb=ended.peak_bytes / MB,
            )
            told = self.explain(task, raised)
            raise LoadFailure(told.message, told.output, told.failure or failure.verdict) from None
        startup = self.startup_seconds + 2 * min(ended.seconds, seconds)
        return Launch(command, startup, self.startup_mb, notes, protocol.printed(ended))

    def explain(self, task: Task, outcome: Outcome) -> Outcome:
        if outcome.failure is Verdict.WRONG_ANSWER:
            return outcome
        if self.ran_out_of_memory(task, outcome):
            message = f"It needed more than the limit of {task.memory_mb} MB of memory."
            return replace(outcome, failure=Verdict.MEMORY_LIMIT, exception="", message=message)
        advice = [text for sign, text in self.advice.items() if sign in outcome.message]
        message = with_trace(task.submission, outcome.message)
        return replace(outcome, message="\n".join([message, *advice]))


def template(name: str) -> bytes:
    return (Path(__file__).parent / name).read_bytes()


def run_compiler(host: Host, command: Sequence[str]) -> Exit:
    job = protocol.compile_job(command)
    ended = host.build(job)
    protocol.check_step(ended, job, "compiling")
    return ended


def said(ended: Exit) -> str:
    """What the process printed or, if nothing, its exit status."""
    return as_output(ended.output) or f"status {ended.status}"


def toolchain_fault(host: Host, command: Sequence[str], ended: Exit) -> KitFault:
    cause = " ".join(said(ended).split())[:500]
    if host.confined:
        cause += "; if it needs files outside its own folders, use --sandbox off"
    return KitFault(f"{Path(command[0]).name} failed, through no fault of the file: {cause}")


def _sample(of: Type) -> Value:
    """A sample value of this type, in which no list is empty."""
    if isinstance(of, Atom):
        return _SAMPLES[of]
    if isinstance(of, Lookup):
        return [[_sample(of.of)]]
    return [_sample(item_type(of))] * (2 if isinstance(of, Pair) else 1)
