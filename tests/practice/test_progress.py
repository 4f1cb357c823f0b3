import json
import os
import subprocess
import sys

import pytest

from kata.practice import progress
from support import LINE, run, run_json, write

FILE = "kata-progress.jsonl"
SOLVED = '{"format":1,"time":1,"kata":"a","event":"attempt","verdict":"accepted"}\n'


def standing():
    (found,) = [each for each in run_json("list") if each["name"] == "a"]
    return found


def test_progress_survives_a_torn_line_and_two_writers(here):
    progress.record(here, "a", "attempt")
    with open(FILE, "ab") as file:
        file.write(b'{"format":1,"ti\xc3')
    code = "import pathlib, kata.practice.progress as p\n"
    code += "for _ in range(100): p.record(pathlib.Path(), 'a', 'attempt')"
    for writer in [subprocess.Popen([sys.executable, "-c", code]) for _ in range(2)]:
        assert writer.wait() == 0
    assert standing()["attempts"] == 201


def test_progress_in_format_1_opens_and_a_later_format_is_refused(here):
    events = [
        {"time": 10, "event": "start"},
        {"time": 70, "event": "attempt", "verdict": "accepted"},
    ]
    write(FILE, "\r\n".join(json.dumps({"format": 1, "kata": "a"} | each) for each in events))
    assert standing()["seconds_to_solve"] == 60
    write(FILE, '{"format": 2}\n')
    assert "newer chess-kata" in run("list").stderr


@pytest.mark.parametrize(
    "damage",
    [b"<<<<<<< HEAD", b"[" * 100_000, b'{"x":' + b"[" * 100_000, b'{"format":1}', b'"\xff"'],
    ids=lambda damage: repr(damage[:12]),
)
def test_a_damaged_line_is_named_once_and_hides_no_other(here, caplog, damage):
    write(FILE, b"\n" + damage + b"\n" + SOLVED.encode())
    assert [standing()["status"] for _ in range(2)] == ["solved"] * 2
    (warning,) = caplog.messages
    assert f"{FILE}:2: skipped 1 damaged line" in warning


def test_a_file_in_utf_16_is_named_and_left_fit_to_convert(here, caplog):
    run("start", write("a.yaml", LINE + "hints: [Count the squares.]"))
    file = write(here / FILE, SOLVED.encode("utf-16"))
    run("list"), os.chdir("a")
    assert "Count the squares." in run("hint").stdout
    (warning,) = caplog.messages
    assert "saved as UTF-16" in warning and file.read_text("utf-16") == SOLVED


@pytest.mark.parametrize("error", ["KeyboardInterrupt", "ZeroDivisionError"])
def test_only_an_interrupt_during_imports_is_quiet(here, error):
    write("click.py", f"raise {error}")
    done = subprocess.run([sys.executable, "-m", "kata"], capture_output=True, text=True)
    assert done.returncode and ("Traceback" in done.stderr) == (error != "KeyboardInterrupt")
