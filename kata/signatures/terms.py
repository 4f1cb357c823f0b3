"""A candidate's own way of writing a question, which is one more spelling."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from kata import values
from kata.board import Square
from kata.errors import KataError
from kata.moves import rays_of
from kata.questions.boards import OPEN, WALL
from kata.questions.kind import Kind
from kata.questions.spelling import Spelling
from kata.values import Signature, Value

# What a parameter may be given besides a kind's keys. SHAPE is the rows and columns as one pair.
PIECE_NAME, OFFSETS, SHAPE, LITERAL = "piece", "offsets", "shape", ""


class Slot(NamedTuple):
    """One parameter, and what it is given."""

    name: str
    key: str
    # 0 or 1, for one of a square's two integers.
    part: int | None = None
    literal: Value = None


def keys_of(slots: Iterable[Slot]) -> tuple[str, ...]:
    """The kind's keys that they are given, each once."""
    keys: list[str] = []
    for slot in slots:
        if slot.key not in (PIECE_NAME, OFFSETS, LITERAL):
            keys += ["rows", "cols"] if slot.key == SHAPE else [slot.key]
    return tuple(dict.fromkeys(keys))


@dataclass(frozen=True)
class Terms:
    # Empty for a whole program.
    function: str
    slots: tuple[Slot, ...]
    # The class whose constructor takes the first few slots.
    owner: str = ""
    to_constructor: int = 0
    # For a program, how many slots are on each line of its input.
    lines: tuple[int, ...] = ()
    square: str = "pair"
    # Of a square, and of the board's shape. See values.Pair.
    record: str = ""
    shape_record: str = ""
    # Whether a square's name is "E4".
    capitals: bool = False
    # Whether the blockers come as a set.
    as_set: bool = False
    first: int = 0
    col_first: bool = False
    # With `wall`, the symbol for one. Empty for the problem's own board.
    board: str = ""
    wall: Value = None
    # The size of the board, if no parameter tells it.
    sides: Square | None = None
    answer: str = "moves"
    # It may be a list, which has no hash.
    no_way: Value = field(default=-1, hash=False)
    # See values.Signature.
    among_words: str = ""
    # The names in the function's body.
    calls: frozenset[str] = field(default=frozenset(), compare=False)

    @property
    def keys(self) -> tuple[str, ...]:
        return keys_of(self.slots)

    @property
    def places(self) -> list[Slot]:
        """The slots, without their names."""
        return [slot._replace(name="") for slot in self.slots]

    @property
    def shape_order(self) -> tuple[str, str]:
        return ("cols", "rows") if self.col_first else ("rows", "cols")

    def spelling(self, usual: Spelling) -> "OwnSpelling":
        style = replace(
            usual.style,
            square=self.square,
            first=self.first,
            record=self.record,
            capitals=self.capitals,
            col_first=self.col_first,
        )
        if self.board:
            empty = OPEN if isinstance(self.wall, str) else type(self.wall)(not self.wall)
            style = replace(style, board=self.board, symbols={OPEN: empty, WALL: self.wall})
        is_shown = "board" in self.keys and not self.board
        return OwnSpelling(
            usual.kind,
            self.function or usual.function,
            self.keys,
            style,
            {key: self._names_of(key) for key in self.keys},
            drawn=tuple(key for key in usual.drawn if is_shown and key not in self.keys),
            answer=self.answer,
            no_way=self.no_way,
            terms=self,
        )

    def _names_of(self, key: str) -> tuple[str, ...]:
        for slot in self.slots:
            if slot.key == SHAPE and key in self.shape_order:
                return (f"{slot.name}[{self.shape_order.index(key)}]",)
        return tuple(slot.name for slot in self.slots if slot.key == key)


@dataclass(frozen=True, eq=False, kw_only=True)
class OwnSpelling(Spelling):
    """It may scatter a square's integers, and take more than the question itself."""

    terms: Terms

    @cached_property
    def signature(self) -> Signature:
        terms = self.terms
        return Signature(
            self.function,
            tuple((slot.name, self._type(slot)) for slot in terms.slots),
            self.answering.type,
            json.dumps(self.no_way) if self.has_no_way else "",
            terms.to_constructor,
            terms.lines,
            terms.among_words,
        )

    def write(self, question: Kind) -> list[Value]:
        written = {key: self.written(question, key) for key in self.arguments}
        return [self._value(slot, question, written) for slot in self.terms.slots]

    def _type(self, slot: Slot) -> values.Type:
        plain_pair = "tuple" if self.style.record else ""
        if slot.key == OFFSETS:
            return values.List(values.Pair(record=plain_pair))
        if slot.key == SHAPE:
            return values.Pair(record=self.terms.shape_record or plain_pair)
        if slot.key in (PIECE_NAME, LITERAL):
            return values.TEXT if slot.key == PIECE_NAME else values.INT
        whole = self.forms[slot.key].type
        if isinstance(whole, values.Pair) and slot.part is not None:
            return whole.of
        if isinstance(whole, values.List) and slot.key == "blocked":
            return values.List(whole.of, self.terms.as_set)
        return whole

    def _value(self, slot: Slot, question: Kind, written: dict[str, Value]) -> Value:
        if slot.key == LITERAL:
            return slot.literal
        if slot.key == PIECE_NAME:
            return question.mover.name
        if slot.key == SHAPE:
            return [written[key] for key in self.terms.shape_order]
        if slot.key == OFFSETS:
            rays = rays_of(question.mover)
            if not rays or any(ray.limit != 1 for ray in rays):
                raise KataError(f"the {question.mover.name}'s moves are no list of offsets")
            return [[ray.dc, ray.dr] if self.style.col_first else [ray.dr, ray.dc] for ray in rays]
        return written[slot.key] if slot.part is None else written[slot.key][slot.part]
