"""The browser as an Outlet for app.sharing: the clipboard, downloads, tabs and the parent page."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from pyscript import document, window

from app.browser.calls import js_object, lasting, once
from app.browser.page_host import PageHost

_DOWNLOAD_PATIENCE = 60_000  # milliseconds: Safari asks first, and only then reads the file


def _blob(media_type: str, text: str) -> Any:
    return window.Blob.new(window.Array.of(text), js_object(type=media_type))


def _download(name: str, blob: Any) -> None:
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(blob), name
    link.click()
    window.setTimeout(once(partial(window.URL.revokeObjectURL, link.href)), _DOWNLOAD_PATIENCE)


class OutletHost(PageHost):
    def __init__(self) -> None:
        super().__init__()
        self.bridge = self.lab.screen.bridge
        self.page_url = str(window.location.href).partition("#")[0].partition("?")[0]
        self.is_in_iframe = bool(self.bridge.isFramed)
        self.is_sandboxed = self.is_in_iframe and window.origin == "null"

    def copy(self, field: str) -> bool:
        element, pressed = document.getElementById(field), document.activeElement
        element.focus()
        element.setSelectionRange(0, element.textLength)
        # Unlike the clipboard API, this works over plain http and in another site's frame.
        is_copied = bool(document.execCommand("copy"))
        if is_copied:
            pressed.focus()
        return is_copied

    def save(self, name: str, media_type: str, text: str) -> None:
        _download(name, _blob(media_type, text))

    def save_png(self, name: str, svg: str, scale: int, done: Callable[[bool], None]) -> None:
        image = window.Image.new()

        def encoded(blob: Any) -> None:
            if blob:
                _download(name, blob)
            done(bool(blob))

        def finished(event: Any) -> None:
            listener.destroy()
            window.URL.revokeObjectURL(image.src)
            if event.type == "error":
                done(False)
                return
            canvas = document.createElement("canvas")
            canvas.width, canvas.height = image.width * scale, image.height * scale
            canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height)
            canvas.toBlob(once(encoded), "image/png")

        image.onload = image.onerror = listener = lasting(finished)
        image.src = window.URL.createObjectURL(_blob("image/svg+xml", svg))

    def editor_page(self) -> object:
        from app.browser.editor_page import BrowserEditorPage

        return BrowserEditorPage()

    def print_page(self) -> None:
        window.print()

    def open_tab(self, url: str) -> bool:
        return bool(self.bridge.openTab(url))

    def tell_parent(self, message: dict[str, object]) -> None:
        self.bridge.tellParent(json.dumps(message))
