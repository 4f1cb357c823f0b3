"""Runs a language that a plugin gives as two commands: one to build a program, one to run it."""

from collections.abc import Sequence
from typing import NamedTuple

from kata.errors import KitFault
from kata.files import MB
from kata.languages import programs, protocol
from kata.languages.task import LoadFailure, MissingToolchain, Task
from kata.languages.toolchains import Installed, Tool
from kata.sandbox.host import Exit, Host, Job

_START_SECONDS = 0.3


class Program(NamedTuple):
    language: str
    file: str
    build: Sequence[str]
    run: Sequence[str]

    def prepare(self, task: Task, host: Host, empty_program: str) -> protocol.Launch:
        """Builds the submission, after an empty program that tests and measures the tools."""
        empty = self._build(host, empty_program.encode())
        if not empty.status:
            empty = host.build(self._job(self.run))
        if empty.status or empty.stopped or empty.report:
            said = programs.in_brief(protocol.printed(empty) + protocol.read_report(empty).text)
            remedy = "; if it needs more files, name them in its `reads`" if host.confined else ""
            raise KitFault(f"{self.language} cannot run even its empty program: {said}{remedy}")
        if task.submission.helpers:
            host.write(task.submission.helpers)
        if (built := self._build(host, task.submission.source)).status:
            said = protocol.printed(built).replace(self.file, task.submission.file_name)
            raise LoadFailure(said.strip() or "The file does not compile.")
        seconds, memory_mb = _START_SECONDS + 2 * empty.seconds, empty.peak_bytes // MB
        return protocol.Launch(self._job(self.run).command, seconds, memory_mb)

    def _build(self, host: Host, source: bytes) -> Exit:
        host.write({self.file: source})
        if not self.build:
            return Exit()
        ended = host.build(job := self._job(self.build))
        protocol.check_step(ended, job, "compiling")
        return ended

    def _job(self, command: Sequence[str]) -> Job:
        words = [word.replace("{file}", self.file) for word in command]
        found = [str(tool.path) for tool in tools(self.language, command)]
        return protocol.compile_job([*found, *words[len(found) :]])


def tools(language: str, *commands: Sequence[str]) -> list[Installed]:
    """Finds each command's program on PATH, except one such as ./program that the build makes."""
    found = []
    for name in (words[0] for words in commands if words and not words[0].startswith("./")):
        if not (tool := next(programs.on_path(name), None)):
            raise MissingToolchain(f"{name} is not on PATH; install it to grade {language}")
        found.append(Installed(Tool(name, name), tool.resolve(), ""))
    return found
