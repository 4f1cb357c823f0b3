import os
import shutil
from contextlib import chdir
from pathlib import Path

import pytest
import yaml

from support import LINE, run, write

ONE = "- name: mine\n  board: |\n    SK\n"
# The smallest input that it fails is S..K.
STOPS_AT_TWO = """
def walk_line(board):
    left, right = sorted(map(board[0].index, "SK"))
    return -1 if "#" in board[0][left:right] else min(right - left, 2)
"""


@pytest.fixture(scope="module")
def failed(tmp_path_factory):
    with chdir(tmp_path_factory.mktemp("failed")):
        run("start", write("line.yaml", LINE + "bounds: {rows: 1}"))
        os.chdir("line")
        write("solution.py", STOPS_AT_TWO)
        assert "`kata add`" in run("test").stdout
        return Path.cwd().parent


@pytest.fixture(autouse=True)
def line(failed, here):
    shutil.copytree(failed, here, dirs_exist_ok=True)
    os.chdir("line")


def cases_in(file):
    return yaml.safe_load(file.read_bytes() + b"\n")["cases"] or []


@pytest.mark.parametrize(
    "text",
    [
        "cases:",
        "cases:  # none yet\nformat: 1\n",
        "cases: []  # mine\n",
        "cases: null\n",
        "cases:\n" + ONE,
        "cases:\n" + ONE.rstrip(),
        "cases:\n" + ONE + "\n# The end.\n\nformat: 1\n",
        "---\ncases:\n    -   {name: counterexample 1, board: [SK]}\n...\n",
        "\ufeff# Mine.\r\ncases:\r\n  - board: [SK]",
    ],
)
def test_a_case_is_added_once_and_all_else_stays(text):
    file = write("cases.yaml", text.encode())
    before = cases_in(file)
    first, second = (run("add").stdout for _ in range(2))
    assert first.startswith("Added") and "already has that input" in second
    *kept, added = cases_in(file)
    assert kept == before
    assert (added["board"].strip(), added["expected"]) == ("S..K", 3)
    now = file.read_bytes().decode()
    assert set(text.split()) - {"[]", "null"} <= set(now.split())
    assert now.count("\r") in (0, now.count("\n"))


def test_cases_in_brackets_are_left_alone():
    file = write("cases.yaml", "cases: [{board: [SK]}]")
    done = run("add")
    assert done.exit_code == 2 and "by hand:\n  - name: counterexample 1" in done.stderr
    assert file.read_text() == "cases: [{board: [SK]}]"
