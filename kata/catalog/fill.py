"""Writes missing answers and new cases into a problem file, and changes nothing else in it."""

import json
import re
import textwrap
from collections.abc import Sequence

from kata import files
from kata.catalog import literals, nodes
from kata.catalog.cases import as_yaml
from kata.catalog.nodes import Node
from kata.catalog.problem import Case, Problem
from kata.catalog.problem_file import MAX_FILE_MB

_LONGEST_ANSWER = 400
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


def lacks_answer(case: Case) -> bool:
    """Whether the file should store this answer and does not. A long one need not be stored."""
    return not case.is_stored and len(json.dumps(case.answer)) <= _LONGEST_ANSWER


def fill(problem: Problem) -> int:
    """Writes the missing answers, and returns how many they were."""
    text = files.read_text(problem.path, MAX_FILE_MB)
    lines = _LINE.findall(text)
    listed = _case_nodes(text, problem)
    missing = [pair for pair in zip(listed, problem.cases, strict=True) if lacks_answer(pair[1])]
    if not missing:
        return 0
    # From the end, so that the positions of the earlier cases still hold.
    for node, case in reversed(missing):
        _insert(lines, node, json.dumps(case.answer, ensure_ascii=False))
    filled = "".join(lines)
    for node, case in zip(_case_nodes(filled, problem), problem.cases, strict=True):
        written = node.entries().get("expected")
        if lacks_answer(case) and not (
            written and literals.read_answer(written, problem.spelling) == case.answer
        ):
            raise node.error("the answer cannot be written here; add `expected` by hand")
    _rewrite(problem, text, filled)
    return sum(node.alias_line is None for node, _ in missing)


def add_cases(problem: Problem, cases: Sequence[Case]) -> None:
    """Writes these cases into the problem's file, after its last case."""
    text = files.read_text(problem.path, MAX_FILE_MB)
    lines, listed = _LINE.findall(text), nodes.parse(text, str(problem.path)).at("cases")
    written = [textwrap.dedent(as_yaml(problem, case)) for case in cases]
    if listed.style == "{":
        last = listed.items()[-1]
        line, added = lines[last.end_line], "".join(f", {_on_one_line(each)}" for each in written)
        lines[last.end_line] = line[: last.end_column] + added + line[last.end_column :]
    else:
        dash = re.match(r" *", lines[listed.line])
        added = textwrap.indent("".join(written), dash[0] if dash else "")
        _append(lines, _last_line(nodes.last_scalar(listed)), added)
    longer = "".join(lines)
    if len(_case_nodes(longer, problem)) != len(problem.cases) + len(cases):
        raise listed.error("cases cannot be written here; add what --strict prints by hand")
    _rewrite(problem, text, longer)


def _on_one_line(item: str) -> str:
    """An item of `cases` in braces, for a list that is in brackets."""
    (case,) = nodes.parse(item, "").items()
    pairs = []
    for key, node in case.entries().items():
        is_block = node.style == "|"
        value = json.dumps(node.value) if is_block else node.source.lines[node.line][node.column :]
        pairs.append(f"{key}: {value}")
    return f"{{{', '.join(pairs)}}}"


def _rewrite(problem: Problem, old: str, new: str) -> None:
    """Replaces the file's text, and keeps what comes before it, such as a byte order mark."""
    before = files.read_bytes(problem.path, MAX_FILE_MB).removesuffix(old.encode())
    with files.replacing(problem.path.resolve()) as file:
        file.write(before + new.encode())


def _case_nodes(text: str, problem: Problem) -> list[Node]:
    return nodes.parse(text, str(problem.path)).at("cases").items()


def _insert(lines: list[str], case: Node, answer: str) -> None:
    if case.alias_line is not None:
        return  # Its anchor is a case too, and gets the answer.
    if blank := case.entries().get("expected"):
        line = lines[blank.line]
        head, tail = line[: blank.column].rstrip(), line[blank.end_column :]
        lines[blank.line] = f"{head} {answer}{tail}"
    elif case.style == "{":
        line, brace = lines[case.end_line], case.end_column - 1
        before = "".join([*lines[case.line : case.end_line], line[:brace]]).rstrip()
        comma = "" if before.endswith(",") else ","
        lines[case.end_line] = f"{line[:brace]}{comma} expected: {answer}{line[brace:]}"
    else:
        last = _last_line(nodes.last_scalar(case))
        first_key = next(iter(case.entries().values())).key or case
        _append(lines, last, f"{' ' * first_key.column}expected: {answer}\n")


def _append(lines: list[str], at: int, text: str) -> None:
    """Inserts whole lines after the line `at`, with the file's own line endings."""
    newline = lines[0][len(lines[0].rstrip("\r\n")) :] or "\n"
    ending = "" if lines[at].endswith(("\r", "\n")) else newline
    lines[at] += ending + text.replace("\n", newline)


def _last_line(node: Node) -> int:
    if node.alias_line is not None:
        return node.alias_line
    if node.style not in ("|", ">"):
        return node.end_line
    lines = node.source.lines
    return max(at for at in range(node.line, min(node.end_line, len(lines))) if lines[at])
