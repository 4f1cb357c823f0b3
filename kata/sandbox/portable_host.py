"""The host where there is no safe fork: one process per job, watched from the grader."""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import IO

import psutil
from msgspec.structs import replace

from kata.errors import KitFault
from kata.sandbox.host import Exit, Host, Job, Preload, Stopped, check_paths, clean_environment
from kata.sandbox.inside import ANSWER_BYTES, MAX_OVERTIME, MAX_PROCESSES, STACK_BYTES
from kata.sandbox.inside.steps import Printed, StepCounter
from kata.sandbox.process_group import START_OPTIONS, ending_group
from kata.sandbox.stop import Cancelled, Stop

_TICK = 0.01
# Finding a process's children means listing every process on the machine.
_CENSUS_SECONDS = 0.2
_ASLEEP_AFTER_SECONDS = 0.5
_BUSY_SHARE = 0.8
# Gives a program the stack that it has on Linux or, as on macOS, the most that is allowed.
_RAISE_STACK = f"{{ ulimit -s {STACK_BYTES >> 10} || ulimit -s hard; }} 2>&-"
_WITH_STACK = ("/bin/sh", "-c", f'{_RAISE_STACK}; exec "$@"', "sh")


class _Drain(threading.Thread):
    """Reads a pipe to its end and keeps the start."""

    def __init__(self, pipe: IO[bytes] | None, printed: Printed) -> None:
        super().__init__(daemon=True)
        assert pipe
        self.pipe, self.printed = pipe, printed
        self.start()

    def run(self) -> None:
        with self.pipe:
            while chunk := self.pipe.read(65536):
                self.printed.add(chunk)


class _PortableMonitor:
    """Checks a job's process, and the descendants that have been seen, against its limits."""

    def __init__(self, pid: int, job: Job, report: IO[bytes]) -> None:
        self.job, self.report = job, report
        self.progress = StepCounter(job.limits)
        self.family: list[psutil.Process] = []
        with suppress(psutil.Error):  # A quick job has ended already.
            self.family.append(psutil.Process(pid))
        self.started = self.counted = self.computed = time.monotonic()
        self.idle_before = psutil.cpu_times().idle
        self.seconds = 0.0
        self.peak_bytes = 0

    def limit_passed(self) -> Stopped:
        now, progress = time.monotonic(), self.progress
        alive = self._measure(now)
        if progress.advance(self.report.read(ANSWER_BYTES - progress.bytes_read), self.seconds):
            self.started, self.idle_before = now, psutil.cpu_times().idle
        if alive > MAX_PROCESSES:
            return "processes"
        if self.peak_bytes > self.job.memory_bytes:
            return "memory"
        if self.seconds - progress.seconds_before > progress.seconds:
            return "cpu"
        elapsed = now - self.started
        if elapsed > progress.wall_seconds * MAX_OVERTIME:
            idle = (psutil.cpu_times().idle - self.idle_before) / (os.cpu_count() or 1)
            return "starved" if idle < (1 - _BUSY_SHARE) * elapsed else "wall"
        # One that is still computing may only be short of a core.
        is_asleep = now - self.computed > _ASLEEP_AFTER_SECONDS
        return "wall" if is_asleep and elapsed > progress.wall_seconds else ""

    def _measure(self, now: float) -> int:
        """Updates the CPU time and the peak memory. Returns how many processes are alive."""
        if self.family and now - self.counted > _CENSUS_SECONDS:
            self.counted = now
            with suppress(psutil.Error):
                self.family += set(self.family[0].children(recursive=True)) - set(self.family)
        seconds, resident, alive = 0.0, 0, 0
        for member in self.family:
            with suppress(psutil.Error):
                seconds += sum(member.cpu_times()[:2])
                resident += member.memory_info().rss
                alive += 1
        if seconds > self.seconds:
            self.seconds, self.computed = seconds, now
        self.peak_bytes = max(self.peak_bytes, resident)
        return alive


class PortableHost(Host):
    def __init__(self, environment: Mapping[str, str], stop: Stop) -> None:
        self._environment, self._stop = environment, stop
        # The scratch folder lies beside each job's input and report.
        self._folder = Path(tempfile.mkdtemp(prefix="kata-"))
        self._scratch = self._folder / "scratch"
        self._scratch.mkdir()
        self._numbers = count()

    def write(self, files: Mapping[str, bytes]) -> None:
        check_paths(files)
        for name, content in files.items():
            (self._scratch / name).parent.mkdir(parents=True, exist_ok=True)
            (self._scratch / name).write_bytes(content)

    def build(self, job: Job) -> Exit:
        return self.run(job, self._stop)

    def start_workers(self, limits: Job, preload: Preload | None = None) -> Exit:
        return Exit()

    def run(self, job: Job, stop: Stop) -> Exit:
        report = self._folder / f"report-{next(self._numbers)}"
        report.touch()
        process = self._start(job, report)
        with ending_group(process), report.open("rb", buffering=0) as growing:
            drains = [_Drain(process.stderr or process.stdout, Printed(len(job.limits)))]
            if job.separate_stdout:
                drains.insert(0, _Drain(process.stdout, Printed(capacity=ANSWER_BYTES)))
            monitor = _PortableMonitor(process.pid, job, growing)
            stopped = _wait(process, drains[0], monitor, stop)
        for drain in drains:
            drain.join(timeout=_ASLEEP_AFTER_SECONDS)  # A stray process may still hold the pipe.
        with report.open("rb") as file:
            reported = file.read(ANSWER_BYTES)
        with suppress(OSError):
            report.unlink()
        steps = []
        for step, part in enumerate(monitor.progress.reports(reported, bool(stopped))):
            output, size = drains[-1].printed.of_step(step)
            steps.append(Exit(report=part, output=output, output_size=size))
        return replace(
            steps[-1],
            status=process.returncode,
            seconds=monitor.seconds - monitor.progress.seconds_before,
            peak_bytes=monitor.peak_bytes,
            stopped=stopped,
            stdout=drains[0].printed.of_step(0)[0] if job.separate_stdout else b"",
            earlier=tuple(steps[:-1]),
        )

    def _start(self, job: Job, report: Path) -> subprocess.Popen[bytes]:
        # Joining leaves an absolute path as it is.
        program = self._scratch / job.command[0]
        shell = _WITH_STACK if os.name == "posix" and os.access(program, os.X_OK) else ()
        try:
            with tempfile.TemporaryFile(dir=self._folder) as stdin:
                stdin.write(job.stdin)
                stdin.seek(0)
                return subprocess.Popen(
                    [*shell, program, *job.command[1:]],
                    bufsize=0,
                    stdin=stdin,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.PIPE if job.separate_stdout else subprocess.STDOUT,
                    cwd=self._scratch,
                    env={**clean_environment(str(self._scratch), str(report)), **self._environment},
                    **START_OPTIONS,
                )
        except OSError as error:
            raise KitFault(f"cannot run {job.command[0]}: {error.strerror}") from None

    def close(self) -> None:
        if sys.platform != "win32":
            # A process that has left its group still carries this run's environment.
            for process in psutil.process_iter():
                with suppress(psutil.Error, OSError):
                    if process.environ().get("HOME") == str(self._scratch):
                        process.kill()
        shutil.rmtree(self._folder, ignore_errors=True)


def _wait(
    process: subprocess.Popen[bytes], drain: _Drain, monitor: _PortableMonitor, stop: Stop
) -> Stopped:
    while process.poll() is None:
        if stop():
            raise Cancelled
        if passed := monitor.limit_passed():
            return passed
        # The end of its output is the first sign that it has ended.
        if drain.is_alive():
            drain.join(_TICK)
        else:
            with suppress(subprocess.TimeoutExpired):
                process.wait(_TICK)
    return ""
