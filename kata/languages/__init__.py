"""The languages that a submission may be written in. The built-in ones are a plugin too."""

from pathlib import PurePath

from kata.errors import KataError, brief, unknown
from kata.languages.cpp.language import Cpp
from kata.languages.go.language import Go
from kata.languages.java.language import Java
from kata.languages.javascript.language import JavaScript
from kata.languages.javascript.typescript import TypeScript
from kata.languages.language import Language
from kata.languages.python.language import Python
from kata.plugins import hookimpl, registry

# The kit runs on it, so it needs no other toolchain.
DEFAULT_LANGUAGE = Python.name


@hookimpl
def kata_languages() -> list[Language]:
    return [Python(), Java(), Cpp(), JavaScript(), TypeScript(), Go()]


def languages() -> dict[str, Language]:
    return registry().collect("language", _named)


def endings() -> dict[str, Language]:
    """The languages by file ending, in lower case. If two claim an ending, the first wins."""
    found: dict[str, Language] = {}
    for language in languages().values():
        for ending in language.endings:
            found.setdefault(ending, language)
    return found


def language_named(name: str) -> Language:
    if language := registry().find("language", _named, name):
        return language
    raise KataError(unknown("language", name, languages()))


def with_ending(ending: str) -> Language | None:
    return endings().get(ending.lower())


def language_of(file_name: str) -> Language:
    if language := with_ending(PurePath(file_name).suffix):
        return language
    raise KataError(f"{file_name}: a submission's name ends in one of {', '.join(endings())}")


def _named(language: object) -> dict[str, Language]:
    if not isinstance(language, Language):
        raise KataError(f"kata_languages gave {brief(language)}, which is not a kata.Language")
    name, listed = getattr(language, "name", None), getattr(language, "endings", None)
    if not (isinstance(name, str) and name and name == name.casefold()):
        raise KataError(f"the language {type(language).__name__} needs a name in lower case")
    if not (
        listed
        and _are_words(listed)
        and all(e == PurePath(f"a{e}").suffix.lower() != "" for e in listed)
    ):
        raise KataError(f'the language {name} needs endings in lower case, such as (".rb",)')
    is_complete = language.run_command or type(language).prepare is not Language.prepare
    if not (
        is_complete and _are_words(language.run_command) and _are_words(language.build_command)
    ):
        raise KataError(f'the language {name} needs commands such as ("ruby", "{{file}}")')
    return {name: language}


def _are_words(value: object) -> bool:
    return isinstance(value, list | tuple) and all(isinstance(each, str) for each in value)
