"""The page of a failure, in Chromium, against what the submission itself says that it did."""

import json

import pytest
import yaml

import kata
from support import PROBLEMS, run, write

pytestmark = pytest.mark.slow

# It gives up early, and prints each square that it takes with those that still wait.
GIVES_UP = """\
import json
def knight_path(rows, cols, source, target):
    todo, seen = [(*source, 0)], {tuple(source)}  # </script><b>
    while todo and len(seen) < 10:
        row, col, moves = todo.pop(0)
        print(json.dumps([[row, col, moves], todo], separators=",:"))
        if [row, col] == target:
            return moves
        for dr, dc in (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1):
            r, c = row + dr, col + dc
            if 0 <= r < rows and 0 <= c < cols and (r, c) not in seen:
                seen.add((r, c))
                todo.append((r, c, moves + 1))
    return -1
"""
ONE_QUADRANT = """\
from collections import deque
def min_knight_moves(x, y):
    x, y = abs(x), abs(y)
    queue, seen = deque([(0, 0, 0)]), {(0, 0)}
    while queue:
        a, b, moves = queue.popleft()
        if (a, b) == (x, y):
            return moves
        for da, db in (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1):
            to = a + da, b + db
            if to not in seen and 0 <= to[0] <= x + 2 and 0 <= to[1] <= y + 2:
                seen.add(to)
                queue.append((*to, moves + 1))
"""

# For each square, the name of the page's colour that fills it, or "reached" for a shade of blue.
FILLS = """([id, rows, cols]) => {
    const canvas = document.getElementById(id), style = getComputedStyle(canvas);
    const { left, top, side } = canvas.dataset, pen = canvas.getContext("2d");
    const fill = (row, col) => {
        const x = +left + (col + 0.12) * side, y = +top + (row + 0.88) * side;
        const parts = [...pen.getImageData(x, y, 1, 1).data.slice(0, 3)];
        const hex = "#" + parts.map((part) => part.toString(16).padStart(2, "0")).join("");
        const is = (name) => style.getPropertyValue(`--${name}`).trim() === hex;
        return ["open", "wall", "frontier", "later"].find(is) ?? "reached";
    };
    const all = (count) => [...Array(count).keys()];
    return all(rows).flatMap((row) => all(cols).map((col) => [row, col, fill(row, col)]));
}"""


def page_of(problem, mine):
    return run("grade", problem, mine, "--format", "html", "--sandbox", "off").stdout


def graded(problem, code):
    mine = write(problem.with_name("mine.py"), code)
    return page_of(problem, mine), kata.grade(problem, mine, sandbox="off").diagnosis


@pytest.fixture(scope="module")
def gives_up(without_large_cases):
    return graded(without_large_cases("knight-path"), GIVES_UP)


@pytest.fixture(scope="module")
def one_quadrant(without_large_cases):
    return graded(without_large_cases("knight-infinite"), ONE_QUADRANT)


def lit_line(page):
    return page.locator("#source [aria-current] code").inner_text().strip()


def tap(page, board, row, col):
    at = page.locator(board).evaluate("canvas => ({...canvas.dataset})")
    left, top, side = (float(at[key]) for key in ("left", "top", "side"))
    page.tap(board, position={"x": left + (col + 0.5) * side, "y": top + (row + 0.5) * side})


def test_what_is_drawn_is_what_happened(show, gives_up):
    page, example = show(gives_up[0]), gives_up[1].counterexample
    rows, cols, *_ = example.arguments
    happened = [json.loads(line) for line in example.output.splitlines()]
    assert max(len(waiting) for _, waiting in happened) > 1
    done = set()
    for step in range(int(page.get_attribute("#moment", "max")) + 1):
        page.locator("#moment").fill(str(step))
        if "took" not in (status := page.inner_text("#status")):
            assert lit_line(page).startswith(("todo", "if 0 <="))
            continue
        (row, col, _), entries = happened.pop(0)
        waiting = [(r, c) for r, c, _ in entries]
        assert f"line 5 took {(row, col)}" in status and lit_line(page).endswith("todo.pop(0)")
        listed = page.locator("#their-queue li").all_inner_texts()
        assert listed == ([*map(str, waiting)] or ["empty"])
        fills = {(r, c): fill for r, c, fill in page.evaluate(FILLS, ["theirs", rows, cols])}
        assert fills == dict.fromkeys(fills, "open") | dict.fromkeys(done, "reached") | (
            dict.fromkeys(waiting, "later") | {(row, col): "frontier"}
        )
        done.add((row, col))
    assert not happened and not page.locator("b").count()


def test_it_opens_at_the_first_wrong_step_in_the_problems_own_coordinates(show, one_quadrant):
    page, step = show(one_quadrant[0]), one_quadrant[1].step
    assert min(step.square) < 0 and step.sentence in page.inner_text("body")
    opened = page.inner_text("#status")
    assert f"line 11 tested {step.square}" in opened and "first wrong step" in opened
    assert lit_line(page) == step.source[0]
    assert str(step.square) in page.locator("#queue li").all_inner_texts()
    page.click("#first")
    assert lit_line(page).endswith("queue.popleft()")
    page.click("#fault")
    assert page.inner_text("#status") == opened


def test_a_phone_has_the_controls_the_board_and_what_a_tap_reveals_in_view(show, one_quadrant):
    page, found = show(one_quadrant[0]), one_quadrant[1]
    page.set_viewport_size({"width": 360, "height": 640})
    page.wait_for_selector("#boards.in-turn")
    rows, cols = found.counterexample.question.search().extent
    x, y = found.step.square
    for board in "#theirs", "#truth":
        tap(page, board, rows.index(x), cols.index(y))
        said = f"{(x, y)} is 1 move away. So far, line 11 tested it, and it was not added."
        assert page.inner_text("#square") == said
        for box in (page.locator(part).bounding_box() for part in (".controls", board, "#square")):
            assert 0 <= box["y"] <= 640 - box["height"] and box["x"] + box["width"] <= 360
        assert page.evaluate("scrollY") == 0
        page.locator(".swap:visible").click()


@pytest.mark.parametrize(
    ("name", "first_in_queue", "note"),
    [
        ("snakes-and-ladders", "square 1", "Each square has its number"),
        ("keys-and-doors", "state {}", "A state is the set of keys held."),
        ("knight-steps", "(", "Squares are (row, column), from 1."),
    ],
)
def test_squares_and_states_are_in_the_problems_words(show, name, first_in_queue, note):
    page = show(page_of(name, write("mine.py", "(")))
    page.click("#first")
    (first,) = page.locator("#queue li").all_inner_texts()
    assert first_in_queue in first and note in page.inner_text("#notes")
    if name == "knight-steps":
        cases = yaml.safe_load((PROBLEMS / name / "problem.yaml").read_text())["cases"]
        example = next(case for case in cases if case.get("example"))
        assert first == str(tuple(example["knight_pos"]))
