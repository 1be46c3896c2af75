"""The worked table's fields, which take keys as a spreadsheet's cells do."""

from typing import Any

from pyscript import document, window

from app.browser.acts import act_of
from app.browser.calls import is_nested, lasting
from app.browser.fields import Fields
from app.session.session import Session
from app.state.act import Act

CELL = "input[data-act=cell]"


def _destination(
    key: str, shift: bool, row: int, axis: str, is_blank: bool
) -> tuple[int, str] | None:
    if key == "Tab" and shift:
        return (row, "x") if axis == "y" else (row - 1, "y")
    if key == "Tab" or (key == "Enter" and is_blank and not shift):
        return (row, "y") if axis == "x" else (row + 1, "x")
    if key == "ArrowUp" or (key == "Enter" and shift):
        return row - 1, axis
    return (row + 1, axis) if key in ("ArrowDown", "Enter") else None


def _focus(selector: str) -> bool:
    if cell := document.querySelector(selector):
        cell.focus()
    return bool(cell)


def go_to_blank_row() -> None:
    _focus(f"tr.blank {CELL}")


class Cells:
    def __init__(self, session: Session, fields: Fields) -> None:
        self._session, self._fields = session, fields
        window.lab.screen.bridge.onWithin(
            f"tr:not(.chosen) {CELL}", "focusin", lasting(self._entered)
        )

    def _entered(self, cell: Any) -> None:
        if not is_nested() and not self._fields.stops_press:
            self._session.act(Act("select", row=act_of(cell, "").row))

    def key(self, cell: Any, event: Any) -> bool:
        """Whether the key was used. A refused number keeps the cursor, and its message."""
        _, _, axis, row = act_of(cell, "")
        is_blank = bool(cell.closest("tr.blank"))
        destination = _destination(event.key, event.shiftKey, row, axis, is_blank)
        if destination is None:
            return False
        if not self._fields.use(cell):
            cell.select()
            return True
        (row, axis), count = destination, len(self._session.state.data.points)
        if row > count and cell.closest("tr").querySelector(CELL).value == "" != cell.value:
            row, axis = count, "x"  # the blank row still lacks its X
        if not 0 <= row <= count:
            return bool(event.key != "Tab")
        self._session.act(Act("select", row=row))  # which turns the page, if need be
        is_found = _focus(f'tr:not([hidden]) {CELL}[data-row="{row}"][data-key={axis}]')
        if is_found:
            document.activeElement.select()
        return is_found or event.key != "Tab"
