"""Becoming a phone in a class, or its presenter, and ceasing to be."""

from typing import TYPE_CHECKING

from app.classroom.phone import Phone
from app.opening.links import Opener
from app.session.session import Session
from app.state.state import State

if TYPE_CHECKING:
    from app.classroom.presenter import Presenter


class Classroom:
    def __init__(self, session: Session, opener: Opener) -> None:
        self._session, self._opener = session, opener
        self._member: Phone | Presenter | None = None
        session.listeners.append(self._noticed)

    def _noticed(self, state: State) -> None:
        if self._member:
            self._member.noticed(state)

    def take_part(self, code: str, key: str) -> None:
        """As a phone if there is a code, and otherwise as the presenter if there is a key."""
        session = self._session
        if self._member:
            self._member.connection.close()
        self._member = None
        if code:
            self._member = Phone(session, self._opener, code)
        elif key:
            from app.classroom.presenter import Presenter

            self._member = Presenter(session, self._opener, key)
        session.display.companion = self._member
        session.show(session.state)
