"""What a Session asks of the world around it. app.browser provides it; tests provide another."""

from __future__ import annotations

from array import array
from collections.abc import Callable
from typing import Protocol

from app.shell.site import Site
from app.views.scene import Room


class Host(Protocol):
    site: Site

    def show(self, text: str, numbers: array[float]) -> None:
        """Put a frame, as app.session.screen encodes it, on screen."""

    def set_page(self, attributes: dict[str, str]) -> None: ...

    def measure(self) -> Room: ...

    def prefers_dark(self) -> bool: ...

    def prefers_stillness(self) -> bool: ...

    def request_tick(self) -> None:
        """Call Session.tick before the next paint."""

    def later(self, call: Callable[[], None], seconds: float = 0.0) -> None:
        """Call once the page has had a chance to paint, and so many seconds have passed."""

    def write_address(self, fragment: str) -> None: ...

    def keep(self, name: str, text: str) -> None:
        """From the next address on, `text` stays with this tab's history and outlasts a reload."""

    def kept(self, name: str) -> str: ...

    def load(
        self, bundle: str, progress: Callable[[float], None], done: Callable[[str], None]
    ) -> None:
        """Make an on-demand bundle importable; `done` gets an error, or nothing."""

    def fetch(self, url: str, done: Callable[[bytes, str], None]) -> None:
        """Get a file of this site; `done` gets its bytes, or an error."""

    def upgrade(self, done: Callable[[str], None]) -> None:
        """Open this address on any newer release. Otherwise `done` gets an error, or nothing."""

    def presenter_key(self) -> str:
        """The key to the class server, if this tab was opened with it."""

    def recall(self, key: str) -> str:
        """What `remember` stored on this device, or nothing where storage is denied."""

    def remember(self, key: str, text: str) -> None: ...
