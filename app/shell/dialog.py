"""A dialog: what is one tap away from the plot."""

from collections.abc import Callable
from typing import NamedTuple

from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import Markup, html
from app.views.parts.widgets import icon_button


class Dialog(NamedTuple):
    title: str
    body: Callable[[State], Markup]
    closes_on_choice: bool = False  # its every control changes the picture behind it

    def markup(self, state: State) -> Markup:
        return html(
            '<div class="dialog-top"><h2 id="dialog-title">{title}</h2>{close}</div>'
            '<div class="dialog-body" tabindex="0" role="group" aria-labelledby="dialog-title">'
            "{body}</div>",
            title=self.title,
            close=icon_button("close", words("Close"), Act("dialog")),
            body=self.body(state),
        )
