"""A dialog: what is one tap away from the plot."""

from collections.abc import Callable, Mapping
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
    # While it is open, these come before all others of the same name.
    commands: Mapping[str, Callable[[Act], None]] = {}
    back_to: str = ""  # the dialog that closing it returns to

    def markup(self, state: State) -> Markup:
        return html(
            '<div class="dialog-top"><h2 id="dialog-title">{title}</h2>{close}</div>'
            '<div class="dialog-body" tabindex="0" role="group" aria-labelledby="dialog-title"'
            ' data-scroll="{name}">'
            "{body}</div>",
            title=self.title(state) if callable(self.title) else self.title,
            close=icon_button("close", words("Close"), Act("dialog", self.back_to)),
            name=state.page.dialog,
            body=self.body(state),
        )
