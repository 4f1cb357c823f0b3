"""What the interviewer says in an interview: the stage, and replies to the candidate."""

import re
from collections.abc import Callable

from click import style

from kata import files
from kata.cli import terminal
from kata.cli.steps import titled
from kata.errors import KataError
from kata.interview import debrief, example, keywords
from kata.interview.conduct import LONGEST_REPLY, Interview
from kata.interview.listening import Heard, Intent, Listener, with_usual_answers
from kata.interview.script import ANY
from kata.interview.state import Exchange, InterviewState, clock
from kata.reports import piece_words
from kata.reports.plain import one_line, reflowed, wrapped
from kata.signatures.pieces import named_in

_WARNING_SECONDS = 5 * 60
_TALKING = re.compile(r"""\s*kata (?:ask|answer)\b\s*(["']?)(.*?)\1\s*""")
_COMMAND = re.compile(r"\s*kata( [a-z]+( -.*)?)?\s*")
_CORRECTION = re.compile(r"(?i)\s*(?:--)?correct\b([\d,\s]*\d)[\s.]*")
_QUESTION = re.compile(
    r"(?i)\?\s*$|^\s*(any|are|can|could|do|does|how|is|may|should|what|which|will|would)\b"
)
_FIXED_REPLIES: dict[str, str] = {
    Intent.RUN: "Save the file and run `kata test`. `kata watch` runs it on every save.",
    Intent.MOVE_ON: "`kata interview --skip` gives up this stage. In `kata watch`, type `skip`.",
    Intent.SMALL_TALK: "Sure. Go on when you are ready.",
}


def time_left(state: InterviewState) -> str:
    left = state.seconds_left
    if left < 0:
        return style(f"{clock(left)} over time", fg="red")
    return style(f"{clock(left)} left", fg="yellow" if left < _WARNING_SECONDS else None)


def stage_heading(state: InterviewState) -> str:
    title = f"Stage {state.number} of {len(state.script.stages)}: {one_line(state.stage.name)}"
    return f"{style(title, bold=True)}   {time_left(state)}"


def words_of(line: str) -> str | None:
    """The words that a typed line says to the interviewer. None if it is a shell command."""
    if (talking := _TALKING.fullmatch(line)) and talking[2]:
        return talking[2]
    return None if _COMMAND.fullmatch(line) else line


def _reply(text: str) -> None:
    terminal.show(reflowed(text, "  "))


class Conversation:
    def __init__(self, interview: Interview, give_hint: Callable[[], None]) -> None:
        self._interview, self._give_hint = interview, give_hint

    @property
    def _state(self) -> InterviewState:
        return self._interview.state

    def show_stage(self) -> None:
        state, folder = self._state, self._interview.at_stage()
        terminal.show([stage_heading(state), *reflowed(state.round.worded(state.stage.say), "  ")])
        if state.stage.signature == "given":
            declaration = folder.declaration(folder.problem())
            terminal.show(["", *wrapped(declaration, "    ")])
        if waiting := state.unstated_approach():
            terminal.show()
            _reply(f"Ask what you need to, and answer this before you code. {_asked(waiting)}")

    def show_follow_up(self) -> bool:
        """Shows the unanswered follow-up question. Returns whether there is one."""
        if waiting := self._state.follow_up():
            terminal.show(["", *titled("The interviewer asks", _asked(waiting))])
        return waiting is not None

    def ask(self, text: str) -> None:
        """Replies to a question, a request or a statement."""
        if not self._corrects(text):
            self._reply_to(*self._hear(text))

    def answer(self, text: str) -> None:
        """Takes the text as the answer to the open question, unless it plainly asks something."""
        if self._corrects(text):
            return
        heard, said = self._hear(text)
        topics = set(heard.topics) if heard.is_sure else set()
        if self._state.follow_up() or not self._state.approach():
            is_other = topics == {Intent.REPEAT} and _QUESTION.search(text) is not None
        else:
            is_request = bool(topics) and topics <= {Intent.PIECE, Intent.HINT, Intent.REPEAT}
            is_other = is_request or _QUESTION.search(text) is not None
        if is_other:
            self._reply_to(heard, said)
        else:
            self._take_answer(text)

    def _hear(self, text: str) -> tuple[Heard, str]:
        """Finds the text's topics, and returns them with the words that they were found in.

        A bare number picks one of the topics that were offered for the last unclear words.
        """
        state = self._state
        if picked := dict(zip("123", state.offered, strict=False)).get(text.strip(" .")):
            return Heard([picked], True), state.unclear
        heard = Listener(state.clarifications()).hear(text)
        if (waiting := state.unstated_approach()) and not _QUESTION.search(text):
            # A plan also speaks of blockers, moves and the like, so its checklist decides.
            made = sum(keywords.mentions(text, point) for point in waiting.question.points)
            if made >= (2 if heard.is_sure else 1):
                return Heard([Intent.APPROACH], True), text
        return heard, text

    def _reply_to(self, heard: Heard, said: str) -> None:
        known = with_usual_answers(self._state.clarifications())
        with self._interview.changing() as state:
            state.offered = list(heard.runners_up if heard.is_sure else heard.topics)
            state.unclear = files.display_name(said[:LONGEST_REPLY]) if state.offered else ""
            # Two topics may share one answer.
            told = {known[each].answer for each in heard.topics if heard.is_sure and each in known}
            state.asked += [t for t in known if known[t].answer in told and t not in state.asked]
        if not heard.is_sure:
            _reply("I am not sure what you mean. Is it one of these?")
            terminal.show(f"    {at}. {one_line(t)}" for at, t in enumerate(heard.topics, start=1))
            _reply(
                "Say its number, as in `kata ask 1`, or use other words. `topics` lists them all."
            )
            return
        for topic in heard.topics:
            if topic in known:
                _reply(self._state.round.worded(f"{known[topic].heading}: {known[topic].answer}"))
            else:
                self._act_on(topic, said, heard)
        if heard.runners_up and heard.topics[0] in known:
            others = (f"{at} for {topic}" for at, topic in enumerate(heard.runners_up, start=1))
            _reply(f"(If you meant something else, say {' or '.join(others)}.)")

    def _act_on(self, topic: str, said: str, heard: Heard) -> None:
        state = self._state
        match topic:
            case Intent.PIECE if Intent.APPROACH not in heard.topics:
                self._discuss_piece(said)
            case Intent.PIECE:
                pass
            case Intent.APPROACH if state.approach() and not state.follow_up():
                self._take_answer(said)
            case Intent.APPROACH:
                self._take_piece(said)
                _reply("Answer my last question first." if state.follow_up() else "Noted. Try it.")
            case Intent.REPEAT:
                self._repeat()
            case Intent.EXAMPLE:
                self._work_an_example(said)
            case Intent.HINT:
                self._give_hint()
            case Intent.TIME:
                terminal.show(f"  {stage_heading(state)}")
            case Intent.TOPICS:
                topics = ", ".join(with_usual_answers(state.clarifications()))
                _reply(f"I can tell you about: {topics}.")
                _reply("I can also repeat the question, work an example, or give you a hint.")
            case _:
                usual = f"I have nothing to add on {topic}. Assume what is sensible, and say so."
                _reply(_FIXED_REPLIES.get(topic, usual))

    def _repeat(self) -> None:
        if not self.show_follow_up():
            self.show_stage()

    def _discuss_piece(self, said: str) -> None:
        state = self._state
        if self._take_piece(said):
            if self._state.unstated_approach():
                _reply("Before you code, tell me how you will solve it.")
        elif state.may_choose_piece:
            chosen = "" if state.round.piece == ANY else f" So far it is the {state.round.piece}."
            _reply(f"Name one: the knight, king, rook, bishop or queen.{chosen}")
        else:
            piece = self._interview.piece()
            _reply(
                f"This stage is for the {piece.name}." if piece else "The input says how it moves."
            )

    def _take_piece(self, said: str) -> bool:
        """Chooses the piece that the words name, if the stage allows. Returns whether it did."""
        if not (named := named_in(said)) or not self._state.may_choose_piece:
            return False
        try:
            piece = self._interview.choose_piece(named.name)
        except KataError as error:
            _reply(f"Pick another: {error}.")
            return False
        moves = piece_words.how_it_moves(self._interview.at_stage().problem(), piece)
        _reply(f"The {piece.name} it is, and that is what I will grade. {moves}")
        return True

    def _work_an_example(self, said: str) -> None:
        piece = self._interview.piece()
        _reply(f"Take this one, for a {piece.name}:" if piece else "Take this one:")
        terminal.show(example.worked(self._interview.problem(), said, self._state.round.examples))
        with self._interview.changing() as state:
            state.round.examples += 1

    def _take_answer(self, text: str) -> None:
        if not self._state.follow_up() and self._state.approach():
            self._take_piece(text)
        exchange = self._interview.answer(text)
        if text.strip():
            if exchange.reply and exchange.reply.comparison:
                terminal.show()
                _reply(exchange.reply.comparison)
            _show_checklist(exchange)
        if not exchange.is_approach:
            model = exchange.round.worded(exchange.question.model_answer)
            terminal.show(["", *titled("A model answer", model)])
        elif self._state.round.piece == ANY:
            terminal.show(["", "  And which piece? Tell me, and then write the code."])
        else:
            terminal.show(["", "  Go ahead and write it."])

    def _corrects(self, text: str) -> bool:
        """Applies a checklist correction such as `correct 2 4`. Returns whether it was one."""
        if found := _CORRECTION.fullmatch(text):
            numbers = {int(each[:9]) for each in re.findall(r"\d+", found[1])}
            _show_checklist(self._interview.correct(numbers))
        return found is not None


def _asked(exchange: Exchange) -> str:
    return exchange.round.worded(exchange.question.ask)


def _show_checklist(exchange: Exchange) -> None:
    if lines := debrief.checklist(exchange):
        terminal.show(["", style("What I noticed", bold=True), *(f"  {line}" for line in lines)])
        _reply("I only listen for key words. To tick or untick items, say `correct 1 3`.")
