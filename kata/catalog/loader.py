"""Loads a Problem from its name or path."""

import os
from dataclasses import replace
from pathlib import Path

from msgspec import UNSET, structs

from kata import files
from kata.catalog import examples_only, rules, spellings
from kata.catalog.cases import read_cases, read_fixed, read_piece
from kata.catalog.documents import convert
from kata.catalog.index import locate
from kata.catalog.nodes import Node
from kata.catalog.problem import Case, Problem
from kata.catalog.problem_file import (
    BY_KIND,
    PROBLEM_FILE,
    USUAL_GROUPS,
    CasesFile,
    Limits,
    ProblemFile,
    read_tree,
)
from kata.catalog.solutions import read_solutions
from kata.engine.moves import rays_of
from kata.errors import KataError, unknown
from kata.questions.grid import GridKind
from kata.questions.kind import Kind, running
from kata.questions.offered import kind_named


def load(reference: str | os.PathLike[str], check_bounds: bool = True) -> Problem:
    """Reads and checks a problem. Without `check_bounds`, a case may be past the file's bounds."""
    name, file = locate(reference)
    root = read_tree(file)
    _check_nothing_is_misplaced(root)
    top: ProblemFile = convert(root, ProblemFile)
    with root.at("examples_only" if top.examples_only else "kind").blamed():
        kind = (
            examples_only.stand_in(top.examples_only) if top.examples_only else kind_named(top.kind)
        )
    spelling = spellings.read_spelling(top, kind)
    stated = rules.read_rules(top, spelling, read_fixed(top.fixed, spelling))
    piece = {"piece": read_piece(top.piece)} if top.piece else {}
    cases = read_cases(top.cases, spelling, stated.fixed | piece, stated.bounds)
    if not cases:
        raise top.cases.error("a problem needs at least one case")
    questions = [case.question for case in cases]
    spelling = spellings.settled(spelling, cases, has_arguments=top.arguments is not None)
    with top.cases.blamed(), running(kind):
        if top.examples_only:
            examples_only.teach(cases)
        rules.check_names(root, spelling, questions[0])
        smallest = min(cases, key=lambda case: case.question.size)
        in_force = stated.completed(spelling, questions)
    examples = [case.name for case in cases if case.example] or [smallest.name]
    cases = [replace(case, spelling=spelling, example=case.name in examples) for case in cases]
    problem = Problem(
        name=name,
        path=file,
        title=top.title or name,
        spelling=spelling,
        cases=tuple(cases),
        limits=_limits(top.limits, kind),
        rules=in_force,
        statement=top.statement,
        hints=top.hints,
        complexity=top.complexity,
        question=top.question,
        model_answer=top.model_answer,
        matches=top.matches,
        follow_up=top.follow_up,
        groups=top.groups,
        sweep=top.sweep,
        calls_once=top.calls_once,
        text="\n".join(root.source.lines),
    )
    lenient = replace(problem, rules=replace(in_force, bounds={}))
    _check_inputs(problem if check_bounds else lenient, top.cases, cases)
    _check_groups(problem, root.at("groups"))
    if spelling.answer == "squares":
        _check_moves_cost_one(problem, root.at("spelling"))
    if file.name == PROBLEM_FILE:
        problem = _with_folder(problem, file.parent)
    return problem


def load_own_cases(problem: Problem, file: Path) -> list[Case]:
    """Reads a candidate's own cases for a problem."""
    top: CasesFile = convert(read_tree(file), CasesFile)
    if top.cases.is_blank:
        return []
    cases = read_cases(top.cases, problem.spelling, problem.rules.fixed, problem.rules.bounds)
    # What the candidate expects may be wrong, so the engine says whether there is a way.
    _check_inputs(problem, top.cases, [replace(case, stored=UNSET) for case in cases])
    return cases


def _check_inputs(problem: Problem, listed: Node, cases: list[Case]) -> None:
    for node, case in zip(listed.items(), cases, strict=True):
        with node.blamed():
            if breach := problem.breach(case):
                raise KataError(f"case {case.name!r}: {breach}")


def _check_groups(problem: Problem, listed: Node) -> None:
    names, grouped = [case.name for case in problem.cases], set()
    for name, group in problem.groups.items():
        if not group.cases and name not in USUAL_GROUPS:
            raise listed.at(name).error(
                f"the group {name!r} needs `cases`, unless it is one of {', '.join(USUAL_GROUPS)}"
            )
        for at, case in enumerate(group.cases):
            if case not in names:
                raise listed.at(name, "cases", at).error(unknown("case", case, names))
            if case in grouped:
                raise listed.at(name, "cases", at).error(f"{case!r} is in a group already")
            grouped.add(case)


def _check_nothing_is_misplaced(root: Node) -> None:
    for key, node in root.value.items() if isinstance(root.value, dict) else ():
        if key in spellings.SpellingEntry.__struct_fields__ and key != "board":
            raise (node.key or node).error(f"{key} belongs under `spelling`")


def _check_moves_cost_one(problem: Problem, node: Node) -> None:
    """Raises if some move costs more than 1, since a count of squares is the cost plus one."""
    for question in (case.question for case in problem.cases):
        if isinstance(question, GridKind) and problem.is_small(question):
            with node.blamed(), running(type(question)):
                route = None if question.EVERY_GOAL or rays_of(question.mover) else question.route()
                if route and GridKind.answer(question) != len(route) - 1:
                    raise KataError("`answer: squares` needs moves that all cost 1")


def _with_folder(problem: Problem, folder: Path) -> Problem:
    statement, file = problem.statement, folder / "statement.md"
    if file.exists():
        statement = files.read_text(file, 1).replace("\r\n", "\n").strip()
    return replace(problem, statement=statement, solutions=read_solutions(folder / "solutions"))


def _limits(stated: Limits, kind: type[Kind]) -> Limits:
    by_kind = structs.replace(stated, small_size=kind.SMALL_SIZE)
    return by_kind if stated.small_size == BY_KIND else stated
