"""The host on Linux: the grader's end of `inside.fork_server`."""

import marshal
import os
import select
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Mapping
from contextlib import suppress
from queue import SimpleQueue
from threading import Lock
from typing import IO, Any

import msgspec

from kata.errors import KitFault
from kata.sandbox.bubblewrap import SCRATCH
from kata.sandbox.confinement import Needs, Sandbox, Unavailable
from kata.sandbox.host import Exit, Host, HostLost, Job, Preload, check_paths, clean_environment
from kata.sandbox.inside import ANSWER_BYTES, MAX_OVERTIME, REFUSED_STATUS, REPORT_DESCRIPTOR
from kata.sandbox.interpreter import INSIDE
from kata.sandbox.stop import Cancelled, Stop

# A report and what was printed, in base64, and the rest.
_LONGEST_REPLY = 4 * ANSWER_BYTES
_CHUNK_BYTES = 1 << 16
_GLANCE = 0.02
_GRACE = 5.0
_DECODER = msgspec.json.Decoder(Exit)


def _has_event(file: socket.socket | IO[bytes], event: int, within_seconds: float = 0) -> bool:
    events = select.poll()
    events.register(file, event)
    return bool(events.poll(within_seconds * 1000))


class _Channel:
    """One socket: marshalled requests go out, and size-capped JSON comes back."""

    def __init__(self) -> None:
        self.near, self.far = socket.socketpair()

    def send(self, request: dict[str, Any]) -> None:
        body = marshal.dumps(request, 4)
        self.near.settimeout(_GRACE * MAX_OVERTIME)
        self.near.sendall(len(body).to_bytes(8, "big") + body)

    def ask(self, request: dict[str, Any], stop: Stop) -> Exit:
        walls = [wall for _, wall in request.get("limits", [(0, _GRACE)])]
        try:
            self.send(request)
            reply = self._receive(max(walls) * MAX_OVERTIME + _GRACE, len(walls) - 1, stop)
        except (OSError, msgspec.DecodeError):
            self.near.close()
            raise HostLost from None
        if reply.fault is not None:
            raise KitFault(f"cannot start a process: {os.strerror(reply.fault % 256)}")
        if stop():
            raise Cancelled
        return reply

    def _receive(self, seconds: float, extensions: int, stop: Stop) -> Exit:
        """Waits for the reply. A space before it starts a new step, which has `seconds` again."""
        deadline = time.monotonic() + seconds
        self.near.settimeout(_GLANCE)
        line = bytearray()
        cancelling = False
        while not line.endswith(b"\n"):
            if time.monotonic() > deadline:
                self.near.close()
                return Exit(stopped="wall")
            if not cancelling and stop():
                cancelling, deadline = True, time.monotonic() + 1
                self.near.sendall(bytes(8))
            with suppress(TimeoutError):
                chunk = self.near.recv(_CHUNK_BYTES)
                line += chunk
                if not chunk or len(line) > _LONGEST_REPLY:
                    raise ConnectionError
                if chunk.isspace() and len(line) <= extensions and not cancelling:
                    deadline = time.monotonic() + seconds
        return _DECODER.decode(line)


class ForkHost(Host):
    can_preload = True

    def __init__(self, needs: Needs, sandbox: Sandbox, workers: int, stop: Stop):
        self._stop = stop
        self.sandbox = sandbox.name
        self._workers_have_started = False
        self._control, *self._workers = channels = [_Channel() for _ in range(workers + 1)]
        self._idle: SimpleQueue[_Channel] = SimpleQueue()
        self._next_in_line = Lock()
        for worker in self._workers:
            self._idle.put(worker)
        descriptors = [channel.far.fileno() for channel in channels]
        self._scratch = None if sandbox.command else tempfile.mkdtemp(prefix="kata-")
        first = "fork_server" if sandbox.command else "reaper"
        command = [*sandbox.command, *needs.python.command(INSIDE, first)]
        environment = clean_environment(self._scratch or SCRATCH, f"/dev/fd/{REPORT_DESCRIPTOR}")
        self._process = subprocess.Popen(
            [*command, *map(str, descriptors)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            pass_fds=descriptors,
            cwd=self._scratch or "/",
            env={**environment, **needs.environment},
            # Ctrl-C is for the grader, which then closes the control socket.
            start_new_session=True,
        )
        for channel in channels:
            channel.far.close()
        if not sandbox.command:
            with suppress(OSError):  # The first request will find out why.
                self._control.send(sandbox.restrictions or {})

    def write(self, files: Mapping[str, bytes]) -> None:
        check_paths(files)
        try:
            if self._control.ask({"files": dict(files)}, self._stop).stopped:
                raise KitFault("the runner did not start in time")
        except HostLost:
            self._wait()
            assert self._process.stderr
            said = self._process.stderr.read().decode(errors="replace").strip()
            cause = said.rpartition("\n")[2] or "killed"
            if self.sandbox == "landlock" and self._process.returncode == REFUSED_STATUS:
                raise Unavailable(f"Landlock failed ({cause})") from None
            raise KitFault(f"the runner did not start: {cause}") from None

    def build(self, job: Job) -> Exit:
        return self._control.ask(self._request(job), self._stop)

    def start_workers(self, limits: Job, preload: Preload | None = None) -> Exit:
        if self._workers_have_started:
            return Exit()
        self._workers_have_started = True
        request = self._request(limits) | {"workers": True, "preload": None}
        if preload:
            request["preload"] = msgspec.structs.asdict(preload) | {"folder": str(preload.folder)}
            return self._control.ask(request, self._stop)
        self._control.send(request)
        return Exit()

    def run(self, job: Job, stop: Stop) -> Exit:
        # Without the lock, a thread with many jobs could keep a waiting one out.
        with self._next_in_line:
            worker = self._idle.get()
        try:
            return worker.ask(self._request(job), stop)
        finally:
            self._idle.put(worker)

    def close(self) -> None:
        for channel in self._control, *self._workers:
            channel.near.close()
        self._wait()
        assert self._process.stderr
        self._process.stderr.close()
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)

    def _wait(self) -> None:
        # Popen.wait with a timeout sleeps in long steps; the end of stderr comes at once.
        assert self._process.stderr
        if not _has_event(self._process.stderr, select.POLLHUP, _GRACE):
            self._process.kill()
        self._process.wait()

    def _request(self, job: Job) -> dict[str, Any]:
        return msgspec.structs.asdict(job) | {
            "command": list(job.command),
            "limits": job.limits,
            # Bubblewrap's scratch folder has a quota instead.
            "watch_scratch": self.sandbox == "landlock",
        }
