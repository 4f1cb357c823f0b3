"""The first process of a run without bubblewrap. It does what namespaces would have done.

It starts the fork server under restrictions and stays outside, where a confined submission cannot
touch it. Once the fork server or the grader ends, it ends every process and removes the scratch
folder.
"""

from __future__ import annotations

import os
import sys
from _socket import CMSG_SPACE, SCM_RIGHTS, SOL_SOCKET, socket, socketpair
from _struct import pack, unpack_from
from ctypes import create_string_buffer
from errno import ESRCH
from select import POLLHUP, POLLIN, poll
from time import monotonic

from . import REFUSED_STATUS, SCRATCH_BYTES, fork_server, processes, restrict, scratch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TICK = 0.1
_RECEIVE_QUESTION, _SEND_ANSWER = 0xC0502100, 0xC0182101
_QUESTION_BYTES, _LET_IT_CONTINUE = 80, 1


def main() -> None:
    control, *workers = map(int, sys.argv[1:])
    folder = os.getcwd()
    processes.prctl(processes.PR_SET_CHILD_SUBREAPER, 1)
    status = 0
    try:
        if (restrictions := next(fork_server.requests(control), None)) is not None:
            status = _guard(restrictions, control, workers)
    finally:
        processes.end_descendants(os.getpid())
        scratch.remove(folder)
    os._exit(status)


def _guard(restrictions: dict[str, Any], control: int, workers: list[int]) -> int:
    near, far = socketpair()
    if (pid := os.fork()) == 0:
        near.close()
        _become_fork_server(restrictions, far)
    far.close()
    for worker in workers:
        os.close(worker)
    said, passed, *_ = near.recvmsg(1, CMSG_SPACE(4))
    if not said:
        return REFUSED_STATUS
    listeners = [unpack_from("i", data)[0] for *_, data in passed]
    events = poll()
    events.register(control, POLLHUP)
    for descriptor in listeners + processes.exit_descriptor(pid):
        events.register(descriptor, POLLIN)
    checked = monotonic()
    while True:
        for descriptor, event in events.poll(_TICK * 1000):
            if descriptor not in listeners or not event & POLLIN:
                return 0
            _referee(descriptor)
        if monotonic() - checked >= _TICK:
            # A case that fills the folder is stopped sooner. This is for strays that none watches.
            is_flooded = "rules" in restrictions and scratch.holds_more(4 * SCRATCH_BYTES)
            if is_flooded or os.waitpid(pid, os.WNOHANG)[0]:
                return 0
            checked = monotonic()


def _become_fork_server(restrictions: dict[str, Any], reaper: socket) -> None:
    try:
        os.setsid()  # So that no process group holds both the reaper and a submission.
        listener = restrict.apply(restrictions) if restrictions else None
        passed = [] if listener is None else [(SOL_SOCKET, SCM_RIGHTS, pack("i", listener))]
        reaper.sendmsg([b"+"], passed)
        reaper.close()
        if listener is not None:
            os.close(listener)
        fork_server.main()
    except BaseException as error:
        print(error, file=sys.stderr, flush=True)
    finally:
        os._exit(1)


def _referee(listener: int) -> None:
    """Allows or refuses one signal: it may only go to a process of this run."""
    # From version 6.12, Linux does this itself.
    question = create_string_buffer(_QUESTION_BYTES)
    try:
        restrict.call("ioctl", listener, _RECEIVE_QUESTION, question)
        ticket, target = unpack_from("Q24xi", question)
        # 0 is the sender's own group, -1 is everyone, and any other negative number is a group.
        allowed = target == 0 or (target != -1 and processes.is_below(abs(target), os.getpid()))
        answer = (0, _LET_IT_CONTINUE) if allowed else (-ESRCH, 0)
        restrict.call("ioctl", listener, _SEND_ANSWER, pack("QqiI", ticket, 0, *answer))
    except OSError:
        pass  # The sender was interrupted, and will ask again.
