"""Every way in which a list of parameters could be given a problem's question."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from kata import values
from kata.catalog.problem import Problem
from kata.questions.spelling import LITERAL, OFFSETS, PIECE, SHAPE, Slot, Spelling
from kata.signatures import names
from kata.signatures.names import Role
from kata.signatures.styles import board_style, item_of, square_style
from kata.signatures.usual import INTEGERS, squares_of, tells_all, with_slots
from kata.submission.outline import Function, Parameter

_MOST_PARAMETERS = 9
_MOST_OF_A_ROLE = {"square": 2, "part": 4, "size": 2, LITERAL: _MOST_PARAMETERS}
# Pairs of roles that never occur in the same signature.
_RIVAL_ROLES = ({"square", "part"}, {"size", SHAPE})


def assignments(problem: Problem, function: Function) -> Iterator[tuple[Spelling, list[Parameter]]]:
    """Each way to give every parameter a meaning, with the parameters that are then given one."""
    for made, taken in product(
        _prefixes(problem, function.constructor), _prefixes(problem, function.parameters)
    ):
        if len(parameters := [*made, *taken]) <= _MOST_PARAMETERS:
            for roles in _combinations([_possible_roles(problem, each) for each in parameters]):
                spelling = with_slots(problem, _slots(problem, parameters, roles)).changed(
                    function=function.name,
                    owner=function.owner if made else "",
                    to_constructor=len(made),
                )
                if spelling.slots and tells_all(problem, spelling):
                    yield spelling, parameters


def _prefixes(problem: Problem, parameters: Sequence[Parameter]) -> Iterator[Sequence[Parameter]]:
    """Each prefix of the parameters that a call may pass, leaving the rest to their defaults."""
    # A size is passed even if it has a default: to leave it out would excuse ignoring it.
    needs_size = problem.spelling.has_edges
    for count in range(len(parameters) + 1):
        left_out = parameters[count:]
        if all(each.has_default and not (needs_size and _is_size(each)) for each in left_out):
            yield parameters[:count]


def _is_size(parameter: Parameter) -> bool:
    roles = names.roles(parameter.name)
    return bool(roles) and roles[0].what in ("size", SHAPE)


def _possible_roles(problem: Problem, parameter: Parameter) -> list[Role]:
    """The roles that suit a parameter's name and type: those of `names`, or keys of the kind."""
    usual = problem.spelling
    if parameter.name == "None" or parameter.name.isdecimal():
        return [Role(LITERAL)]
    common = {*squares_of(problem), "rows", "cols", "n"}
    own = [key for key in usual.arguments if key not in common]
    said = names.words(parameter.name)
    named = [key for key in own if said in map(names.words, (key, *usual.names_of(key)))]
    roles = [*map(Role, named), *names.roles(parameter.name)]
    if Role(OFFSETS) in roles:
        roles += [Role(key) for key in own if Role(OFFSETS) in names.roles(key)]
    elif not roles:
        roles = [Role("square"), Role("part"), Role("size"), *map(Role, own)]
        roles += [Role("blocked"), Role("board")]
    is_optional_size = parameter.has_default and parameter.type is None and _is_size(parameter)
    if is_optional_size and not problem.spelling.has_edges:
        roles.append(Role(LITERAL))
    return [role for role in dict.fromkeys(roles) if _can_hold(problem, parameter.type, role)]


def _can_hold(problem: Problem, declared: values.Type | None, role: Role) -> bool:
    schema = problem.spelling.schema
    if role.what in ("size", SHAPE) and not problem.spelling.has_edges:
        return False
    if role.what in ("blocked", "board") and role.what not in schema.keys:
        return False
    if declared is None or role.what == LITERAL:
        return True
    if role.what == "square":
        style = square_style(declared)
        return style == "pair" or (style is not None and problem.spelling.has_edges)
    if role.what == SHAPE:
        return square_style(declared) == "pair"
    if role.what == "board":
        return board_style(declared) is not None
    if role.what == "blocked":
        return not isinstance(declared, values.Atom) and bool(square_style(item_of(declared)))
    if role.what == PIECE:
        # An enum whose members hold two things looks like a class for a pair.
        return declared is values.TEXT or isinstance(declared, values.Pair)
    wanted = problem.spelling.forms[role.what].type if role.what in schema.keys else None
    if role.what in ("part", "size") or wanted in INTEGERS:
        return declared in INTEGERS
    return isinstance(declared, values.Atom) == isinstance(wanted, values.Atom)


def _combinations(choices: list[list[Role]], taken: tuple[Role, ...] = ()) -> Iterator[list[Role]]:
    if len(taken) == len(choices):
        yield list(taken)
        return
    counts = Counter(role.what for role in taken)
    for role in choices[len(taken)]:
        is_mixed = any(rivals <= {*counts, role.what} for rivals in _RIVAL_ROLES)
        if counts[role.what] < _MOST_OF_A_ROLE.get(role.what, 1) and not is_mixed:
            yield from _combinations(choices, (*taken, role))


def _slots(problem: Problem, parameters: list[Parameter], roles: list[Role]) -> tuple[Slot, ...]:
    """A slot for each parameter in its role. Empty if the roles make no sense together."""
    sizes = _in_order(_places(roles, "size"), [role.axis for role in roles])
    squares, keys = _square_places(roles), squares_of(problem)
    parts = _places(roles, "part")
    is_unnamed = any(not names.roles(parameters[at].name) for at in sizes)
    if squares is None or (parts and is_unnamed and any(parts[0] < at < parts[-1] for at in sizes)):
        return ()
    if len(squares) < len(keys):
        schema, fixed = problem.spelling.schema, problem.rules.fixed
        keys = [key for key in keys if (schema.told([key]) & {*schema.parts}) - {*fixed}]
    if len(squares) > len(keys):
        return ()
    side_keys = ["n"] if len(sizes) == 1 else ["rows", "cols"]
    given: dict[int, tuple[str, int | None]] = {
        at: (key, None) for at, key in zip(sizes, side_keys, strict=False)
    }
    for key, square in zip(keys, squares, strict=False):
        given |= {at: (key, part if parts else None) for part, at in enumerate(square)}
    return tuple(
        Slot(each.name, *given.get(at, (role.what, None)), _literal(each.name, role))
        for at, (each, role) in enumerate(zip(parameters, roles, strict=True))
    )


def _places(roles: list[Role], what: str) -> list[int]:
    return [at for at, role in enumerate(roles) if role.what == what]


def _square_places(roles: list[Role]) -> list[tuple[int, ...]] | None:
    """The indices of each square's one or two parameters, the start first.

    None if the rows and the columns do not pair up.
    """
    ends = [role.end for role in roles]
    if not (parts := _places(roles, "part")):
        return [(at,) for at in _in_order(_places(roles, "square"), ends)]
    by_axis: list[list[int]] = [[], []]
    for number, at in enumerate(parts):
        axis = roles[at].axis
        by_axis[number % 2 if axis is None else axis].append(at)
    rows, cols = (_in_order(each, ends) for each in by_axis)
    return list(zip(rows, cols, strict=True)) if len(rows) == len(cols) else None


def _literal(name: str, role: Role) -> int | None:
    return int(name[:9]) if role.what == LITERAL and name.isdecimal() else None


def _in_order(places: list[int], ranks: list[int | None]) -> list[int]:
    """The parameters' indices in order. Two are swapped if their names rank them the other way."""
    if len(places) != 2:
        return places
    first, second = (ranks[at] for at in places)
    return places[::-1] if first != second and (first == 1 or second == 0) else places
