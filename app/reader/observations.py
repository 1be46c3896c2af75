"""The body's rows as columns of text, and which of them may not be observations."""

from array import array
from collections.abc import Collection, Sequence
from typing import NamedTuple

from app.data.table import Kind, Remark
from app.reader.body import Body
from app.reader.forms import count_values
from app.reader.grid import MOST_QUOTED, Grid, Row, RowLog, quoted_row
from app.reader.runs import Headings
from app.reader.summaries import Role, footer_roles, opening_roles, total_rows

_MOST_COLUMNS_QUOTED = 60


class Observations(NamedTuple):
    grid: Grid
    texts: list[str]  # each column, one cell a line
    numbers: "array[int]"  # each row's number in the file
    first: int  # 1 if the columns start with a header of numbers, else 0
    suspects: dict[int, Role]
    headings: Headings

    @property
    def ignored(self) -> Collection[int]:
        """The rows that have no say in how a column is read."""
        labelled = (row for row, role in self.suspects.items() if role is not Role.MAYBE)
        return {*range(self.first), *labelled}

    def cells(self, rows: Sequence[int]) -> list[Row]:
        """Of the first columns only. `rows` are in order."""
        columns = []
        for text in self.texts[:_MOST_COLUMNS_QUOTED]:
            if rows[0] > len(self.numbers) / 2:  # split only as much of a long column as is needed
                depth = len(self.numbers) - rows[0]
                cells, start = text.rsplit("\n", depth)[-depth:], rows[0]
            else:
                cells, start = text.split("\n", rows[-1] + 1), 0
            columns.append([cells[row - start] for row in rows])
        return [list(row) for row in zip(*columns, strict=True)]

    def remark(self, kind: Kind, rows: Sequence[int]) -> Remark:
        """One that quotes these rows, or the first of them."""
        if self.grid.is_turned:
            return Remark(kind, total=len(rows))
        shown = rows[:MOST_QUOTED]
        texts = tuple(quoted_row(cells, self.grid) for cells in self.cells(shown))
        return Remark(kind, texts, tuple(self.numbers[row] for row in shown), len(rows))


def observations_of(body: Body) -> Observations:
    texts = ["\n".join(chunks) for chunks in body.chunks]
    body.chunks.clear()
    numbers, numeric, first = body.numbers, body.layout.numeric, int(body.layout.has_number_names)
    if len(numbers) <= first:
        return Observations(body.grid, [], array("i"), 0, {}, body.headings)
    footer = footer_roles(texts, numeric, len(numbers))
    footer = _drop_notes(body.grid, texts, numbers, footer)
    labels = next((text for text in texts if text.strip("\n")), "")
    suspects = dict.fromkeys(total_rows(labels), Role.SUMMARY)
    suspects |= opening_roles(texts, numeric, first)
    suspects |= dict(enumerate(footer, len(numbers) - len(footer)))
    suspects = {row: suspects[row] for row in sorted(suspects) if row >= first}
    return Observations(body.grid, texts, numbers, first, suspects, body.headings)


def _drop_notes(
    grid: Grid, texts: list[str], numbers: "array[int]", footer: list[Role]
) -> list[Role]:
    """Cut the footer's rows that could never be points. Returns the roles of the rest."""
    if not footer:
        return []
    start = len(numbers) - len(footer)
    parts = [text.rsplit("\n", len(footer)) for text in texts]
    notes = RowLog(grid)
    staying = []
    for place, role in enumerate(footer):
        row = [part[place + 1] for part in parts]
        if role is Role.MAYBE or count_values(row) >= 2:
            staying.append(place)
        else:
            notes.add(numbers[start + place], row)
    grid.remarks.extend(notes.remarks("under_data"))
    texts[:] = ["\n".join([part[0], *(part[place + 1] for place in staying)]) for part in parts]
    numbers[start:] = array("i", [numbers[start + place] for place in staying])
    return [Role.SUMMARY if footer[place] is Role.NOTE else footer[place] for place in staying]
