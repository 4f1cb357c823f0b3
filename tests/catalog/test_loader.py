import json
import re

import pytest
import yaml

from kata import KataError, grade
from support import run, write

CLEAN = """\
title: Camel in the desert
piece: camel
cases:
  - name: one leap
    expected: 1
    board: |
      S...
      .##K
      ####
"""
HEAD = "piece: king\ncases:\n  - expected: 1\n"


def case_of(text, answer=1):
    """The one case, and the board that a function is given for it."""
    code = f"import json\ndef min_moves(board): print(json.dumps(board)); return {answer}"
    (case,) = grade(write("p.yaml", text.encode()), write("echo.py", code), sandbox="off").cases
    return case, json.loads(case.output)


def cases_of(text):
    """A file that does not load still gets a list of the cases."""
    return grade(write("p.yaml", text.encode()), write("empty.py", ""), sandbox="off").cases


def shown():
    return run("show", "p.yaml").stdout


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r\n"),
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "  \t\n"),
        CLEAN.rstrip(),
        CLEAN.replace("|\n", "|\n           \n\n") + "\n\n",
        CLEAN.replace("S...", "s . . .").replace(".##K", ". # # k").replace("####", "# # # #"),
        CLEAN.replace("camel", "CaMeL"),
        "---\n" + CLEAN + "\n# the end\n",
        CLEAN + "\n##########\n",
        CLEAN[: CLEAN.index("|")] + '["S...", ".##K", "####"]',
        CLEAN[: CLEAN.index("|")] + "\n      - S...\n      - '.##K'  # a note\n      - '####'",
        yaml.safe_dump(yaml.safe_load(CLEAN)),
    ],
)
def test_a_file_as_people_save_it_reads_the_same(here, text):
    case, board = case_of(text)
    assert (case.name, case.expected, board) == ("one leap", 1, ["S...", ".##K", "####"])
    assert "camel" in shown()


@pytest.mark.parametrize("rows", [["S..K", "####", "...."], ["####", "S..K"], ["S.K", "#.."]])
@pytest.mark.parametrize("ending", ["", "\n"])
def test_a_row_of_walls_between_quotes_is_no_comment(here, rows, ending):
    text = yaml.safe_dump({"piece": "king", "cases": [{"board": "\n".join(rows) + ending}]})
    assert case_of(text, answer=len(rows[0]) - 1)[1] == rows
    with pytest.raises(KataError, match="reads it as a comment"):
        cases_of(text.replace("piece:", f"    {'#' * len(rows[0])}\npiece:"))


BOMB = "a: &a [1, 1, 1, 1, 1, 1, 1, 1, 1]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 9)}]\n"
    for old, new in zip("abcdef", "bcdefg", strict=True)
)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (CLEAN.replace("title", "titel"), 1, "did you mean 'title'"),
        (CLEAN + "    expected: 2\n", 10, "repeated key 'expected'; it is already on line 5"),
        (CLEAN.replace(".##K", ".#K"), 8, "ragged"),
        (CLEAN.replace("####", "###K"), 9, "two kings"),
        (CLEAN.replace("S", "."), 6, "no start"),
        (CLEAN.replace("      .##K", "\n      .##K"), 8, "blank line"),
        (CLEAN.replace("camel", "camle"), 2, "did you mean 'camel'"),
        (CLEAN.replace("      ####", "     ####"), 9, "reads it as a comment"),
        (CLEAN.replace("      ####", "# # # #"), 9, "reads it as a comment"),
        (CLEAN.replace("      ####", "\n    ####"), 10, "reads it as a comment"),
        (CLEAN.replace("|", "| ####"), 6, "reads it as a comment"),
        (CLEAN.replace("      S", "\tS"), 7, "tabs"),
        (CLEAN.replace("title: ", "title:\xa0"), 1, "no-break space"),
        (CLEAN.replace("|", ">"), 6, "joins these rows"),
        (CLEAN.replace(" |", ""), 7, "joins these rows"),
        (CLEAN.replace(": 1", ": 010"), 5, "octal"),
        (CLEAN.replace(": 1", ": 2026-13-45"), 5, "whole number"),
        (CLEAN.replace(": 1", ": true"), 5, "whole number"),
        (CLEAN.replace(": 1", ": 1:30"), 5, "whole number"),
        (CLEAN.replace(": 1", ": !!python/name:os.system 1"), 5, "tag"),
        (CLEAN + "---\ntitle: b\n", 10, "second YAML document"),
        (CLEAN + CLEAN[CLEAN.index("  - ") :], 10, "two cases are named"),
        ("format: 2\nnovelty: 1\n" + CLEAN, 1, "newer"),
        (CLEAN + "limits:\n  memory_mb: 8", 11, "memory_mb must be at least 32"),
        (CLEAN + "limits:\n  small_seconds: 0", 11, "small_seconds must be above 0"),
        (CLEAN + "limits:\n  load_second: 1", 11, "did you mean 'load_seconds'"),
        (CLEAN + "sweep: often", 10, "sweep must be true or false"),
        (CLEAN + "rules:\n  square: 3", 11, "square must be true or false"),
        (CLEAN + "hints:\n  - one\n  - {two: 2}", 12, "must be text"),
        (HEAD + "    board: |\n      S.K\n...\n", 6, "first column"),
        (HEAD + "    board:\n      - S.K\n      - #..\n", 6, "quote the row"),
        (HEAD + "    board:\n      - S K #\n", 5, "quote the row"),
        (HEAD + "    board:\n      - S.K\n      ###\n      - '...'\n", 6, "as a comment"),
        (HEAD + "    board: [S..,\n      ###,\n      ..K]\n", 5, "as a comment"),
        (HEAD + "    board: |\n      S.K\n    #..  # the last row\n", 6, "as a comment"),
        (HEAD + "    board: |\n      S.K\n    ##\n", 6, "as a comment"),
        (HEAD + "    board: |\n      S.K  # top\n      ...\n", 5, "'t' is not a square"),
        (HEAD + "    board: S K #\n", 4, "comment"),
        (HEAD + "    board: [SK]\n    directions: [[0, 1]]", 5, "its own moves"),
        (HEAD + "    board: [SK]\n  - {board: [SK], piece: rook}", 5, "piece differs"),
        (HEAD + "    generate: {name: scatter, rows: 2001, cols: 9}", 4, "2000x2000"),
        (HEAD + "    generate: {name: scater}", 4, "did you mean 'scatter'"),
        (HEAD + "    board: [S.K]\nbounds: {side: 2}", 3, "past this problem's bound"),
        (HEAD + "    board: [SK]\narguments: [board, directions]", 3, "has none"),
        ("cases:\n- board: [SK]\n  directions: [[0, 0]]", 3, "goes nowhere"),
        ("cases:\n- board: [SK]\n  directions: [0, 1]", 3, "each of directions must be a pair"),
        ("cases:\n- board: [SK]\n  directions: [[0, 1], [0, 1]]", 3, "twice"),
        ("cases:\n- board: [SK]", 2, "needs `directions`"),
        ("kind: path\ncases:\n- {rows: 2, cols: 2, source: [0, 0]}", 3, "'target' is missing"),
        ("kind: pawns\ncases:\n- {kx: 0, ky: 0, positions: []}", 3, "needs a pawn"),
        ("cases: []", 1, "at least one case"),
        ("", 1, "empty"),
        ("just words", 1, "keys with values"),
        pytest.param("cases: " + "[" * 200_000, 1, "nest", id="deep nesting"),
        ("cases: " + "[" * 20 + "]" * 20, 1, "nested past the limit of 12"),
        pytest.param(BOMB, 7, "aliases expanded", id="aliases"),
        (CLEAN.encode("utf-16"), 1, "UTF-8"),
        ("title: a\n\0", 2, "control character"),
    ],
)
def test_a_fault_gives_file_line_and_cause(here, text, line, cause):
    with pytest.raises(KataError, match=rf"^p\.yaml:{line}: .*{re.escape(cause)}"):
        grade(write("p.yaml", text.encode() if isinstance(text, str) else text), "mine.py")


def test_text_that_yaml_would_type_stays_text(here):
    (case,) = cases_of(CLEAN.replace("one leap", "2026-13-45").replace("Camel in the desert", "no"))
    assert (shown().splitlines()[0], case.name) == ("# no", "2026-13-45")


def test_aliases_and_defaults(here):
    cases = cases_of(
        "cases:\n- {board: [SK], directions: &d [[0, 1]]}\n- {board: [KS], directions: *d}"
    )
    assert [case.expected for case in cases] == [1, -1]
    assert "def min_moves(board: list[str]) -> int:" in shown()


def test_a_huge_file_is_refused(here):
    with pytest.raises(KataError, match="limit of 32 MB"):
        grade(write("p.yaml", b"#" * (33 << 20)), "mine.py")
