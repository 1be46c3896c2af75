"""What the presenter's page and a phone have in common: each is the session's Companion."""

from abc import ABC, abstractmethod

from app.classroom.activities.kinds import ACTIVITIES
from app.classroom.connection import Connection
from app.classroom.protocol import Message
from app.classroom.rounds import Round
from app.opening.links import Opener
from app.session.session import Session
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import Markup, Text, html, join
from app.views.scene import Rules

NO_CONNECTION = words("No connection to the class. Everything else still works.")
CONNECTING = words("Connecting…")


def strip_of(said: Text, *buttons: Markup, is_trouble: bool = False) -> Markup:
    return html(
        '<div class="{kind}"><p>{said}</p>{buttons}</div>',
        kind="strip trouble" if is_trouble else "strip",
        said=said,
        buttons=join(buttons),
    )


class Member(ABC):
    def __init__(self, session: Session, opener: Opener) -> None:
        self.session, self.opener = session, opener
        self.connection = Connection(session, self.greeting, self.hear)

    @abstractmethod
    def greeting(self) -> tuple[str, Message]: ...

    @abstractmethod
    def hear(self, event: str, message: Message) -> None: ...

    @abstractmethod
    def round_in_view(self, state: State) -> Round | None: ...

    def rules(self, state: State, rules: Rules) -> Rules:
        terms = self.round_in_view(state)
        if terms and ACTIVITIES[terms.kind].holds_points:
            return rules._replace(may_drag_points=False, may_edit_points=False)
        return rules

    def refresh(self) -> None:
        """Show the same State again, since the class has changed around it."""
        if self.session.is_ready:
            self.session.show(self.session.state)
