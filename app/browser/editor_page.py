"""What the editor asks of the page: a field's caret, and a frame in which to preview a step."""

from typing import Any

from pyscript import document, window

from app.browser.calls import listen
from app.browser.page_host import PREVIEW_FRAME
from app.text.catalogue import words


class BrowserEditorPage:
    def __init__(self) -> None:
        self._frame: Any = None
        self._url, self._size = "", (1, 1)
        listen(window, "resize", self._resized)

    def _resized(self, _: Any) -> None:
        self._place()

    def _place(self) -> bool:
        """The frame stands outside the dialog, which would reload it each time that it is built."""
        place = document.getElementById("preview-place")
        if not (place and place.clientWidth):
            return False
        if not self._frame:
            self._frame = document.createElement("iframe")
            self._frame.id = self._frame.name = PREVIEW_FRAME
            self._frame.title = words("Preview")
        box, (width, height) = place.getBoundingClientRect(), self._size
        scale = min(1, box.width / width, box.height / height)
        self._frame.width, self._frame.height = width, height
        self._frame.style.translate = f"{box.x + (box.width - scale * width) / 2}px {box.y}px"
        self._frame.style.scale = str(scale)
        return True

    def show_preview(self, url: str, size: tuple[int, int]) -> None:
        self._size = size
        if not self._place() or url == self._url:
            return
        if self._url:
            window.lab.screen.bridge.steer(self._frame, url)
        else:
            self._frame.src = url
            document.body.append(self._frame)
        self._url = url

    def around_caret(self, field: str) -> tuple[str, str]:
        element = document.getElementById(field)
        units = element.value.encode("utf-16-le", "replace")  # as the browser counts
        before, after = units[: 2 * element.selectionStart], units[2 * element.selectionEnd :]
        return before.decode("utf-16-le", "ignore"), after.decode("utf-16-le", "ignore")

    def scroll_to(self, element: str) -> None:
        window.lab.screen.bridge.scrollTo(f"#{element}", "start")

    def focus(self, field: str, text_before: str | None = None) -> None:
        if element := document.getElementById(field):
            element.focus()
            if text_before is not None:
                caret = len(text_before.encode("utf-16-le")) // 2
                element.setSelectionRange(caret, caret)
