"""What the tests share."""

import json
import os
import re
import shutil
import subprocess
import sys
import textwrap
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import yaml
from click.testing import CliRunner

import kata
from kata import pipeline
from kata.cli import cli
from kata.languages.task import Options
from kata.plugins import registry

ROOT = Path(__file__).parent.parent
PROBLEMS = ROOT / "problems/kata_problems"
KATA = [sys.executable, "-m", "kata"]

# The answer is the distance from S to K along the one row.
LINE = """\
piece: wazir
function: walk_line
limits: {small_seconds: 0.3, load_seconds: 1, memory_mb: 100}
cases:
  - {name: one, board: [SK], expected: 1}
  - {name: two, board: [S.K], expected: 2}
  - {name: three, board: [S..K], expected: 3}
"""
WALK = "def walk_line(board):\n    return len(board[0]) - 1\n"


def write(path, text):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())
    return path


def solution(kata, name):
    return PROBLEMS / kata / "solutions" / f"{name}.py"


def cases_of(problem, seed=None):
    """A problem's cases as a grade lists them, which it does even for a file that cannot load."""
    with TemporaryDirectory() as folder:
        return kata.grade(problem, write(f"{folder}/a.py", "("), seed=seed, sandbox="off").cases


def copy_of(name, folder, cases=None, **limits):
    """A built-in kata, copied into this folder with only the cases of these names, or all."""
    copy = shutil.copytree(PROBLEMS / name, Path(folder, name))
    problem = yaml.safe_load((copy / "problem.yaml").read_bytes())
    problem["cases"] = [case for case in problem["cases"] if not cases or case["name"] in cases]
    problem["limits"] = problem.get("limits", {}) | limits
    write(copy / "problem.yaml", json.dumps(problem).encode())
    return copy


def grade_on(exam, submission, sandbox="off", **how):
    """Grades on some of a problem's cases, which is quicker than any public call can."""
    how = {"every_group": False} | how
    return pipeline.grade(pipeline.Request(exam, submission, Options(sandbox=sandbox), **how))


def run(*words, input=None):
    """The command line, in this process."""
    return CliRunner().invoke(cli, list(map(str, words)), input=input, catch_exceptions=False)


def run_json(*words):
    return json.loads(run(*words, "--format", "json").stdout)


def spawn(*words, env=None, **rest):
    """The command line, in a process of its own."""
    command, env = [*KATA, *map(str, words)], os.environ | (env or {})
    return subprocess.run(command, capture_output=True, text=True, timeout=120, env=env, **rest)


@contextmanager
def plugged_in(code=None, site=None):
    """For a while, this process has a plugin file with this code, or the packages in a folder."""
    path = sys.path.copy()
    sys.path += [str(site)] if site else []
    registry.cache_clear()
    try:
        if code:
            registry().load_file(write("plugin.py", code))
        yield
    finally:
        sys.path[:] = path
        registry.cache_clear()


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


def processes_with(marker):
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if marker in process.cmdline():
                found.append(process)
    return found


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def daemon_code(marker):
    """An expression that starts a sleeper in a session of its own."""
    command = f"[__import__('sys').executable, '-Sc', 'import time; time.sleep(90)', {marker!r}]"
    return f"__import__('subprocess').Popen({command}, start_new_session=True)"


def blocks(page):
    """The language, title and text of each fenced block of a Markdown page."""
    return re.findall(r'^```(\w+)(?: title="(.*?)")?\n(.*?)^```', page.read_text(), re.M | re.S)


class Terminal:
    """The command line in a terminal of its own, with a keyboard."""

    def __init__(self, *words):
        self._master, slave = os.openpty()
        os.set_blocking(self._master, False)
        # A new session's first terminal becomes its own.
        attach = "import os, sys; os.login_tty(0); os.execv(sys.argv[1], sys.argv[1:])"
        self.process = subprocess.Popen([sys.executable, "-Sc", attach, *KATA, *words], stdin=slave)
        os.close(slave)
        self._unread = ""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(30)
        os.close(self._master)

    def type(self, line):
        os.write(self._master, f"{line}\n".encode())

    def expect(self, text, seconds=30):
        """Waits for the text, after whatever was expected last. Returns what lay between."""

        def has_come():
            with suppress(OSError):
                self._unread += os.read(self._master, 1 << 16).decode(errors="replace")
            return text in self._unread

        eventually(has_come, seconds)
        between, _, self._unread = self._unread.partition(text)
        return between
