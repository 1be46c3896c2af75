"""The second tap of a double tap must not land on whatever the first one uncovered."""

from typing import Any

from pyscript import document

from app.browser.acts import attribute
from app.browser.calls import listen
from app.session.host import Host

DOUBLE_TAP_SECONDS = 0.4


class Shield:
    def __init__(self, host: Host) -> None:
        self._host, self._element = host, document.getElementById("shield")
        listen(self._element, "mousedown", lambda event: event.preventDefault())  # focus stays

    def cover_if_replaced(self, act: str, click: Any) -> None:
        """Cover the spot for a moment, unless the button that was pressed is still there."""
        x, y, element = click.clientX, click.clientY, self._element
        under = document.elementFromPoint(x, y)
        button = under and under.closest("button[data-act]")
        if not (button and attribute(button, "data-act") == act):
            element.style.translate, element.hidden = f"{x}px {y}px", False
            self._host.later(self._lower, DOUBLE_TAP_SECONDS)

    def _lower(self) -> None:
        self._element.hidden = True
