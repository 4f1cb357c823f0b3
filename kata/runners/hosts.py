"""Chooses the host for a submission, and the best sandbox that works."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from kata.errors import KataError, KitFault
from kata.runners.host import Host
from kata.runners.interpreter import Interpreter, interpreter
from kata.runners.language import Language, Toolchain
from kata.runners.languages import language_of
from kata.runners.sandbox import Sandbox, Unavailable, View, can_fork, view_of
from kata.runners.task import Options, Stop, never

if TYPE_CHECKING:
    from kata.runners.keeper_host import KeeperHost

_NEEDS_FORK = (
    "confinement needs KATA_NO_FORK to be unset"
    if sys.platform == "linux"
    else "confinement needs Linux; use WSL 2 or a virtual machine"
)

# Keepers that are starting up before anyone has asked for them.
_spares: "list[KeeperHost]" = []


@contextmanager
def head_start(file_name: str, options: Options, lanes: int) -> Iterator[None]:
    """Starts the file's keeper now, on another core. `start_host` takes it if it fits."""
    if can_fork():
        from kata.runners import bubblewrap
        from kata.runners.keeper_host import KeeperHost

        # Whatever is wrong will be said in its turn.
        with suppress(KataError, OSError):
            language = language_of(file_name)
            python = python_for(language, options)
            sandbox = Sandbox()
            if options.sandbox != "off":
                view = view_of(python, language.toolchain(options).paths, options.private)
                sandbox = bubblewrap.sandbox(python, view)
            _spares.append(KeeperHost(python, sandbox, lanes, never))
    try:
        yield
    finally:
        while _spares:
            _spares.pop().close()


def python_for(language: Language, options: Options) -> Interpreter:
    """The interpreter that runs the keeper."""
    return interpreter(options.python if language.name == "python" else None)


def start_host(
    options: Options, python: Interpreter, toolchain: Toolchain, lanes: int, stop: Stop
) -> Host:
    if options.sandbox == "off":
        return _new_host(python, Sandbox(), lanes, stop)
    sandbox, why = Sandbox(), _NEEDS_FORK
    if can_fork():
        view = view_of(python, toolchain.paths, options.private)
        try:
            return _confined_host(python, view, lanes, stop)
        except Unavailable as error:
            sandbox, why = _not_as_root(view, str(error))
    if options.sandbox == "require":
        raise Unavailable(f"cannot confine submissions: {why}")
    host = _new_host(python, sandbox, lanes, stop)
    host.why_unconfined = why
    return host


def why_unconfined(options: Options) -> str:
    """Why this machine cannot confine submissions, or nothing if it can or need not."""
    python = interpreter(options.python)
    if options.sandbox == "off":
        return ""
    if not can_fork():
        return _NEEDS_FORK
    try:
        _confined_host(python, view_of(python), 0, never).close()
    except Unavailable as error:
        return str(error)
    return ""


def _confined_host(python: Interpreter, view: View, lanes: int, stop: Stop) -> Host:
    from kata.runners import bubblewrap

    try:
        try:
            return _new_host(python, bubblewrap.sandbox(python, view), lanes, stop)
        except KitFault:
            # Only a sandbox that fails with nothing in it is reason to do without it.
            bubblewrap.check(python)
            raise
    except Unavailable as error:
        why_not = error
    from kata.runners import landlock

    try:
        return _new_host(python, landlock.sandbox(view), lanes, stop)
    except Unavailable as error:
        raise Unavailable(f"{why_not}. {error}") from None


def _not_as_root(view: View, why: str) -> tuple[Sandbox, str]:
    from kata.runners import unprivileged

    policy = unprivileged.policy(view, writes_are_confined=False)
    if not policy and os.geteuid() == 0:
        closed = unprivileged.closed_path(view)
        why += ". Submissions would run as root"
        why += f", since {closed} is closed to other users" if closed else ""
    return Sandbox(policy=policy), why


def _new_host(python: Interpreter, sandbox: Sandbox, lanes: int, stop: Stop) -> Host:
    if not can_fork():
        from kata.runners.portable_host import PortableHost

        return PortableHost(stop)
    from kata.runners.keeper_host import KeeperHost

    if _spares and _spares[-1].fits(python, sandbox, lanes, stop):
        host = _spares.pop()
    else:
        host = KeeperHost(python, sandbox, lanes, stop)
    try:
        host.write({})  # Shows that it works, before anything can be blamed on the file.
    except BaseException:
        host.close()
        raise
    return host
