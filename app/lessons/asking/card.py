"""What the cards of lessons, challenges and practice have in common."""

from app.shell.card import Card, answer_row
from app.state.act import Act
from app.text.catalogue import words
from app.text.markup import Markup, html, say
from app.views.parts.widgets import button

SHOW_ANSWER, SKIP, FINISH = words("Show answer"), words("Skip"), words("Finish")
PAUSED = Card(
    words("Paused"),
    words("Another picture"),
    say("This is no longer the picture that the question is about."),
    answer_row(button(words("Back to the question"), Act("again"))),
)


def verdict(text: str, is_right: bool | None) -> Markup:
    kind = {True: "verdict right", False: "verdict wrong", None: "verdict"}[is_right]
    return html(f'<b class="{kind}">{{text}}</b>', text=text)
