"""What is allowed in a step, but would disappoint: above all, a number that a drag makes false."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from app.editor.documents import value_at
from app.editor.live_numbers import FIT, IN_VIEW, TEST
from app.lessons.asking.way import holds
from app.lessons.files.expressions import Expression
from app.lessons.files.keys import Table
from app.lessons.files.live import Live
from app.lessons.files.prose import Prose
from app.lessons.files.questions import CHOICE, GOAL, NUMBER
from app.lessons.files.reading import Step
from app.text.catalogue import words

_NAMES = FIT | TEST | {name: IN_VIEW[name] for name in ("residual", "Yhat", "predict(at)")}
_BRACES_OR_NUMBER = re.compile(
    r"\{[^{}]*\}|(?<![\w.,])[-−–]?\d{1,15}(?:[.,](\d{1,15}))?(?![\w%]|[.,]\d)"
)
_NO_VALUE = words("A live number here has no value in this picture. Does it need a selected point?")
_TYPED_IN = words(
    "This number is typed in. If it comes from the points, it is false for a student who has"
    " other points. Use live numbers."
)
ALWAYS_RIGHT = words(
    "This option is right whatever points a student has. If it depends on them, use “Right when…”."
)


class Advice(NamedTuple):
    text: str
    mended: str = ""  # the whole field, as it should be


def _live_values(live: Live) -> dict[str, float]:
    values = {}
    for name in _NAMES:
        with suppress(ArithmeticError):
            values[name] = Expression(name).value(live)
    return values


def _name_for(number: re.Match[str], values: dict[str, float]) -> str:
    """A small whole number is too common to mean much, unless it is the slope."""
    typed = float(re.sub("[−–]", "-", number[0]).replace(",", "."))
    reach = 0.5 * 10.0 ** -len(number[1]) if number[1] else 0.5 * (abs(typed) >= 100)
    near = [name for name, value in values.items() if abs(value - typed) <= reach + 1e-9]
    if not number[1] and abs(typed) <= 10:
        return "b" if "b" in near and typed not in (0, 1) else ""
    return near[0] if near else ""


def _stale_number(text: str, values: dict[str, float], braces: str = "{}") -> Advice | None:
    for number in _BRACES_OR_NUMBER.finditer(text):
        if number[0][0] != "{" and (name := _name_for(number, values)):
            said = words(
                "{number} is typed in, and matches “{name}” now. It would be false for other"
                " points.",
                number=number[0],
                name=_NAMES[name],
            )
            live = braces[:1] + name + braces[1:]
            return Advice(said, text[: number.start()] + live + text[number.end() :])
    return None


def _prose(step: Step) -> Iterator[tuple[str, Prose, bool]]:
    """Each field, and whether it is read after the answer."""
    yield from (("text", step.text, False), ("hint", step.hint, False))
    yield from (("explain", step.explain, True), ("model", step.question.model, True))
    for number, option in enumerate(step.question.options, 1):
        yield f"options.{number}.text", option.text, False
        yield f"options.{number}.slip", option.slip, False


def advice_on(
    written: Table, step: Step, before: Live, after: Live, varies: bool
) -> dict[str, Advice]:
    """`before` and `after` are its two pictures. `varies`: students may have other points."""
    found, question = {}, step.question
    values = {False: _live_values(before), True: _live_values(after)} if varies else {}
    for field, prose, is_after in _prose(step):
        if not prose.said(after if is_after else before).is_defined:
            found[field] = Advice(_NO_VALUE)
        elif prose and (stale := _stale_number(value_at(written, field), values.get(is_after, {}))):
            found[field] = stale
    for number, option in enumerate(question.options if varies else (), 1):
        text = value_at(written, field := f"options.{number}.text").strip()
        if option.right and "{" not in text and _BRACES_OR_NUMBER.fullmatch(text):
            found.setdefault(field, Advice(_TYPED_IN))
        elif "{" not in text and value_at(written, f"options.{number}.right") is True:
            found.setdefault(field, Advice(ALWAYS_RIGHT))
    if question.kind == CHOICE and not any(holds(each.right, before) for each in question.options):
        found["options"] = Advice(words("In this picture, no option is right."))
    elif question.kind == GOAL and holds(question.answer, before):
        found["goal"] = Advice(words("The picture already meets this goal."))
    elif question.kind == NUMBER and question.answer:
        found |= _on_the_answer(question.answer, before, values.get(False))
    return found


def _on_the_answer(
    answer: Expression, live: Live, values: dict[str, float] | None
) -> dict[str, Advice]:
    try:
        answer.value(live)
    except ArithmeticError:
        return {"answer": Advice(_NO_VALUE)}
    if answer.names or not values:
        return {}
    is_a_number = _BRACES_OR_NUMBER.fullmatch(answer.source)
    stale = _stale_number(answer.source, values, "") if is_a_number else None
    return {"answer": stale or Advice(_TYPED_IN)}
