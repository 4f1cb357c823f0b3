"""`kata interview`, and the commands that talk to the interviewer."""

import random
import sys
from collections import Counter
from pathlib import Path

import click
from msgspec.structs import replace

from kata.cli import options, terminal
from kata.cli.here import coach_for, coach_here, given_flags, same_choices, sandbox
from kata.cli.interviewer import Interviewer
from kata.cli.steps import Flags, cd, show_steps
from kata.errors import KataError, counted
from kata.interview import script as scripts
from kata.interview.conduct import Interview
from kata.practice.folder import Folder, practice_root


@click.command("interview")
@click.argument("script", required=False)
@click.option(
    "--minutes", type=click.IntRange(1, scripts.MOST_MINUTES), metavar="N", help="The time allowed."
)
@options.language
@same_choices
@click.option("--skip", is_flag=True, help="Give up this stage, and go on to the next.")
@sandbox
def interview_command(
    script: str | None,
    minutes: int | None,
    language: str,
    seed: int | None,
    skip: bool,
    **flags: str | None,
) -> None:
    """Rehearse an interview against the clock. In its folder, pick up where you were.

    SCRIPT is an installed interview's name, or the path of a script. Without one, the seed deals
    phone-screen, technical-screen or virtual-onsite.
    """
    if skip:
        interviewer = _interviewer(flags)
        interviewer.skip()
        interviewer.go_on()
        return
    if not given_flags() - {"sandbox"}:
        here = Folder.around(Path.cwd())
        if here and isinstance(coach := coach_for(here, flags), Interviewer):
            if not coach.interview.state.is_over:
                coach.go_on()
                return
            language = here.settings.language
        elif not here and _leads_back():
            return
    _begin(script, minutes, language, seed)


def _leads_back() -> bool:
    """Points to the newest interview here, if it is still running. Returns whether it did."""
    for newest in Interview.all_in(Path.cwd())[-1:]:
        if not newest.state.is_over and newest.state.seconds_left > 0:
            terminal.show("You have an interview under way.\n")
            Interviewer(newest.folder, {}).conversation.show_stage()
            another = f"kata interview --seed {_fresh_seed(Path.cwd())}"
            show_steps({cd(newest.folder): "go on with it", another: "start another"})
            return True
    return False


def _begin(name: str | None, minutes: int | None, language: str, seed: int | None) -> None:
    root = practice_root(Path.cwd())
    seed = _fresh_seed(root) if seed is None else seed
    script = scripts.load(scripts.find(name) if name else scripts.dealt(seed))
    script = replace(script, minutes=minutes or script.minutes)
    interviewer = Interviewer(Interview.start(root, script, language, seed).folder, {})
    allowed, folder = counted(script.minutes, "minute"), interviewer.folder
    terminal.say(f"{script.title}. You have {allowed}, and the clock is running.")
    interviewer.show_next()
    show_steps({cd(folder): f"write in {folder.solution.name}"} | interviewer.steps())


def _fresh_seed(root: Path) -> int:
    """A random seed that deals the interview that has been taken least often here."""
    sat = Counter(each.state.script.title for each in Interview.all_in(root))
    seeds = range(1, len(scripts.installed()) + 1)
    least = min(seeds, key=lambda seed: sat[scripts.load(scripts.dealt(seed), check=False).title])
    return least + len(seeds) * random.randrange(1000)


@click.command("ask", context_settings={"ignore_unknown_options": True})
@click.argument("question", nargs=-1)
def ask_command(question: tuple[str, ...]) -> None:
    """Say something to the interviewer, in your own words."""
    _interviewer({}).conversation.ask(" ".join(question) or _typed())


@click.command("answer", context_settings={"ignore_unknown_options": True})
@click.argument("words", nargs=-1)
@sandbox
def answer_command(words: tuple[str, ...], **flags: str | None) -> None:
    """Answer the interviewer's question. `kata answer correct 1 3` corrects its checklist."""
    coach = coach_here(flags)
    is_piped = isinstance(coach, Interviewer) and not sys.stdin.isatty()
    coach.answer(" ".join(words) or (sys.stdin.read() if is_piped else ""))


@click.command("debrief")
@sandbox
def debrief_command(**flags: str | None) -> None:
    """Sum up the interview so far, and save that as debrief.md."""
    _interviewer(flags).debrief()


def _interviewer(flags: Flags) -> Interviewer:
    if not isinstance(coach := coach_here(flags), Interviewer):
        raise KataError("this is no interview's folder; `kata interview` starts one")
    return coach


def _typed() -> str:
    if not sys.stdin.isatty():
        return sys.stdin.read()
    return str(click.prompt("You ask", default="", show_default=False))
