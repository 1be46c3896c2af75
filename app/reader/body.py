"""Gather the rows under the header into columns of text, a slice at a time."""

from array import array
from collections.abc import Collection, Generator
from itertools import chain

from app.data.table import MAX_ROWS, TableError
from app.data.table_words import listed_rows
from app.reader.cells import TEXT, count_numbers, is_number, kind_of
from app.reader.forms import count_values, is_value
from app.reader.grid import ALIGNED, SPACES, Grid, Row, RowLog, Slice, filled_width, too_many_rows
from app.reader.header import is_comment
from app.reader.layout import Layout, commas_in_numbers, find_layout, join_words
from app.reader.runs import Headings
from app.text.catalogue import words

FOOTER_ROWS = 60
_HEAD_ROWS, _HEAD_DATA_ROWS, _HEAD_CELLS = 1_000, 40, 10_000
_MOST_CELLS = 2**24  # more than 20 MB can hold, unless short rows are being padded out
_FEWEST_ROWS_IN_A_TABLE = 3


class Body:
    """Each column is held as text with one cell a line: a tenth of the memory of separate cells."""

    def __init__(self, grid: Grid, layout: Layout) -> None:
        self.grid, self.layout = grid, layout
        self.numbers = array("i")
        self.chunks: list[list[str]] = [[] for _ in layout.names]
        self.comments, self.misfits = RowLog(grid), RowLog(grid)
        self.headings = Headings(layout.above, 0 in layout.numeric)
        self.known_words = {*layout.names, *(c.strip() for row in layout.above for c in row)}
        self.last_seen = 0
        self.has_ended = False

    def add(self, numbers: list[int], rows: list[Row]) -> None:
        if not rows:
            return
        last = numbers[-1]
        if not self._is_regular(numbers, rows):
            numbers, rows = self._repair(numbers, rows)
        self.last_seen = last
        self._store(numbers, rows)

    def _store(self, numbers: list[int], rows: list[Row]) -> None:
        self.numbers.extend(numbers)
        count = len(self.numbers) + self.misfits.total
        if count > MAX_ROWS + FOOTER_ROWS or count * len(self.chunks) > _MOST_CELLS:
            raise too_many_rows()
        for chunks, cells in zip(self.chunks, zip(*rows, strict=True), strict=False):
            text = "\n".join(cells)
            if text.count("\n") >= len(cells):
                text = "\n".join(cell.replace("\n", "\v") for cell in cells)
            chunks.append(text)

    def add_number_names(self, number: int, row: Row) -> None:
        """A header of numbers may be data after all, so it is the table's first row."""
        width = len(self.chunks)
        self._store([number], [row[:width] + [""] * (width - len(row))])

    def finish(self) -> None:
        misfits = self.misfits
        if misfits.total > max(2, len(self.numbers) / 4):
            if self.grid.delimiter == ",":
                raise commas_in_numbers(misfits.numbers[0])
            raise TableError(
                words(
                    "Many rows have more or fewer cells than the others, such as rows {rows}. "
                    "Write NA where a value is missing, or save the table as CSV.",
                    rows=listed_rows(misfits.numbers),
                )
            )
        self.grid.remarks.extend(misfits.remarks("misfit") + self.comments.remarks("among_data"))

    def _is_regular(self, numbers: list[int], rows: list[Row]) -> bool:
        previous = self.last_seen or numbers[0] - 1
        if numbers[-1] - previous != len(rows) or set(map(len, rows)) != {len(self.chunks)}:
            return False
        first_cells = [row[0] for row in rows]
        if len(self.numbers) in self.headings.starts or self.headings.may_be_among(first_cells):
            return False
        firsts = "\n" + "\n".join(first_cells)
        return "\n#" not in firsts and "\n//" not in firsts

    def _repair(self, numbers: list[int], rows: list[Row]) -> tuple[list[int], list[Row]]:
        data_numbers: list[int] = []
        data: list[Row] = []
        previous = self.last_seen
        for number, row in zip(numbers, rows, strict=True):
            follows_gap, previous = number > previous + 1, number
            is_heading = self.headings.takes(row, len(self.numbers) + len(data))
            if is_heading or (row[0].startswith(("#", "//")) and self._is_commented_out(row)):
                self.comments.add(number, row)
            elif (
                follows_gap
                and self._is_solid(data_numbers)
                and is_new_header(row, self.known_words)
            ):
                self._end_at(number, row)
                break
            elif fitted := row if len(row) == len(self.chunks) else self._fit(row):
                data_numbers.append(number)
                data.append(fitted)
            else:
                (self.misfits if count_numbers(row) else self.comments).add(number, row)
        return data_numbers, data

    def _end_at(self, number: int, header: Row) -> None:
        log = RowLog(self.grid)
        log.add(number, header)
        self.grid.remarks.extend(log.remarks("table_ends"))
        self.has_ended = True

    def _is_solid(self, latest: list[int]) -> bool:
        """Whether the rows so far make a block, so that a blank row after them means something."""
        last = [*self.numbers[-_FEWEST_ROWS_IN_A_TABLE:], *latest[-_FEWEST_ROWS_IN_A_TABLE:]]
        return len(last) >= _FEWEST_ROWS_IN_A_TABLE and last[-1] == last[-2] + 1

    def _is_commented_out(self, row: Row) -> bool:
        # "#3" in a column of names is a name, and #N/A is a missing value.
        return is_comment(row) or (0 in self.layout.numeric and kind_of(row[0]) == TEXT)

    def _fit(self, row: Row) -> Row | None:
        """The row at the table's width, or None if its cells may have slipped sideways."""
        width, delimiter = len(self.chunks), self.grid.delimiter
        if delimiter in (SPACES, ALIGNED) and len(row) < width:
            return None  # nothing shows which cell is the absent one
        if len(row) < width or filled_width(row) <= width:
            return row[:width] + [""] * (width - len(row))
        if delimiter == SPACES and len(joined := join_words(row, len(row) - width)) == width:
            return joined
        if count_numbers(row[width:]):
            return None
        # A remark may follow the last column, provided that the others hold what they should.
        numeric = set(self.layout.numeric)
        for column, cell in enumerate(row[:width]):
            is_text = kind_of(cell) == TEXT and not is_value(cell)
            if is_text if column in numeric else is_number(cell):
                return None
        return row[:width]


def is_new_header(row: Row, names: Collection[str]) -> bool:
    """Whether a row after a blank one starts something else, rather than repeating the header."""
    if is_value(row[-1]) or is_value(row[0]) or is_comment(row):
        return False
    cells = [cell.strip() for cell in row if cell.strip()]
    is_all_text = len(set(cells)) == len(cells) >= 2 and all(kind_of(c) == TEXT for c in cells)
    return is_all_text and cells[-1] not in names


def gather(grid: Grid) -> Generator[float, None, Body]:
    numbers, rows, head_length = _read_head(grid)
    layout = find_layout(grid, numbers[:head_length], rows[:head_length])
    body = Body(grid, layout)
    if layout.names:
        if layout.has_number_names:
            body.add_number_names(numbers[layout.header or 0], rows[layout.header or 0])
        first = Slice(numbers[layout.start :], rows[layout.start :], 0.0)
        for part in chain([first], grid.slices):
            body.add(part.numbers, part.rows)
            if body.has_ended:
                break
            yield part.progress
        body.finish()
    return body


def _read_head(grid: Grid) -> tuple[list[int], list[Row], int]:
    """The first slices, and how many of their rows are enough to show the layout."""
    numbers: list[int] = []
    rows: list[Row] = []
    data_rows = cells = 0
    header: Row = []
    for part in grid.slices:
        seen = len(rows)
        numbers += part.numbers
        rows += part.rows
        for index, row in enumerate(part.rows, seen):
            follows_gap = numbers[index] > numbers[index - 1] + 1
            if data_rows >= _FEWEST_ROWS_IN_A_TABLE and follows_gap and is_new_header(row, header):
                return numbers, rows, index
            data_rows += count_values(row[:_HEAD_CELLS]) >= 2 and not is_comment(row)
            header = header if data_rows else row
            cells += len(row)
            is_enough = data_rows >= (_HEAD_DATA_ROWS if cells < _HEAD_CELLS else 5)
            if is_enough or index >= _HEAD_ROWS or cells > 20 * _HEAD_CELLS:
                return numbers, rows, index + 1
    return numbers, rows, len(rows)
