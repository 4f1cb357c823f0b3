"""A submission's words and operators, in any language, without its comments and strings."""

from typing import NamedTuple

from pygments.lexers import find_lexer_class_for_filename
from pygments.token import Comment, String, is_token_subtype

from kata import files
from kata.submission.submission import Submission


class Token(NamedTuple):
    # The token's offset in `text_of`.
    at: int
    text: str


def text_of(submission: Submission) -> str:
    return files.as_text(submission.source).replace("\r\n", "\n")


def code_tokens(submission: Submission) -> list[Token]:
    """The code's tokens, without comments and strings. Empty if Pygments lacks the language."""
    if not (lexer := find_lexer_class_for_filename(submission.file_name)):
        return []
    return [
        Token(at, text)
        for at, kind, text in lexer().get_tokens_unprocessed(text_of(submission))
        if text.strip() and not any(is_token_subtype(kind, prose) for prose in (Comment, String))
    ]
