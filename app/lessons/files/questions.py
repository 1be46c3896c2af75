"""The ways in which a step can ask: options, a poll, a number, a written answer or a goal."""

from typing import Any, NamedTuple

from app.lessons.files.expressions import Expression
from app.lessons.files.keys import OPTION_KEYS, SLIP_KEYS, Table, well_shaped
from app.lessons.files.mistakes import Findings, LessonError
from app.lessons.files.prose import NO_PROSE, Prose
from app.state.link_values import number
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.numbers import grouped

LETTERS = "ABCDEF"
MOST_SLIPS = 6
CHOICE, POLL, NUMBER, WRITTEN, GOAL = "choice", "poll", "number", "written", "goal"
# The keys that belong to each kind, beginning with the one that makes it so.
KEYS_OF = {
    POLL: ("poll", "options"),
    CHOICE: ("options", "hint"),
    NUMBER: ("answer", "within", "slips", "hint"),
    WRITTEN: ("model",),
    GOAL: ("goal", "hint"),
}


class Option(NamedTuple):
    text: Prose
    right: Expression | None  # when this is the right answer
    slip: Prose  # said to whoever chooses it wrongly


class Slip(NamedTuple):
    answer: Expression
    text: Prose


class Tolerance(NamedTuple):
    size: float
    is_percent: bool = False


class Question(NamedTuple):
    kind: str = ""
    options: tuple[Option, ...] = ()
    answer: Expression | None = None  # the number, or the goal's condition
    within: Tolerance | None = None
    slips: tuple[Slip, ...] = ()
    model: Prose = NO_PROSE


def kind_of(step: Table) -> str:
    if step.get("poll"):
        return POLL
    if step.get("options"):
        return CHOICE
    return next((kind for kind in (NUMBER, WRITTEN, GOAL) if KEYS_OF[kind][0] in step), "")


def prose_at(table: Table, key: str, findings: Findings, has_paragraphs: bool = False) -> Prose:
    return findings.read(key, lambda: Prose(table.get(key, ""), has_paragraphs), NO_PROSE)


def _expression_at(table: Table, key: str, findings: Findings) -> Expression | None:
    def read() -> Expression:
        if not (text := str(table[key]).strip().removeprefix("{").removesuffix("}")):
            raise LessonError(words("This is missing or empty."))
        return Expression(text)

    return findings.read(key, read, None)


def _option(entry: Any, findings: Findings) -> tuple[Option, bool]:
    """With whether it is meant to be right, even if its condition cannot be read."""
    entry = {"text": entry} if isinstance(entry, str) else entry
    table = well_shaped(entry, OPTION_KEYS, findings, "text")
    right = table.get("right", False)
    condition = Expression("1") if right is True else None
    if right and isinstance(right, str):
        condition = _expression_at(table, "right", findings)
    text, slip = (prose_at(table, key, findings) for key in ("text", "slip"))
    return Option(text, condition, slip), bool(right)


def _options(entries: list[Any], is_poll: bool, findings: Findings) -> tuple[Option, ...]:
    if not 2 <= len(entries) <= len(LETTERS):
        cause = words("A question needs from 2 to {most} options.", most=grouped(len(LETTERS)))
        findings.note("options", LessonError(cause))
    numbered = enumerate(entries[: len(LETTERS)], 1)
    read = [_option(entry, findings.inside("options", place)) for place, entry in numbered]
    if any(is_right for _, is_right in read) == is_poll:
        cause = (
            words("A poll has no right option.")
            if is_poll
            else words("No option is marked right. Mark one, or make this a poll.")
        )
        findings.note("options", LessonError(cause))
    return tuple(option for option, _ in read)


def _tolerance(value: object) -> Tolerance | None:
    if not (text := str(value).strip().lstrip("±")):
        return None
    try:
        return Tolerance(abs(number(text.removesuffix("%").replace(",", "."))), text.endswith("%"))
    except InputError:
        raise LessonError(words("Give a number such as 0.05, or a share such as 2%.")) from None


def _slips(entries: list[Any], findings: Findings) -> tuple[Slip, ...]:
    if len(entries) > MOST_SLIPS:
        cause = words("A question may name at most {most} slips.", most=grouped(MOST_SLIPS))
        findings.note("slips", LessonError(cause))
    slips = []
    for place, entry in enumerate(entries[:MOST_SLIPS], 1):
        inside = findings.inside("slips", place)
        table = well_shaped(entry, SLIP_KEYS, inside, "slip")
        text = prose_at(table, "slip", inside)
        if answer := _expression_at({"answer": ""} | table, "answer", inside):
            slips.append(Slip(answer, text))
    return tuple(slips)


def _goal(step: Table, findings: Findings) -> Expression | None:
    """Whatever is wrong with it, an example helps most."""
    causes = Findings([])
    goal = _expression_at(step, "goal", causes)
    if not (goal and goal.is_condition):
        said = (each.cause for each in causes.mistakes if " is " not in step["goal"])
        example = words("A goal compares numbers, as in r < 0.")
        findings.note("goal", LessonError(" ".join((*said, example))))
    if "link" not in step or (
        step.get("fixed") and "controls" not in step.get("show", ["controls"])
    ):
        findings.note("goal", LessonError(words("A goal needs a picture to drag.")))
    return goal


def read_question(step: Table, findings: Findings) -> Question:
    kind = kind_of(step)
    for key in ("answer", "within", "slips", "model", "goal"):
        if key in step and key not in KEYS_OF.get(kind, ()):
            cause = words("A step asks in one way only, and this belongs to another way.")
            findings.note_shape(key, LessonError(cause))
    if kind in (CHOICE, POLL):
        return Question(kind, _options(step.get("options", []), kind == POLL, findings))
    if kind == NUMBER:
        return Question(
            kind,
            answer=_expression_at(step, "answer", findings),
            within=findings.read("within", lambda: _tolerance(step.get("within", "")), None),
            slips=_slips(step.get("slips", []), findings),
        )
    if kind == WRITTEN:
        return Question(kind, model=prose_at(step, "model", findings, has_paragraphs=True))
    return Question(kind, answer=_goal(step, findings) if kind == GOAL else None)
