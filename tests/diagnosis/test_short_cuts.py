"""On break-walls, a right short cut changes which cases a slip fails, but not the line blamed."""

import pytest

import kata
from support import write

pytestmark = pytest.mark.slow

RIGHT = """
def shortest_path(grid, k):
    rows, cols = len(grid), len(grid[0])
    if SHORT_CUT:
        return rows + cols - 2
    most = [[-1] * cols for _ in range(rows)]
    most[0][0], todo = k, [(0, 0, k, 0)]
    for r, c, had, steps in todo:
        if (r, c) == (rows - 1, cols - 1):
            return steps
        for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= a < rows and 0 <= b < cols and (left := had - grid[a][b]) > most[a][b]:
                most[a][b] = left
                todo.append((a, b, left, steps + 1))
    return -1
"""
SHORT_CUTS = "", "k >= rows + cols - 2", "rows + cols - 3 <= k"
COUNTS_FROM_ONE = "k, 0)]", "k, 1)]"
SLIPS = {
    "counts_one_move_too_many": COUNTS_FROM_ONE,
    "never_notices_the_goal": ("(rows - 1, cols - 1)", "(rows, cols)"),
}


@pytest.fixture
def diagnosed(here, without_large_cases):
    problem = without_large_cases("break-walls")

    def diagnosis(short_cut, slip):
        source = RIGHT.replace(*slip).replace("SHORT_CUT", short_cut)
        source = source.replace("    if :\n        return rows + cols - 2\n", "")
        return kata.grade(problem, write("mine.py", source), sandbox="off").diagnosis

    return diagnosis


@pytest.mark.parametrize("short_cut", SHORT_CUTS)
@pytest.mark.parametrize("name", SLIPS)
def test_a_right_short_cut_is_not_blamed(diagnosed, name, short_cut):
    found = diagnosed(short_cut, SLIPS[name])
    assert any(SLIPS[name][1] in line for line in found.step.source)
    assert not any("rows + cols" in line for line in found.step.source)
    # No model has the short cut, so with one the answers may match none.
    assert found.mistakes == [name] or (short_cut and not found.mistakes)


@pytest.mark.parametrize("short_cut", SHORT_CUTS)
@pytest.mark.parametrize("lost", ["(r + 1, c), ", "(r, c + 1), "])
def test_a_missing_direction_is_not_taken_for_a_limit(diagnosed, lost, short_cut):
    assert set(diagnosed(short_cut, (lost, "")).mistakes) <= {"leaves_out_a_direction"}


@pytest.mark.parametrize("spare", [-1, 0, 1])
def test_a_short_cut_inside_the_search_fails(diagnosed, spare):
    goal = "if (r, c) == (rows - 1, cols - 1):\n            return steps"
    early = f"if (far := rows + cols - 2 - r - c) == 0 or had >= far + {spare}: return steps + far"
    example = diagnosed("", (goal, early)).counterexample
    assert example.actual > example.expected
