"""Notice where a lab logger starts again, with its heading repeated above another run."""

import re
from collections.abc import Sequence
from itertools import pairwise

from app.reader.cells import TEXT, kind_of, shape_of
from app.reader.forms import count_values
from app.reader.grid import Row

_RUN = r"(?:run|trial|series|data ?set|experiment|versuch|messung|essai)"
_RUN_LABEL = re.compile(rf"(?:# ?)?{_RUN} ?#?\d+\b.{{0,40}}", re.IGNORECASE)
_RUN_START = re.compile(rf"\n *{_RUN}", re.IGNORECASE)


class Headings:
    """Recognises rows among the data that repeat what stood above it."""

    def __init__(self, above: list[Row], is_first_column_numeric: bool) -> None:
        self.shapes = {_shape(row) for row in above if TEXT in map(kind_of, row)}
        self.first_cells = {row[0] for row in above if kind_of(row[0]) == TEXT}
        self.rows = [row for row in above if count_values(row) >= 2]
        # In a column of names, "Trial 3" is just a row whose values are missing.
        self.expects_labels = is_first_column_numeric or any(map(_is_run_label, above))
        self.starts: dict[int, bool] = {}  # the row after each heading -> whether it names a run

    def may_be_among(self, first_cells: list[str]) -> bool:
        if not self.first_cells.isdisjoint(first_cells):
            return True
        return self.expects_labels and bool(_RUN_START.search("\n" + "\n".join(first_cells)))

    def takes(self, row: Row, next_index: int) -> bool:
        """Whether this row is part of a heading. If so, the data goes on at `next_index`."""
        is_inside = next_index in self.starts
        if not is_inside and not self.may_be_among(row[:1]):
            return False
        is_label = self.expects_labels and _is_run_label(row)
        if count_values(row) >= 2:
            is_heading = row in self.rows and kind_of(row[0]) == TEXT
        else:
            is_known = is_label or _shape(row) in self.shapes
            is_heading = is_known or (is_inside and not count_values(row[:1]))
        if is_heading:
            self.starts[next_index] = self.starts.get(next_index, False) or is_label
        return is_heading

    def second_run(self, first_row: int, values: Sequence[float]) -> int | None:
        """Where the second run starts. A header repeated on each page does not start one."""
        for start, is_labelled in self.starts.items():
            if first_row + 2 <= start < len(values):
                if is_labelled:
                    return start
                if values[start] < values[start - 1]:
                    rises = all(a < b for a, b in pairwise(values[first_row:start]))
                    return start if rises else None
        return None


def restart(first_row: int, times: Sequence[float]) -> int | None:
    """Where a rising column of times goes back to its beginning, with no heading to say so."""
    for row in range(first_row + 1, len(times) - 1):
        if not times[row] > times[row - 1]:
            return row if row >= first_row + 3 and times[row] <= times[first_row] else None
    return None


def _shape(row: Row) -> str:
    return shape_of(" ".join(row).strip())


def _is_run_label(row: Row) -> bool:
    return bool(_RUN_LABEL.fullmatch(" ".join(row).strip())) and count_values(row) < 2
