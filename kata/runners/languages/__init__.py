"""The languages that a submission may be written in."""

from pathlib import PurePath

from kata.errors import KataError
from kata.runners.language import Language
from kata.runners.languages.cpp import Cpp
from kata.runners.languages.java import Java
from kata.runners.languages.javascript import JavaScript
from kata.runners.languages.python import Python

LANGUAGES: dict[str, Language] = {
    language.name: language for language in [Python(), Java(), Cpp(), JavaScript()]
}
BY_EXTENSION = {ending: each for each in LANGUAGES.values() for ending in each.extensions}


def language_of(file_name: str) -> Language:
    if language := BY_EXTENSION.get(PurePath(file_name).suffix.lower()):
        return language
    raise KataError(f"{file_name}: a submission's name ends in one of {', '.join(BY_EXTENSION)}")
