"""Drops this process's rights for good, by the rules from `kata.sandbox.landlock`."""

from __future__ import annotations

import os
from _struct import pack
from ctypes import CDLL, addressof, c_long, create_string_buffer, get_errno

from . import LANDLOCK_CREATE_RULESET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ADD_RULE, _RESTRICT_SELF = LANDLOCK_CREATE_RULESET + 1, LANDLOCK_CREATE_RULESET + 2
_PATH_BENEATH = 1
_SET_SECUREBITS, _SET_NO_NEW_PRIVS, _AMBIENT, _AMBIENT_RAISE = 28, 38, 47, 2
# Without it, a change of user clears the capabilities, and access() ignores them.
_NO_SETUID_FIXUP = 1 << 2
_CAPABILITIES_VERSION = 0x20080522
_SET_FILTER, _NEW_LISTENER = 1, 8

_libc = CDLL(None, use_errno=True)


def apply(restrictions: dict[str, Any]) -> int | None:
    """Restricts this process. Returns seccomp's descriptor for vetting signals, if it has one."""
    call("prctl", _SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    if "rules" in restrictions:
        _confine_files(restrictions["handled"], restrictions["rules"])
    kept = restrictions.get("capability", 0)
    if "user" in restrictions:
        _become(restrictions["user"], kept)
    call("capset", pack("Ii", _CAPABILITIES_VERSION, 0), pack("6I", kept, kept, kept, 0, 0, 0))
    if kept:
        call("prctl", _AMBIENT, _AMBIENT_RAISE, kept.bit_length() - 1, 0, 0)
    if "filter" not in restrictions:
        return None
    steps = create_string_buffer(restrictions["filter"])
    program = pack("HP", len(restrictions["filter"]) // 8, addressof(steps))
    flags = _NEW_LISTENER if restrictions["referee_signals"] else 0
    listener = call("syscall", restrictions["seccomp_call"], _SET_FILTER, flags, program)
    return listener if flags else None


def call(function: str, *arguments: object) -> int:
    given = [c_long(each) if isinstance(each, int) else each for each in arguments]
    result: int = getattr(_libc, function)(*given)
    if result < 0:
        raise OSError(get_errno(), f"{function} {arguments[0]!r}: {os.strerror(get_errno())}")
    return result


def _confine_files(handled: list[int], rules: list[tuple[str, int]]) -> None:
    # An older kernel accepts the fields that it does not know, as long as they are zero.
    ruleset = call("syscall", LANDLOCK_CREATE_RULESET, pack("3Q", *handled), 24, 0)
    for path, rights in rules:
        try:
            descriptor = os.open(path, os.O_PATH)
        except (FileNotFoundError, PermissionError):
            continue
        call("syscall", _ADD_RULE, ruleset, _PATH_BENEATH, pack("=Qi", rights, descriptor), 0)
        os.close(descriptor)
    call("syscall", _RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)


def _become(user: int, kept: int) -> None:
    os.chown(".", user, user)
    if kept:
        call("prctl", _SET_SECUREBITS, _NO_SETUID_FIXUP, 0, 0, 0)
    os.setgroups([])
    os.setresgid(user, user, user)
    os.setresuid(user, user, user)
