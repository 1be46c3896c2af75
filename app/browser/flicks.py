"""The tap that follows a flick on a plot.

Chromium takes a quick drag for a fling even where nothing scrolls, and ignores the tap that
"stops" it (its issue 40727033). Cancelling the drag's touches would prevent that, but makes every
move wait for the main thread. So that tap is carried out here.
"""

from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from app.browser.calls import lasting, listen
from app.browser.fields import leave_field

LONGEST_FLING = 2000  # milliseconds
_CONTROLS = "button:enabled, input.number, select"


def _tap(control: Any, touch_end: Any) -> None:
    """Cancelling `touch_end` keeps a browser that has not ignored the tap from acting twice."""
    if control.tagName == "BUTTON":
        touch_end.preventDefault()
        leave_field()
        window.queueMicrotask(control.click.bind(control))
        return
    if control.tagName == "SELECT":
        try:
            control.showPicker()
        except (JsException, AttributeError):
            return  # in Safari, or in another site's frame
        touch_end.preventDefault()
    window.queueMicrotask(control.focus.bind(control))


class Flicks:
    def __init__(self) -> None:
        self.flung_until = 0.0
        self.tapped: Any = None
        # A finger that strays from a control ends in pointercancel instead.
        window.lab.screen.bridge.onWithin(_CONTROLS, "pointerup", lasting(self._tapped))
        listen(document, "touchend", self._touch_ended)

    def _tapped(self, target: Any) -> None:
        self.tapped = target.closest(_CONTROLS)

    def _touch_ended(self, event: Any) -> None:
        control, self.tapped = self.tapped, None
        if event.target.closest(".panel"):
            self.flung_until = event.timeStamp + LONGEST_FLING
            return
        is_at_risk, self.flung_until = event.timeStamp < self.flung_until, 0.0
        if is_at_risk and control and control.contains(event.target) and event.cancelable:
            _tap(control, event)
