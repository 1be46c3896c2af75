"""Where points came from: a preset, a cloud, a link, or two columns of a table."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from app.data.domain import BLANK, Domain, around, widened
from app.data.points import NO_POINTS, Points
from app.data.table import Table
from app.data.tags import NO_TAGS, Tags
from app.text.users_text import printable

if TYPE_CHECKING:
    from app.data.table_words import Account

_TWO_GROUPS = (-0.6, 1.6)


class Corrections(NamedTuple):
    """A student's changes to their table. Rows past its end were added."""

    cells: Mapping[tuple[int, str], float] = {}  # by row and column name
    removed: frozenset[int] = frozenset()
    groups: Mapping[tuple[int, str], int] = {}  # the same way


class Source(NamedTuple):
    points: Points
    title: str
    # The link keys that bring these points back. None: the link must carry the points.
    keys: tuple[tuple[str, str], ...] | None = None
    x_name: str = ""
    y_name: str = ""
    notice: str = ""
    credit: str = ""
    domains: tuple[Domain, Domain] | None = None
    is_generated: bool = False  # its digits are chance's, and nobody's data
    own: str = ""  # names data that the student opened, pasted or typed, which is private
    table: Table | None = None
    columns: tuple[int, int] = (0, 1)
    rows: Sequence[int] = ()  # each point's row in the table
    account: "Account | None" = None  # of the rows that were left out, and of the reader's guesses
    rows_read: int = 0  # before any correction
    corrections: Corrections = Corrections()  # already made to `points`
    workbook: bytes = b""  # so that another sheet can be chosen
    labels: Mapping[str, str] = {}  # what is shown in place of the names that links hold
    tags: Tags = NO_TAGS
    levels: tuple[tuple[str, ...], tuple[str, ...]] = (
        (),
        (),
    )  # where an axis is two groups, their names

    def label(self, column: str) -> str:
        return printable(self.labels.get(column, column))

    def in_link(self, name: str) -> str:
        """A listed name as it was before it was translated."""
        if self.table:
            return name
        return next((key for key, label in self.labels.items() if label == name), name)

    @property
    def has_original(self) -> bool:
        """False for a table that was begun empty, of which every point is a correction."""
        return bool(len(self.table.columns[0].values) if self.table else len(self.points))

    def natural_domains(self) -> tuple[Domain, Domain]:
        if not len(self.points):
            return self.domains or (BLANK, BLANK)
        x_range, y_range = self.points.ranges
        if self.domains:
            return widened(self.domains[0], *x_range), widened(self.domains[1], *y_range)
        return (
            _TWO_GROUPS if self.levels[0] else around(*x_range),
            _TWO_GROUPS if self.levels[1] else around(*y_range),
        )


EMPTY = Source(NO_POINTS, "")
