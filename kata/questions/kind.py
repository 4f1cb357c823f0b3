"""What a question asks, and what makes an answer right."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, fields
from traceback import walk_tb
from typing import Any, ClassVar, dataclass_transform

from kata.engine.moves import Piece, PieceFamily, with_directions
from kata.errors import InputError, KataError
from kata.questions.dice import Dice
from kata.questions.picture import Picture
from kata.questions.reductions import smaller
from kata.questions.search import Search

# New values for some of a question's keys.
Changes = dict[str, Any]


@dataclass_transform(frozen_default=True, kw_only_default=True)
@dataclass(frozen=True, kw_only=True)
class Kind(ABC):
    """A subclass is a kind of question, and an instance is one question.

    Its annotated fields are the keys of a case and the arguments of a solution. Every subclass
    is made a frozen dataclass.
    """

    # What a problem file says under `kind`.
    NAME: ClassVar[str]
    # Opens the statement of a problem that has none of its own. It may hold {piece}.
    TASK: ClassVar[str] = ""
    # The name of the piece that moves, unless the problem names one.
    PIECE: ClassVar[str | None] = None
    # What the function takes, unless the problem lists it. By default, the fields.
    ARGUMENTS: ClassVar[tuple[str, ...]] = ()
    # Each takes Dice and keyword parameters. A released generator's output never changes.
    GENERATORS: ClassVar[Mapping[str, Callable[..., Changes]]] = {}
    # Properties that a function may be given too, each with the fields that it stands for.
    DERIVED: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    # What messages call a field, if not by its name.
    NOUNS: ClassVar[Mapping[str, str]] = {}
    # Completes "A state is ...", on a page that plays the search of a piece that has one.
    STATE: ClassVar[str] = "what the piece carries from move to move, besides its square"
    # For each of the `facts`, what is wrong with a question of which it does not hold.
    RULES: ClassVar[Mapping[str, str]] = {}
    # The largest `size` of a small case, unless the problem says otherwise.
    SMALL_SIZE: ClassVar[int] = 2500

    piece: Piece | PieceFamily | None = None

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)

    def __post_init__(self) -> None:
        if self.piece:
            _ = self.mover
        self.validate()

    @abstractmethod
    def answer(self) -> Any:
        """The right answer, or None for "no way". Its annotation is the answer's type."""

    def validate(self) -> None:  # noqa: B027 (most kinds accept any values of the right types)
        """Raises KataError if this is no valid question. Start the message with the key."""

    def check(self, answer: Any) -> str | None:
        """Why this answer is wrong, or None. Override it if several answers are right."""
        raise NotImplementedError

    @property
    def mover(self) -> Piece:
        """The piece as it moves in this question."""
        return with_directions(self._given_piece(), None)

    def _given_piece(self) -> Piece | PieceFamily:
        if self.piece is None:
            raise InputError("this case needs a `piece`, here or for the whole file")
        return self.piece

    @property
    def size(self) -> int:
        """The size of the input, which orders the cases and chooses their time limit."""
        return sum(_count(getattr(self, field.name)) for field in fields(self))

    @property
    def scale(self) -> int:
        """The `scale` to give `random` for a question of a fair size that is like this one."""
        return min(self.size, 60)

    def measures(self) -> dict[str, int]:
        """What a problem's `bounds` may limit: by default each integer, and each list's length."""
        given = ((field.name, getattr(self, field.name)) for field in fields(self))
        return {
            name: len(value) if isinstance(value, tuple | str) else value
            for name, value in given
            if isinstance(value, int | tuple | str)
        }

    def facts(self) -> dict[str, bool]:
        """What a problem's `rules` may require, and whether each holds of this question."""
        return {}

    def random(self, dice: Dice, scale: int) -> Changes:
        """Changes that make a random question about `scale` across. By default there are none."""
        return {}

    def all_of_size(self, size: int) -> Iterator[Changes]:
        """Every question of this `size`, for the sweep. Invalid ones are passed over."""
        return iter(())

    def reductions(self) -> Iterator[Changes]:
        """Ways to make this question smaller, boldest first. Invalid ones are passed over."""
        for field in fields(self):
            yield from ({field.name: less} for less in smaller(getattr(self, field.name)))

    def search(self) -> Search | None:
        """The one search that answers this question, if any. Every search mistake then applies."""
        return None

    def picture(self) -> Picture | None:
        """The question with one best route, or None if it cannot be drawn."""
        return None


class KindFault(KataError):
    """A kind's own code failed, as opposed to refusing a question."""


@contextmanager
def running(kind: type[Kind]) -> Iterator[None]:
    """Runs a plugin's code, so that its fault is one line that names it."""
    try:
        yield
    except KataError:
        raise
    except (Exception, SystemExit) as error:
        raise KindFault(
            f"kind {kind.NAME!r} failed: {error!r}{_place(error, kind.__module__)}"
        ) from error


def _place(error: BaseException, module: str) -> str:
    calls = walk_tb(error.__traceback__)
    own = [(frame, line) for frame, line in calls if frame.f_globals.get("__name__") == module]
    return f" at {own[-1][0].f_code.co_filename}:{own[-1][1]}" if own else ""


def _count(value: object) -> int:
    if isinstance(value, tuple):
        return sum(map(_count, value))
    return len(value) if isinstance(value, str) else int(isinstance(value, int | float))
