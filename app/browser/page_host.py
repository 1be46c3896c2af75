"""The browser as a Session's Host."""

from __future__ import annotations

import json
from array import array
from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException, create_proxy
from pyscript import document, window

from app.browser.address import Address
from app.browser.calls import lasting, once
from app.browser.language import learn_what_has_arrived
from app.shell.site import Site
from app.views.scene import Room

PREVIEW_FRAME = "lsq-lab-preview"  # the editor's, which shares the tab but is not its presenter
LONGEST_TICK = 0.05  # seconds: after a stall, motion carries on rather than leaps


def download_with(
    start: Callable[[Any, Any], None],
    progress: Callable[[float], None],
    done: Callable[[str], None],
) -> None:
    on_progress = lasting(progress)

    def finished(error: str) -> None:
        on_progress.destroy()
        done(error)

    start(on_progress, once(finished))


class PageHost:
    def __init__(self) -> None:
        self.lab = window.lab
        self.site: Site = json.loads(self.lab.site)
        self._show = self.lab.screen.show
        self._shared = array("d")
        self.panels = [document.getElementById(f"panel{index}") for index in (0, 1, 2)]
        self.dark = window.matchMedia("(prefers-color-scheme: dark)")
        self.still = window.matchMedia("(prefers-reduced-motion: reduce)")
        self.address = Address()
        self.write_address = self.address.write
        self.keep, self.kept = self.address.keep, self.address.kept
        self.attributes: dict[str, str] = {}
        self.on_tick: Callable[[float], None] = lambda seconds: None
        self._next_frame, self._tick = (
            window.requestAnimationFrame.bind(window),
            lasting(self._ticked),
        )
        self._tick_requested, self._last_tick = False, 0.0

    def show(self, text: str, numbers: array[float]) -> None:
        """JavaScript reads the numbers in place, from one array that it is lent only once."""
        count = len(numbers)
        if count > len(self._shared):
            self._shared = numbers * 2
            self.lab.screen.share(create_proxy(self._shared))
        elif count:
            self._shared[:count] = numbers
        self._show(text, count)

    def set_page(self, attributes: dict[str, str]) -> None:
        root = document.documentElement
        for name, value in attributes.items():
            if value != self.attributes.get(name):
                self.attributes[name] = value
                if value:
                    root.setAttribute(f"data-{name}", value)
                else:
                    root.removeAttribute(f"data-{name}")

    def measure(self) -> Room:
        main, side, tally = ((panel.clientWidth, panel.clientHeight) for panel in self.panels)
        unit = window.getComputedStyle(self.panels[0]).fontSize
        return Room(main, side, round(float(unit.removesuffix("px") or 13), 1), tally)

    def prefers_dark(self) -> bool:
        return bool(self.dark.matches)

    def prefers_stillness(self) -> bool:
        return bool(self.still.matches)

    def request_tick(self) -> None:
        if not self._tick_requested:
            self._tick_requested = True
            self._next_frame(self._tick)

    def _ticked(self, now: float) -> None:
        seconds, self._last_tick = (now - self._last_tick) / 1000, now
        self._tick_requested = False
        self.on_tick(min(seconds, LONGEST_TICK))

    def later(self, call: Callable[[], None], seconds: float = 0.0) -> None:
        window.setTimeout(once(call), 1000 * seconds)

    def load(
        self, bundle: str, progress: Callable[[float], None], done: Callable[[str], None]
    ) -> None:
        def loaded(error: str) -> None:
            learn_what_has_arrived()
            done(error)

        download_with(lambda *calls: self.lab.load(bundle, *calls), progress, loaded)

    def fetch(self, url: str, done: Callable[[bytes, str], None]) -> None:
        self.lab.fetchBytes(
            url, once(lambda data, error: done(b"" if error else data.to_bytes(), error))
        )

    def upgrade(self, done: Callable[[str], None]) -> None:
        self.lab.upgrade(once(done))

    def presenter_key(self) -> str:
        return "" if window.name == PREVIEW_FRAME else str(self.lab.presenterKey())

    def open_socket(self, server: str, hear: Callable[[str, str], None]) -> object:
        from app.browser.class_socket import ClassSocket

        return ClassSocket(server, hear)

    def recall(self, key: str) -> str:
        try:
            return str(window.localStorage.getItem(f"lsq-lab:{key}") or "")
        except (JsException, AttributeError):
            return ""

    def remember(self, key: str, text: str) -> None:
        try:
            window.localStorage.setItem(f"lsq-lab:{key}", text)
        except (JsException, AttributeError):
            return
