"""A dialog: what is one tap away from the plot."""

from collections.abc import Callable
from typing import NamedTuple

from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import Markup, html
from app.views.parts.widgets import icon_button


class Dialog(NamedTuple):
    title: str | Callable[[State], str]
    body: Callable[[State], Markup]
    # Out of the way of whatever it starts. It stays for a plain setting, since another may follow.
    closes_on_choice: bool = False

    def markup(self, state: State) -> Markup:
        return html(
            '<div class="dialog-top"><h2 id="dialog-title">{title}</h2>{close}</div>'
            '<div class="dialog-body" tabindex="0" role="group" aria-labelledby="dialog-title">'
            "{body}</div>",
            title=self.title(state) if callable(self.title) else self.title,
            close=icon_button("close", words("Close"), Act("dialog")),
            body=self.body(state),
        )
