"""Confinement with bubblewrap: what a submission can see, and whether that works here."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from msgspec import Struct

from kata.errors import KataError
from kata.runners.host import clean_environment
from kata.runners.inside import SCRATCH_BYTES
from kata.runners.interpreter import INSIDE, INSIDE_CONFINED, Interpreter

SCRATCH = "/scratch"

# Programs and libraries only: /usr/src, /usr/share and /usr/local often hold people's files.
_SYSTEM = (
    *("/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec"),
    *("/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"),
)
_KIT_PACKAGES = ("kata", "kata_pieces", "kata_problems")
_SHARED_MEMORY_BYTES = 1 << 20


class Unavailable(KataError):
    """Submissions cannot be confined here. The message is one line: the cause, then the fix."""


class Sandbox(Struct, frozen=True):
    # The start of a command line, to be followed by the program.
    command: list[str]


def can_fork() -> bool:
    return sys.platform == "linux" and not os.environ.get("KATA_NO_FORK")


def confine(python: Interpreter, tools: Iterable[Path], private: Iterable[Path]) -> Sandbox:
    """A sandbox that shows the system, this Python and these tools, but nothing private."""
    if not can_fork():
        raise Unavailable(
            "confinement needs Linux, with KATA_NO_FORK unset; use WSL 2 or a virtual machine"
        )
    if not (bwrap := shutil.which("bwrap")):
        raise Unavailable("bubblewrap is not installed; install it (apt-get install bubblewrap)")
    return Sandbox(_command(bwrap, python, tuple(tools), tuple(private)))


def check(python: Interpreter) -> None:
    """Raises Unavailable unless this Python starts in a sandbox. No version number can tell."""
    command = [*confine(python, (), ()).command, python.executable, "-SB", "-c", ""]
    try:
        trial = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            env=clean_environment(SCRATCH, ""),
            timeout=30,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Unavailable(f"bubblewrap did not run ({error}); reinstall it") from None
    if trial.returncode:
        said = " ".join(trial.stderr.decode(errors="replace").split())[:300]
        raise Unavailable(f"bubblewrap failed ({said}); {remedy(said)}")


@cache
def _usage(bwrap: str) -> str:
    try:
        return subprocess.run([bwrap, "--help"], capture_output=True, text=True).stdout
    except OSError as error:
        raise Unavailable(f"bubblewrap did not run ({error.strerror}); reinstall it") from None


def remedy(said: str, root: Path = Path("/")) -> str:
    """The fix for what bubblewrap said, going by this machine's settings."""

    def setting(name: str) -> str:
        file = root / "proc/sys" / name.replace(".", "/")
        return file.read_text().strip() if os.access(file, os.R_OK) else ""

    if "execvp" in said or "shared librar" in said:
        return "this Python needs files outside its own folders, so use another installation"
    if (root / ".dockerenv").exists() or (root / "run/.containerenv").exists():
        return (
            "in Docker, start the container with --security-opt seccomp=unconfined"
            " --security-opt apparmor=unconfined --security-opt systempaths=unconfined"
        )
    if setting(name := "kernel.apparmor_restrict_unprivileged_userns") == "1":
        return (
            "AppArmor restricts user namespaces, as on Ubuntu 24.04: give bwrap a profile that"
            f" allows userns, or run sudo sysctl -w {name}=0"
        )
    for name, on in ("kernel.unprivileged_userns_clone", 1), ("user.max_user_namespaces", 10000):
        if setting(name) == "0":
            return f"user namespaces are off: run sudo sysctl -w {name}={on}"
    return "it needs user namespaces, which Docker and Ubuntu 24.04 block by default"


def _command(
    bwrap: str, python: Interpreter, tools: tuple[Path, ...], private: tuple[Path, ...]
) -> list[str]:
    def tmpfs(path: str, size: int) -> list[str]:
        return [*(["--size", str(size)] if "--size " in _usage(bwrap) else []), "--tmpfs", path]

    command = [bwrap, "--unshare-all", "--unshare-user", "--cap-drop", "ALL", "--as-pid-1"]
    command += ["--die-with-parent", "--new-session", "--hostname", "kata"]
    if "--disable-userns " in _usage(bwrap):
        command.append("--disable-userns")
    mounts, shown = _visible(python, tools)
    command += mounts
    for folder in _hidden(python, shown, private):
        command += ["--tmpfs", str(folder), "--remount-ro", str(folder)]
    command += ["--ro-bind", str(INSIDE), INSIDE_CONFINED, "--proc", "/proc", "--dev", "/dev"]
    command += tmpfs(SCRATCH, SCRATCH_BYTES) + tmpfs("/dev/shm", _SHARED_MEMORY_BYTES)
    command += ["--remount-ro", "/proc", "--remount-ro", "/dev", "--remount-ro", "/"]
    return [*command, "--chdir", SCRATCH, "--"]


@cache
def _visible(python: Interpreter, tools: tuple[Path, ...]) -> tuple[list[str], tuple[Path, ...]]:
    mounts: list[str] = []
    covered: list[Path] = []
    shown = []
    for path in sorted({*map(Path, _SYSTEM), *python.paths, *tools}):
        if path.exists() and not any(path.is_relative_to(other) for other in covered):
            covered.append(path)
            if str(path) in _SYSTEM and path.is_symlink():
                mounts += ["--symlink", os.readlink(path), str(path)]
            else:
                mounts += ["--ro-bind", str(path), str(path)]
                shown.append(path)
    return mounts, tuple(shown)


def _hidden(python: Interpreter, shown: tuple[Path, ...], private: tuple[Path, ...]) -> list[Path]:
    """The folders to cover, each under every name that it is shown by."""
    secrets = [*_installed_packages(python, shown), *(path.resolve() for path in private)]
    hidden: list[Path] = []
    for top, real in _real_paths(shown):
        for secret in sorted(set(secrets)):
            if secret != real and secret.is_relative_to(real) and secret.is_dir():
                alias = top / secret.relative_to(real)
                if not any(alias.is_relative_to(other) for other in hidden):
                    hidden.append(alias)
    return hidden


@cache
def _real_paths(shown: tuple[Path, ...]) -> list[tuple[Path, Path]]:
    return [(top, top.resolve()) for top in shown]


@cache
def _installed_packages(python: Interpreter, shown: tuple[Path, ...]) -> list[Path]:
    """Package folders may hold the kit, and with it every answer and solution."""
    allowed = {Path(folder).resolve() for folder in python.packages or ()}
    libraries = (top for top in shown if top.name.startswith("lib"))
    found = {folder.resolve() for top in libraries for folder in top.glob("python3*/*-packages")}
    return [*(found - allowed), *(folder / name for folder in allowed for name in _KIT_PACKAGES)]
