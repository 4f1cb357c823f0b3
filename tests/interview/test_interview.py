import json
import os
import re
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from kata.cli.here import current_folder
from kata.cli.watching import InterviewWatch
from kata.interview import conduct, debrief, sitting
from kata.interview.script import Stage
from kata.practice import progress
from support import Terminal, run, spawn, write

SCRIPT = """\
title: Short <b>screen</b>
stages:
  - kata: line.yaml
    say: Walk the line.
    clarifications:
      - {topic: walls, words: "blocked, in the way", answer: There are none.}
      - {topic: length, answer: Up to four.}
    questions:
      - {ask: "Why so?", model_answer: Because it is straight.}
  - name: Faster
    kata: line.yaml
    piece: rook
    say: Now with a {piece}.
"""
LINE = """\
kind: path
piece: king
function: far
arguments: [rows, cols, source, target]
cases:
  - {rows: 2, cols: 3, source: [0, 0], target: [1, 2]}
  - {rows: 3, cols: 2, source: [2, 1], target: [0, 1]}
  - {rows: 1, cols: 1, source: [0, 0], target: [0, 0]}
"""
HEAD = "def far(rows, cols, src, dst):\n    down, across = src[0] - dst[0], src[1] - dst[1]\n"
WALK = HEAD + "    return max(abs(down), abs(across))\n"
SLIDE = HEAD + "    return bool(down) + bool(across)\n"
TEST = "if __name__ == '__main__':\n    assert far(4, 4, (1, 1), (3, 1)) == {}\n"


def said(*words):
    return " ".join(run(*words).stdout.split())


@pytest.fixture
def begun(here):
    write("line.yaml", LINE)
    assert "Walk the line." in said("interview", write("short.yaml", SCRIPT))
    os.chdir("interview-1")
    return here


def test_from_the_empty_file_to_the_debrief(begun):
    (begun / "short.yaml").unlink()
    assert "solution.py is empty" in said("test") and "There are none." in said("ask", "blocked?")
    assert "did not follow" in said("ask", "why") and "walls, length" in said("ask", "topics")
    assert "no question waits" in run("answer", "early").stderr
    write("mine.py", SLIDE)
    assert "if your code is in mine.py" in said("test")
    Path("mine.py").replace("solution.py")
    assert "Not yet" in said("test")
    write("solution.py", WALK + TEST.format(3))
    mend = run("test")
    assert mend.exit_code == 1 and "Mend your test" in mend.stdout
    write("solution.py", WALK + TEST.format(2))
    passed = said("test")
    assert "Stage 1 passed" in passed and "Why so?" in passed and "Now with a rook." in passed
    assert "straight" not in passed and "straight" in said("answer", "<script>\n# `so` \x1b[2J")
    assert "Over to you" in said("test") and "Stage 2 of 2" in said("next")
    write("solution.py", SLIDE + TEST.format(1))
    assert "You passed 2 of 2 stages." in said("test")
    debrief = Path("debrief.md").read_text()
    named = "slides in place of stepping, leaves out the diagonals"
    assert f"- line: {named}, a test of your own failed." in " ".join(debrief.split())
    assert "Faster:" not in debrief
    assert "- Length. Up to four." in debrief and "Walls." not in debrief
    assert "\n    <script>\n    # `so` \\x1b[2J\n" in debrief and r"Short \<b>" in debrief
    assert re.search(
        r"failed on [1-7]\. They missed [1-7].* - line 2: `", " ".join(debrief.split())
    )
    assert max(map(len, debrief.splitlines())) <= 80
    assert Path("passed/stage-1.py").read_text().startswith(WALK)
    assert not progress.standings(begun)


def test_running_out_of_time_loses_nothing(begun):
    with sitting.changing(Path()) as state:
        state.started -= 50 * 60
    write("solution.py", WALK + "print(far(4, 4, (1, 0), (3, 1)))")
    assert "over time" in said("interview") and "Stage 1 passed" in said("test")
    debrief = said("interview", "--skip")
    assert "1 of 2 stages, 0 of them in time" in debrief and "skipped" in debrief
    assert "asserted nothing" in debrief and "only what they print changed" in debrief


def test_a_new_terminal_is_led_back_while_there_is_time(begun):
    os.chdir(begun)
    assert "cd interview-1" in said("interview") and not Path("interview-2").exists()
    assert "You have 1 minute," in said("interview", "short", "--minutes", 1)
    with sitting.changing(Path("interview-2")) as state:
        state.started -= 61
    assert conduct.under_way(begun) is None


def test_watch_says_when_time_is_up(begun, monkeypatch, capsys):
    watch, later = InterviewWatch(current_folder(), None, {}, True), time.time() + 46 * 60
    watch.prompt(SimpleNamespace(is_there=True)), watch.idle()
    assert "Time is up" not in capsys.readouterr().out
    monkeypatch.setattr(time, "time", lambda: later)
    watch.idle(), watch.idle()
    assert capsys.readouterr().out.count("Time is up") == 1


def test_in_watch_what_is_typed_is_said_to_the_interviewer(begun):
    with Terminal("watch") as terminal:
        terminal.expect("Watching"), terminal.type("is anything blocked?")
        terminal.expect("There are none."), terminal.type("n"), terminal.expect("gives it up")
        write("solution.py", WALK)
        terminal.expect("\nTo change it: --signature")
        terminal.expect("Type your answer"), terminal.type("kata answer It is short.")
        terminal.expect("straight"), terminal.expect("Now with a rook."), terminal.type("skip")
        terminal.expect("Saved as debrief.md")
        assert terminal.process.wait(30) == 0
    assert "    It is short." in Path("debrief.md").read_text()


def test_a_state_in_format_1_opens(begun):
    write(sitting.FILE, (Path(__file__).parent / "samples/format-1.json").read_bytes())
    debrief = said("debrief")
    assert "You passed 4 of 4 stages." in debrief and "Your tests failed on 5." in debrief
    assert "    just the moves" in Path("debrief.md").read_text()


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"format": 2}, "needs a newer"),
        ({"rounds": []}, "is damaged"),
        ({"seed": "x"}, "is damaged"),
    ],
)
def test_a_state_that_cannot_be_read_is_named(begun, change, error):
    write(sitting.FILE, json.dumps(json.loads(Path(sitting.FILE).read_text()) | change))
    assert error in run("test").stderr


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("piece: rook", "piece: rock", ":12: unknown piece 'rock'; did you mean 'rook'?"),
        ("piece: rook", "piece: [rook, any]", ":12: `any` cannot be one of a list"),
        ("say: Walk", "piece: same\n    say: Walk", ":4: the first stage has no piece"),
        ("- kata: line.yaml", "- kata: knight-pth", ":3: unknown kata 'knight-pth'"),
        ("model_answer", "answer", ":9: unknown key 'answer'"),
        ("title:", "minutes: 0\ntitle:", ":1: minutes must be from 1 to 600"),
        ("title:", "format: 2\nnew: 1\ntitle:", ":1: format 2 is unknown"),
    ],
)
def test_a_fault_in_a_script_names_its_line(here, old, new, error):
    write("line.yaml", LINE)
    assert error in run("interview", write("bad.yaml", SCRIPT.replace(old, new))).stderr
    assert not list(here.glob("interview-*"))


def test_a_plugin_ships_a_script(here):
    write("mine/line.yaml", LINE), write("mine/short.yaml", SCRIPT)
    hook = "import kata\n@kata.hookimpl\ndef kata_interviews(): return ['mine/short.yaml']"
    assert "Walk the line." in spawn("--plugin", write("p.py", hook), "interview", "short").stdout


def test_a_stage_is_to_be_practised_with_its_own_piece():
    stage = Stage("Rook", "knight-path", "")
    for piece, flags in ("rook", " --piece rook"), ("any", ""), ("", ""):
        said = debrief._practise(stage, sitting.Round(0, piece))
        assert said == f"Practise it with `kata start knight-path{flags}`."
