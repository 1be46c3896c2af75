"""A step's words and options. Which option is right is worked out from the live picture."""

import zlib
from contextlib import suppress
from typing import NamedTuple

from app.lessons.files.live import Live
from app.lessons.files.prose import Said
from app.lessons.files.reading import Option, Step
from app.lessons.play.card import verdict
from app.shell.card import Choice
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, html, sentences

_LETTERS = "ABCD"


class Question(NamedTuple):
    text: Markup
    options: list[Choice]
    is_defined: bool  # False: the points leave a number undefined, or no option right


def _holds(option: Option, live: Live) -> bool:
    try:
        return bool(option.right and option.right.value(live))
    except ArithmeticError:
        return False


def _right_options(step: Step, live: Live, texts: list[Said]) -> list[bool]:
    """Dragging can make a wrong option read the same as a right one. Then it is right too."""
    pairs = zip(step.options, texts, strict=True)
    right = [text.markup for option, text in pairs if text.is_defined and _holds(option, live)]
    return [text.markup in right for text in texts]


def fingerprint(step: Step, live: Live) -> str:
    """Changes when an option's number does, or which option is right."""
    facts = []
    for option in step.options:
        facts.append(str(_holds(option, live)))
        for expression in option.text.expressions:
            with suppress(ArithmeticError):
                facts.append(f"{expression.value(live):z.8g}")
    return format(zlib.crc32(",".join(facts).encode()) % 16**5, "05x") if facts else ""


def _feedback(right: list[bool], chosen: int | None) -> Markup:
    if not any(right):
        return NOTHING
    letter = _LETTERS[right.index(True)]
    if chosen is not None and right[chosen]:
        return verdict(words("Right."), True)
    return verdict(words("The answer is {letter}.", letter=letter), None)


def _hint(step: Step, live: Live, missed: int) -> Markup:
    hint = (step.options[missed].slip or step.hint).said(live).markup
    again = verdict(words("Try again."), False)
    return html('<span class="hint">{hint}</span>', hint=sentences(again, hint))


def _values(step: Step, live: Live) -> list[str]:
    """The step's number keeps one question's buttons apart from the next one's."""
    return [f"{live.state.lesson.step}{letter}" for letter in _LETTERS[: len(step.options)]]


def is_wrong(step: Step, live: Live, value: str) -> bool:
    right = _right_options(step, live, [option.text.said(live) for option in step.options])
    return (value, False) in zip(_values(step, live), right, strict=True)


def question(step: Step, live: Live) -> Question:
    """A verdict belongs to the question that was answered, and goes when that has changed."""
    lesson = live.state.lesson
    text, is_defined = (step.explain if lesson.answer and step.explain else step.text).said(live)
    if not step.options or (lesson.asked and lesson.asked != fingerprint(step, live)):
        return Question(text, [], is_defined)
    texts = [option.text.said(live) for option in step.options]
    right = _right_options(step, live, texts)
    values = _values(step, live)
    chosen = values.index(lesson.answer) if lesson.answer in values else None
    # A drag may since have made the first try right.
    wrong = [
        at
        for at, value in enumerate(values)
        if value in (lesson.missed, lesson.answer) and not right[at]
    ]
    if lesson.answer:
        text = sentences(_feedback(right, chosen), text)
    elif wrong:
        text = sentences(text, _hint(step, live, wrong[0]))
    choices = []
    for index, option in enumerate(texts):
        kind = "right" if lesson.answer and right[index] else "wrong" if index in wrong else ""
        is_closed = bool(lesson.answer) or index in wrong
        choices.append(Choice(_LETTERS[index], values[index], option.markup, kind, is_closed))
    return Question(text, choices, is_defined and any(right))
