"""Buttons, menus, sliders and keys. One listener of each kind serves the whole page."""

from typing import Any

from pyscript import document, window

from app.browser.calls import is_nested, lasting, listen
from app.browser.fields import FIELD, Fields
from app.session.keys import press_key
from app.session.session import Session

_TYPED = ("INPUT", "SELECT", "TEXTAREA")


def _attribute(element: Any, name: str) -> str:
    return str(element.getAttribute(name) or "")


class Controls:
    def __init__(self, session: Session, fields: Fields, is_framed: bool) -> None:
        self.session, self.fields, self.is_framed = session, fields, is_framed
        self.opener: Any = None
        self.draft, self.is_draft_used = "", False  # the paste box's text outlasts its sheet
        listen(document, "click", self._click)
        listen(document, "input", self._input)
        listen(document, "change", self._change)
        listen(document, "keydown", self._key)
        on_within = window.lab.screen.bridge.onWithin
        on_within("[data-target=point]", "focusin", lasting(self._focus_point))
        on_within("[data-row]:not(.chosen) input", "focusin", lasting(self._focus_row))
        on_within("#pasted", "input", lasting(self._keep_draft))
        on_within("input[type=range]", "pointerup", lasting(self._slider_released))
        if is_framed:
            on_within(".panel, input[type=range]", "pointerup", lasting(self._released))

    def _click(self, event: Any) -> None:
        target = event.target
        button = target.closest("button[data-act], #scrim")
        is_stopped, self.fields.stops_press = self.fields.stops_press, False
        if button and not is_stopped:
            event.preventDefault()  # a form's button only acts; nothing is submitted
            source = _attribute(button, "data-value-of")
            value = (
                document.getElementById(source).value
                if source
                else _attribute(button, "data-value")
            )
            self.is_draft_used |= source == "pasted"
            self.session.act(_attribute(button, "data-act"), value)
        # A click from the keyboard has no count, and its focus must stay where it is.
        if (
            self.is_framed
            and event.detail
            and not target.closest(".field, input, select, textarea")
        ):
            self.return_focus()

    def _keep_draft(self, box: Any) -> None:
        self.draft, self.is_draft_used = box.value, False

    def _slider_released(self, _: Any) -> None:
        # A slider let go where it began sends no change.
        self.session.host.later(self.session.finish)

    def _released(self, _: Any) -> None:
        self.session.host.later(self.return_focus)

    def return_focus(self, from_lesson: bool = False) -> None:
        """In a slide deck, the deck's arrow keys and clicker must go on working."""
        state = self.session.state
        keeps_keys = state.sheet or (state.guide and not from_lesson)
        if self.is_framed and state.ui == "slide" and not keeps_keys:
            document.activeElement.blur()
            window.lab.screen.bridge.focusParent()

    def _input(self, event: Any) -> None:
        if getattr(event.target, "type", "") == "range":
            self.session.slide(_attribute(event.target, "data-act"), event.target.value)

    def _change(self, event: Any) -> None:
        target = event.target
        if is_nested():
            return
        if target.matches(FIELD):
            self.fields.use(target)
        elif getattr(target, "type", "") == "range":
            self.session.finish()
        elif act := _attribute(target, "data-act"):
            self.session.act(act, target.value)
            self.session.announce()
            self.return_focus()

    def _focus_point(self, _: Any) -> None:
        if not is_nested() and self.session.state.selected is None:
            self.session.act("select", "0")

    def _focus_row(self, field: Any) -> None:
        if not is_nested() and not self.fields.stops_press:
            self.session.act("select", _attribute(field.closest("[data-row]"), "data-row"))

    def _key(self, event: Any) -> None:
        key, target = getattr(event, "key", ""), event.target
        self.fields.stops_press = False
        if event.altKey or not key:
            return
        if key in ("ArrowUp", "ArrowDown") and _attribute(target, "data-step"):
            self.fields.step(target, 1 if key == "ArrowUp" else -1)
            event.preventDefault()
            return
        name = _attribute(target, "data-target")
        if target.tagName in _TYPED:
            # A slider needs only its arrows; letters still work as shortcuts.
            name = "" if target.type == "range" and len(key) == 1 else "field"
        if press_key(self.session, key, name, event.shiftKey, event.ctrlKey or event.metaKey):
            event.preventDefault()
        elif key in ("PageDown", "PageUp"):
            self.return_focus(from_lesson=True)  # past either end of a lesson, the deck goes on

    def sheet_changed(self, name: str) -> None:
        """Focus goes into a sheet as it opens, and back to its button when it closes."""
        page, sheet = document.getElementById("app"), document.getElementById("sheet")
        if name and not page.inert:
            self.opener = document.activeElement
        page.inert = bool(name)
        if box := sheet.querySelector("#pasted"):
            box.value = self.draft
            box.focus()
            if self.is_draft_used:
                box.select()  # so that the next paste replaces it
        elif name:
            sheet.focus()
        elif self.opener:
            self.opener.focus()
            self.opener = None
