"""Reads a user's YAML file into a msgspec Struct. Every error names its line."""

from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin

import msgspec
from msgspec import Struct

from kata import files
from kata.catalog import nodes
from kata.catalog.nodes import Node
from kata.stored import check_format

Document = TypeVar("Document")

_SCALARS = {str: Node.text, int: Node.integer, float: Node.number, bool: Node.flag}


def read_yaml(path: Path, newest_format: int, limit_mb: int = 1) -> Node:
    """The file as a tree, once its `format` is known to be one that this release reads."""
    return parse_yaml(files.read_text(path, limit_mb), files.display_name(path), newest_format)


def parse_yaml(text: str, name: str, newest_format: int) -> Node:
    root = nodes.parse(text, name)
    if (stated := root.at("format")) is not root:
        with stated.blamed():
            check_format(
                convert(stated, Annotated[int, msgspec.Meta(ge=1)]), newest_format, "this file"
            )
    return root


def convert(node: Node, schema: type[Document] | Any) -> Document:
    """The node as a value of this type.

    The type is a Struct, `str`, `int`, `float`, `bool`, a `Literal`, or a tuple, list, dict or
    optional of these, with any `msgspec.Meta`. A field of type `Node` is left for the caller to
    read. One item may stand for a list of one, and a blank for an empty or optional value.
    """
    value = _read(node, schema)
    try:
        return cast("Document", msgspec.convert(value, schema))
    except msgspec.ValidationError as error:
        raise node.error(_in_words(node, error)) from None


def _read(node: Node, schema: Any) -> Any:
    """The node as plain values, with each scalar's text parsed as the type that the schema says."""
    origin, inner = get_origin(schema), get_args(schema)
    if schema in (Node, Node | None):
        return node
    if schema in _SCALARS:
        return _SCALARS[schema](node)
    if origin is Annotated:
        return _read(node, inner[0])
    if origin is Literal:
        choices = {str(choice): choice for choice in inner}
        return choices[node.choice(choices)]
    if origin in (Union, UnionType):
        [wanted] = set(inner) - {NoneType}
        return None if node.is_blank else convert(node, wanted)
    if origin in (tuple, list):
        items = node.value if isinstance(node.value, list) else [node]
        return [] if node.is_blank else [convert(item, inner[0]) for item in items]
    if origin is dict:
        return {key: convert(value, inner[1]) for key, value in node.entries().items()}
    return _read_fields(node, schema)


def _read_fields(node: Node, schema: type[Struct]) -> dict[str, Any]:
    fields = {field.encode_name: field for field in msgspec.structs.fields(schema)}
    given = node.fields(fields, required=[key for key, field in fields.items() if field.required])
    return {key: convert(value, fields[key].type) for key, value in given.items()}


def _in_words(node: Node, error: msgspec.ValidationError) -> str:
    """Rewords a broken constraint, such as "Expected `int` >= 1". Other messages are our own."""
    if not str(error).startswith("Expected `"):
        return str(error)
    limit = str(error).rpartition("`")[2].replace(" of length", "")
    for sign, words in (">=", "at least"), ("<=", "at most"), (">", "above"), ("<", "below"):
        limit = limit.replace(sign, words)
    name = node.key.value if node.key else "this"
    return f"{name} must list{limit}" if "length" in str(error) else f"{name} must be{limit}"
