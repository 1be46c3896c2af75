"""Reading tables: a student's bytes, or a file that the site holds."""

from collections.abc import Callable, Generator

from app.data.points import NO_POINTS
from app.data.source import Source
from app.data.table import Table, TableError
from app.data.table_source import column_named, with_columns
from app.data.translated import translated_table
from app.session.loader import Failed, Request
from app.shell.site import Entry, Site, credit_of, entry_named
from app.state.link_text import Values
from app.state.link_values import names
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.users_text import printable, quoted

_SLICES_PER_PAINT = 6


def read_table(
    request: Request, data: bytes, sheet: str | None, then: Callable[[Table], None], failed: Failed
) -> None:
    def work(slices: Generator[float, None, Table]) -> None:
        try:
            for _ in range(_SLICES_PER_PAINT):
                share = next(slices)
        except StopIteration as finished:
            request.report("")
            then(finished.value)
        except TableError as error:
            request.report("")
            failed(str(error))
        else:
            request.report(words("Reading the table…"), share)
            request.later(lambda: work(slices))

    def start() -> None:
        from app.reader import is_workbook, reading

        if is_workbook(data):
            request.need("workbooks", lambda: work(reading(data, sheet)), failed)
        else:
            work(reading(data, sheet))

    request.need("reader", start, failed)


def _site_source(entry: Entry, keys: tuple[str, str], table: Table, values: Values) -> Source:
    usual_x = column_named(table, entry.get("x"), table.x)
    usual_y = column_named(table, entry.get("y"), table.y)
    table = table._replace(x=usual_x, y=usual_y)
    x = column_named(table, values.get("x"), usual_x)
    y = column_named(table, values.get("y"), usual_y)
    for key in names(values.get("reread", "")):
        table = table.reversed(key)
    labels = entry.get("labels", {})
    if entry.get("course") is False:
        table, labels = translated_table(table, labels)
    source = Source(
        NO_POINTS,
        printable(entry["title"]),
        (keys,),
        notice=entry.get("notice", ""),
        labels=labels,
        credit=credit_of(entry),
    )
    return with_columns(source, table, x, y)


def fetch_source(
    request: Request, site: Site, values: Values, then: Callable[[Source], None], failed: Failed
) -> None:
    """The table that a link's `csv` or `data` names, on the columns that its `x` and `y` name."""
    key = "csv" if "csv" in values else "data"
    name = values[key]
    at_address = Entry(id=name, url=name, title=name.rpartition("/")[2])
    entry = at_address if key == "csv" else entry_named(site["data"], name)
    if entry is None:
        absent = words(
            "The link’s “data” cannot be used. This site has no data called {name}.",
            name=quoted(name),
        )
        request.upgrade(absent, failed)
        return

    def refused(cause: str) -> None:
        failed(
            words(
                "The table {name} ({key}) cannot be opened. {cause}",
                name=quoted(name),
                key=quoted(key),
                cause=cause,
            )
        )

    def read(table: Table) -> None:
        try:
            source = _site_source(entry, (key, name), table, values)
        except InputError as error:
            refused(str(error))
        else:
            then(source)

    def fetched(data: bytes) -> None:
        read_table(request, data, None, read, refused)

    request.fetch(entry["url"], words("Loading the data…"), fetched, refused)
