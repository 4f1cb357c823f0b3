"""The preferred sandbox, bubblewrap. It needs user namespaces, which many machines do not allow."""

import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

from kata.sandbox.confinement import SYSTEM, Sandbox, Unavailable, View, view_of
from kata.sandbox.host import clean_environment
from kata.sandbox.inside import SCRATCH_BYTES
from kata.sandbox.interpreter import Interpreter

SCRATCH = "/scratch"
_UBUNTU_COMMANDS = (
    "sudo apt-get install bubblewrap apparmor-profiles",
    "sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/",
    "sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict",
)

_SHARED_MEMORY_BYTES = 1 << 20
# Why each bwrap failed its self-test, so that a batch asks only once.
_failures: dict[tuple[str, Interpreter], str] = {}


def sandbox(python: Interpreter, view: View) -> Sandbox:
    if not (bwrap := shutil.which("bwrap")):
        raise Unavailable("bubblewrap is not installed; install the package bubblewrap")
    if failure := _failures.get((bwrap, python)):
        raise Unavailable(failure)
    usage = _usage(bwrap)

    def tmpfs(path: str, size: int) -> list[str]:
        return [*(["--size", str(size)] if "--size " in usage else []), "--tmpfs", path]

    command = [bwrap, "--unshare-all", "--unshare-user", "--cap-drop", "ALL", "--as-pid-1"]
    command += ["--die-with-parent", "--new-session", "--hostname", "kata"]
    if "--disable-userns " in usage:
        command.append("--disable-userns")
    command += ["--proc", "/proc", "--dev", "/dev"]
    command += tmpfs(SCRATCH, SCRATCH_BYTES) + tmpfs("/dev/shm", _SHARED_MEMORY_BYTES)
    command += _mounts(view)
    command += ["--remount-ro", "/proc", "--remount-ro", "/dev", "--remount-ro", "/"]
    return Sandbox("bubblewrap", (*command, "--chdir", SCRATCH, "--"))


def check(python: Interpreter) -> None:
    """Raises Unavailable unless this Python starts in a sandbox. No version number can tell."""
    command = [*sandbox(python, view_of(python)).command, python.executable, "-SB", "-c", ""]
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
        _failures[command[0], python] = failure = f"bubblewrap failed ({said}); {remedy(said)}"
        raise Unavailable(failure)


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
    if setting("kernel.apparmor_restrict_unprivileged_userns") == "1":
        return f"AppArmor restricts user namespaces: on Ubuntu, run {' && '.join(_UBUNTU_COMMANDS)}"
    for name, on in ("kernel.unprivileged_userns_clone", 1), ("user.max_user_namespaces", 10000):
        if setting(name) == "0":
            return f"user namespaces are off: run sudo sysctl -w {name}={on}"
    return "it needs user namespaces, which Docker and Ubuntu 24.04 block by default"


@cache
def _usage(bwrap: str) -> str:
    try:
        return subprocess.run([bwrap, "--help"], capture_output=True, text=True).stdout
    except OSError as error:
        raise Unavailable(f"bubblewrap did not run ({error.strerror}); reinstall it") from None


def _mounts(view: View) -> list[str]:
    links = {path for path in SYSTEM if path.is_symlink()}
    # A hidden folder is covered under every name that it is shown by.
    is_shown = {
        top / secret.relative_to(real): False
        for top, real in view.shown.items()
        for secret in view.hidden
        if top not in links and secret.is_relative_to(real) and secret.is_dir()
    } | dict.fromkeys(view.shown, True)
    mounts: list[str] = []
    covers: list[str] = []
    for path in sorted(is_shown):
        inherited = next((is_shown[up] for up in path.parents if up in is_shown), False)
        if is_shown[path] == inherited:
            continue
        if path in links:
            mounts += ["--symlink", os.readlink(path), str(path)]
        elif is_shown[path]:
            mounts += ["--ro-bind", str(path), str(path)]
        else:
            mounts += ["--tmpfs", str(path)]
            covers += ["--remount-ro", str(path)]
    return mounts + covers
