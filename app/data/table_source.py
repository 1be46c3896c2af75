"""Two columns of a table as data to plot, with a student's corrections to any of its cells."""

from array import array

from app.data.dataset import Dataset
from app.data.logs import logs_taken, with_logs, without_logs
from app.data.points import NO_POINTS, Points
from app.data.source import Corrections, Source
from app.data.table import Pairs, Remark, Table
from app.data.table_tags import tags_of
from app.data.table_words import account, axis_name
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.users_text import printable, quoted

_MOST_NAMED = 8


def _corrected(pairs: Pairs, table: Table, x: int, y: int, corrections: Corrections) -> Pairs:
    cells = corrections.cells
    x_name, y_name = table.columns[x].name, table.columns[y].name
    by_row = dict(zip(pairs.rows, zip(pairs.xs, pairs.ys, strict=True), strict=True))
    for row in sorted({row for row, _ in cells}):
        if row in by_row:
            old_x, old_y = by_row[row]
            by_row[row] = cells.get((row, x_name), old_x), cells.get((row, y_name), old_y)
        elif row >= len(table.columns[x].values) and {(row, x_name), (row, y_name)} <= cells.keys():
            by_row[row] = cells[row, x_name], cells[row, y_name]
    rows = [row for row in by_row if row not in corrections.removed]
    xs, ys = (array("d", [by_row[row][axis] for row in rows]) for axis in (0, 1))
    return Pairs(xs, ys, rows)


def _as_labelled(table: Table, source: Source) -> Table:
    """So that notes on the table call its columns what the axes do."""
    if not source.labels:
        return table

    def labelled(remark: Remark) -> Remark:
        texts = tuple(source.labels.get(text, text) for text in remark.texts)
        return remark._replace(texts=texts, column=source.label(remark.column))

    return table._replace(
        columns=tuple(each._replace(name=source.label(each.name)) for each in table.columns),
        remarks=tuple(map(labelled, table.remarks)),
        guesses=tuple(each._replace(remark=labelled(each.remark)) for each in table.guesses),
    )


def with_columns(source: Source, table: Table, x: int, y: int) -> Source:
    as_read = pairs = table.pairs(x, y)
    if any(source.corrections):
        pairs = _corrected(pairs, table, x, y, source.corrections)
    return source._replace(
        points=Points.of(pairs.xs, pairs.ys) if pairs.xs else NO_POINTS,
        x_name=source.label(axis_name(table, x)),
        y_name=source.label(axis_name(table, y)),
        table=table,
        columns=(x, y),
        rows=pairs.rows,
        account=account(_as_labelled(table, source), x, y) if table.columns[x].values else None,
        rows_read=len(as_read.xs),
        tags=tags_of(table, (x, y), pairs.rows, source.corrections.groups),
        levels=(table.columns[x].levels, table.columns[y].levels),
    )


def all_corrections(data: Dataset, table: Table) -> Corrections:
    """Those made earlier, and the edits to the columns now plotted."""
    data = without_logs(data)
    source, edits = data.source, data.edits()
    x_name, y_name = (table.columns[index].name for index in source.columns)
    cells = dict(source.corrections.cells)
    for index, (x, y) in edits.moved.items():
        if x != source.points.xs[index]:
            cells[source.rows[index], x_name] = x
        if y != source.points.ys[index]:
            cells[source.rows[index], y_name] = y
    first_new_row = max((len(table.columns[0].values), *(row + 1 for row, _ in cells)))
    for row, (x, y) in enumerate(edits.added, first_new_row):
        cells[row, x_name], cells[row, y_name] = x, y
    removed = source.corrections.removed.union(source.rows[index] for index in edits.removed)
    groups = dict(source.corrections.groups)
    for column, index, group in data.regroupings():
        added = index - len(data.origins)
        groups[source.rows[data.origins[index]] if added < 0 else first_new_row + added, column] = (
            group
        )
    return Corrections(cells, removed, groups)


def replotted(data: Dataset, table: Table, x: int, y: int) -> Dataset:
    """Other columns, or another reading. Only a student's own table remembers its corrections."""
    source = without_logs(data).source
    if source.own and not data.is_cleared:
        source = source._replace(corrections=all_corrections(data, table))
    plotted = Dataset.of(with_columns(source, table, x, y))
    plotted = plotted.grouped_by(data.tags.by if plotted.tags.column(data.tags.by) else None)
    return with_logs(plotted, logs_taken(data)) if not data.swapped else plotted


def as_opened(source: Source) -> Source:
    if not (source.table and any(source.corrections)):
        return source
    return with_columns(source._replace(corrections=Corrections()), source.table, *source.columns)


def column_named(table: Table, name: str | None, default: int) -> int:
    if name is None:
        return default
    names = [printable(column.name) for column in table.columns]
    if f"# {name}" in names and name not in names:  # links v1 name "# of hours" without its mark
        name = f"# {name}"
    if name not in names:
        raise InputError(
            words(
                "The table has no numeric column {name}. It has {names}.",
                name=quoted(name),
                names=", ".join(map(quoted, names[:_MOST_NAMED])),
            )
        )
    return names.index(name)
