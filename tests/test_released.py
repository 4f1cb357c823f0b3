"""What releases b63019e and 072a0e6 wrote still opens, and still means the same."""

import json
import os
import shutil
import zipfile
from pathlib import Path

import pytest

from classroom.helpers import column, verdicts
from support import ROOT, cases_of, copy_of, run, run_json, spawn, write

RELEASED = ROOT / "tests/released"
MEASURED = {"seconds", "memory_mb", "limit_seconds", "limits", "sandbox", "notes"}


@pytest.fixture(autouse=True)
def copy(here):
    shutil.copytree(RELEASED, here, dirs_exist_ok=True)


def as_before(new, old):
    """The new value without the keys that came later, and neither with what a machine decides."""
    if isinstance(old, dict):
        return all(key in new and (key in MEASURED or as_before(new[key], old[key])) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(as_before, new, old))
    return new == old


@pytest.mark.parametrize("file", sorted(RELEASED.glob("results/*-*.json")), ids=lambda f: f.stem)
def test_a_kata_keeps_its_cases_and_those_of_a_seed(file):
    before = {case["name"]: case["expected"] for case in json.loads(file.read_text())["cases"]}
    # Fresh cases take after the stored ones, so a seed's stay the same only while those do.
    now = cases_of(copy_of(file.stem, "then", before), seed=1)
    assert {case.name: case.expected for case in now}.items() >= before.items()


def test_a_result_keeps_its_keys_and_their_values():
    now = run_json("grade", "./maze", "class/bob/solution.py", "--seed", 3)
    then = json.loads(Path("results/maze.json").read_text())
    # The drawing has since gained a mark on the square of the step at fault.
    drawn = then["diagnosis"]["counterexample"]
    drawn["drawing"][1] = ". .[#]. ."
    drawn["legend"] += "; [ ] is (1, 2)"
    assert as_before(now, then)


def test_a_practice_folder_goes_on():
    os.chdir("practice/knight-path")
    standings = {kata["name"]: kata for kata in run_json("list")}
    solved = standings["knight-path"]
    assert (solved["status"], solved["attempts"], solved["hints"]) == ("solved", 2, 1)
    assert standings["capture-king"]["status"] == "started"
    assert run("test", "--case", "my first case").exit_code == 0
    os.chdir("../capture-king")
    assert "kept" not in run("reset").stdout
    os.chdir("../maze")
    assert "NotImplementedError" in run("test", "--case", "my first case").stdout


def test_a_batch_keeps_its_seed_and_its_results_and_is_graded_again(sandbox):
    before = Path("batch/results.jsonl").read_text()
    assert "graded, with seed 7" in run("batch", "./maze", "class", "--out", "batch").stdout
    after = Path("batch/results.jsonl").read_text()
    assert after.startswith(before) and after.count("\n") == 4
    assert verdicts("batch/grades.csv") == {
        "ann/solution.py": "accepted",
        "bob/solution.py": "wrong_answer",
    }


def test_a_class_keeps_its_rubric_its_regrade_and_a_grade_edited_by_hand(here, sandbox):
    os.chdir("course")
    roster, gradebook = Path("grades/class.json"), Path("grades/gradebook.csv")
    roster.write_text(roster.read_text().replace("/course", str(here / "course")))
    gradebook.write_text(gradebook.read_text().replace("11,A,20.00", "11,A,19"))
    before = Path("grades/results.jsonl").read_text()
    done = run("batch", "../maze", "submissions", "--out", "grades")
    assert done.exit_code == 0 and "3 submissions graded, with seed 7" in done.stdout
    assert "and kept: Lee, Ann\n" in done.stdout and "and left so: Ng, Cy\n" in done.stdout
    grades = column("Maze (77)", gradebook)
    assert [*grades.values()][1:] == ["19.00", "8.00", "0.00", ""]
    assert column("late", "grades/students.csv")["Ray, Bob"] == "late"
    assert Path("grades/results.jsonl").read_text().startswith(before)
    assert "ngcy_13_503_feedback.txt" in zipfile.ZipFile("grades/feedback.zip").namelist()


def test_a_scaffolded_problem_verifies_and_a_scaffolded_piece_loads():
    assert run("verify", "maze").exit_code == 0
    words = "--plugin", "giraffe/kata_piece_giraffe.py", "solve", write("b", "S....\n....K")
    assert spawn(*words, "--piece", "giraffe").stdout.startswith("1 move\n")
