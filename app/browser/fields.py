"""Typed numbers. Each is put to use before the press that leaves it, and a refusal is seen."""

from typing import Any

from pyscript import document, window

from app.browser.calls import lasting
from app.data.domain import snapped
from app.session.session import Session
from app.text.numbers import InputError, exact, typed_number

FIELD = "input.number[data-act]"


def leave_field() -> None:
    """Queued, since an event that Python sets off itself is not taken for the student's."""
    focused = document.activeElement
    if focused.matches("input.number"):
        window.queueMicrotask(focused.blur.bind(focused))


class Fields:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.refused: str | None = None
        # The press that left a refused number does nothing else, or it would clear the message.
        self.stops_press = False
        on_within = window.lab.screen.bridge.onWithin
        on_within(FIELD, "focusout", lasting(self._left))
        on_within("*", "pointerdown", lasting(self._pressed))

    def use(self, field: Any) -> None:
        self._act(field)
        self.refused = field.value if self.session.state.alert else None
        self.stops_press = self.refused is not None and not field.matches(":focus")

    def _act(self, field: Any) -> None:
        self.session.act(field.dataset.act, field.value)
        self.session.announce()

    def _left(self, field: Any) -> None:
        if field.value == self.refused:
            field.value = field.inUse
        self.refused = None

    def _pressed(self, target: Any) -> None:
        self.stops_press = False
        if target.closest(".panel"):
            leave_field()

    def step(self, field: Any, direction: int) -> None:
        try:
            value, step = typed_number(field.value), float(field.dataset.step)
        except InputError:
            return
        field.value = exact(snapped(value + direction * step, step))
        self._act(field)
