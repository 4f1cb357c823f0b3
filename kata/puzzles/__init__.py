"""The kinds of puzzle: for each, its arguments, rules, answer, generators and shrink steps."""

from kata.puzzles.capture import Capture
from kata.puzzles.infinite import Infinite
from kata.puzzles.path import Path
from kata.puzzles.pawns import Pawns
from kata.puzzles.puzzle import Puzzle

KINDS: dict[str, type[Puzzle]] = {
    "capture": Capture,
    "path": Path,
    "infinite": Infinite,
    "pawns": Pawns,
}

__all__ = ["KINDS", "Puzzle"]
