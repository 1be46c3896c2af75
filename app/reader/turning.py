"""Turn a textbook's two long rows, one of x and one of y, into two columns."""

from itertools import chain
from typing import NamedTuple

from app.data.table import Remark
from app.reader.cells import TEXT, is_number, kind_of
from app.reader.forms import count_values, form_of, is_value
from app.reader.grid import SPACES, Grid, Row, RowLog, Slice, filled_width

_MOST_ROWS = 8  # with a title above and notes under
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"  # that name the cases


class _Series(NamedTuple):
    label: str
    cells: Row


def upright(grid: Grid) -> Grid:
    """Any other grid comes back as it is."""
    seen: list[Slice] = []
    for part in grid.slices:
        seen += [part] if part.rows else []
        if sum(len(each.rows) for each in seen) > _MOST_ROWS:
            return grid._replace(slices=chain(seen, grid.slices))
    numbers = [number for part in seen for number in part.numbers]
    rows = [row[: filled_width(row)] for part in seen for row in part.rows]
    places = [place for place, row in enumerate(rows) if _ends_in_values(row)]
    series = _numbered_labels([_series(rows[place], grid) for place in places], grid)
    if not _run_across(series) or not _are_titles(rows, places, series, grid):
        return grid._replace(slices=iter(seen))
    above, under = RowLog(grid), RowLog(grid)
    for place, row in enumerate(rows):
        if place not in places and not _is_rule(row):
            (above if place < places[0] else under).add(numbers[place], row)
    grid.remarks.extend([Remark("turned"), *above.remarks("above_data")])
    grid.remarks.extend(under.remarks("under_data"))
    turned = [list(row) for row in zip(*(each.cells for each in series), strict=True)]
    if any(each.label for each in series):
        turned.insert(0, [each.label for each in series])
    only = Slice(list(range(1, len(turned) + 1)), turned, 1.0)
    delimiter = "\t" if grid.delimiter == SPACES else grid.delimiter  # the labels are whole now
    return grid._replace(slices=iter([only]), delimiter=delimiter, is_turned=True, marks=None)


def _ends_in_values(row: Row) -> bool:
    return count_values(row) >= 3 and all(is_value(c) or kind_of(c) != TEXT for c in row[-3:])


def _is_rule(row: Row) -> bool:
    """As Markdown draws under a table's first row."""
    return not "".join(row).strip("-=:_+ ")


def _series(row: Row, grid: Grid) -> _Series:
    forms = {form_of(cell) for cell in row[-3:]} - {""}  # so that "2019 sales" can be a label
    are_values = [is_number(cell) or form_of(cell) in forms for cell in row]
    start = are_values.index(True) if True in are_values else 0
    if grid.delimiter != SPACES:  # a label is one cell, and a gap after it is a missing value
        labels = [place for place in range(start) if kind_of(row[place]) == TEXT]
        start = labels[0] + 1 if labels else start
    return _Series(" ".join(row[:start]).strip(" :="), row[start:])


def _numbered_labels(series: list[_Series], grid: Grid) -> list[_Series]:
    """Where spaces split "Test 1" and "Test 2", the numbers belong to the labels."""
    labels = {each.label for each in series}
    if grid.delimiter != SPACES or len(labels) != 1 or "" in labels:
        return series
    return [_Series(f"{label} {cells[0]}", cells[1:]) for label, cells in series]


def _run_across(series: list[_Series]) -> bool:
    if len(series) not in (2, 3) or len({len(each.cells) for each in series}) > 1:
        return False
    if any(kind_of(cell) == TEXT and not is_value(cell) for _, cells in series for cell in cells):
        return False
    count, is_named = len(series[0].cells), all(each.label for each in series)
    if len(series) == 3:  # only if the first row numbers the cases
        counting = [str(case + 1) for case in range(count)]
        return is_named and count >= 4 and [cell.strip() for cell in series[0].cells] == counting
    return count >= 3 if is_named else count >= 5 and not any(each.label for each in series)


def _are_titles(rows: list[Row], places: list[int], series: list[_Series], grid: Grid) -> bool:
    """Whether the other rows are neither data nor a header that makes each long row a point."""
    others = {i: row for i, row in enumerate(rows) if i not in places and not _is_rule(row)}
    if any(places[0] < place < places[-1] for place in others):
        return False
    if any(count_values(row) > max(1, len(row) / 2) for row in others.values()):
        return False
    labels, count = [each.label.lower() for each in series], len(series[0].cells)
    above = [list(filter(None, map(str.strip, rows[i]))) for i in others if i < places[0]]
    if not above or labels[-2:] == ["x", "y"] or "".join(above[-1][1:]) == _LETTERS[:count]:
        return True
    if grid.delimiter != SPACES:
        return max(map(len, above)) < count
    # A title may happen to have a word for each column.
    is_prose = count >= 5 or count_values(above[-1]) > 0 or " " in "".join(labels)
    return is_prose or len(above[-1]) not in (count, count + 1)
