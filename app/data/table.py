"""A table, and the facts of how it was read. table_words puts them in words."""

from array import array
from typing import Literal, NamedTuple, Sequence  # noqa: UP035 (keeps start-up imports few)

from app.data.tags import Grouping

MAX_ROWS = 50_000
MAX_BYTES = 20 * 2**20

# What a remark is about. The comments say what its `texts` hold.
Kind = Literal[
    # Rows of the file that are not in the table: each row's cells.
    "above_data", "among_data", "under_data", "misfit", "table_ends", "open_quote",
    # Rows that a guess leaves out or keeps: each row's cells.
    "summary", "full_marks", "number_names", "later_runs", "hidden", "merged_down",
    # Cells that a guess leaves out or keeps: one as written, and its value.
    "missing_code", "multiplied",
    # How a column was read: a cell as written (for dates, the earliest), and its value.
    "thousands", "decimal", "plain", "days", "day_first", "month_first", "elapsed",
    "seconds", "hours", "past_midnight", "inches", "minutes",
    # A column's unit or signs.
    "unit", "currencies", "percentages",
    # A column of text with two values: those that are read as 0 and as 1.
    "two_groups",
    # Columns of text that are put to other uses: their names.
    "gives_groups", "names_points",
    # Columns that are not in the table: their names. "mostly_text" adds a cell.
    "text_columns", "empty_columns", "mostly_text", "row_names", "not_stored",
    # The file as a whole: a line, the addresses of cells, or a sheet's name.
    "no_names", "turned", "split_at_comma", "no_result", "merged_across", "sheet_failed",
    # Sentences that version 1 stored ready made.
    "carried_reading", "carried_other", "carried_report",
]  # fmt: skip


class TableError(ValueError):
    """A file cannot be used. The message tells a student the cause and the fix."""


class Column(NamedTuple):
    """One value per row of the table, NaN where the row has no number."""

    name: str
    values: "array[float]"
    # Row index -> text that was neither a number nor a missing mark. Shared: never mutate it.
    unread: dict[int, str] = {}
    levels: tuple[str, ...] = ()  # for a column of text with two values, those of 0 and 1


class Remark(NamedTuple):
    """Something that the reader noticed."""

    kind: Kind
    texts: tuple[str, ...] = ()
    rows: tuple[int, ...] = ()  # the file's numbers for the rows that `texts` quotes
    total: int = 1  # how many rows, columns or cells there are, quoted or not
    column: str = ""  # if it matters only while this column is plotted


class Guess(NamedTuple):
    """A choice that can be reversed: of rows to leave out, or of a column's two readings."""

    key: str
    remark: Remark
    rows: Sequence[int] = ()  # indexes into the columns
    leaves_out: bool = False
    other_remark: Remark | None = None
    other_values: "array[float] | None" = None
    is_reversed: bool = False


class Pairs(NamedTuple):
    xs: "array[float]"
    ys: "array[float]"
    rows: Sequence[int]  # each pair's index in the columns


class Table(NamedTuple):
    """At least two numeric columns, of one length and unique names, and the pair to plot first."""

    columns: tuple[Column, ...]
    x: int
    y: int
    row_numbers: Sequence[int] = ()  # each row's line or sheet row; empty if they are not known
    remarks: tuple[Remark, ...] = ()
    guesses: tuple[Guess, ...] = ()
    sheets: tuple[str, ...] = ()
    sheet: str = ""
    groupings: tuple[Grouping, ...] = ()  # columns of text with three to eight values
    names: tuple[str, ...] = ()  # of the rows

    @property
    def reversed_keys(self) -> tuple[str, ...]:
        return tuple(guess.key for guess in self.guesses if guess.is_reversed)

    def reversed(self, key: str) -> "Table":
        """Take the other side of a guess. Doing it twice goes back."""
        guess = next((guess for guess in self.guesses if guess.key == key), None)
        if guess is None:
            return self
        columns = list(self.columns)
        flipped = guess._replace(is_reversed=not guess.is_reversed)
        if guess.other_remark is None or guess.other_values is None:
            flipped = flipped._replace(leaves_out=not guess.leaves_out)
        else:
            index = [column.name for column in columns].index(guess.remark.column)
            flipped = flipped._replace(
                remark=guess.other_remark,
                other_remark=guess.remark,
                other_values=columns[index].values,
            )
            columns[index] = columns[index]._replace(values=guess.other_values)
        guesses = tuple(flipped if each is guess else each for each in self.guesses)
        return self._replace(columns=tuple(columns), guesses=guesses)

    def left_out(self, x: int, y: int) -> set[int]:
        """The rows that guesses leave out while these two columns are plotted."""
        scopes = ("", self.columns[x].name, self.columns[y].name)
        guesses = (g for g in self.guesses if g.leaves_out and g.remark.column in scopes)
        return {row for guess in guesses for row in guess.rows}

    def pairs(self, x: int, y: int) -> Pairs:
        """The rows that have both numbers and are not left out."""
        xs, ys, left_out = self.columns[x].values, self.columns[y].values, self.left_out(x, y)
        total = sum(xs) + sum(ys)
        if total == total and not left_out:  # only NaN differs from itself, and it spoils a sum
            return Pairs(xs[:], ys[:], range(len(xs)))
        rows = [
            row
            for row, (a, b) in enumerate(zip(xs, ys, strict=True))
            if a == a and b == b and row not in left_out
        ]
        return Pairs(array("d", [xs[i] for i in rows]), array("d", [ys[i] for i in rows]), rows)
