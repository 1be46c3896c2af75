"""Files that are chosen or dropped, and cells that are pasted. They never leave the page."""

from typing import Any

from pyscript import document, window

from app.browser.acts import act_of
from app.browser.calls import listen, once
from app.browser.cells import CELL
from app.data.table import MAX_BYTES
from app.simulator import Simulator
from app.state.act import Act
from app.text.catalogue import words
from app.text.numbers import fixed
from app.text.typed import typed_block


def _open(simulator: Simulator, file: Any) -> None:
    session = simulator.session
    if file.size > MAX_BYTES:
        size = fixed(file.size / 2**20, 1)
        session.complain(
            words("This file is too large: {size} MB, where the limit is 20 MB.", size=size)
        )
        return
    reader = window.FileReader.new()

    def finished(_: Any) -> None:
        if reader.error:
            session.complain(words("The browser could not read that file. Is it a folder?"))
        else:
            simulator.open_file(file.name, reader.result.to_bytes())

    reader.onloadend = once(finished)
    reader.readAsArrayBuffer(file)


def watch_files(simulator: Simulator) -> None:
    session, chooser = simulator.session, document.getElementById("file")

    def open_all(files: Any) -> None:
        for place in range(files.length if simulator.takes_many_files else 1):
            _open(simulator, files.item(place))

    def choose(_: Act) -> None:
        chooser.multiple = simulator.takes_many_files
        chooser.click()

    def chosen(_: Any = None) -> None:
        if chooser.files.length:
            open_all(chooser.files)
            chooser.value = ""  # so that the same file, saved again, can be chosen again

    def dropped(event: Any) -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            open_all(event.dataTransfer.files)

    def pasted(event: Any) -> None:
        text, focused = event.clipboardData.getData("text/plain"), document.activeElement
        is_many_cells = focused.matches(CELL) and not {"\n", "\t"}.isdisjoint(text.strip())
        if is_many_cells and typed_block(text):
            event.preventDefault()
            session.act(act_of(focused, text)._replace(name="fill"))
            focused.value = focused.inUse
            return
        is_for_field = focused.tagName in ("INPUT", "TEXTAREA") and not is_many_cells
        if is_for_field or "data" not in session.state.page.controls:
            return
        event.preventDefault()
        if text:
            session.act(Act("paste", text))
        elif event.clipboardData.files.length:
            _open(simulator, event.clipboardData.files.item(0))

    session.plug({"choose-file": choose})
    listen(chooser, "change", chosen)
    listen(document, "dragover", lambda event: event.preventDefault())
    listen(document, "drop", dropped)
    listen(document, "paste", pasted)
    chosen()
