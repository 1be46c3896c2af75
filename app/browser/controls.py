"""Buttons, menus, sliders and keys. One listener of each kind serves the whole page."""

from typing import Any

from pyscript import document, window

from app.browser.acts import act_of, attribute
from app.browser.calls import is_nested, lasting, listen
from app.browser.cells import CELL, Cells, go_to_blank_row
from app.browser.fields import FIELD, Fields
from app.browser.shield import DOUBLE_TAP_SECONDS, Shield
from app.session.keys import PAGE_KEYS, press_key
from app.session.session import Session

_TYPED = ("INPUT", "SELECT", "TEXTAREA")
_DOUBLE_TAP = 1000 * DOUBLE_TAP_SECONDS  # milliseconds


class Controls:
    def __init__(self, session: Session, fields: Fields, is_in_iframe: bool) -> None:
        self._session, self._fields, self._is_in_iframe = session, fields, is_in_iframe
        self._cells, self._shield = Cells(session, fields), Shield(session.host)
        self._card_tapped_at, self._card_act = -_DOUBLE_TAP, ""
        listen(document, "click", self._click)
        listen(document, "input", self._input)
        listen(document, "change", self._change)
        listen(document, "keydown", self._key)
        on_within = window.lab.screen.bridge.onWithin
        on_within("[data-target=point]", "focusin", lasting(self._focus_point))
        on_within("input[type=range]", "pointerup", lasting(self._slider_released))
        if is_in_iframe:
            on_within(".panel, input[type=range]", "pointerup", lasting(self._released))

    def _is_second_tap(self, button: Any, when: float) -> bool:
        """Next turns into Show answer under the finger, and a double tap would press both."""
        if not button.closest("#guide"):
            return False
        act = attribute(button, "data-act")
        if act == self._card_act == "forward" and when - self._card_tapped_at < _DOUBLE_TAP:
            return True
        self._card_tapped_at, self._card_act = when, act
        return False

    def _click(self, event: Any) -> None:
        target = event.target
        button = target.closest("button[data-act], #scrim")
        is_stopped, self._fields.stops_press = self._fields.stops_press, False
        if button and not is_stopped and not self._is_second_tap(button, event.timeStamp):
            event.preventDefault()  # a form's button only acts; nothing is submitted
            source, goes_to_blank_row = (
                attribute(button, "data-value-of"),
                button.matches("[data-to-blank-row]"),
            )
            value = (
                document.getElementById(source).value if source else attribute(button, "data-value")
            )
            act = act_of(button, value)
            self._session.act(act)
            if event.detail:
                self._shield.cover_if_replaced(act.name, event)
            if goes_to_blank_row:
                go_to_blank_row()
                return
        # A click from the keyboard has no count, and its focus must stay where it is.
        if (
            self._is_in_iframe
            and event.detail
            and not target.closest(".field, input, select, textarea")
        ):
            self._return_focus()

    def _slider_released(self, _: Any) -> None:
        # A slider let go where it began sends no change.
        self._session.host.later(self._session.finish)

    def _released(self, _: Any) -> None:
        self._session.host.later(self._return_focus)

    def _return_focus(self, from_lesson: bool = False) -> None:
        """In a slide deck, the deck's arrow keys and clicker must go on working."""
        page = self._session.state.page
        keeps_keys = page.dialog or (self._session.guide and not from_lesson)
        if self._is_in_iframe and page.is_projected and not keeps_keys:
            document.activeElement.blur()
            window.lab.screen.bridge.focusParent()

    def _input(self, event: Any) -> None:
        target = event.target
        if getattr(target, "type", "") == "range":
            self._session.slide(act_of(target, target.value))
        elif name := attribute(target, "data-typing"):
            self._session.act(act_of(target, target.value)._replace(name=name))

    def _change(self, event: Any) -> None:
        target = event.target
        if is_nested():
            return
        if target.matches(FIELD):
            self._fields.use(target)
        elif getattr(target, "type", "") == "range":
            self._session.finish()
        elif target.matches("select[data-act]"):
            act = act_of(target, target.value)
            # Until the State has the choice, and if it never does, the menu names what is shown.
            target.querySelector("option[selected]").selected = True
            self._session.act(act)
            self._session.announce()
            self._return_focus()

    def _focus_point(self, _: Any) -> None:
        state = self._session.state
        if not is_nested() and state.plot.selected is None and len(state.data.points):
            self._session.commit(state.selecting(0))

    def _key(self, event: Any) -> None:
        key, target = getattr(event, "key", ""), event.target
        self._fields.stops_press = False
        if event.altKey or not key:
            return
        name = attribute(target, "data-target")
        if target.tagName in _TYPED:
            # A slider needs only its arrows; letters still work as shortcuts.
            name = "" if target.type == "range" and len(key) == 1 else "field"
        is_command = event.ctrlKey or event.metaKey
        if (
            (target.matches(CELL) and self._cells.key(target, event))
            or (target.matches(FIELD) and self._fields.key(target, event))
            or press_key(self._session, key, name, event.shiftKey, is_command)
        ):
            event.preventDefault()
        elif key in PAGE_KEYS:
            self._return_focus(from_lesson=True)  # past either end of a lesson, the deck goes on
