"""Rows of text cells: the one form that text files and sheets are both brought to."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.data.table import MAX_ROWS, Kind, Remark, TableError
from app.reader.cells import SURE_POINT
from app.reader.sheet_marks import SheetMarks
from app.text.catalogue import words
from app.text.numbers import grouped

MAX_COLUMNS = 5_000
CELLS_PER_SLICE = 8_000
MOST_QUOTED = 12  # rows in one remark
_LONGEST_QUOTATION = 100

# Delimiters that are not one character.
SPACES = " "  # any run of white space
ALIGNED = "  "  # tabs or two or more spaces, so that a name may hold single spaces
LOOSE_COMMAS = ", "  # commas other than those inside a number, as in 1990, 12,500
SHEET = ""  # a workbook's cells need none

Row = list[str]


class Slice(NamedTuple):
    """Some consecutive rows, without the blank ones."""

    numbers: list[int]  # the line or sheet row on which each begins
    rows: list[Row]
    progress: float


class Grid(NamedTuple):
    slices: Iterator[Slice]
    delimiter: str
    remarks: list[Remark]  # grows while the slices are read
    starts_quoted: bool = False  # rows begin with a quoted cell, as R writes row names
    lines: Sequence[str] = ()  # of a text file
    marks: SheetMarks | None = None  # of a sheet
    is_turned: bool = False  # its rows are the file's columns, so their numbers mean nothing


class RowLog:
    """Counts rows that are passed over, and quotes the first of them."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.total = 0
        self.numbers: list[int] = []
        self.texts: list[str] = []

    def add(self, number: int, row: Row) -> None:
        self.total += 1
        if self.total <= MOST_QUOTED:
            self.numbers.append(number)
            self.texts.append(quoted_row(row, self.grid))

    def remarks(self, kind: Kind) -> list[Remark]:
        numbers = () if self.grid.is_turned else tuple(self.numbers)
        return [Remark(kind, tuple(self.texts), numbers, self.total)] if self.total else []


def quoted_row(row: Row, grid: Grid) -> str:
    gap = {",": ", ", ";": "; ", SPACES: " "}.get(grid.delimiter, " | ")
    return quotation(gap.join(filter(None, map(str.strip, row))))


def quotation(text: str) -> str:
    text = " ".join(text[: 10 * _LONGEST_QUOTATION].replace(SURE_POINT, ".").split())
    return text if len(text) <= _LONGEST_QUOTATION else text[:_LONGEST_QUOTATION] + "…"


def filled_slice(numbers: list[int], rows: list[Row], progress: float) -> Slice:
    if all(map(any, rows)):
        return Slice(numbers, rows, progress)
    filled = [number for number, row in zip(numbers, rows, strict=True) if any(row)]
    return Slice(filled, list(filter(any, rows)), progress)


def filled_width(row: Row) -> int:
    """The number of cells up to the last one that holds anything."""
    width = len(row)
    while width and not row[width - 1].strip():
        width -= 1
    return width


def too_many_rows() -> TableError:
    return TableError(
        words(
            "This table has more than {limit} rows, which is the limit. "
            "Keep a sample of the rows and open it again.",
            limit=grouped(MAX_ROWS),
        )
    )


def too_many_columns() -> TableError:
    return TableError(
        words(
            "This table has more than {limit} columns, which is the limit. "
            "Keep the columns you need, with one row for each point.",
            limit=grouped(MAX_COLUMNS),
        )
    )
