"""Opening tables: a student's file or pasted text, or one that the site holds."""

from collections.abc import Callable, Generator

from app.data.dataset import Dataset, Source
from app.data.points import NO_POINTS
from app.data.table import Table, TableError
from app.data.table_source import column_named, with_columns
from app.session.session import Session, command
from app.state.link_text import Values
from app.text.markup import printable
from app.text.numbers import InputError, quoted

Failed = Callable[[str], None]
_SLICES_PER_PAINT = 6


def _read(
    session: Session, data: bytes, sheet: str | None, done: Callable[[Table], None], failed: Failed
) -> None:
    request = session.request

    def work(slices: Generator[float, None, Table]) -> None:
        if request != session.request:
            return
        try:
            for _ in range(_SLICES_PER_PAINT):
                share = next(slices)
        except StopIteration as finished:
            session.report("", None)
            try:
                done(finished.value)
            except InputError as error:
                failed(str(error))
        except TableError as error:
            failed(str(error))
        else:
            session.report("Reading the table…", share)
            session.host.later(lambda: work(slices))

    def start() -> None:
        from app.reader import is_workbook, reading

        if is_workbook(data):
            session.need("workbooks", lambda: work(reading(data, sheet)), failed)
        else:
            work(reading(data, sheet))

    session.need("reader", start, failed)


def new_request(session: Session) -> None:
    """Whatever data was still on its way is no longer wanted."""
    session.request += 1
    session.state = session.state._replace(status="", progress=None)


def show_source(session: Session, source: Source) -> None:
    if source.own:
        from app.state.kept import own_id

        source = source._replace(own=own_id(source.points))
    _show_data(session, Dataset.of(source))


def _show_data(session: Session, data: Dataset) -> None:
    session.interrupt()
    state = session.state.with_data(data)._replace(sheet="", alert="")
    session.commit(state, session.state)
    session.announce()


def open_own(session: Session, title: str, data: bytes, sheet: str | None = None) -> None:
    def done(table: Table) -> None:
        workbook = data if len(table.sheets) > 1 else b""
        source = Source(NO_POINTS, printable(title), own="new", workbook=workbook)
        show_source(session, with_columns(source, table, table.x, table.y))

    new_request(session)
    _read(session, data, sheet, done, session.complain)


def fetch_source(
    session: Session, values: Values, done: Callable[[Source], None], failed: Failed
) -> None:
    """The table that a link's `csv` or `data` names, on the columns that its `x` and `y` name."""
    key = "csv" if "csv" in values else "data"
    name, request = values[key], session.request
    entry = {"url": name, "title": name.rpartition("/")[2]}
    if key == "data":
        entry = next((item for item in session.host.site["data"] if item["id"] == name), {})
    if not entry:
        failed(f"The link’s “data” cannot be used. This site has no data called {quoted(name)}.")
        return

    def refused(cause: str) -> None:
        if request == session.request:
            failed(f"The table {quoted(name)} (“{key}”) cannot be opened. {cause}")

    def read(table: Table) -> None:
        credit = ", ".join(filter(None, (entry.get("source"), entry.get("licence"))))
        notice = entry.get("notice", "")
        source = Source(
            NO_POINTS, printable(entry["title"]), ((key, name),), "", "", notice, credit
        )
        usual = (column_named(table, entry.get(axis), getattr(table, axis)) for axis in "xy")
        table = table._replace(x=next(usual), y=next(usual))
        x, y = (column_named(table, values.get(axis), getattr(table, axis)) for axis in "xy")
        for index in range(len(table.columns)):
            if str(index) in values.get("reread", "").split(","):
                table, source = table.reread(index), source._replace(reread=source.reread | {index})
        done(with_columns(source, table, x, y))

    def fetched(data: bytes, error: str) -> None:
        if error:
            refused(error)
        elif request == session.request:
            _read(session, data, None, read, refused)

    session.report("Loading the data…", None)
    session.host.fetch(entry["url"], fetched)


@command("paste")
def paste(session: Session, text: str) -> None:
    open_own(session, "Pasted data", text.encode(errors="replace"))


@command("column")
def choose_column(session: Session, entry: str) -> None:
    data = session.state.data
    axis, _, index = entry.partition(":")
    if data.source.table:
        x, y = reversed(data.source.columns) if data.swapped else data.source.columns
        x, y = (int(index), y) if axis == "x" else (x, int(index))
        show_source(session, with_columns(data.source, data.source.table, x, y))


@command("reread")
def reread(session: Session, index: str) -> None:
    source = session.state.data.source
    if source.table:
        table = source.table.reread(int(index))
        source = source._replace(reread=source.reread ^ {int(index)})
        show_source(session, with_columns(source, table, *source.columns))


@command("worksheet")
def choose_sheet(session: Session, index: str) -> None:
    source = session.state.data.source
    if source.table:
        open_own(session, source.title, source.workbook, source.table.sheets[int(index)])


@command("own-data")
def return_to_own_data(session: Session, _: str) -> None:
    if session.own_data:
        new_request(session)
        _show_data(session, session.own_data)
