"""Split lines into cells, without letting an unclosed quote swallow the rows after it."""

import csv
import re
from collections.abc import Iterable, Iterator

from app.data.table import Remark, TableError
from app.data.table_words import listed_rows
from app.reader.cells import count_numbers
from app.reader.grid import (
    ALIGNED,
    CELLS_PER_SLICE,
    LOOSE_COMMAS,
    MAX_COLUMNS,
    MOST_QUOTED,
    SPACES,
    Row,
    Slice,
    filled_slice,
    quotation,
    too_many_columns,
)
from app.text.catalogue import words

_WIDE_GAP = re.compile(r"\s{2,}+|\t")
LOOSE_COMMA = re.compile(r",(?!\d)|(?<!\d),")
_MOST_LINES_IN_A_CELL = 200
_MOST_UNCLOSED_QUOTES = 500
_LONGEST_LINE = 200 * MAX_COLUMNS


def split_lines(lines: list[str], delimiter: str, remarks: list[Remark]) -> Iterator[Slice]:
    if max(map(len, lines), default=0) > _LONGEST_LINE:
        raise too_many_columns()
    if delimiter == ALIGNED:
        lines, delimiter = [_WIDE_GAP.sub("\t", line.strip()) for line in lines], "\t"
    elif delimiter == LOOSE_COMMAS:
        lines, delimiter = [LOOSE_COMMA.sub("\t", line) for line in lines], "\t"
    elif delimiter == SPACES:
        lines = [line.strip().replace("\t", " ") for line in lines]
    unclosed: list[int] = []
    start, count = 0, 16
    while start < len(lines):
        stop = min(start + count, len(lines))
        rows = _one_row_a_line(lines[start:stop], delimiter)
        if rows is None:
            numbers, rows, stop = _row_by_row(lines, start, stop, delimiter, unclosed)
        else:
            numbers = list(range(start + 1, stop + 1))
        yield filled_slice(numbers, rows, stop / len(lines))
        widest = max(2, *map(len, rows))
        start, count = stop, min(4 * count, CELLS_PER_SLICE // widest + 1)
    if unclosed:
        shown = tuple(unclosed[:MOST_QUOTED])
        texts = tuple(quotation(lines[number - 1]) for number in shown)
        remarks.append(Remark("open_quote", texts, shown, len(unclosed)))


def _parse(lines: Iterable[str], delimiter: str) -> list[Row]:
    return list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))


def _one_row_a_line(lines: list[str], delimiter: str) -> list[Row] | None:
    """The usual case, all in C. None if a quote is still open at the end of any line."""
    try:
        rows = _parse([*lines, ""], delimiter)
    except csv.Error:  # a cell beyond the csv module's size limit
        return None
    return rows[:-1] if len(rows) > len(lines) else None


def _row_by_row(
    lines: list[str], start: int, stop: int, delimiter: str, unclosed: list[int]
) -> tuple[list[int], list[Row], int]:
    numbers, rows = [], []
    while start < stop:
        numbers.append(start + 1)
        if single := _one_row_a_line([lines[start]], delimiter):
            row, used = single[0], 1
        elif spanning := _spanning_row(lines, start, delimiter):
            row, used = spanning
        else:
            row, used = _without_open_quote(lines[start], delimiter), 1
            if '"' in lines[start]:
                unclosed.append(start + 1)
        if len(unclosed) > _MOST_UNCLOSED_QUOTES:
            raise TableError(
                words(
                    "Many quotation marks are never closed (rows {rows}). "
                    "Remove them and open the file again.",
                    rows=listed_rows(unclosed[:MOST_QUOTED]),
                )
            )
        rows.append(row)
        start += used
    return numbers, rows, start


def _spanning_row(lines: list[str], start: int, delimiter: str) -> tuple[Row, int] | None:
    """A row with line breaks inside a quoted cell, and how many lines it takes."""
    ahead = range(start, min(start + _MOST_LINES_IN_A_CELL, len(lines)))
    source = (lines[index] + "\n" for index in ahead)
    reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        row = next(reader)
    except csv.Error:
        return None
    # Two stray quotes, such as ditto marks, can close each other across whole rows of data.
    ends = lines[start], lines[start + reader.line_num - 1]
    if all(line.count(delimiter) >= len(row) - 1 for line in ends):
        first, last = (_without_open_quote(line, delimiter) for line in ends)
        if len(first) == len(last) and min(count_numbers(first), count_numbers(last)) >= 2:
            return None
    return row, reader.line_num


def _without_open_quote(line: str, delimiter: str) -> Row:
    before, _, after = line.rpartition('"')
    rows = _one_row_a_line([before + after], delimiter)
    return rows[0] if rows else line.replace('"', "").split(delimiter)
