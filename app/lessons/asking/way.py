"""What every way of asking does."""

import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from app.lessons.asking.card import SHOW_ANSWER, verdict
from app.lessons.files.expressions import Expression
from app.lessons.files.live import Live
from app.lessons.files.prose import Said
from app.lessons.files.reading import Step
from app.shell.card import Choice, Marking
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, html, sentences

SHOWN = "shown"  # the answer of someone who asked to see it


class Posed(NamedTuple):
    """A step's part of the card."""

    text: Markup
    is_defined: bool = True  # False: the points leave a number undefined, or no option right
    choices: Sequence[Choice] = ()
    answers: Markup = NOTHING
    marking: Marking | None = None


class Judged(NamedTuple):
    is_right: bool | None  # None: there is no right answer
    text: str = ""  # the answer, as its student saw it
    slip: str = ""
    letter: str = ""


class Way:
    """By itself, a step that only shows."""

    forward = SHOW_ANSWER  # its button, until it is answered
    has_marks = False
    class_round = ""  # the kind of vote that a live class has on it

    def entry(self, live: Live, pressed: str) -> str:
        """The answer that a button's value stands for."""
        return pressed

    def judged(self, step: Step, live: Live, answer: str) -> Judged:
        return Judged(None)

    def fingerprint(self, step: Step, live: Live) -> str:
        """Changes when the question's numbers do, or which answer is right."""
        return ""

    def has_changed(self, step: Step, live: Live) -> bool:
        """A verdict belongs to the question that was answered, and goes when that has changed."""
        asked = live.state.lesson.asked
        return bool(asked) and asked != self.fingerprint(step, live)

    def posed(self, step: Step, live: Live) -> Posed:
        return Posed(*words_of(step, live))


def words_of(step: Step, live: Live) -> Said:
    return (step.explain if live.state.lesson.answer and step.explain else step.text).said(live)


def holds(condition: Expression | None, live: Live) -> bool:
    try:
        return bool(condition and condition.value(live))
    except ArithmeticError:
        return False


def values_of(expressions: Iterable[Expression], live: Live) -> list[str]:
    values = []
    for expression in expressions:
        with suppress(ArithmeticError):
            values.append(f"{expression.value(live):z.8g}")
    return values


def digest(facts: list[str]) -> str:
    return format(zlib.crc32(",".join(facts).encode()) % 16**5, "05x")


def try_again(hint: Markup, refusal: str = "") -> Markup:
    again = verdict(refusal or words("Try again."), False)
    return html('<span class="hint">{hint}</span>', hint=sentences(again, hint))
