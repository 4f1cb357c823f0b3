"""The inputs that a sweep is made of."""

from collections import Counter
from functools import cache

import pytest

from kata.catalog import ladder, loader
from kata.catalog.sweep import sweep_cases
from support import LINE, plugged_in, run, write

load = cache(loader.load)


@cache
def inputs(name):
    return [load(name).arguments(case.question) for case in sweep_cases(load(name))]


@pytest.mark.slow
@pytest.mark.parametrize("name", [each.name for each in ladder.summaries()])
def test_every_kata_has_a_legal_sweep_with_the_smallest_first(name):
    problem = load(name)
    cases = sweep_cases(problem)
    assert len(cases) >= 200
    assert not any(problem.breach(case) or not problem.is_small(case.question) for case in cases)
    sizes = [case.question.size for case in cases]
    assert sizes == sorted(sizes) and len({case.question for case in cases}) == len(cases)


def test_it_has_every_tiny_board():
    stored = [load("clear-path").arguments(case.question) for case in load("clear-path").cases]
    boards = {str(board): len(board) for [board] in inputs("clear-path") + stored}
    sides = Counter(boards.values())
    assert [sides[1], sides[2], sides[3]] == [2, 2**4, 2**9]
    assert min(sides[side] for side in range(4, 9)) > 20


def test_it_has_every_game_of_one_or_two_pawns_in_the_corner():
    def in_corner(kx, ky, positions):
        return max(kx, ky, *map(max, positions)) < 3

    stored = [load("kill-all-pawns").arguments(c.question) for c in load("kill-all-pawns").cases]
    games = [each for each in inputs("kill-all-pawns") + stored if in_corner(*each)]
    distinct = {(kx, ky, frozenset(map(tuple, pawns))) for kx, ky, pawns in games}
    counts = Counter(len(pawns) for _, _, pawns in distinct)
    assert [counts[1], counts[2]] == [9 * 8, 9 * 28]
    assert sum(not in_corner(*each) for each in inputs("kill-all-pawns")) > 200


def test_it_starts_and_ends_on_every_square_of_a_board_that_has_one_size():
    sources, targets = zip(*inputs("knight-route"), strict=True)
    assert len({*sources}) == len({*targets}) == 64


def test_it_has_the_mirror_images_of_a_stored_board(here):
    text = "piece: wazir\nsweep: true\ncases: [{board: ['S#...#.', '...#..K']}]"
    problem = loader.load(write("p.yaml", text))
    boards = [problem.arguments(case.question)[0] for case in sweep_cases(problem)]
    assert ["K..#...", ".#...#S"] in boards and ["K#...#.", "...#..S"] in boards
    assert ["S.", "#.", "..", ".#", "..", "#.", ".K"] in boards


def test_it_is_the_same_on_every_run():
    again = loader.load("spreading-rot")
    assert inputs("spreading-rot") == [again.arguments(c.question) for c in sweep_cases(again)]


def test_a_problem_has_none_unless_it_asks_or_is_scaffolded(here):
    assert sweep_cases(loader.load(write("line.yaml", LINE))) == []
    run("new", "problem", "maze")
    assert len(sweep_cases(loader.load("maze"))) > 300


HALVING = """
import kata

class Halving(kata.Kind):
    NAME = "halving"
    goal: int

    @property
    def size(self):
        return self.goal

    def answer(self):
        return self.goal.bit_length()

    def all_of_size(self, size):
        return [{"goal": size}]

    def random(self, dice, scale):
        return {"goal": dice.between(100, 999)}

@kata.hookimpl
def kata_kinds():
    return [Halving]
"""


def test_an_authors_kind_gives_its_own_inputs_within_the_bounds(here):
    text = "kind: halving\nsweep: true\nbounds: {goal: [2, 999]}\nlimits: {sweep_cases: 10}\n"
    with plugged_in(HALVING):
        problem = loader.load(write("h.yaml", text + "cases: [{goal: 50}]"))
        goals = [case.question.goal for case in sweep_cases(problem)]
    assert goals[:4] == [2, 3, 4, 5] and len(goals) == 8 and min(goals[4:]) >= 100
