"""Focus goes into a dialog as it opens, and back to its button when it closes."""

from typing import Any

from pyscript import document, window

from app.browser.calls import lasting

_PROJECTOR = "#dialog [data-key=ui]"


def _keep_switch_in_view(_: Any) -> None:
    """It changes the size of the type, which moves it down the menu."""
    window.setTimeout(window.lab.screen.bridge.scrollTo, 0, _PROJECTOR, "center")


class DialogFocus:
    def __init__(self) -> None:
        self._opener: Any = None
        self._draft, self._is_draft_used = "", False  # the paste box's text outlasts its dialog
        on_within = window.lab.screen.bridge.onWithin
        on_within("#pasted", "input", lasting(self._keep_draft))
        on_within("[data-value-of=pasted]", "click", lasting(self._use_draft))
        on_within(_PROJECTOR, "click", lasting(_keep_switch_in_view))

    def _keep_draft(self, box: Any) -> None:
        self._draft, self._is_draft_used = box.value, False

    def _use_draft(self, _: Any) -> None:
        self._is_draft_used = True

    def changed(self, name: str) -> None:
        page, dialog = document.getElementById("app"), document.getElementById("dialog")
        if name and not page.inert:
            self._opener = document.activeElement
        for behind in ("app", "class", "banner"):
            document.getElementById(behind).inert = bool(name)
        if box := dialog.querySelector("#pasted"):
            box.value = self._draft
            box.focus()
            if self._is_draft_used:
                box.select()  # so that the next paste replaces it
        elif name:
            dialog.focus()
        elif self._opener:
            self._opener.focus()
            self._opener = None
