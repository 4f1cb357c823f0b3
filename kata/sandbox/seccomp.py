"""The system-call filter that shuts what Landlock leaves open, as a classic BPF program."""

import errno
import os
import struct
from collections.abc import Iterable
from functools import cache

from kata.sandbox.confinement import Unavailable

# Each machine's audit code, and its column in the tables below.
_MACHINES = {"x86_64": (0xC000003E, 0), "aarch64": (0xC00000B7, 1)}
_Calls = dict[str, tuple[int, int | None]]

# fmt: off
_REFUSED: _Calls = {
    # The network, and local services.
    "socket": (41, 198), "connect": (42, 203), "bind": (49, 200),
    # Other processes.
    "ptrace": (101, 117), "process_vm_readv": (310, 270), "process_vm_writev": (311, 271),
    "kcmp": (312, 272), "migrate_pages": (256, 238), "move_pages": (279, 239),
    "setpriority": (141, 140), "ioprio_set": (251, 30),
    # What outlives a process, or is shared by all of a user's.
    "shmget": (29, 194), "shmat": (30, 196), "shmctl": (31, 195), "semget": (64, 190),
    "semop": (65, 193), "semtimedop": (220, 192), "semctl": (66, 191), "msgget": (68, 186),
    "msgsnd": (69, 189), "msgrcv": (70, 188), "msgctl": (71, 187), "mq_open": (240, 180),
    "mq_unlink": (241, 181), "add_key": (248, 217), "request_key": (249, 218), "keyctl": (250, 219),
    # Ways to change or watch a file without opening it.
    "truncate": (76, 45), "chown": (92, None), "fchown": (93, 55), "lchown": (94, None),
    "fchownat": (260, 54), "inotify_add_watch": (254, 27), "fanotify_init": (300, 262),
    "name_to_handle_at": (303, 264), "open_by_handle_at": (304, 265),
    # The kernel's own machinery.
    "bpf": (321, 280), "perf_event_open": (298, 241), "userfaultfd": (323, 282),
    "unshare": (272, 97), "setns": (308, 268), "syslog": (103, 116), "seccomp": (317, 277),
}
# Programs are used to file systems that lack these.
_UNSUPPORTED: _Calls = {
    "setxattr": (188, 5), "lsetxattr": (189, 6), "fsetxattr": (190, 7), "getxattr": (191, 8),
    "lgetxattr": (192, 9), "listxattr": (194, 11), "llistxattr": (195, 12),
    "removexattr": (197, 14), "lremovexattr": (198, 15), "fremovexattr": (199, 16),
    "fallocate": (285, 47),
}
# Landlock does not guard modes and dates. Linkers and copies set them, so these pretend to work.
_IGNORED: _Calls = {
    "chmod": (90, None), "fchmod": (91, 52), "fchmodat": (268, 53), "utime": (132, None),
    "utimes": (235, None), "futimesat": (261, None), "utimensat": (280, 88),
}
_ONLY_ON_ITSELF: _Calls = {
    "prlimit64": (302, 261), "sched_setaffinity": (203, 122), "sched_setparam": (142, 118),
    "sched_setscheduler": (144, 119), "sched_setattr": (314, 274),
}
_SIGNALS: _Calls = {
    "kill": (62, 129), "tkill": (200, 130), "tgkill": (234, 131), "rt_sigqueueinfo": (129, 138),
    "rt_tgsigqueueinfo": (297, 240),
}
_BY_ARGUMENT: _Calls = {
    "socketpair": (53, 199), "clone": (56, 220), "open": (2, None), "openat": (257, 56),
    "ioctl": (16, 29), "fcntl": (72, 25),
}
# From here on, all but these seem not to exist: io_uring, clone3, openat2 and whatever comes next.
_FIRST_RECENT = 424
_RECENT: _Calls = {
    "pidfd_open": (434, 434), "close_range": (436, 436), "faccessat2": (439, 439),
    "epoll_pwait2": (441, 441),
}
# fmt: on
CALLS = _REFUSED | _UNSUPPORTED | _IGNORED | _ONLY_ON_ITSELF | _SIGNALS | _BY_ARGUMENT | _RECENT

_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
_NUMBER_AT, _MACHINE_AT, _ARGUMENTS_AT = 0, 4, 16
_KILL, _FAIL, _ASK, _ALLOW = 0x80000000, 0x00050000, 0x7FC00000, 0x7FFF0000
_REFUSE = _FAIL | errno.EPERM

_STREAM, _SOCKET_TYPE, _NEW_USER_NAMESPACE = 1, 0xF, 0x10000000
_ACCESS_MODE, _TRUNCATE = 3, 0o1000
# Landlock takes these for a read, or for no access at all.
_UNGUARDED_OPENS = (_TRUNCATE, _ACCESS_MODE, _ACCESS_MODE | _TRUNCATE)
# TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIONCLEX and FIOCLEX.
_HARMLESS_IOCTLS = (0x5401, 0x5413, 0x541B, 0x5421, 0x5450, 0x5451)
# F_SETOWN and F_SETOWN_EX aim signals, and F_SETLEASE holds up whoever opens the file.
_HARMFUL_FCNTLS = (8, 15, 1024)


def number(call: str) -> int | None:
    return CALLS[call][_machine()[1]]


@cache
def program(ask_about_signals: bool) -> bytes:
    """The filter's BPF code. With `ask_about_signals`, each signal needs the reaper's consent."""
    opens = _ACCESS_MODE | _TRUNCATE
    rules = {
        **dict.fromkeys(_REFUSED, _return(_REFUSE)),
        **dict.fromkeys(_UNSUPPORTED, _return(_FAIL | errno.EOPNOTSUPP)),
        **dict.fromkeys(_IGNORED, _return(_FAIL | 0)),
        **dict.fromkeys(_ONLY_ON_ITSELF, _by_argument(0, [0], _ALLOW, _REFUSE)),
        **dict.fromkeys(_SIGNALS, _return(_ASK if ask_about_signals else _ALLOW)),
        **dict.fromkeys(_RECENT, _return(_ALLOW)),
        # A pair of streams is a pipe. A pair of datagram sockets could send to any address.
        "socketpair": _by_argument(1, [_STREAM], _ALLOW, _REFUSE, _SOCKET_TYPE),
        "clone": _by_argument(0, [0], _ALLOW, _REFUSE, _NEW_USER_NAMESPACE),
        "open": _by_argument(1, _UNGUARDED_OPENS, _REFUSE, _ALLOW, opens),
        "openat": _by_argument(2, _UNGUARDED_OPENS, _REFUSE, _ALLOW, opens),
        "ioctl": _by_argument(1, _HARMLESS_IOCTLS, _ALLOW, _FAIL | errno.ENOTTY),
        "fcntl": _by_argument(1, _HARMFUL_FCNTLS, _REFUSE, _ALLOW),
    }
    code = _step(_LOAD, _MACHINE_AT) + _step(_IF_EQUAL, _machine()[0], skip_if_so=1)
    code += _return(_KILL) + _step(_LOAD, _NUMBER_AT)
    for call, rule in rules.items():
        if (known := number(call)) is not None:
            code += _when(_IF_EQUAL, known, rule)
    code += _when(_IF_AT_LEAST, _FIRST_RECENT, _return(_FAIL | errno.ENOSYS))
    return code + _return(_ALLOW)


@cache
def _machine() -> tuple[int, int]:
    if (name := os.uname().machine) not in _MACHINES or struct.calcsize("P") != 8:
        raise Unavailable(f"Landlock's filter needs a 64-bit Python on {' or '.join(_MACHINES)}")
    return _MACHINES[name]


def _by_argument(
    index: int, values: Iterable[int], if_listed: int, otherwise: int, mask: int = 0xFFFFFFFF
) -> bytes:
    """A rule that picks an action by whether one argument, masked, is among `values`."""
    # Only the low 32 bits are tested, since the kernel reads no more of these arguments.
    tests = b"".join(_when(_IF_EQUAL, value, _return(if_listed)) for value in values)
    return _step(_LOAD, _ARGUMENTS_AT + 8 * index) + _step(_AND, mask) + tests + _return(otherwise)


def _when(test: int, value: int, then: bytes) -> bytes:
    return _step(test, value, skip_if_not=len(then) // 8) + then


def _return(action: int) -> bytes:
    return _step(_RETURN, action)


def _step(operation: int, value: int, skip_if_so: int = 0, skip_if_not: int = 0) -> bytes:
    return struct.pack("HBBI", operation, skip_if_so, skip_if_not, value)
