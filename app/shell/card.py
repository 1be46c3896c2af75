"""The card that a guide or a class shows: some words, a way to answer, and a way onward."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from app.state.act import Act
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, aria, html, in_language, join
from app.views.parts.readout import share
from app.views.parts.widgets import button, icon, icon_button

# When a step replaces the button that had focus, the screen gives focus to the first element with
# the same data-act. The words carry the answers' name, so that reading goes on from there.
_CARD = (
    '<div class="{kind}"><span class="bar" aria-hidden="true" data-share="{progress}"></span>'
    '<h2 id="guide-title"><span>{place}</span> <span>{title}</span></h2>'
    '<div class="words" tabindex="0" role="group" aria-labelledby="guide-title"'
    ' data-act="answer"><p>{text}</p></div>{choices}{answers}{forward}{back}{leave}</div>'
)
_CHOICE = (
    '<button type="button" class="{kind}" data-act="answer" data-value="{value}"'
    ' data-option="{letter}" aria-disabled="{is_closed}"><b class="letter">{letter}</b>'
    ' <span>{text}</span><b class="mark" aria-hidden="true">{mark}</b>'
    '<span class="unseen">{spoken}</span></button>'
)
# kind: (its mark, the same in words)
_MARKS = {
    "": ("", ""),
    "right": ("✓", " " + words("(the right answer)")),
    "wrong": ("✗", " " + words("(your answer)")),
    "chosen": ("", " " + words("(your vote)")),
}
_LEAVE = button(
    html('{icon}<span class="unseen">{label}</span>', icon=icon("close"), label=words("Leave")),
    Act("leave"),
    "plain leave",
)
NEXT = words("Next")


class Choice(NamedTuple):
    letter: str
    value: str
    text: Markup
    kind: str = ""
    is_closed: bool = False


class Marking(NamedTuple):
    """How a typed answer is judged."""

    answer: float
    slips: Mapping[Markup, float]  # what to say, and the answer that the slip gives
    slip_in: Callable[[float], Markup]
    is_right: Callable[[float], bool]


class Card(NamedTuple):
    place: str  # "3 of 12"
    title: str
    text: Markup
    answers: Markup = NOTHING
    forward: str = NEXT  # "": there is no way onward
    progress: float = 0.0
    shows_data_controls: bool = False
    choices: Sequence[Choice] = ()
    can_go_back: bool = True
    marking: Marking | None = None
    language: str = ""  # of its title, where that is not the page's
    shape: str = ""  # "tall" for more room than usual, or "alone" for all of it


def answer_row(*parts: Markup, kind: str = "") -> Markup:
    return join(parts, f'<div class="answers {kind}">', "</div>")


def _choice(choice: Choice) -> Markup:
    letter, value, text, kind, is_closed = choice
    mark, spoken = _MARKS[kind]
    return html(
        _CHOICE,
        kind=kind,
        value=value,
        letter=letter,
        is_closed=aria(is_closed),
        text=text,
        mark=mark,
        spoken=spoken,
    )


def card_markup(card: Card) -> Markup:
    has_words = any(choice.text.template for choice in card.choices)
    layout = "letters" if not has_words else "many" if len(card.choices) > 3 else "few"
    choices = answer_row(*map(_choice, card.choices), kind=f"options {layout}")
    return html(
        _CARD,
        kind=f"guide {card.shape}" + ("" if card.shows_data_controls else " without-data-controls"),
        progress=share(card.progress, 1.0),
        place=card.place,
        title=in_language(html("{title}", title=card.title), card.language),
        text=card.text,
        choices=choices if card.choices else NOTHING,
        answers=card.answers,
        forward=button(card.forward, Act("forward"), "primary forward")
        if card.forward
        else NOTHING,
        back=icon_button("back", words("Back"), Act("back")) if card.can_go_back else NOTHING,
        leave=_LEAVE,
    )
