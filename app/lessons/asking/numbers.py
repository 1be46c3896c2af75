"""A typed number, with a tolerance and named slips."""

from contextlib import suppress

from app.lessons.asking.card import verdict
from app.lessons.asking.typed_entry import given_number, number_entry, typed_answer
from app.lessons.asking.way import SHOWN, Judged, Posed, Way, digest, try_again, values_of, words_of
from app.lessons.files.expressions import Expression
from app.lessons.files.live import Live, known
from app.lessons.files.questions import Question
from app.lessons.files.reading import Step
from app.shell.card import Marking
from app.text.catalogue import percent, words
from app.text.markup import NOTHING, Markup, as_plain, html, sentences
from app.text.numbers import as_typed, exact, grouped, places_for


def _usual_places(answer: float) -> int:
    """Two decimals, or two digits of a number that is smaller than that."""
    return max(2, places_for(answer, 2))


def _is_near(given: float, question: Question, target: Expression, live: Live) -> bool:
    """To its true value, or to what a calculator gives from the numbers as they are shown."""
    with suppress(ArithmeticError):
        for value in (target.value(live), target.calculated(live)):
            size, is_percent = question.within or (0.5 * 10.0 ** -_usual_places(value), False)
            reach = abs(value) * size / 100 if is_percent else size
            if abs(given - value) <= reach + 1e-9 * max(reach, abs(value)):
                return True
    return False


def marking_for(question: Question, live: Live) -> Marking:
    answer, slips = known(question.answer), {}
    said = [(slip.text.said(live).markup, slip.answer) for slip in question.slips]
    for text, expression in said:
        with suppress(ArithmeticError):
            slips[text] = expression.calculated(live)

    def slip_in(given: float) -> Markup:
        made = (text for text, expression in said if _is_near(given, question, expression, live))
        return next(made, NOTHING)

    return Marking(
        answer.calculated(live),
        slips,
        slip_in,
        lambda given: _is_near(given, question, answer, live),
    )


def _precision(question: Question, answer: float) -> str:
    if question.within is None:
        return words("Round to {places} decimals.", places=grouped(_usual_places(answer)))
    size, is_percent = question.within
    within = percent(as_typed(size)) if is_percent else as_typed(size)
    return words("It may be off by {within}.", within=within) if size else ""


def _asking(step: Step, live: Live, marking: Marking) -> Markup:
    missed = given_number(live.state.lesson.missed)
    if missed is None or marking.is_right(missed):
        precision = _precision(step.question, marking.answer)
        return html('<span class="quiet">{hint}</span>', hint=precision)
    slip = marking.slip_in(missed)
    refusal = words("{answer} is not right. Try again.", answer=as_typed(missed, 12))
    return try_again(slip if slip.template else step.hint.said(live).markup, refusal)


class Number(Way):
    has_marks, class_round = True, "number"

    def entry(self, live: Live, pressed: str) -> str:
        """Asking to see the answer still checks one that has been typed."""
        typed = live.state.lesson.typed.strip()
        return SHOWN if pressed == SHOWN and not typed else exact(typed_answer(typed))

    def judged(self, step: Step, live: Live, answer: str) -> Judged:
        if (given := given_number(answer)) is None:
            return Judged(None)
        question = step.question
        if _is_near(given, question, known(question.answer), live):
            return Judged(True, as_typed(given, 12))
        made = (each for each in question.slips if _is_near(given, question, each.answer, live))
        slip = next((each.text.said(live).markup for each in made), NOTHING)
        return Judged(False, as_typed(given, 12), as_plain(slip, live.state.page.notation))

    def fingerprint(self, step: Step, live: Live) -> str:
        return digest(values_of([known(step.question.answer)], live))

    def posed(self, step: Step, live: Live) -> Posed:
        lesson, (text, is_defined) = live.state.lesson, words_of(step, live)
        try:
            marking = marking_for(step.question, live)
        except ArithmeticError:
            return Posed(text, False)
        if not lesson.answer:
            entry = number_entry(words("Answer"), live.state)
            return Posed(sentences(text, _asking(step, live, marking)), is_defined, (), entry)
        given, answer = given_number(lesson.answer), known(step.question.answer).text(live)
        if given is not None and not self.has_changed(step, live) and marking.is_right(given):
            said = verdict(words("{answer} is right.", answer=as_typed(given, 12)), True)
        else:
            said = verdict(words("The answer is {answer}.", answer=answer), None)
        return Posed(sentences(said, text), is_defined, marking=marking)
