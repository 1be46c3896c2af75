"""A written answer to compare with a model, and a goal that is reached by dragging."""

from contextlib import suppress
from functools import cache

from app.lessons.asking.card import SKIP, verdict
from app.lessons.asking.typed_entry import LONGEST_TYPED
from app.lessons.asking.way import SHOWN, Judged, Posed, Way, holds, try_again, words_of
from app.lessons.files.expressions import Expression
from app.lessons.files.live import Live, known
from app.lessons.files.quantities import UNBROKEN_EQUALS
from app.lessons.files.reading import Step
from app.shell.card import answer_row
from app.state.act import Act
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, html, join, say, sentences
from app.text.notation import SYMBOLS
from app.views.parts.widgets import button

REACHED = "reached"
_LETTERS = {name: name for name in ("r", "s", "t", "p", "n", "F")} | {"r2": "r²", "SE": words("SE")}
_expression = cache(Expression)
_BOX = (
    '<div class="answers written"><textarea aria-label="{label}" placeholder="{label}" rows="3"'
    f' maxlength="{LONGEST_TYPED}" data-typing="type-answer" data-key="written"'
    ' value="{typed}"></textarea></div>'
)


class Written(Way):
    """The words are kept as they are typed, and never enter the address."""

    forward = words("Done")

    def judged(self, step: Step, live: Live, answer: str) -> Judged:
        return Judged(None, answer)

    def posed(self, step: Step, live: Live) -> Posed:
        lesson, (text, is_defined) = live.state.lesson, words_of(step, live)
        if not lesson.answer:
            box = html(_BOX, label=words("Your answer"), typed=lesson.typed)
            return Posed(text, is_defined, answers=box)
        model = step.question.model.said(live)
        compared = (
            say("<b>You wrote:</b> {answer}", answer=lesson.typed) if lesson.typed else NOTHING,
            say("<b>A model answer:</b> {answer}", answer=model.markup)
            if step.question.model
            else NOTHING,
        )
        hint = '<span class="hint">{said}</span>'
        text = sentences(text, *(html(hint, said=each) for each in compared if each.template))
        change = answer_row(button(words("Change my answer"), Act("again")))
        return Posed(text, is_defined and model.is_defined, answers=change)


def _where_it_stands(step: Step, live: Live) -> Markup:
    """The goal's numbers, which the picture may not show."""
    shown = []
    for name in dict.fromkeys(name for name, _, _ in known(step.question.answer).names):
        if symbol := f"`{name}`" if name in SYMBOLS else _LETTERS.get(name):
            with suppress(ArithmeticError):
                value = _expression(name).text(live)
                shown.append(html(f"<b>{symbol}{UNBROKEN_EQUALS}{{value}}</b> ", value=value))
    return join(shown, '<span class="hint best">', "</span>") if shown else NOTHING


class Goal(Way):
    forward, has_marks = SKIP, True

    def judged(self, step: Step, live: Live, answer: str) -> Judged:
        return Judged(None if answer == SHOWN else holds(step.question.answer, live))

    def fingerprint(self, step: Step, live: Live) -> str:
        return str(int(holds(step.question.answer, live)))

    def posed(self, step: Step, live: Live) -> Posed:
        lesson = live.state.lesson
        is_reached = holds(step.question.answer, live)
        # The explanation is of the picture that meets the goal.
        text, is_defined = words_of(step, live) if is_reached else step.text.said(live)
        if lesson.answer and is_reached:
            text = sentences(verdict(words("You did it."), True), text)
        elif step.hint and (live.rest.data.is_edited or lesson.answer):
            text = sentences(text, try_again(step.hint.said(live).markup, words("Not yet.")))
        return Posed(sentences(text, _where_it_stands(step, live)), is_defined)
