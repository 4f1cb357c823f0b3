import csv
import io
import re
from pathlib import Path

import pytest

from classroom.helpers import table
from submissions import problem
from support import run, write

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Walk (8),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,20.00,(read only)
"Lee, Zoë",11,00042,zlee,A,4.00,{},80.00
"Ray, Bob",1200,00043,bob-r,A,,{},
"Ng, Cy",13,,cng,B,=1+1,,
"""
MOODLE = """\
Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed
Participant 21,Zoë Lee,zl@example.edu,Submitted for grading - 2 hours late,{},10.00,Yes
Participant 22,Bob Ray,br@example.edu,Submitted for grading,{},10.00,Yes
Participant 23,Cy Ng,cn@example.edu,No submission,,10.00,Yes
"""
# Where each student's file lies in a download.
ON_CANVAS = "leezoe_11_1_", "raybob_1200_2_"
ON_MOODLE = "Zoë Lee_21_assignsubmission_file/", "Bob Ray_22_assignsubmission_file/"
# Each passes the cases that carry so many points. Code without a loop would get 15 at most.
EARNING = {0: "0", 50: "x == 1", 87.5: "x < 3", 100: "1"}


def batch(content, students=ON_CANVAS, column="walk", totals=(87.5, 0)):
    """Grades students who earn these points. One with None hands in no code."""
    for student, total in zip(students, totals, strict=True):
        if total is None:
            write(f"in/{student}notes.txt", "")
        else:
            code = f"def min_moves(x, y):\n    while True: return x if {EARNING[total]} else 9"
            write(f"in/{student}solution.py", code)
    weights = {"0": 50, "1": 37.5, "2": 12.5}
    groups = {f"group {case}": {"weight": n, "cases": [case]} for case, n in weights.items()}
    words = "batch", problem((1, 0, 1), (2, 0, 2), (3, 0, 3), groups=groups), "in", "--out", "out"
    flags = ["--gradebook", write("export.csv", content), *(["--column", column] if column else [])]
    return run(*words, *flags, "--sandbox", "off")


def fill(*given, **named):
    """The gradebook that a batch writes, and what it says."""
    done = batch(*given, **named)
    assert done.exit_code == 0, done.stderr
    return Path("out/gradebook.csv").read_bytes(), " ".join(done.stdout.split())


def looks():
    with open("out/needs-a-look.csv", encoding="utf-8-sig", newline="") as file:
        return sorted((row["student"], row["reason"]) for row in csv.DictReader(file))


def with_semicolons(text):
    rows = csv.reader(io.StringIO(text))
    return "".join(";".join(cell.replace(".", ",") for cell in row) + "\n" for row in rows).encode()


@pytest.mark.parametrize(
    "saved",
    [
        str.encode,
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("cp1252"),
        lambda text: f"Autumn term,,\n\n{text},,,\n".encode(),
        lambda text: text.replace("1200", '"1,200"').replace(",11,", ",11.0,").encode(),
        lambda text: text.replace("20.00", "20").replace("    Points", "Points").encode(),
        with_semicolons,
    ],
)
def test_only_the_chosen_column_changes(saved):
    filled, said = fill(saved(CANVAS.format("", "")))
    assert filled == saved(CANVAS.format("17.50", "0.00"))
    assert "with no hand-in: Ng, Cy " in said and "gradebook.csv: 2 grades, under" in said


def test_a_moodle_worksheet_needs_no_column_and_tells_who_was_late():
    filled, said = fill(MOODLE.format("3.00", ""), ON_MOODLE, None)
    assert filled.decode() == MOODLE.format("8.75", "0.00") and "1 in place of another" in said
    assert [name for name, row in table("out/students.csv").items() if row["late"]] == ["Zoë Lee"]


def test_a_translated_worksheet():
    german = "ID,Name,E-Mail,Status,Bewertung,Bestwertung,Änderbar\n" + MOODLE.partition("\n")[2]
    german = german.replace("Participant ", "Teilnehmer/in")
    filled, _ = fill(german.format("", ""), ON_MOODLE, "bewertung")
    assert filled.decode() == german.format("8.75", "0.00")


def test_a_moodle_groups_number_is_no_participants():
    sheet = MOODLE.replace("Email address", "Group").replace("br@example.edu", "Red")
    sheet = sheet.replace("cn@example.edu", "Red").replace("submission,,", "submission,{},")
    filled, _ = fill(sheet.format("", "", ""), ["Red_21_assignsubmission_file/"], None, [50])
    assert filled.decode() == sheet.format("", "5.00", "5.00")


@pytest.mark.parametrize(
    ("name", "grade"), [("Group A", ""), ("Participant", "5.00"), ("Lee Zoe", "5.00")]
)
def test_a_moodle_number_counts_only_if_the_name_agrees(name, grade):
    filled, _ = fill(MOODLE.format("", ""), [f"{name}_21_assignsubmission_file/"], None, [50])
    assert filled.decode() == MOODLE.format(grade, "")


def test_repositories_are_matched_by_a_github_column_despite_a_stray_folder():
    export = CANVAS.replace("SIS Login ID", "GitHub")
    students = "hw-3-zlee/", "hw-3-bob-r/", "starter/"
    filled, _ = fill(export.format("", ""), students, totals=[87.5, 0, 100])
    # Canvas would take that column for an assignment, or refuse the file.
    rows = csv.reader(io.StringIO(export.format("17.50", "0.00")))
    assert list(csv.reader(io.StringIO(filled.decode()))) == [r[:3] + r[4:] for r in rows]


def test_a_heading_that_canvas_would_take_for_a_total_is_respelled():
    export = CANVAS.replace("Walk", "Final Score Walk")
    filled, _ = fill(export.format("", ""), column="8")
    assert filled.decode() == export.format("17.50", "0.00").replace("l Score", "l score")


@pytest.mark.parametrize("maximum", ["10.000", "10", "10.00000"])
def test_moodle_writes_its_maximum_with_any_number_of_decimals(maximum):
    sheet = MOODLE.replace("10.00", maximum)
    filled, _ = fill(sheet.format("", ""), ON_MOODLE, None)
    assert filled.decode() == sheet.format("8.75", "0.00")


def test_a_draft_on_moodle_needs_a_look():
    sheet = MOODLE.replace("Submitted for grading,", "Draft (not submitted),")
    fill(sheet.format("", ""), ON_MOODLE, None, [100, 100])
    remarks = dict(looks())
    assert "Zoë Lee" not in remarks and "a draft that was not submitted" in remarks["Bob Ray"]


@pytest.mark.parametrize("names", [("zoe_lee", "00043"), ("hw-3-zlee", "hw-3-bob-r")])
def test_folders_are_matched_by_name_or_login(names):
    filled, _ = fill(CANVAS.format("", ""), [f"{name}/" for name in names])
    assert filled.decode() == CANVAS.format("17.50", "0.00")


def test_a_doubtful_cell_is_left_and_listed():
    students = [*ON_CANVAS, "ngcy_99_3_", "cng/", "Cy Ng/"]
    totals = [100, None, 100, 100, 100]
    filled, _ = fill(before := CANVAS.format("EX", "3"), students, "8", totals)
    assert filled.decode() == before
    assert [each for each in looks() if not each[1].startswith("no answer to")] == [
        ("Cy Ng", "not in the gradebook: 2 hand-ins match Ng, Cy"),
        ("Lee, Zoë", "not in the gradebook: the cell says EX"),
        ("cng", "not in the gradebook: 2 hand-ins match Ng, Cy"),
        ("ngcy", "matches no single student of the gradebook"),
    ]


@pytest.mark.parametrize(
    ("content", "column", "message"),
    [
        (CANVAS, None, r"with --column: 'Quiz \(7\)', 'Walk \(8\)'"),
        (CANVAS.replace("Score", "Score (2026)"), None, r"'Walk \(8\)'$"),
        (CANVAS, "wlak", "there is no column 'wlak'"),
        (CANVAS, "current score", r"export.csv:3: the maximum .* is '\(read only\)'"),
        (CANVAS.replace("20.00", '"1,000"'), "walk", "export.csv:3: the maximum"),
        (CANVAS.replace("1200", "1.2E+15"), "walk", "export.csv:5: a spreadsheet has rounded"),
        (CANVAS.replace("Points Possible", ""), "walk", "Points Possible is missing"),
        (CANVAS.encode("utf-16"), "walk", "save it as CSV UTF-8"),
        ("name,grade\nann,\n", None, "neither a Canvas export"),
        ("", None, "neither a Canvas export"),
    ],
)
def test_a_bad_gradebook_is_explained(content, column, message):
    done = batch(content, column=column)
    assert done.exit_code == 2 and re.search(message, " ".join(done.stderr.split()))
