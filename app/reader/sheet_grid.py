"""A sheet's cells as rows of text, as the person who made it sees them."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import islice

from app.data.table import Remark
from app.reader.cells import SURE_POINT, with_plain_digits
from app.reader.forms import count_values, is_value
from app.reader.grid import CELLS_PER_SLICE, MOST_QUOTED, SHEET, Grid, Row, Slice, filled_slice
from app.reader.sheet_marks import Cell, SheetMarks, address

_MOST_FORMULAS_NAMED = 3


def sheet_grid(rows: Iterator[Sequence[object]], start: Cell, end: Cell, marks: SheetMarks) -> Grid:
    """`rows` begin at the sheet's first row, and at the column of `start`."""
    remarks = []
    if marks.no_result:
        cells = tuple(map(address, islice(marks.no_result, _MOST_FORMULAS_NAMED)))
        remarks.append(Remark("no_result", cells, total=len(marks.no_result)))
    return Grid(_slices(rows, start, end, marks, remarks), SHEET, remarks, marks=marks)


def _slices(
    rows: Iterator[Sequence[object]],
    start: Cell,
    end: Cell,
    marks: SheetMarks,
    remarks: list[Remark],
) -> Iterator[Slice]:
    count = CELLS_PER_SLICE // (end[1] - start[1] + 1) + 1
    mender = _Mender(marks, start[1])
    done = 0
    while cells := list(islice(rows, count)):
        texts = [
            [
                repr(cell).removesuffix(".0").replace(".", SURE_POINT)
                if type(cell) is float
                else _text(cell)
                for cell in row
            ]
            for row in cells
        ]
        if marks.merged or marks.no_result:
            for index, row in enumerate(texts, done):
                mender.mend(index, row)
        numbers = list(range(done + 1, done + len(cells) + 1))
        done += len(cells)
        yield filled_slice(numbers, texts, min(1.0, done / (end[0] + 1)))
    if across := mender.across:
        remarks.append(Remark("merged_across", tuple(across[:MOST_QUOTED]), total=len(across)))


def _text(cell: object) -> str:
    """Dates and times come out in ISO form; errors arrive blank."""
    if isinstance(cell, timedelta):
        minutes, seconds = divmod(abs(cell.total_seconds()), 60)
        sign = "-" if cell < timedelta() else ""
        clock = f"{sign}{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:06.3f}"
        return clock.removesuffix(".000")
    return with_plain_digits(str(cell))


class _Mender:
    """Repeats a merged value down its rows, and shows a formula where its result is absent."""

    def __init__(self, marks: SheetMarks, first_column: int) -> None:
        self.filled_down = marks.filled_down
        self.merges: dict[int, list[tuple[int, Cell, Cell]]] = {}
        for first, last in marks.merged or ():
            self.merges.setdefault(first[0], []).append((first[1] - first_column, first, last))
        self.formulas: dict[int, list[tuple[int, str]]] = {}
        for (row, column), formula in marks.no_result.items():
            self.formulas.setdefault(row, []).append((column - first_column, formula))
        self.running: dict[int, tuple[int, str]] = {}  # column -> last row, and the value
        self.across: list[str] = []

    def mend(self, index: int, row: Row) -> None:
        for column, formula in self.formulas.get(index, ()):
            if 0 <= column < len(row):
                row[column] = formula
        self.running = {column: run for column, run in self.running.items() if run[0] >= index}
        if self.running and count_values(row):  # not into the second row of a header
            for column, (_, value) in self.running.items():
                row[column] = value
                self.filled_down.setdefault(column, set()).add(index + 1)
        for column, first, last in self.merges.get(index, ()):
            if 0 <= column < len(row) and is_value(row[column]):
                self.running[column] = last[0], row[column]
                if last[1] > first[1]:
                    self.across.append(address(first))
