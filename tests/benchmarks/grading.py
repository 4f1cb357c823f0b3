"""Whole commands, start-up included, in wall-clock time."""

import itertools
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import psutil

from figures import Figure, race
from kata.catalog import loader
from kata.grading import fresh
from kata.grading.session import Session
from kata.languages.reading import read_submission
from kata.languages.task import Options
from kata.plugins import registry
from kata.sandbox.capacity import cores
from kata.sandbox.interpreter import own_interpreter

KATA = [str(Path(sys.executable).with_name("kata"))]
CAPTURE_KING = loader.load("capture-king")
TEXTBOOK = CAPTURE_KING.path.parent / "solutions/accepted/bfs.py"
SAMPLES = Path(__file__).parents[1] / "languages/samples"
wall_race = partial(race, clock=time.perf_counter)

PYTEST_PEER = """
import json, pytest
from mine import min_moves_to_capture

@pytest.mark.parametrize("case", json.load(open("p.yaml"))["cases"])
def test_case(case):
    assert min_moves_to_capture(case["board"], case["directions"]) == case["expected"]
"""
ONE_CASE = "\nimport json, sys\nprint(min_moves_to_capture(*json.load(sys.stdin)))\n"


@contextmanager
def tiny_problem(count):
    """A folder with p.yaml and the textbook solution."""
    cases = [
        dict(zip(["board", "directions"], CAPTURE_KING.arguments(case.question), strict=True))
        | {"expected": case.expected}
        for case in fresh.small_probes(CAPTURE_KING, count)
    ]
    assert len(cases) == count
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        head = {"function": "min_moves_to_capture", "arguments": ["board", "directions"]}
        (folder / "p.yaml").write_text(json.dumps(head | {"cases": cases}))
        (folder / "mine.py").write_bytes(TEXTBOOK.read_bytes())
        yield folder


def succeed(*command, cwd=None):
    subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.DEVNULL)


def peak_mb(*command, cwd):
    """The most that the command and all its processes hold at once, shared pages counted once."""
    peak = 0
    with psutil.Popen(command, cwd=cwd, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(map(proportional_bytes, family)))
            time.sleep(0.005)
    assert process.returncode == 0
    return peak / 2**20


def own_peak_mb(*command, cwd):
    """The kernel's exact figure for the first process. A sampled sum grows with a run's length."""
    peak = 0
    with subprocess.Popen(command, cwd=cwd, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            status = Path(f"/proc/{process.pid}/status").read_text()
            peak = next(map(int, re.findall(r"VmHWM:\s*(\d+)", status)), peak)
            time.sleep(0.01)
    assert process.returncode == 0
    return peak / 1024


def proportional_bytes(process):
    with suppress(psutil.Error):
        return process.memory_full_info().pss
    return 0


def tiny_cases():
    with tiny_problem(100) as folder:
        (folder / "test_mine.py").write_text(PYTEST_PEER)
        grade = [*KATA, "grade", "p.yaml", "mine.py", "--sandbox", "require"]
        pytest = [sys.executable, "-m", "pytest", "-q", "--disable-plugin-autoload"]
        others = {"Java": ("textbook.java", 5), "JavaScript": ("textbook.js", 2.5)}
        changes = itertools.count()

        def in_another_language(name):
            # A change each time, so that no build can be kept from the last round.
            (folder / name).write_text(f"{(SAMPLES / name).read_text()}// {next(changes)}\n")
            succeed(*(word.replace("mine.py", name) for word in grade), cwd=folder)

        ours, plain, *times = wall_race(
            *(partial(succeed, *each, cwd=folder) for each in (grade, pytest)),
            *(partial(in_another_language, name) for name, _ in others.values()),
            rounds=9,
        )
        yield Figure("100 tiny cases, confined", ours, "pytest", plain, at_most=1.1)
        for (language, (_, most)), seconds in zip(others.items(), times, strict=True):
            yield Figure(f"100 tiny cases in {language}", seconds, "Python", ours, at_most=most)
        memory = max(peak_mb(*grade, cwd=folder) for _ in range(3))
        yield Figure("100 tiny cases, memory", memory, "budget", 60, at_most=1, unit="MB")
        bare, with_ours = wall_race(
            partial(succeed, *pytest, "--co", cwd=folder),
            partial(succeed, *pytest, "--co", "-p", "kata.pytest_plugin", cwd=folder),
            rounds=9,
        )
        yield Figure(
            "pytest with the plugin idle",
            with_ours,
            "without",
            bare,
            at_most=round(1 + 0.02 / bare, 2),
        )


def sweeps():
    """What the sweep adds to a right solution, on the kata where it adds the most."""
    times = []
    for path in registry().problems.values():
        right = min(path.glob("solutions/accepted/*.py"))
        grade = partial(succeed, *KATA, "grade", path.name, right, "--case")
        one = min(loader.load(path.name).cases, key=lambda case: case.question.size)
        swept, plain = wall_race(partial(grade, "sweep"), partial(grade, one.name), rounds=2)
        times.append((swept - plain, path.name))
    for label, (seconds, name) in ("most", max(times)), ("median", sorted(times)[len(times) // 2]):
        yield Figure(f"the sweep, {label} ({name})", seconds, "budget", 0.5, at_most=1)


def timed_grade(file, *more):
    started = time.perf_counter()
    command = [*KATA, "grade", "capture-king", str(file), "--format", "json", *more]
    command += ["--sandbox", "require"]
    result = json.loads(subprocess.check_output(command))
    return time.perf_counter() - started, sum(case["seconds"] for case in result["cases"])


def parallel_cases():
    startup = min(timed_grade(TEXTBOOK, "--case", "one way only")[0] for _ in range(3))
    wall, cpu = min(timed_grade(TEXTBOOK) for _ in range(3))
    work = f"textbook capture-king, less {startup * 1000:.0f} ms of start-up"
    yield Figure(work, wall - startup, "its summed CPU", cpu, at_most=0.75)


def process_per_case():
    """The path of Windows and macOS, on the kata with the heaviest cases and on a light one."""
    for name in "capture-king", "knight-path":
        with tempfile.TemporaryDirectory() as top:
            succeed(*KATA, "start", name, cwd=top)
            right = min(loader.load(name).path.parent.glob("solutions/accepted/*.py"))
            Path(top, name, "solution.py").write_bytes(right.read_bytes())
            test = partial(succeed, cwd=Path(top, name))
            ours, forking = wall_race(
                partial(test, "env", "KATA_NO_FORK=1", *KATA, "test"), partial(test, *KATA, "test")
            )
        yield Figure(f"kata test on {name}, a process per case", ours, "forks", forking, at_most=2)


def batch():
    # A batch adds fresh cases, so one stored case makes the total.
    with tiny_problem(1) as folder:
        problem = loader.load(folder / "p.yaml")
        cases = [*problem.cases, *fresh.seeded_cases(problem, 1)]
        for count in 200, 2000:
            (folder / f"in{count}").mkdir()
            for number in range(count):
                (folder / f"in{count}/{number}.py").write_text(f"{TEXTBOOK.read_text()}# {number}")
        (folder / "one.py").write_text(TEXTBOOK.read_text() + ONE_CASE)

        def command(count):
            out = tempfile.mkdtemp(dir=folder)
            return out, [*KATA, "batch", "p.yaml", f"in{count}", "--seed", "1", "--out", out]

        def ours():
            out, words = command(200)
            succeed(*words, cwd=folder)
            return Path(out, "grades.csv").read_text().count("accepted") * len(cases)

        def bare_process(case):
            given = json.dumps(problem.arguments(case.question)).encode()
            words = [own_interpreter().executable, "-S", "one.py"]
            return int(subprocess.check_output(words, input=given, cwd=folder)) == case.expected

        def peer():
            with ThreadPoolExecutor(cores()) as pool:
                return sum(pool.map(bare_process, cases * 200))

        times = wall_race(ours, peer, rounds=2)
        work = f"200 submissions of {len(cases)} cases, confined"
        yield Figure(work, times[0], "a process per case", times[1], faster=5)
        many, few = (own_peak_mb(*command(count)[1], cwd=folder) for count in (2000, 200))
        yield Figure(
            "2,000 submissions, grader's memory", many, "200", few, at_most=1.25, unit="MB"
        )


def languages():
    python = min(timed_grade(TEXTBOOK)[0] for _ in range(3))
    for file in sorted(SAMPLES.glob("textbook.*")):

        def compile_only(file=file):
            with Session(CAPTURE_KING, read_submission(file), Options()):
                pass

        (compiling,) = wall_race(compile_only, rounds=3)
        wall = min(timed_grade(file)[0] for _ in range(3))
        work = f"capture-king in {file.suffix}, less {compiling * 1000:.0f} ms to compile"
        yield Figure(work, wall - compiling, "Python", python, at_most=2)


# Changes to the textbook solution that leave it about as much to do.
SLIPS = [
    ("(start, 0)", "(start, 1)"),
    ("return -1", "return 0"),
    ("for dr, dc in", "for dc, dr in"),
    (' and board[r][c] != "#"', ""),
]
GIVES_UP = """
searched = min_moves_to_capture
def min_moves_to_capture(board, directions):
    moves = searched(board, directions)
    return -1 if moves > 5000 else moves
"""


def seconds_until_explained(file):
    """Until a terminal has shown every word of the diagnosis that the finished report has."""
    command = [*KATA, "grade", "capture-king", file, "--sandbox", "require"]
    report = subprocess.run(command, capture_output=True).stdout
    explanation = report[report.index(b"Smallest input") :].split()
    screen, terminal = os.openpty()
    plain, shown = os.environ | {"NO_COLOR": "1", "COLUMNS": "80", "LINES": "200"}, b""
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=terminal, env=plain):
        os.close(terminal)
        while b" ".join(explanation) not in b" ".join(shown.split()):
            shown += os.read(screen, 1 << 16)
        seconds = time.perf_counter() - started
    os.close(screen)
    return seconds


def waits():
    """What a candidate waits for, on capture-king."""
    samples = Path(__file__).parents[1]
    changes = itertools.count()

    def grade(file, *more, exit_code=0):
        command = [*KATA, "grade", "capture-king", file, "--sandbox", "require", *more]
        assert subprocess.run(command, stdout=subprocess.DEVNULL).returncode == exit_code

    def one_case_after_a_change(file, folder):
        comment = "#" if file.suffix == ".py" else "//"
        changed = Path(folder, file.name)
        changed.write_text(f"{file.read_text()}{comment} {next(changes)}\n")
        grade(changed, "--case", "round the wall")

    with tempfile.TemporaryDirectory() as folder:
        gives_up = Path(folder, "gives_up.py")
        gives_up.write_text(TEXTBOOK.read_text() + GIVES_UP)
        wrong = [Path(folder, f"slip{at}.py") for at in range(len(SLIPS))]
        for file, slip in zip(wrong, SLIPS, strict=True):
            file.write_text(TEXTBOOK.read_text().replace(*slip))
        reverses = samples / "diagnosis/samples/capture-king.reverses_directions.py"
        right, seldom, *often = wall_race(
            partial(grade, TEXTBOOK),
            *(partial(grade, file, exit_code=1) for file in (gives_up, *wrong)),
            rounds=3,
        )
        explained = max(min(map(seconds_until_explained, [f] * 2)) for f in (reverses, *wrong))
        yield Figure("a slip, until it is explained", explained, "a right one", right, at_most=0.6)
        yield Figure("a slip, until the last case ends", max(often), "a right one", right)
        yield Figure("one wrong only on large boards", seldom, "a right one", right, at_most=4)
        for language, ending in ("Java", "java"), ("C++", "cpp"):
            file, slip = SAMPLES / f"textbook.{ending}", Path(folder, f"slip.{ending}")
            slip.write_text(file.read_text().replace("return -1;", "return 0;"))
            (right,) = wall_race(partial(grade, file), rounds=3)
            explained = min(map(seconds_until_explained, [slip] * 2))
            work = f"a slip in {language}, until it is explained"
            yield Figure(work, explained, "a right one", right, at_most=1.5)
        files = [TEXTBOOK, *(samples / f"languages/samples/textbook.{x}" for x in ("cpp", "java"))]
        python, cpp, java = wall_race(
            *(partial(one_case_after_a_change, file, folder) for file in files), rounds=3
        )
        yield Figure("one case of a changed C++ file", cpp, "Python", python, at_most=3)
        yield Figure("one case of a changed Java file", java, "Python", python, at_most=4)
