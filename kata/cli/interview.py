"""`kata interview`, and the commands that talk to the interviewer."""

import sys
from pathlib import Path

import click
import msgspec

from kata.cli import interviewer, options, terminal
from kata.cli.here import cd, current_folder, given_flags, or_random, same_choices, show_steps
from kata.errors import KataError, counted
from kata.interview import conduct, sitting
from kata.interview import script as scripts
from kata.practice.folder import Folder, practice_root


@click.command("interview")
@click.argument("script", required=False)
@click.option(
    "--minutes", type=click.IntRange(1, scripts.MOST_MINUTES), metavar="N", help="The time allowed."
)
@options.language
@same_choices
@click.option("--skip", is_flag=True, help="Give up this stage, and go on to the next.")
def interview_command(
    script: str | None, minutes: int | None, language: str, seed: int | None, skip: bool
) -> None:
    """Rehearse a phone screen against the clock. In its folder, pick up where you were.

    SCRIPT is an installed interview's name, or the path of a script.
    """
    here = Folder.around(Path.cwd())
    if skip:
        interviewer.skip(_interview_folder())
    elif given_flags():
        _begin(script, minutes, language, seed)
    elif here and here.settings.mode == "interview":
        if sitting.read(here.path).is_over:
            _begin(script, minutes, here.settings.language, seed)
        else:
            interviewer.go_on(here)
    elif not here and (begun := conduct.under_way(Path.cwd())):
        terminal.show("You have an interview under way.\n")
        interviewer.show_stage(begun)
        another = f"kata interview {scripts.find(None).stem}"
        show_steps({cd(begun): "go on with it", another: "start another"})
    else:
        _begin(script, minutes, language, seed)


def _begin(script: str | None, minutes: int | None, language: str, seed: int | None) -> None:
    chosen = scripts.load(scripts.find(script))
    chosen = msgspec.structs.replace(chosen, minutes=minutes or chosen.minutes)
    folder = conduct.start(practice_root(Path.cwd()), chosen, language, or_random(seed))
    allowed = counted(chosen.minutes, "minute")
    terminal.say(f"{chosen.title}. You have {allowed}, and the clock is running.")
    terminal.show()
    interviewer.show_stage(folder)
    show_steps(
        {
            cd(folder): f"write in {folder.solution.name}",
            'kata ask "..."': "ask the interviewer what you need to know",
            "kata test": "run the interviewer's cases, and your own tests",
            "kata watch": "do so on every save, and talk by typing",
        }
    )


@click.command("ask", context_settings={"ignore_unknown_options": True})
@click.argument("question", nargs=-1)
def ask_command(question: tuple[str, ...]) -> None:
    """Ask the interviewer a question, in your own words."""
    folder = _interview_folder()
    interviewer.ask(folder, " ".join(question) or _typed("You ask"))


@click.command("answer", context_settings={"ignore_unknown_options": True})
@click.argument("words", nargs=-1)
def answer_command(words: tuple[str, ...]) -> None:
    """Answer the interviewer's question, then see a model answer."""
    folder = current_folder()
    if folder.settings.mode != "interview":
        interviewer.follow_up(folder, is_answered=bool(words))
    elif words:
        interviewer.answer(folder, " ".join(words))
        interviewer.go_on(folder, repeat_stage=False)
    elif interviewer.show_question(folder):
        interviewer.answer(folder, _typed("You say"))
        interviewer.go_on(folder, repeat_stage=False)
    else:
        terminal.say("No question waits for an answer. They come when a stage is passed.")


@click.command("debrief")
def debrief_command() -> None:
    """Sum up the interview so far, and save that as debrief.md."""
    interviewer.show_debrief(_interview_folder())


def _interview_folder() -> Folder:
    folder = current_folder()
    if folder.settings.mode != "interview":
        raise KataError("this is no interview's folder; `kata interview` starts one")
    return folder


def _typed(prompt: str) -> str:
    if not sys.stdin.isatty():
        return sys.stdin.read()
    return str(click.prompt(prompt, default="", show_default=False))
