"""What the sharing dialogs are built from."""

from typing import NamedTuple

from app.session.session import Session
from app.sharing.outlet import Outlet
from app.state.act import Act
from app.text.markup import Markup, Text, html
from app.views.parts.widgets import button


class Desk(NamedTuple):
    """What every sharing dialog works from."""

    session: Session
    outlet: Outlet
    outcomes: dict[str, str]  # what came of pressing a button, by the place that reports it

    def outcome(self, place: str) -> Markup:
        return html(
            '<p class="outcome" role="status">{text}</p>', text=self.outcomes.get(place, "")
        )

    def copyable(self, name: str, title: str, action: str, text: str, rows: int) -> Markup:
        """Text that can always be selected by hand, and a button that tries to copy it."""
        return html(
            '<section class="copyable"><div class="row"><h3 id="{title_id}">{title}</h3>{outcome}'
            '{button}</div><textarea id="{id}" aria-labelledby="{title_id}" rows="{rows}" readonly'
            ' spellcheck="false">{text}</textarea></section>',
            id=f"copy-{name}",
            title_id=f"copy-{name}-title",
            title=title,
            outcome=self.outcome(f"copy-{name}"),
            button=button(action, Act("copy", f"copy-{name}")),
            rows=str(rows),
            text=text,
        )


def warning(text: Text) -> Markup:
    return html('<p class="warning">{text}</p>', text=text)
