"""The browser's side of app.classroom.connection.Socket."""

from collections.abc import Callable
from typing import Any

from pyscript import window

from app.browser.calls import lasting, once


class ClassSocket:
    def __init__(self, server: str, hear: Callable[[str, str], None]) -> None:
        self._socket: Any = None
        self._is_closed = False

        def loaded(module: Any) -> None:
            if not module:
                hear("unloaded", "{}")
            elif not self._is_closed:
                self._socket = module.connect(server, lasting(hear))

        window.lab.loadSocket(once(loaded))

    def ask(self, event: str, text: str, then: Callable[[str], None]) -> None:
        self._socket.ask(event, text, once(then))

    def close(self) -> None:
        self._is_closed = True
        if self._socket:
            self._socket.close()
