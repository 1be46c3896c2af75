"""From a grid of cells to a Table."""

from array import array
from collections.abc import Collection, Generator, Iterator
from itertools import compress, pairwise
from typing import TypeVar

from app.data.table import MAX_ROWS, Column, Guess, Kind, Remark, Table, TableError
from app.data.tags import Grouping
from app.reader.ambiguity import evidence_from, settled
from app.reader.body import gather
from app.reader.cells import BLANK, MISSING, TEXT, kind_of
from app.reader.clocks import across_days
from app.reader.column_guesses import column_notes
from app.reader.columns import ReadColumn, read_column
from app.reader.default_pair import Candidate, counts_up, default_pair, names_time
from app.reader.grid import CELLS_PER_SLICE, MOST_QUOTED, Grid, too_many_rows
from app.reader.measures import Measures
from app.reader.names import unique_names
from app.reader.observations import Observations, observations_of
from app.reader.row_guesses import row_guesses
from app.reader.text_columns import text_columns
from app.reader.turning import upright
from app.text.catalogue import words
from app.text.users_text import quoted

_T = TypeVar("_T")
_CELLS_SAMPLED = 20
_GATHERED = 0.4  # the share of the work that is done once the cells are in columns


class NoTableError(TableError):
    """There are no two numeric columns here, so another sheet is worth a try."""


def assemble(grid: Grid) -> Generator[float, None, Table]:
    body = yield from scaled(gather(upright(grid)), 0.0, _GATHERED)
    rows, given = observations_of(body), body.layout.names
    ignored = rows.ignored
    if len(rows.numbers) - len(ignored) > MAX_ROWS + 1:  # the last may yet turn out to be a total
        raise too_many_rows()
    found: dict[int, ReadColumn] = {}
    cells_read = 0
    for place, text in enumerate(rows.texts):
        if column := read_column(text, given[place], ignored):
            found[place] = column
        cells_read += len(rows.numbers) + 200  # a column costs something however short it is
        if cells_read > CELLS_PER_SLICE:
            cells_read = 0
            yield _GATHERED + (1 - _GATHERED) * place / len(rows.texts)
    return _table(rows, given, found)


def scaled(
    steps: Generator[float, None, _T], low: float, high: float
) -> Generator[float, None, _T]:
    """The same work, with its progress running from `low` to `high`."""
    while True:
        try:
            progress = next(steps)
        except StopIteration as finished:
            result: _T = finished.value
            return result
        yield low + (high - low) * progress


def _table(rows: Observations, given: list[str], found: dict[int, ReadColumn]) -> Table:
    # Links name columns, so a date or a text must not take the name from a column of numbers.
    plain = [place for place, column in found.items() if column.plain_tally.numbers]
    names = unique_names(given, dict.fromkeys([*plain, *found, *range(len(rows.texts))]))
    numeric = {place: column for place, column in found.items() if column.tally.is_numeric}
    worded = (place for place in range(len(rows.texts)) if not _has_numbers(found.get(place)))
    texts = text_columns(((at, names[at], rows.texts[at]) for at in worded), rows.ignored)
    remarks = [*rows.grid.remarks, *_not_offered(rows, given, names, found, texts.used)]
    remarks += texts.remarks
    if any(given) and not given[0] and 0 in numeric and _is_row_count(rows, numeric[0]):
        del numeric[0]
        remarks.append(Remark("row_names"))
    if len(numeric) + min(1, len(texts.coded)) < 2:
        others = [place for place in range(len(rows.texts)) if place not in numeric]
        unread = _first_unread([(names[place], rows.texts[place]) for place in others])
        if numeric and texts.groupings:
            unread = _too_many_groups(texts.groupings[0])
        raise _too_few_columns([given[place] for place in numeric], unread)

    numerals = [column.measures.numerals for column in numeric.values()]
    evidence = evidence_from(numerals, rows.grid.delimiter)
    measures = {place: settled(column.measures, evidence) for place, column in numeric.items()}
    for before, place in pairwise(measures):
        measures[place] = across_days(measures[before], measures[place])
    columns = [Column(names[i], m.numerals.values, m.numerals.unread) for i, m in measures.items()]
    guesses = row_guesses(rows, [column.values for column in columns], names_time(columns[0].name))
    linked = [place for place, column in numeric.items() if column.plain_tally.is_numeric]
    link_indexes = {place: index for index, place in enumerate(linked)}
    candidates = _candidates(given, names, measures, guesses, link_indexes)
    if len(candidates[0].values) > MAX_ROWS:
        raise too_many_rows()

    for place, each in measures.items():
        said, guessed = column_notes(rows, place, names[place], each, link_indexes.get(place))
        remarks += said
        guesses += guessed
    x, y = default_pair(candidates, len(texts.coded))
    numbers = array("i") if rows.grid.is_turned else rows.numbers
    table = Table((*columns, *texts.coded), x, y, numbers, tuple(remarks), tuple(guesses))
    return table._replace(groupings=tuple(texts.groupings), names=texts.names)


def _has_numbers(column: ReadColumn | None) -> bool:
    """Enough of them that it was probably meant to hold numbers."""
    return column is not None and column.tally.numbers > column.tally.unread / 4


def _is_row_count(rows: Observations, column: ReadColumn) -> bool:
    ignored = rows.ignored
    values = [v for row, v in enumerate(column.measures.numerals.values) if row not in ignored]
    return values[0] in (0, 1) and counts_up(values)


def _candidates(
    given: list[str],
    names: dict[int, str],
    measures: dict[int, Measures],
    guesses: list[Guess],
    plain: Collection[int],
) -> list[Candidate]:
    """The columns without the rows that are left out, which would mislead the choice of a pair."""
    left_out = {row for guess in guesses if guess.leaves_out for row in guess.rows}
    is_used = [row not in left_out for row in range(max(left_out, default=-1) + 1)]
    has_header = any(given)
    candidates = []
    for place, each in measures.items():
        values = each.numerals.values
        if left_out:
            values = array("d", compress(values, is_used)) + values[len(is_used) :] or values
        kind = each.remarks[0].kind if each.remarks else None
        candidates.append(
            Candidate(names[place], values, has_header and not given[place], kind, place in plain)
        )
    return candidates


def _not_offered(
    rows: Observations,
    given: list[str],
    names: dict[int, str],
    found: dict[int, ReadColumn],
    used: Collection[int],
) -> Iterator[Remark]:
    groups: dict[Kind, list[str]] = {"text_columns": [], "empty_columns": []}
    examples = 0
    for place, text in enumerate(rows.texts):
        column = found.get(place)
        if place in used or (column and column.tally.is_numeric):
            continue
        if column and _has_numbers(column) and examples < MOST_QUOTED:
            examples += 1
            cell = next(iter(column.measures.numerals.unread.values()))
            yield Remark("mostly_text", (names[place], cell))
        elif any(kind_of(cell) not in (BLANK, MISSING) for cell in set(text.split("\n"))):
            groups["text_columns"].append(names[place])
        elif given[place]:
            groups["empty_columns"].append(names[place])
    for kind, group in groups.items():
        if group:
            yield Remark(kind, tuple(group[: 4 * MOST_QUOTED]), total=len(group))


def _first_unread(columns: list[tuple[str, str]]) -> str:
    """A cell with a digit in it, which was probably meant as a number, and its column's name."""
    for name, text in columns:
        for cell in text.split("\n", _CELLS_SAMPLED)[:_CELLS_SAMPLED]:
            if any(map(str.isdigit, cell)) and kind_of(cell) == TEXT:
                return words(
                    "In “{name}”, {cell} is not read as a number.", name=name, cell=quoted(cell)
                )
    return ""


def _too_many_groups(grouping: Grouping) -> str:
    return words(
        "“{name}” could be X if it had exactly two groups, but it has these: {groups}.",
        name=grouping.column,
        groups=", ".join(map(quoted, grouping.groups)),
    )


def _too_few_columns(names: list[str], unread: str) -> NoTableError:
    if not names:
        cause = words("Two columns of numbers are needed, and none was found.")
    elif names[0]:
        cause = words(
            "Two columns of numbers are needed, and only one was found (“{name}”).", name=names[0]
        )
    else:
        cause = words("Two columns of numbers are needed, and only one was found.")
    fix = words(
        "Put the x values in one column and the y values in another, one row for each point."
    )
    return NoTableError(" ".join(filter(None, (cause, unread, fix))))
