"""An interview's script: what the interviewer asks, and what they say when asked."""

import os
from pathlib import Path

from msgspec import Struct

from kata import files
from kata.catalog import loader, nodes
from kata.catalog.nodes import Node
from kata.errors import KataError, brief, unknown
from kata.plugins import registry
from kata.signatures.fit import respelled
from kata.signatures.variants import with_piece

FORMAT = 1
MOST_MINUTES = 600
# In place of a piece's name: the candidate's own choice, and the piece of the stage before.
ANY, SAME = "any", "same"

_USUAL_MINUTES = 45
_LIMIT_MB = 1


class Clarification(Struct, frozen=True):
    topic: str
    # A question is on this topic if it has all the words of any one of these phrases.
    words: tuple[str, ...]
    answer: str
    # Whether the debrief passes over it, if it was never asked.
    optional: bool = False

    @property
    def heading(self) -> str:
        return self.topic[:1].upper() + self.topic[1:]


class Spoken(Struct, frozen=True):
    ask: str
    model_answer: str
    # Whether the answer states a complexity, to be compared with the measured growth.
    complexity: bool = False


class Stage(Struct, frozen=True):
    name: str
    # An installed kata's name, or a problem file's path.
    kata: str
    say: str
    # Those to choose one from. Empty for the kata's own.
    pieces: tuple[str, ...] = ()
    clarifications: tuple[Clarification, ...] = ()
    questions: tuple[Spoken, ...] = ()
    # Empty for the kata's own.
    hints: tuple[str, ...] = ()


class Drill(Struct, frozen=True):
    kata: str
    pieces: tuple[str, ...] = ()
    signatures: tuple[str, ...] = ()


class Script(Struct, frozen=True):
    title: str
    minutes: int
    stages: tuple[Stage, ...]
    drills: tuple[Drill, ...] = ()


def installed() -> dict[str, Path]:
    return registry().collect("interview", _named_scripts)


def find(given: str | None) -> Path:
    """The script of this name or path, or else the first that is installed."""
    scripts = installed()
    name = given or next(iter(scripts), "")
    if name.casefold() in scripts:
        return scripts[name.casefold()]
    for file in name, f"{name}.yaml":
        if os.path.isfile(file):
            return Path(file)
    raise KataError(f"{unknown('interview', name, scripts)}, or give a script's path")


def load(file: Path, check: bool = True) -> Script:
    """`check` also loads every kata, and tries it with each of its pieces and signatures."""
    root = nodes.parse(files.decode(files.read_bytes(file, _LIMIT_MB), file), str(file))
    stated = root.value.get("format") if isinstance(root.value, dict) else None
    if stated and stated.integer() != FORMAT:
        raise stated.error(f"format {stated.value} is unknown; it may need a newer chess-kata")
    given = root.fields(["format", "title", "minutes", "stages", "drills"], ["stages"])
    minutes = given["minutes"].integer() if "minutes" in given else _USUAL_MINUTES
    if not 1 <= minutes <= MOST_MINUTES:
        raise given["minutes"].error(f"minutes must be from 1 to {MOST_MINUTES}")
    if not (stages := given["stages"].items()):
        raise given["stages"].error("an interview needs at least one stage")
    return Script(
        _prose(given["title"]) if "title" in given else file.stem,
        minutes,
        tuple(_stage(node, number, file, check) for number, node in enumerate(stages, start=1)),
        tuple(_drill(node, file, check) for node in _items(given, "drills")),
    )


def _stage(node: Node, number: int, file: Path, check: bool) -> Stage:
    keys = ["name", "kata", "piece", "say", "clarifications", "questions", "hints"]
    given = node.fields(keys, ["kata", "say"])
    kata, pieces = _kata(given["kata"], file), _items(given, "piece")
    for piece in pieces:
        if piece.text() in (ANY, SAME) and len(pieces) > 1:
            raise piece.error(f"`{piece.text()}` cannot be one of a list of pieces")
        if piece.text() == SAME and number == 1:
            raise piece.error(f"the first stage has no piece to keep; try `{ANY}`")
    if check:
        _check_variants(
            given["kata"], kata, [each for each in pieces if each.text() not in (ANY, SAME)], []
        )
    return Stage(
        _prose(given["name"]) if "name" in given else Path(given["kata"].text()).stem,
        kata,
        given["say"].text(),
        tuple(piece.text() for piece in pieces),
        tuple(map(_clarification, _items(given, "clarifications"))),
        tuple(map(_spoken, _items(given, "questions"))),
        tuple(map(Node.text, _items(given, "hints"))),
    )


def _clarification(node: Node) -> Clarification:
    given = node.fields(["topic", "words", "answer", "optional"], ["topic", "answer"])
    phrases = (phrase for each in _items(given, "words") for phrase in each.text().split(","))
    return Clarification(
        _prose(given["topic"]),
        tuple(filter(None, map(str.strip, phrases))),
        given["answer"].text(),
        "optional" in given and given["optional"].flag(),
    )


def _spoken(node: Node) -> Spoken:
    given = node.fields(["ask", "model_answer", "complexity"], ["ask", "model_answer"])
    complexity = "complexity" in given and given["complexity"].flag()
    return Spoken(given["ask"].text(), given["model_answer"].text(), complexity)


def _drill(node: Node, file: Path, check: bool) -> Drill:
    given = node.fields(["kata", "piece", "signature"], ["kata"])
    kata = _kata(given["kata"], file)
    pieces, signatures = _items(given, "piece"), _items(given, "signature")
    if check:
        _check_variants(given["kata"], kata, pieces, signatures)
    return Drill(kata, tuple(map(Node.text, pieces)), tuple(map(Node.text, signatures)))


def _kata(node: Node, file: Path) -> str:
    """An installed name as it is, or else a path that starts from the script's folder."""
    name = node.text()
    if registry().problem(name):
        return name.casefold()
    if not os.path.exists(file.parent / name):
        raise node.error(unknown("kata", name, registry().problems))
    return (file.parent / name).absolute().as_posix()


def _check_variants(node: Node, kata: str, pieces: list[Node], signatures: list[Node]) -> None:
    with node.blamed():
        problem = loader.load(kata)
    for piece in pieces:
        with piece.blamed():
            with_piece(problem, piece.text())
    for signature in signatures:
        with signature.blamed():
            respelled(problem, signature.text())


def _items(given: dict[str, Node], key: str) -> list[Node]:
    """One item may stand for a list of one."""
    if key not in given or given[key].is_blank:
        return []
    return given[key].items() if isinstance(given[key].value, list) else [given[key]]


def _prose(node: Node) -> str:
    return " ".join(node.text().split())


def _named_scripts(given: object) -> dict[str, Path]:
    if not isinstance(given, str | Path) or not (path := Path(given)).exists():
        raise KataError(f"kata_interviews gave {brief(given)}, which is no file or folder")
    return {file.stem: file for file in (sorted(path.glob("*.yaml")) if path.is_dir() else [path])}
