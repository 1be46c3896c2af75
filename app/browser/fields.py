"""Typed numbers. Each is put to use before the press that leaves it, and a refusal is seen."""

from typing import Any

from pyscript import document, window

from app.browser.acts import act_of
from app.browser.calls import lasting
from app.data.domain import snapped
from app.session.session import Session
from app.state.act import Act
from app.text.errors import InputError
from app.text.numbers import as_typed
from app.text.typed import typed_number

FIELD = "input.number[data-act]"


def leave_field() -> None:
    """Queued, since an event that Python sets off itself is not taken for the student's."""
    focused = document.activeElement
    if focused.matches("input.number"):
        window.queueMicrotask(focused.blur.bind(focused))


def _has_been_typed_in(field: Any) -> bool:
    return bool(field.value != field.inUse)


class Fields:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._refused: str | None = None
        self._is_just_entered = False
        # The press that left a refused number does nothing else, or it would clear the message.
        self.stops_press = False
        on_within = window.lab.screen.bridge.onWithin
        on_within(FIELD, "focusin", lasting(self._entered))
        on_within(FIELD, "click", lasting(self._clicked))
        on_within(FIELD, "focusout", lasting(self._left))
        on_within("*", "pointerdown", lasting(self._pressed))

    def use(self, field: Any) -> bool:
        """Whether what the field holds has been accepted."""
        if not _has_been_typed_in(field):
            return True
        self._session.act(act_of(field, field.value))
        self._session.announce()
        if not self._session.state.page.alert:
            field.value, self._refused = field.inUse, None
            return True
        self._refused, self.stops_press = field.value, not field.matches(":focus")
        return False

    def _entered(self, field: Any) -> None:
        """What is typed next replaces the number, as in a spreadsheet."""
        self._is_just_entered = True
        field.select()

    def _clicked(self, field: Any) -> None:
        if self._is_just_entered:  # the tap that gave it focus has since put a caret there
            field.select()
        self._is_just_entered = False

    def _left(self, field: Any) -> None:
        if field.value == self._refused:
            field.value = field.inUse
        self._refused = None

    def _pressed(self, target: Any) -> None:
        self.stops_press = self._is_just_entered = False
        if target.closest(".panel"):
            leave_field()

    def key(self, field: Any, event: Any) -> bool:
        """Whether the key was used."""
        key, is_command = event.key.lower(), event.ctrlKey or event.metaKey
        is_undo = is_command and key == "z" and not event.shiftKey
        if (is_undo or key == "escape") and _has_been_typed_in(field):
            field.value = field.inUse
        elif is_command and key in ("z", "y"):
            # The browser's own undo would change whichever field was typed in last.
            self._session.act(Act("undo" if is_undo else "redo"))
        elif key == "tab":
            # It stays once, so that the refusal is read beside what was typed.
            return field.value != self._refused and not self.use(field)
        elif key in ("arrowup", "arrowdown") and field.hasAttribute("data-step"):
            self._step(field, 1 if key == "arrowup" else -1)
        else:
            return False
        field.select()
        return True

    def _step(self, field: Any, direction: int) -> None:
        try:
            value, step = typed_number(field.value), float(field.dataset.step)
        except InputError:
            return
        field.value = as_typed(snapped(value + direction * step, step))
        self.use(field)
