"""The checks of `kata doctor`, which try each of the sandbox's protections and limits."""

import os
import secrets
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from kata.languages.runner import Call, Runner
from kata.languages.task import Options, Outcome, Task, Verdict
from kata.sandbox import bubblewrap, landlock
from kata.sandbox.confinement import Unavailable
from kata.sandbox.inside import MAX_PROCESSES, SCRATCH_BYTES
from kata.sandbox.interpreter import own_interpreter
from kata.submission.submission import Submission
from kata.values import ROWS, Signature

_MEMORY_MB = 128
_PROBE = """
import os, socket, subprocess, sys, time

def probe(words):
    exec(words[0], globals(), {"given": words[1:]})
    return 1
"""
_SLEEP = "import time; time.sleep(60)"


class Check(NamedTuple):
    promise: str
    holds: bool


class Doctor:
    """Runs probes as `kata grade` would run a submission."""

    def __init__(self) -> None:
        signature = Signature("probe", (("words", ROWS),))
        self._task = Task(
            Submission("probe.py", _PROBE.encode()), signature, Options(), 10, _MEMORY_MB
        )
        with Runner(self._task) as runner:
            self.sandbox, self._why_unconfined = runner.sandbox, runner.why_unconfined

    def why_not_bubblewrap(self) -> str:
        if self.sandbox == "landlock":
            try:
                bubblewrap.check(own_interpreter())
            except Unavailable as error:
                return str(error)
        return self._why_unconfined

    def weaknesses(self) -> list[str]:
        return landlock.weaknesses() if self.sandbox == "landlock" else []

    def protections(self) -> Iterator[Check]:
        with tempfile.TemporaryDirectory() as folder:
            canary = Path(folder, "canary")
            canary.touch()
            yield Check("cannot read your files", self._is_refused("open(given[0])", canary))
            self._run("open(given[0], 'w')", canary.with_name("new"))
            yield Check(
                "cannot write outside its scratch folder", len([*Path(folder).iterdir()]) == 1
            )
        code = "assert given[0] in map(str, os.environ.values())"
        yield Check("does not inherit your environment", self._is_refused(code, Path.home()))
        with socket.create_server(("127.0.0.1", 0)) as listener:
            code = "socket.create_connection(('127.0.0.1', int(given[0])), 2)"
            yield Check("has no network", self._is_refused(code, listener.getsockname()[1]))
        with subprocess.Popen([sys.executable, "-c", _SLEEP]) as dummy:
            # In the sandbox the same number may belong to one of its own processes.
            self._run("os.kill(int(given[0]), 15)", dummy.pid)
            with suppress(subprocess.TimeoutExpired):
                dummy.wait(0.2)
            untouched = dummy.poll() is None
            dummy.kill()
        yield Check("cannot signal other processes", untouched)
        code = "for name in 'abc': open(name, 'wb').writelines([bytes(1 << 20)] * int(given[0]))"
        megabytes = SCRATCH_BYTES >> 20
        said = self._run(f"{code}\ntime.sleep(0.5)", megabytes // 2).message
        full = "No space" in said or "scratch folder" in said
        yield Check(f"has at most {megabytes} MB of scratch space", full)
        # In bubblewrap, root is only a name.
        if sys.platform != "win32" and os.geteuid() == 0 and self.sandbox != "bubblewrap":
            yield Check("does not run as root", self._is_refused("assert os.geteuid() == 0"))

    def limits(self) -> Iterator[Check]:
        for promise, code, verdict in [
            ("is stopped at its CPU limit", "while True: pass", Verdict.TIME_LIMIT),
            ("is stopped when it only waits", "time.sleep(60)", Verdict.TIME_LIMIT),
        ]:
            yield Check(promise, self._run(code, seconds=0.1).failure is verdict)
        hog = self._run(f"kept = b'x' * {2 * _MEMORY_MB << 20}; time.sleep(0.2)")
        yield Check("is stopped at its memory limit", hog.failure is Verdict.MEMORY_LIMIT)
        if sys.platform != "win32":
            code = "for _ in range(int(given[0])): subprocess.Popen(['sleep', '5'])\ntime.sleep(1)"
            crowd = self._run(code, MAX_PROCESSES + 2)
            yield Check(f"is stopped past {MAX_PROCESSES} processes", "processes" in crowd.message)
        yield Check("leaves no process behind", self._leaves_nothing())

    def _leaves_nothing(self) -> bool:
        marker = f"kata-doctor-{secrets.token_hex(8)}"
        code = "subprocess.Popen([sys.executable, '-Sc', *given], start_new_session=True)"
        started = self._run(code, _SLEEP, marker).failure is None
        processes = psutil.process_iter(["cmdline"])
        left = [process for process in processes if marker in (process.info["cmdline"] or ())]
        for process in left:
            process.kill()
        return started and not left

    def _is_refused(self, code: str, *given: object) -> bool:
        return self._run(code, *given).failure is Verdict.RUNTIME_ERROR

    def _run(self, code: str, *given: object, seconds: float = 5) -> Outcome:
        with Runner(self._task) as runner:
            return runner.call(Call(lambda: [[code, *map(str, given)]], seconds))
