"""Options. Which is right is worked out from the live picture."""

from app.lessons.asking.card import SKIP, verdict
from app.lessons.asking.way import (
    Judged,
    Posed,
    Way,
    digest,
    holds,
    try_again,
    values_of,
    words_of,
)
from app.lessons.files.live import Live
from app.lessons.files.prose import Said
from app.lessons.files.questions import LETTERS
from app.lessons.files.reading import Step
from app.shell.card import Choice
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, as_plain, sentences


def _texts(step: Step, live: Live) -> list[Said]:
    return [option.text.said(live) for option in step.question.options]


def _right_options(step: Step, live: Live, texts: list[Said]) -> list[bool]:
    """Dragging can make a wrong option read the same as a right one. Then it is right too."""
    pairs = zip(step.question.options, texts, strict=True)
    right = [text.markup for option, text in pairs if text.is_defined and holds(option.right, live)]
    return [text.markup in right for text in texts]


def _values(step: Step, live: Live) -> list[str]:
    """The step's number keeps one question's buttons apart from the next one's."""
    return [f"{live.state.lesson.step}{letter}" for letter in LETTERS[: len(step.question.options)]]


def _feedback(right: list[bool], chosen: int | None) -> Markup:
    if not any(right):
        return NOTHING
    if chosen is not None and right[chosen]:
        return verdict(words("Right."), True)
    return verdict(words("The answer is {letter}.", letter=LETTERS[right.index(True)]), None)


class Choices(Way):
    has_marks, class_round = True, "choice"

    def judged(self, step: Step, live: Live, answer: str) -> Judged:
        if answer not in (values := _values(step, live)):
            return Judged(None)
        chosen, texts, notation = values.index(answer), _texts(step, live), live.state.page.notation
        is_right = _right_options(step, live, texts)[chosen] if self.has_marks else None
        slip = NOTHING if is_right else step.question.options[chosen].slip.said(live).markup
        text = as_plain(texts[chosen].markup, notation)
        return Judged(is_right, text, as_plain(slip, notation), LETTERS[chosen])

    def fingerprint(self, step: Step, live: Live) -> str:
        facts: list[str] = []
        for option in step.question.options:
            facts += str(holds(option.right, live)), *values_of(option.text.expressions, live)
        return digest(facts)

    def posed(self, step: Step, live: Live) -> Posed:
        lesson, (text, is_defined) = live.state.lesson, words_of(step, live)
        if self.has_changed(step, live):
            return Posed(text, is_defined)
        texts, values = _texts(step, live), _values(step, live)
        right = _right_options(step, live, texts)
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
            hint = step.question.options[wrong[0]].slip or step.hint
            text = sentences(text, try_again(hint.said(live).markup))
        choices = []
        for index, option in enumerate(texts):
            kind = "right" if lesson.answer and right[index] else "wrong" if index in wrong else ""
            is_closed = bool(lesson.answer) or index in wrong
            choices.append(Choice(LETTERS[index], values[index], option.markup, kind, is_closed))
        return Posed(text, is_defined and any(right), choices)


class Poll(Choices):
    forward, has_marks = SKIP, False

    def posed(self, step: Step, live: Live) -> Posed:
        answer, options = (
            live.state.lesson.answer,
            zip(_values(step, live), _texts(step, live), strict=True),
        )
        choices = [
            Choice(value[-1], value, text.markup, "chosen" * (value == answer), bool(answer))
            for value, text in options
        ]
        return Posed(*words_of(step, live), choices)
