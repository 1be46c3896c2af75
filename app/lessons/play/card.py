"""The card that every guide shows: some words, a way to answer, and a way onward."""

from typing import NamedTuple

from app.state.act import Act
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, html, join, say
from app.views.parts.readout import share
from app.views.parts.widgets import button, icon, icon_button

# When a step replaces the button that had focus, the screen gives focus to the first element with
# the same data-act. The words carry the answers' name, so that reading goes on from there.
_CARD = (
    '<div class="{kind}"><span class="bar" aria-hidden="true" data-share="{progress}"></span>'
    '<h2 id="guide-title"><span>{place}</span> <span>{title}</span></h2>'
    '<div class="words" tabindex="0" role="group" aria-labelledby="guide-title"'
    ' data-act="answer"><p>{text}</p></div>{answers}{forward}{back}{leave}</div>'
)
_LEAVE = button(
    html('{icon}<span class="unseen">{label}</span>', icon=icon("close"), label=words("Leave")),
    Act("leave"),
    "plain leave",
)
NEXT, SHOW_ANSWER, FINISH = words("Next"), words("Show answer"), words("Finish")


class Card(NamedTuple):
    place: str  # "3 of 12"
    title: str
    text: Markup
    answers: Markup = NOTHING
    forward: str = NEXT
    progress: float = 0.0
    shows_data_controls: bool = False


def answer_row(*parts: Markup, kind: str = "") -> Markup:
    return join(parts, f'<div class="answers {kind}">', "</div>")


def verdict(text: str, is_right: bool | None) -> Markup:
    kind = {True: "verdict right", False: "verdict wrong", None: "verdict"}[is_right]
    return html(f'<b class="{kind}">{{text}}</b>', text=text)


PAUSED = Card(
    words("Paused"),
    words("Another picture"),
    say("This is no longer the picture that the question is about."),
    answer_row(button(words("Back to the question"), Act("again"))),
)


def card_markup(card: Card, is_first: bool) -> Markup:
    return html(
        _CARD,
        kind="guide" if card.shows_data_controls else "guide without-data-controls",
        progress=share(card.progress, 1.0),
        place=card.place,
        title=card.title,
        text=card.text,
        answers=card.answers,
        forward=button(card.forward, Act("forward"), "primary forward"),
        back=icon_button("back", words("Back"), Act("back"), is_first),
        leave=_LEAVE,
    )
