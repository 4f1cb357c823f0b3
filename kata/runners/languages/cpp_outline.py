"""Lists the functions that a C++ file defines, from its text. The compiler has the last word."""

import re
from dataclasses import dataclass

from kata.runners.languages.entry import Exposure, Function
from kata.runners.languages.source import blank

_DIRECTIVE = re.compile(r"^[ \t]*#(?:.*\\\n)*.*", re.MULTILINE)
_TOKEN = re.compile(r"[{}();]|\b(public|protected|private)\s*:(?!:)")
_SCOPE = re.compile(r"\b(class|struct|namespace|extern)\b\s*((?:\w+::)*\w*)(?:\s*final)?\s*(:.*)?$")
_TEMPLATE = re.compile(r"template ?<[^>]*>|__attribute__ ?\(\(.*?\)\)|\[\[.*?\]\]")
_FUNCTION = re.compile(r"([^(=]*?)\b((?:\w+::)*)(\w+) ?(?:= ?\[[^]]*\] ?)?\((.*)\)")
_BRACKETS = re.compile(r"<[^<>]*>|\([^()]*\)|\{[^{}]*\}")
_LONGEST_HEADING = 1000


@dataclass(frozen=True)
class Definition:
    function: Function
    is_method: bool


@dataclass
class _Scope:
    name: str
    is_class: bool = False
    is_private: bool = False


def outline(code: str, count: int) -> list[Definition]:
    """`code` has no comments or literals. A function fits if it can take `count` arguments."""
    code = _DIRECTIVE.sub(blank, code)
    found: list[Definition] = []
    scopes = [_Scope("")]
    namespaces = set()
    # `skipped` counts the open parentheses, and the open braces of anything but a scope.
    start = skipped = 0
    for token in _TOKEN.finditer(code):
        if skipped or token[0] in "()":
            skipped = max(0, skipped + (token[0] in "({") - (token[0] in ")}"))
            if skipped or token[0] != "}":
                continue
        elif token[1]:
            scopes[-1].is_private = token[1] != "public"
        elif token[0] == "}" and len(scopes) > 1:
            scopes.pop()
        elif token[0] == "{":
            heading = " ".join(code[start : token.start()].split())[-_LONGEST_HEADING:]
            heading = _TEMPLATE.sub("", heading)
            if "(" not in heading and (scope := _SCOPE.search(heading)):
                is_class = scope[1] in ("class", "struct")
                scopes.append(_Scope(scope[2], is_class, scope[1] == "class"))
                namespaces |= set() if is_class else {scope[2]}
            else:
                skipped = 1
                found += _definition(heading, scopes, namespaces, count)
        start = token.end()
    return found


def _definition(
    heading: str, scopes: list[_Scope], namespaces: set[str], count: int
) -> list[Definition]:
    if "operator" in heading.split("(")[0] or not (match := _FUNCTION.match(heading)):
        return []
    result, qualifier, name, parameters = match.groups()
    owners = [each for each in (*(scope.name for scope in scopes), *qualifier.split("::")) if each]
    if owners[-1:] == [name]:
        return []  # A constructor or a destructor.
    flat, changes = parameters, 1
    while changes:
        flat, changes = _BRACKETS.subn("", flat)
    declared = [each for each in flat.split(",") if each.strip() not in ("", "void")]
    fits = sum("=" not in each for each in declared) <= count <= len(declared)
    gives_number = re.search(r"\b(int|long|short|auto|ll|\w+_t) ?$", result) is not None
    helper = scopes[-1].is_private or not gives_number or name == "main"
    exposure = Exposure.HELPER if helper else Exposure.PUBLIC
    function = Function("::".join(owners), name, parameters, fits, exposure)
    return [Definition(function, bool(owners) and owners[-1] not in namespaces)]
