"""What the Data dialog and a table's menus do."""

import zlib
from array import array

from app.data.dataset import Dataset
from app.data.points import NO_POINTS
from app.data.source import Source
from app.data.table import Column, Table
from app.data.table_source import replotted, with_columns
from app.opening.shelf import Shelf
from app.opening.tables import fetch_source, read_table
from app.session.guide import Command
from app.session.session import Session
from app.state.act import Act
from app.state.link_data import needs_table, read_source
from app.state.settings import Change
from app.text.catalogue import words
from app.text.users_text import printable
from app.views.registry import link_format


def _own_name(table: Table) -> str:
    checksum = 0
    for column in table.columns:
        checksum = zlib.crc32(column.values, checksum)
    return format(checksum, "08x")


class DataChoices:
    def __init__(self, session: Session, shelf: Shelf) -> None:
        self._session, self._shelf = session, shelf
        self._sheets_left: dict[tuple[bytes, str], Dataset] = {}  # each with its corrections
        self.commands: dict[str, Command] = {
            "data": self._choose_data,
            "empty-table": self._start_table,
            "own-data": self._return_to_own,
            "column": self._choose_column,
            "reread": self._reverse_guess,
            "sheet": self._choose_sheet,
        }

    def _plot(self, data: Dataset, dialog: str = "") -> None:
        session = self._session
        session.loader.request()  # whatever was still on its way is no longer wanted
        session.interrupt()
        session.change(session.state.with_data(data).saying().with_dialog(dialog))
        session.announce()

    def _choose_data(self, act: Act) -> None:
        session, values = self._session, {"data": act.value}
        if not needs_table(values):
            self._plot(Dataset.of(read_source(values)))
            return
        session.show(session.state.with_dialog(""))
        fetch_source(
            session.loader.request(),
            session.host.site,
            values,
            lambda source: self._plot(Dataset.of(source)),
            session.complain,
        )

    def open_file(self, title: str, data: bytes, sheet: str | None = None) -> None:
        def read(table: Table) -> None:
            if sheet is None:
                self._sheets_left.clear()
            workbook = data if len(table.sheets) > 1 else b""
            source = Source(NO_POINTS, printable(title), own=_own_name(table), workbook=workbook)
            self._plot(Dataset.of(with_columns(source, table, table.x, table.y)))

        read_table(self._session.loader.request(), data, sheet, read, self._session.complain)

    def _start_table(self, _: Act) -> None:
        session = self._session
        table = Table((Column("X", array("d")), Column("Y", array("d"))), 0, 1)
        source = Source(NO_POINTS, words("Typed data"), own="typed")
        self._plot(Dataset.of(with_columns(source, table, 0, 1)))
        state = session.state.after(Change.VIEW)
        for key, text in (("view", "table"), ("formulas", "0")):
            state = link_format().with_setting(state, key, text)
        session.commit(state)

    def _return_to_own(self, _: Act) -> None:
        if data := self._shelf.latest():
            self._plot(data)

    def _choose_column(self, act: Act) -> None:
        data = self._session.state.data
        if data.source.table:
            x, y = reversed(data.source.columns) if data.swapped else data.source.columns
            x, y = (int(act.value), y) if act.key == "x" else (x, int(act.value))
            self._plot(replotted(data, data.source.table, x, y))

    def _reverse_guess(self, act: Act) -> None:
        state = self._session.state
        if table := state.data.source.table:
            data = replotted(state.data, table.reversed(act.value), *state.data.source.columns)
            self._plot(data.transposed() if state.data.swapped else data, state.page.dialog)

    def _choose_sheet(self, act: Act) -> None:
        data = self._session.state.data
        if table := data.source.table:
            workbook, sheet = data.source.workbook, table.sheets[int(act.value)]
            self._sheets_left[workbook, table.sheet] = data
            if left := self._sheets_left.get((workbook, sheet)):
                self._plot(left)
            else:
                self.open_file(data.source.title, workbook, sheet)
