"""Line the column names up with the cells under them."""

import re
from collections import Counter
from typing import NamedTuple

from app.data.table import Remark, TableError
from app.reader.cells import BLANK, SURE_POINT, TEXT, count_numbers, is_number, kind_of
from app.reader.forms import count_values
from app.reader.grid import (
    MAX_COLUMNS,
    SPACES,
    Grid,
    Row,
    RowLog,
    filled_width,
    quotation,
    too_many_columns,
)
from app.reader.header import find_top, is_comment
from app.text.catalogue import words
from app.text.numbers import exact

_LONGEST_NAME = 120
_THOUSANDS = re.compile(r"(?<![\d.])\d{1,3},\d{3}(?!\d)")
_WORD = re.compile(r"[^\s#]+")


class Layout(NamedTuple):
    names: list[str]  # one for each column, empty where it has none
    numeric: list[int]  # the columns that hold numbers, judging by the first rows
    start: int  # the index of the first row of data
    above: list[Row] = []  # every row before that
    header: int | None = None
    has_number_names: bool = False  # and enough of them to be a point


def find_layout(grid: Grid, numbers: list[int], rows: list[Row]) -> Layout:
    """Lay out a table from its first rows, adding to the grid's remarks."""
    if max(map(filled_width, rows), default=0) > MAX_COLUMNS:
        raise too_many_columns()
    is_spaced = grid.delimiter == SPACES
    top = find_top([join_words(row) for row in rows] if _has_phrases(grid, rows) else rows)
    places = [i for i in range(top.start, len(rows)) if not is_comment(rows[i])]
    places = _holding_values(rows, places, top.numeric)
    if not places:
        return Layout([], [], 0)
    body = [rows[place] for place in places]
    width = _usual_width(body, is_spaced)
    header, names = top.header, []
    if header is not None and _lines_up(grid, numbers[header], numbers[places[0]]):
        names = _names(grid, rows[header], body, width, numbers[top.start])
    if not names:
        header = None
        names = [""] * (width if grid.delimiter in (",", SPACES) else max(map(filled_width, body)))
    skipped = RowLog(grid)
    for place in range(top.start):
        if place != header:
            skipped.add(numbers[place], rows[place])
    grid.remarks.extend(skipped.remarks("above_data"))
    if header is None and (skipped.total or len(top.numeric) < len(names)):
        grid.remarks.append(Remark("no_names"))
    if header is None and grid.delimiter == "," and _may_be_torn(body, bool(skipped.total)):
        grid.remarks.append(Remark("split_at_comma", (quotation(",".join(body[0])),)))
    numeric = [column for column in top.numeric if column < len(names)]
    has_number_names = (
        header is not None and top.has_number_names and count_numbers(rows[header]) >= 2
    )
    return Layout(names, numeric, top.start, rows[: top.start], header, has_number_names)


def _holding_values(rows: list[Row], places: list[int], numeric: list[int]) -> list[int]:
    """The rows with two values, or failing that with one."""
    columns = set(numeric)
    counts = [
        count_numbers(cell for i, cell in enumerate(rows[place]) if i not in columns)
        + count_values(cell for i, cell in enumerate(rows[place]) if i in columns)
        for place in places
    ]
    enough = 2 if max(counts, default=0) >= 2 else 1
    return [place for place, count in zip(places, counts, strict=True) if count >= enough]


def _may_be_torn(body: list[Row], has_title: bool) -> bool:
    """Whether the commas of a file without a header could be inside its numbers."""
    if has_title and is_number(",".join(body[0])):
        return True
    return all(len(row) > 2 and _THOUSANDS.fullmatch(",".join(row[-2:])) for row in body)


def _lines_up(grid: Grid, header_number: int, data_number: int) -> bool:
    """A comment laid out in phrases names the columns only if each word stands over its column."""
    if grid.delimiter != SPACES or grid.is_turned:
        return True
    header, data = (grid.lines[number - 1].expandtabs() for number in (header_number, data_number))
    text = header.strip("# ")
    if not header.lstrip().startswith("#") or "  " not in text or not re.search(r"\S \S", text):
        return True
    spans = [[word.span() for word in _WORD.finditer(line)] for line in (header, data)]
    return all(a[0] <= b[1] and b[0] <= a[1] for a, b in zip(*spans, strict=False))


def join_words(row: Row, surplus: int | None = None) -> Row:
    """Rejoin a name such as New York that splitting at spaces tore apart."""
    joined = row[:1]
    joins = len(row) if surplus is None else surplus
    if surplus is None and not count_numbers(row):
        return row
    for previous, cell in zip(row, row[1:], strict=False):
        if joins and kind_of(previous) == kind_of(cell) == TEXT:
            joined[-1] += f" {cell}"
            joins -= 1
        else:
            joined.append(cell)
    return joined


def _has_phrases(grid: Grid, rows: list[Row]) -> bool:
    if grid.delimiter != SPACES:
        return False
    data = [row for row in rows if count_numbers(row) >= 2]
    return len({len(join_words(row)) for row in data}) < len(set(map(len, data)))


def _usual_width(body: list[Row], is_spaced: bool) -> int:
    if is_spaced:  # longer rows with as many numbers have names of several words
        usual = Counter(map(count_numbers, body)).most_common(1)[0][0]
        return min(len(row) for row in body if count_numbers(row) == usual)
    return Counter(map(filled_width, body)).most_common(1)[0][0]


def _names(grid: Grid, header: Row, body: list[Row], width: int, first_row: int) -> list[str]:
    """Empty if the row cannot be matched to the columns after all."""
    names = [" ".join(cell.replace(SURE_POINT, ".").split())[:_LONGEST_NAME] for cell in header]
    is_a_count = names[0].lower().startswith("# of ")
    if names[0].startswith("# ") and is_comment(header) and not is_a_count:  # numpy's header
        names[0] = names[0][2:]
    if names[0] == "#" and grid.delimiter == SPACES:
        if len(names) > width or not _is_numbered(body):  # "#" can also head the row numbers
            return names[1:] if _fit(body, names[1:]) else []
    elif len(names) == width - 1 and _has_row_names(grid, body):
        return ["", *names]
    if grid.delimiter == SPACES:
        return names if _fit(body, names) else []
    if grid.delimiter != ",":
        return names + [""] * (max(map(filled_width, body)) - len(names))
    if len(names) < width and any(count_numbers(row[len(names) :]) for row in body):
        may_be_split = not _has_points(body) or any(_THOUSANDS.search(",".join(r)) for r in body)
        if may_be_split and not is_comment(header):
            raise commas_in_numbers(first_row)
        return []  # this was a title with a comma in it
    return names


def _fit(body: list[Row], names: list[str]) -> bool:
    """Whether most rows, split at spaces, have a cell for each name."""
    widths = (len(join_words(row, max(0, len(row) - len(names)))) for row in body)
    return sum(width == len(names) for width in widths) > len(body) / 2


def _is_numbered(body: list[Row]) -> bool:
    return body[0][0] in ("0", "1") and all(row[0].isdigit() for row in body)


def _has_row_names(grid: Grid, body: list[Row]) -> bool:
    """R writes row names without a header cell above them."""
    firsts = [row[0].strip() for row in body]
    if len(set(firsts)) < len(firsts) or BLANK in map(kind_of, firsts):
        return False
    if grid.starts_quoted:
        return True
    if not count_numbers(firsts):
        # "name,x,y" above "Ann,1,5,2" is a decimal comma; "x,y" above "Ann,1,5" is not.
        return grid.delimiter != "," or _has_points(body) or len(body[0]) == 3
    if not all(map(str.isdigit, firsts)) or all(kind_of(row[-1]) == TEXT for row in body):
        return False
    return grid.delimiter != "," or _has_points(body)


def _has_points(body: list[Row]) -> bool:
    return any("." in cell and is_number(cell) for row in body for cell in row)


def commas_in_numbers(row_number: int) -> TableError:
    return TableError(
        words(
            "Row {row} has more cells than the table has columns, perhaps because commas are "
            "used inside numbers (1,5 or 1,234) or names as well as between them. "
            "Put semicolons between the columns, or save the table as Excel (.xlsx).",
            row=exact(row_number),
        )
    )
