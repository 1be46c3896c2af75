"""The address bar, written at once when things are calm and never more often than Safari allows."""

from time import monotonic
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from app.browser.calls import js_object, once

# Safari allows 100 writes in 30 seconds: this allows a burst of 38, then 2 a second.
BURST, PER_SECOND = 38.0, 2.0
_AFTER_A_REFUSAL = 3000  # milliseconds


def _entry_texts() -> dict[str, str]:
    entry = window.history.state
    return {str(name): str(text) for name, text in window.Object.entries(entry)} if entry else {}


class Address:
    def __init__(self) -> None:
        self._allowance, self._counted_at = BURST, monotonic()
        self._pending: str | None = None
        self._is_waiting = False
        self._texts = _entry_texts()
        self._entry: Any = None  # the texts' copy in JavaScript, made only when they change
        self._is_entry_written = False

    def keep(self, name: str, text: str) -> None:
        if text != self.kept(name):
            self._entry, self._is_entry_written = None, False
        self._texts[name] = text

    def kept(self, name: str) -> str:
        return self._texts.get(name, "")

    def write(self, fragment: str) -> None:
        if self._is_entry_written and "#" + fragment == window.location.hash:
            self._pending = None
            return
        self._pending = fragment
        if not self._is_waiting:
            self._flush()

    def write_at_once(self, fragment: str) -> None:
        self._replace(js_object(**self._texts), "#" + fragment)

    def changed_outside(self, url: str) -> None:
        """A change from outside wins, even over a write made before its event arrived.

        An entry that Back or Forward returns to has texts of its own. A new one takes these along.
        """
        self._pending, self._is_entry_written = None, False
        if texts := _entry_texts():
            self._texts, self._entry = texts, None
        if url and window.location.href != url:
            self._replace(window.history.state, url)

    @staticmethod
    def _replace(entry: Any, url: str) -> bool:
        try:
            window.history.replaceState(entry, "", url)
        except JsException:  # Safari's limit is shared by all of a tab's frames
            return False
        return True

    def _flush(self) -> None:
        now = monotonic()
        self._allowance = min(BURST, self._allowance + (now - self._counted_at) * PER_SECOND)
        self._counted_at, self._is_waiting = now, False
        if self._pending is None:
            return
        if self._allowance < 1:
            self._try_again_in(1000 / PER_SECOND)
            return
        self._allowance -= 1
        self._entry = self._entry or js_object(**self._texts)
        if self._replace(self._entry, "#" + self._pending):
            self._pending, self._is_entry_written = None, True
        else:
            self._try_again_in(_AFTER_A_REFUSAL)

    def _try_again_in(self, milliseconds: float) -> None:
        self._is_waiting = True
        window.setTimeout(once(self._flush), milliseconds)
