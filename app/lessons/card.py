"""The card that every guide shows: some words, a way to answer, and a way onward."""

from typing import NamedTuple

from app.text.markup import NOTHING, Html, join, nest, say
from app.views.widgets import button, icon, icon_button

# When a step replaces the button that had focus, the screen gives focus to the first element with
# the same data-act. The words carry the answers' name, so that reading goes on from there.
_CARD = (
    '<div class="{}"><span class="bar" aria-hidden="true" data-share="{}"></span>'
    '<h2 id="guide-title"><span>{}</span> <span>{}</span></h2>'
    '<div class="words" tabindex="0" role="group" aria-labelledby="guide-title"'
    ' data-act="answer">{}</div>{}{}{}{}</div>'
)
_LEAVE = button(
    f'{icon("close")}<span class="unseen">Leave</span>', "guide", "leave", "plain leave"
)
START_AGAIN = button("Start this step again", "guide", "again")


class Card(NamedTuple):
    place: str  # "3 of 12"
    title: str
    words: Html
    answers: Html = NOTHING
    forward: str = "Next"
    progress: float = 0.0
    shows_data_controls: bool = False


def answer_row(*parts: Html, kind: str = "") -> Html:
    return join(parts, f'<div class="answers {kind}">', "</div>")


def verdict(text: str, is_right: bool | None) -> Html:
    kind = {True: "verdict right", False: "verdict wrong", None: "verdict"}[is_right]
    return say('<b class="{}">{}</b> ', kind, text)


def card_markup(card: Card, is_first: bool) -> Html:
    forward = say(
        '<button type="button" class="primary forward" data-act="guide" data-value="forward">'
        "{}</button>",
        card.forward,
    )
    back = icon_button("back", "Back", "guide", "back", disabled=is_first)
    return nest(
        _CARD,
        "guide" if card.shows_data_controls else "guide without-data-controls",
        f"{card.progress:.1%}",
        card.place,
        card.title,
        nest("<p>{}</p>", card.words),
        card.answers,
        forward,
        back,
        _LEAVE,
    )
