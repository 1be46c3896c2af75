"""Life in another page's frame: asking for a height, and hearing that page's messages."""

from typing import Any

from pyscript import window

from app.browser.calls import lasting, listen
from app.browser.outputs import OutletHost
from app.simulator import Simulator
from app.state.state import State

# A new height can bring or take away the host's scroll bar, and that must not change it again.
_SCROLL_BAR = 24


def height_for(width: float) -> int:
    """From the width alone, so that no height leads to another and no view moves the page."""
    return 640 if width < 700 else round(min(720, max(520, 0.6 * width)))


class Embedding:
    def __init__(self, simulator: Simulator, host: OutletHost) -> None:
        session = simulator.session
        self.session, self.opener, self.host = session, simulator.opener, host
        self.width, self.height = 0, 0
        self.has_begun = False
        listen(window, "resize", self._report_height)
        session.listeners.append(self._changed)
        self._changed(session.state)

    def _report_height(self, _: Any = None) -> None:
        width = window.innerWidth
        if (
            self.session.state.page.ui != "embed"
            or not width
            or abs(width - self.width) <= _SCROLL_BAR
        ):
            return
        self.width = width
        if (height := height_for(width)) != self.height:
            self.height = height
            self.host.tell_parent({"type": "lsq-lab:resize", "height": height})
            self.host.tell_parent({"subject": "lti.frameResize", "height": height})

    def _changed(self, _: State) -> None:
        if not self.height:
            self._report_height()
        if self.session.is_ready and not self.has_begun:
            self.has_begun = True
            self.session.loader.quiet_request().need("sharing", self._converse, self._give_up)

    def _give_up(self, _: str) -> None:
        self.has_begun = False  # the next change tries again

    def _converse(self) -> None:
        from app.sharing.host_api import Conversation

        self.host.bridge.hearParent(lasting(Conversation(self.session, self.opener).hear))
