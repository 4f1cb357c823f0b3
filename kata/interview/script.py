"""An interview's script: what the interviewer asks, and what they say when asked."""

import os
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import force_setattr, replace

from kata.catalog import documents, loader
from kata.catalog.nodes import Node
from kata.errors import KataError, brief, unknown
from kata.interview import complexity
from kata.plugins import registry
from kata.signatures.fit import respelled
from kata.signatures.variants import with_piece

FORMAT = 1
MOST_MINUTES = 600
# In place of a piece's name: the candidate's own choice, and the piece of the stage before.
ANY, SAME = "any", "same"


class Clarification(Struct, frozen=True):
    topic: str
    answer: str
    # Ways to ask about it, beside those that the kit has for a topic of this name.
    examples: tuple[str, ...] = ()
    # A question is on this topic if it has all the words of any one of these phrases.
    words: tuple[str, ...] = ()
    # Whether the candidate may leave it unasked, without the debrief saying so.
    optional: bool = False

    @property
    def heading(self) -> str:
        return self.topic[:1].upper() + self.topic[1:]


class Point(Struct, frozen=True):
    """An item of a checklist, and the phrases by which it is noticed in an answer."""

    text: str
    words: tuple[str, ...] = ()


class SpokenQuestion(Struct, frozen=True):
    ask: str
    model_answer: str
    # What a good answer says, and the usual wrong claims.
    points: tuple[Point, ...] = ()
    slips: tuple[Point, ...] = ()
    # Whether the answer states a complexity, to be compared with the measured growth.
    complexity: bool = False
    # What a plain search costs, such as O(n^2), unless its piece was chosen to be one that slides.
    worst_case: str = ""

    def __post_init__(self) -> None:
        if self.worst_case and not complexity.degrees(self.worst_case):
            raise KataError(f"worst_case must be such as O(n^2), not {brief(self.worst_case)}")


class Stage(Struct, frozen=True):
    # An installed kata's name, or a problem file's path.
    kata: str
    say: str
    name: str = ""
    # The pieces, of which one is picked. Empty for the kata's own.
    pieces: tuple[str, ...] = field(default=(), name="piece")
    # Whether the candidate chooses the function's signature, or is given the kata's.
    signature: Literal["own", "given"] = "own"
    clarifications: tuple[Clarification, ...] = ()
    # Asked before the code is written.
    approach: SpokenQuestion | None = None
    # Asked once it has passed.
    questions: tuple[SpokenQuestion, ...] = ()
    # Empty for the kata's own.
    hints: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        # Not every piece is put in lower case, since case matters in Betza notation.
        words = (each.lower() if each.lower() in (ANY, SAME) else each for each in self.pieces)
        force_setattr(self, "pieces", tuple(words))


class Drill(Struct, frozen=True):
    kata: str
    pieces: tuple[str, ...] = field(default=(), name="piece")
    signatures: tuple[str, ...] = field(default=(), name="signature")


class Script(Struct, frozen=True):
    stages: Annotated[tuple[Stage, ...], Meta(min_length=1)]
    format: int = FORMAT
    title: str = ""
    minutes: Annotated[int, Meta(ge=1, le=MOST_MINUTES)] = 45
    drills: tuple[Drill, ...] = ()


def installed() -> dict[str, Path]:
    return registry().collect("interview", _named_scripts)


def dealt(seed: int) -> Path:
    """The installed script that this seed deals. Seed 1 deals the first."""
    scripts = list(installed().values())
    return scripts[(seed - 1) % len(scripts)]


def find(name: str) -> Path:
    """The file of the installed script of this name, or else the file at this path."""
    scripts = installed()
    if name.casefold() in scripts:
        return scripts[name.casefold()]
    for file in name, f"{name}.yaml":
        if os.path.isfile(file):
            return Path(file)
    raise KataError(f"{unknown('interview', name, scripts)}, or give a script's path")


def load(file: Path, check: bool = True) -> Script:
    """Reads a script. `check` also loads each kata, with each of its pieces and signatures."""
    root = documents.read_yaml(file, FORMAT)
    written: Script = documents.convert(root, Script)
    stages, drills = [], []
    for at, stage in enumerate(written.stages):
        node = root.at("stages", at)
        _check_piece_words(stage, node, is_first=not at)
        name = " ".join(stage.name.split()) or Path(stage.kata).stem
        stages.append(replace(stage, name=name, kata=_kata(stage.kata, node, file)))
        if check:
            _check_variants(Drill(stages[-1].kata, stage.pieces), node)
    for at, drill in enumerate(written.drills):
        node = root.at("drills", at)
        drills.append(replace(drill, kata=_kata(drill.kata, node, file)))
        if check:
            _check_variants(drills[-1], node)
    title = " ".join(written.title.split()) or file.stem
    return replace(written, title=title, stages=tuple(stages), drills=tuple(drills))


def _check_piece_words(stage: Stage, node: Node, is_first: bool) -> None:
    for word in ANY, SAME:
        if word in stage.pieces and len(stage.pieces) > 1:
            raise node.at("piece").error(f"`{word}` cannot be one of a list of pieces")
    if is_first and SAME in stage.pieces:
        raise node.at("piece").error(f"the first stage has no piece to keep; try `{ANY}`")


def _kata(name: str, node: Node, file: Path) -> str:
    """Resolves a script's `kata`: an installed name, or a path from the script's folder."""
    if registry().problem(name):
        return name.casefold()
    if not os.path.exists(file.parent / name):
        raise node.at("kata").error(unknown("kata", name, registry().problems))
    return (file.parent / name).absolute().as_posix()


def _check_variants(drill: Drill, node: Node) -> None:
    with node.at("kata").blamed():
        problem = loader.load(drill.kata)
    for at, piece in enumerate(drill.pieces):
        if piece not in (ANY, SAME):
            with node.at("piece", at).blamed():
                with_piece(problem, piece)
    for at, signature in enumerate(drill.signatures):
        with node.at("signature", at).blamed():
            respelled(problem, signature)


def _named_scripts(given: object) -> dict[str, Path]:
    if not isinstance(given, str | Path) or not (path := Path(given)).exists():
        raise KataError(f"kata_interviews gave {brief(given)}, which is no file or folder")
    return {file.stem: file for file in (sorted(path.glob("*.yaml")) if path.is_dir() else [path])}
