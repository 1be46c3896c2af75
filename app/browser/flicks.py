"""The tap that follows a flick on a plot.

Chromium takes a quick drag for a fling even where nothing scrolls, and sends no click for the tap
that "stops" it (its issue 40727033). Cancelling the drag's touches would prevent that, but makes
every move wait for the main thread. So the click is sent from here.
"""

from typing import Any

from pyscript import document, window

from app.browser.calls import lasting, listen

LONGEST_FLING = 2000  # milliseconds


class Flicks:
    def __init__(self) -> None:
        self.flung_until = 0.0
        self.tapped: Any = None
        # A finger that strays from a button ends in pointercancel instead.
        window.lab.screen.bridge.onWithin("button", "pointerup", lasting(self._tapped))
        listen(document, "touchend", self._touch_ended)

    def _tapped(self, target: Any) -> None:
        self.tapped = target.closest("button:enabled")

    def _touch_ended(self, event: Any) -> None:
        button, self.tapped = self.tapped, None
        if event.target.closest(".panel"):
            self.flung_until = event.timeStamp + LONGEST_FLING
            return
        is_at_risk, self.flung_until = event.timeStamp < self.flung_until, 0.0
        if is_at_risk and button and button.contains(event.target) and event.cancelable:
            event.preventDefault()  # so that the browser sends no click of its own
            # Queued, since events that Python sets off itself are not taken for the student's.
            focused = document.activeElement
            window.queueMicrotask(focused.blur.bind(focused))
            window.queueMicrotask(button.click.bind(button))
