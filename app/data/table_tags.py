"""The groups and names that a table gives to the rows that are plotted."""

from collections.abc import Iterator, Mapping, Sequence

from app.data.table import Column, Table
from app.data.tags import HAND_MADE, MOST_GROUPS, NO_GROUP, Grouping, Tags, hand_made
from app.text.numbers import exact
from app.text.users_text import printable

_MOST_GROUPINGS = 30
_GLANCE = 100  # rows: enough to pass over most columns of measurements


def _coded_groups(column: Column) -> dict[float, str]:
    """Its groups by their number, if it is a few whole numbers that repeat."""
    values = column.values
    if column.levels:
        return dict(enumerate(column.levels))
    if len({value for value in values[:_GLANCE] if value == value}) > MOST_GROUPS:
        return {}
    codes = sorted(value for value in set(values) if value == value)
    is_few = 1 < len(codes) <= min(MOST_GROUPS, len(values) / 2)
    if not (is_few and all(map(float.is_integer, codes))):
        return {}
    return {code: f"{column.name} {exact(code)}" for code in codes}


def _groupings(table: Table, plotted: tuple[int, int]) -> Iterator[Grouping]:
    """Of all the table's rows. Text comes first, as the likelier to be meant."""
    yield from table.groupings
    others = (column for place, column in enumerate(table.columns) if place not in plotted)
    for column in sorted(others, key=lambda column: not column.levels):
        if groups := _coded_groups(column):
            numbers = {code: number for number, code in enumerate(groups, 1)}
            members = bytes(numbers.get(value, NO_GROUP) for value in column.values)
            yield Grouping(column.name, tuple(groups.values()), members)


def tags_of(
    table: Table,
    plotted: tuple[int, int],
    rows: Sequence[int],
    moved: Mapping[tuple[int, str], int],
) -> Tags:
    """`moved` has a student's changes of group, by row and column. Added rows come last."""
    found = zip(range(_MOST_GROUPINGS), _groupings(table, plotted), strict=False)
    groupings = tuple(
        Grouping(printable(column), tuple(map(printable, groups)), members)
        for _, (column, groups, members) in found
    )
    tags, length = Tags(groupings, table.names), len(table.columns[0].values)
    if any(column == HAND_MADE for _, column in moved):
        tags = tags._replace(groupings=(*groupings, hand_made(length)))
    if rows != range(length):
        read = [row for row in rows if row < length]
        tags = tags.taken(read, len(rows) - len(read))
    places = {row: index for index, row in enumerate(rows)} if moved else {}
    moves = [(column, places[row], to) for (row, column), to in moved.items() if row in places]
    return tags.moved(moves, len(rows))
