"""The field in which a number is answered, in a lesson or in practice."""

from app.state.act import Act
from app.state.link_values import number
from app.state.state import State
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.markup import Markup, Text, html
from app.text.typed import typed_number
from app.text.users_text import typed_lines
from app.views.parts.widgets import NUMBER_INPUT

LONGEST_TYPED = 2000
# The form makes Enter press the button, and its method sends nothing anywhere.
_ENTRY = (
    '<form class="answers" method="dialog"><label class="field"><span>{label}</span>'
    f'<input {NUMBER_INPUT} id="typed-answer" enterkeyhint="done" data-typing="type-answer"'
    ' value="{typed}"></label>'
    '<button type="submit" class="check" data-act="answer">{check}</button></form>'
)


def number_entry(label: Text, state: State) -> Markup:
    return html(_ENTRY, label=label, typed=state.lesson.typed, check=words("Check"))


def with_typed(state: State, act: Act) -> State:
    return state.having(state.lesson._replace(typed=typed_lines(act.value[:LONGEST_TYPED])))


def typed_answer(text: str) -> float:
    if not text:
        raise InputError(words("Type your answer first, or choose “Show answer”."))
    return typed_number(text[:-1]) / 100 if text.endswith("%") else typed_number(text)


def given_number(answer: str) -> float | None:
    """Of an answer as a link or a hand-in holds it."""
    try:
        return number(answer)
    except InputError:
        return None
