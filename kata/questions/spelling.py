"""How a problem writes its questions and answers in a function's signature."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from msgspec import structs

from kata import values
from kata.engine.board import Square
from kata.engine.moves import rays_of
from kata.errors import KataError
from kata.questions import forms
from kata.questions.answers import ANSWERS, AnswerForm, RouteInLetters, RouteWithoutStart
from kata.questions.boards import OPEN, painted
from kata.questions.forms import Form, Sides, Style
from kata.questions.grid import SQUARE_HINTS
from kata.questions.kind import Kind, running
from kata.questions.schema import Schema, schema_of
from kata.values import Layout, Signature, Value

# What a parameter may be given besides a kind's keys. SHAPE is the rows and columns as one pair.
PIECE, OFFSETS, SHAPE, LITERAL = "<piece>", "<offsets>", "<shape>", "<literal>"

# The parts of a list that a program may be told beforehand.
LENGTH, WIDTH = -1, -2


class Slot(NamedTuple):
    """One parameter, and what it is given."""

    name: str
    key: str
    # 0 or 1, for one of a square's two integers. Or LENGTH or WIDTH.
    part: int | None = None
    literal: Value = None


@dataclass(frozen=True, repr=False)
class Spelling:
    """How a kind's questions and answers are written in one signature: a kata's, or a file's."""

    kind: type[Kind]
    function: str
    slots: tuple[Slot, ...]
    style: Style = field(hash=False)
    # The keys whose squares are marked on the board.
    drawn: tuple[str, ...] = ()
    answer: str = "moves"
    # Whether a route leaves out its start.
    omits_start: bool = False
    no_way: Value = field(default=-1, hash=False)
    # Whether the file gives `no_way`, which allows it even if the kind's annotation does not.
    states_no_way: bool = False
    # The size of the board, if no parameter tells it and the problem does not fix it.
    assumed_sides: Sides = None
    # The function's class, if its constructor takes the first few slots.
    owner: str = ""
    # See values.Signature for the rest.
    to_constructor: int = 0
    layout: Layout | None = None
    answer_position: str = ""
    is_printed: bool = False
    # The key of the argument in which the function leaves its answer, if any.
    in_place: str = ""

    def changed(self, **changes: Any) -> "Spelling":
        """A copy with new values for its own fields, or for those of its style."""
        styled = {name: changes.pop(name) for name in Style.__struct_fields__ if name in changes}
        return replace(self, style=structs.replace(self.style, **styled), **changes)

    def taking(self, keys: Iterable[str], names: Mapping[str, Sequence[str]] = {}) -> "Spelling":
        """A copy whose function takes these keys in order, under `names` or their usual names."""
        slots = (
            Slot(name, key, part if self.is_split(key) else None)
            for key in keys
            for part, name in enumerate(names.get(key) or self._usual_names(key))
        )
        return replace(self, slots=tuple(slots))

    @cached_property
    def arguments(self) -> tuple[str, ...]:
        """The kind's keys that the function is given, in order."""
        keys: list[str] = []
        for slot in self.slots:
            if slot.key not in (PIECE, OFFSETS, LITERAL):
                keys += ["rows", "cols"] if slot.key == SHAPE else [slot.key]
        return tuple(dict.fromkeys(keys))

    @cached_property
    def names(self) -> dict[str, tuple[str, ...]]:
        """What the function calls each key that does not go by its usual name."""
        named = {key: self.names_of(key) for key in self.arguments}
        return {key: names for key, names in named.items() if names != self._usual_names(key)}

    @property
    def has_edges(self) -> bool:
        return bool(self.schema.marks)

    @property
    def shape_order(self) -> tuple[str, str]:
        return ("cols", "rows") if self.style.col_first else ("rows", "cols")

    @property
    def schema(self) -> Schema:
        return schema_of(self.kind)

    @cached_property
    def forms(self) -> dict[str, Form]:
        hints = self.schema.keys | self.schema.derived
        return {key: forms.form_of(hint, self.style) for key, hint in hints.items()}

    @cached_property
    def answering(self) -> AnswerForm:
        answer = RouteWithoutStart if self.omits_start else ANSWERS[self.answer]
        if self.answer == "route" and self.style.letters:
            answer = RouteInLetters
        return answer(self.schema.answer, self.style, self.no_way, self.has_no_way)

    @property
    def ignored(self) -> tuple[str, ...]:
        """The keys that mean nothing for this way of answering."""
        return self.schema.table_ignores if self.answer == "table" else ()

    @property
    def has_no_way(self) -> bool:
        """Whether a whole answer can say that there is no way."""
        may_be_none = type(None) in getattr(self.schema.answer, "__args__", ())
        return (may_be_none or self.states_no_way) and self.answer != "table"

    @cached_property
    def signature(self) -> Signature:
        pieces = tuple(slot.name for slot in self.slots if slot.key == PIECE)
        return Signature(
            self.function,
            tuple((slot.name, self._type(slot)) for slot in self.slots),
            self.answering.type,
            json.dumps(self.no_way) if self.has_no_way else "",
            self.to_constructor,
            self.layout,
            self.answer_position,
            self.is_printed,
            pieces if self.style.piece_as_constant else (),
            in_place=self.names_of(self.in_place)[0] if self.in_place in self.arguments else "",
        )

    def is_split(self, key: str) -> bool:
        """Whether this key is a square that is given as two integers."""
        if self.style.square != "integers":
            return False
        return (self.schema.keys | self.schema.derived).get(key) in SQUARE_HINTS

    def names_of(self, key: str) -> tuple[str, ...]:
        if key in self.shape_order and (shapes := [s for s in self.slots if s.key == SHAPE]):
            return (f"{shapes[0].name}[{self.shape_order.index(key)}]",)
        own = (slot for slot in self.slots if slot.key == key and slot.part not in (LENGTH, WIDTH))
        return tuple(slot.name for slot in own) or self._usual_names(key)

    def sides(self, question: Kind) -> Sides:
        return self.schema.sides_of(question)

    def written(self, question: Kind, key: str) -> Value:
        value = self.schema.value(question, key)
        if value is None:
            raise KataError(f"the function takes {key}, but this case has none")
        if isinstance(self.forms[key], forms.BoardForm):
            value = painted(value, self._drawn_marks(question, value))
        return self.forms[key].write(value, self.sides(question))

    def write(self, question: Kind) -> list[Value]:
        """The question as the function's arguments."""
        with running(self.kind):
            written = {key: self.written(question, key) for key in self.arguments}
            return [self._value(slot, question, written) for slot in self.slots]

    def check_writable(self, question: Kind) -> None:
        """Raises KataError if the question cannot be written in this spelling."""
        with running(self.kind):
            for key in self.arguments:
                if isinstance(self.forms[key], forms.BoardForm):
                    self._drawn_marks(question, self.schema.value(question, key))
                elif key in self.kind.__dataclass_fields__:
                    self.written(question, key)
        if self.layout and self.layout.ending:
            first_line = self.write(question)[: self.layout.lines[0]]
            if re.findall(r"[\w.-]+", str(first_line)) == self.layout.ending.split():
                raise KataError(f"its first line is `{self.layout.ending}`, which ends the input")

    def expected(self, question: Kind) -> Value:
        with running(self.kind):
            return self.answering.of(question, self.sides(question))

    def fault(self, question: Kind, expected: Value, actual: Value) -> str | None:
        """Why the actual answer is wrong, or None if it is right. Empty if it simply differs."""
        if actual == expected:
            return None
        with running(self.kind):
            return self.answering.fault(question, self.sides(question), expected, actual)

    def legend(self) -> dict[str, str | int]:
        """The symbol of each mark that the function's board may hold, by the mark's name."""
        hidden = set(self.schema.drawable) - set(self.drawn)
        marks = self.schema.marks.items()
        return {name: self.style.symbols[mark] for name, mark in marks if name not in hidden}

    def _usual_names(self, key: str) -> tuple[str, ...]:
        return (f"{key}_row", f"{key}_col") if self.is_split(key) else (key,)

    def _type(self, slot: Slot) -> values.Type:
        plain_pair = "tuple" if self.style.record else ""
        if slot.key == OFFSETS:
            return values.List(values.Pair(record=plain_pair))
        if slot.key == SHAPE:
            return values.Pair(record=self.style.shape_record or plain_pair)
        if slot.key in (PIECE, LITERAL):
            return values.TEXT if slot.key == PIECE else values.INT
        if slot.part in (LENGTH, WIDTH):
            return values.INT
        whole = self.forms[slot.key].type
        if isinstance(whole, values.Pair) and slot.part is not None:
            return whole.of
        if isinstance(whole, values.List) and slot.key == "blocked":
            return values.List(whole.of, self.style.as_set)
        return whole

    def _value(self, slot: Slot, question: Kind, written: dict[str, Value]) -> Value:
        if slot.key == LITERAL:
            return slot.literal
        if slot.key == PIECE:
            return question.mover.name
        if slot.key == SHAPE:
            return [written[key] for key in self.shape_order]
        if slot.key == OFFSETS:
            rays = rays_of(question.mover)
            if not rays or any(ray.limit != 1 for ray in rays):
                raise KataError(f"the {question.mover.name}'s moves are no list of offsets")
            return [[ray.dc, ray.dr] if self.style.col_first else [ray.dr, ray.dc] for ray in rays]
        if slot.part in (LENGTH, WIDTH):
            items = written[slot.key]
            return len(items[0] if items and slot.part == WIDTH else items)
        return written[slot.key] if slot.part is None else written[slot.key][slot.part]

    def _drawn_marks(self, question: Kind, board: tuple[str, ...]) -> dict[Square, str]:
        marks = {self.schema.value(question, key): self.schema.marks[key] for key in self.drawn}
        if len(marks) < len(self.drawn) or any(board[row][col] != OPEN for row, col in marks):
            drawn = " and ".join(self.drawn)
            raise KataError(f"the board shows {drawn}, so each needs an open square of its own")
        return marks
