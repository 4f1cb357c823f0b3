import os
import re
from functools import cache
from pathlib import Path

import pytest

from kata.catalog import loader
from kata.interview import drill, script
from kata.interview.script import Drill
from kata.practice import hints
from kata.practice.folder import Folder
from kata.practice.progress import Event
from kata.practice.settings import Settings
from kata.signatures.fit import respelled
from support import run

load = cache(loader.load)

DAY = 24 * 3600
DECK = [Drill("open", ("king", "rook")), Drill("walls")]


def attempt(label, day, variant=(), mistakes=None):
    verdict = "accepted" if mistakes is None else "wrong_answer"
    return Event(1, day * DAY, label, "attempt", verdict, tuple(mistakes or ()), variant)


def dealt(history, day):
    def possible(variant):
        return {"lands_on_blockers"} if variant.kata == "walls" else set()

    found = drill.weights(DECK, history, possible, day * DAY)
    return {deal.variant.piece or "walls": (weight, deal.reason) for deal, weight in found.items()}


def test_with_no_history_each_entry_is_as_likely():
    assert dealt([], 0) == {"king": (0.5, ""), "rook": (0.5, ""), "walls": (1, "")}


def test_a_mistake_from_any_kata_counts_until_a_clean_pass_had_room_for_it():
    history = [attempt("elsewhere", 0, mistakes=["lands_on_blockers"])]
    history.append(attempt("drill-1", 1, ("open", "king", "")))
    weight, reason = dealt(history, 1)["walls"]
    assert weight == 3 and "lands on blockers" in reason
    history.append(attempt("drill-2", 2, ("walls", "", "")))
    assert dealt(history, 2)["walls"] == (0.3, "")


def test_a_piece_that_went_wrong_comes_up_more_often():
    found = dealt([attempt("drill-1", 0, ("open", "rook", ""), mistakes=[])], 0)
    assert found["rook"][0] == 3 * found["king"][0]


def test_each_clean_pass_doubles_the_rest():
    history = [attempt(f"drill-{day}", day, ("walls", "", "")) for day in range(3)]
    assert dealt(history, 5.9)["walls"][0] < 1 < dealt(history, 6)["walls"][0]
    assert "due again" in dealt(history, 6)["walls"][1]


def test_every_signature_in_the_deck_can_be_written():
    for each in script.load(script.find(None), check=False).drills:
        problem = each.signatures and load(each.kata)
        for text in each.signatures:
            signature = respelled(problem, text).signature
            names = [name for name, _ in signature.arguments]
            assert names == re.findall(r"(\w+)[,)]", text)


def test_a_seed_deals_the_same_into_a_new_folder(here):
    assert [run("drill", "--seed", 3).exit_code for _ in range(2)] == [0, 0]
    assert Path("drill-1/statement.md").read_text() == Path("drill-2/statement.md").read_text()
    os.chdir("drill-2")
    assert "solution.py is empty. The task is in" in run("test").stdout
    assert "Hint 1 of" in run("hint").stdout
    assert Path("solution.py").read_text() == "" and "drill-3" in run("next").stdout
    assert Folder.at(here / "drill-3").settings.mode == "drill"


@pytest.mark.parametrize(
    ("kata", "piece", "said", "unsaid"),
    [
        ("knight-path", "rook", "A slide ends at the edge.", "wall"),
        ("knight-path", "king", "breadth first", "blocked"),
        ("knight-path", "ball-by-distance", "priority queue", "breadth first"),
        ("knight-blocked", "queen", "or before a wall", "priority"),
        ("knight-blocked", "breaker", "the piece's state", "slide"),
        ("knight-infinite", "camel", "There are no edges", "blocked"),
    ],
)
def test_another_piece_gets_the_hints_that_its_moves_call_for(kata, piece, said, unsaid):
    text = " ".join(hints.for_kata(load(kata), Settings(kata=kata, piece=piece)))
    assert said in text and unsaid not in text and "knight" not in text
