"""Pointer events on the two panels, passed on in the panel's own pixels."""

from functools import partial
from typing import Any

from pyscript import window

from app.browser.calls import lasting, listen
from app.browser.fields import Fields
from app.session.gestures import Gestures, Pointer


class Pointers:
    def __init__(
        self, gestures: Gestures, fields: Fields, panels: list[Any], is_in_iframe: bool
    ) -> None:
        self.gestures, self.fields, self.panels = gestures, fields, panels
        self.corners: list[tuple[float, float]] = [(0.0, 0.0)] * len(panels)
        self.cursors = [""] * len(panels)
        self.holds_firmly, self.is_in_iframe = False, is_in_iframe
        for index, panel in enumerate(panels):
            listen(panel, "pointerdown", partial(self._down, index))
            window.lab.screen.bridge.onMove(panel, lasting(partial(self._move, index)))
            listen(panel, "pointerup", lambda event: gestures.release(event.pointerId))
            listen(panel, "pointercancel", self._cancel)
            listen(panel, "lostpointercapture", self._cancel)
            if is_in_iframe:
                # Elsewhere touch-action does this, and no move has to wait for the main thread.
                listen(panel, "touchstart", self._keep_page_still)
            listen(panel, "touchend", self._withhold_click)
            listen(panel, "contextmenu", self._keep_menu_away)

    def _find_corner(self, index: int) -> tuple[float, float]:
        box = self.panels[index].getBoundingClientRect()
        self.corners[index] = box.left, box.top
        return self.corners[index]

    def _kind(self, event: Any) -> Pointer:
        if event.pointerType == "mouse":
            return Pointer.MOUSE
        # A deck of slides does not scroll.
        may_scroll = self.is_in_iframe and not self.gestures.session.state.page.is_projected
        return Pointer.FINGER_IN_A_PAGE if may_scroll else Pointer.FINGER

    def _down(self, index: int, event: Any) -> None:
        if event.button or self.fields.stops_press:
            return
        # Measured once here, so that no move has to wait for layout.
        left, top = self._find_corner(index)
        pointer = event.pointerId
        self.holds_firmly = self.gestures.press(
            pointer, index, event.clientX - left, event.clientY - top, self._kind(event)
        )
        if event.isTrusted:
            self.panels[index].setPointerCapture(pointer)

    def _move(self, index: int, pointer: int, x: float, y: float) -> None:
        if self.gestures.holds:
            left, top = self.corners[index]
            self.gestures.move(pointer, x - left, y - top)
            return
        left, top = self._find_corner(index)
        cursor = "" if self.gestures.aim(index, x - left, y - top) is None else "grab"
        if cursor != self.cursors[index]:
            self.panels[index].style.cursor = self.cursors[index] = cursor

    def _cancel(self, event: Any) -> None:
        self.gestures.release(event.pointerId, cancelled=True)

    def _keep_page_still(self, event: Any) -> None:
        """A touch that took hold of something is a drag. Any other may scroll the page."""
        if self.holds_firmly and event.cancelable:
            event.preventDefault()

    def _withhold_click(self, event: Any) -> None:
        """A tap can move a control under the finger, and its click would then press that."""
        if event.cancelable:
            event.preventDefault()

    def _keep_menu_away(self, event: Any) -> None:
        if self.gestures.holds:
            event.preventDefault()
