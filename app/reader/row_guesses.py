"""Decide which doubtful rows are left out. They stay in the table, so that a tap can undo it."""

from collections.abc import Callable, Iterator, Sequence
from math import isclose

from app.data.table import Guess, Kind
from app.reader.cells import TEXT, kind_of
from app.reader.observations import Observations
from app.reader.runs import restart
from app.reader.summaries import Role, label_of

Columns = Sequence[Sequence[float]]

_SHORT_TABLE = 8  # rows, among which one can equal the sum or maximum of the rest by chance
_MOST_SEPARATE = 2  # more summaries than this are one guess, or they would crowd out the plot
_STATISTICS: dict[str, Callable[[list[float]], float]] = {
    "max": max, "min": min, "suma": sum, "soma": sum, "n": len, "count": len,
}  # fmt: skip


def row_guesses(rows: Observations, columns: Columns, starts_with_time: bool) -> list[Guess]:
    guesses = [*_by_position(rows, columns[0], starts_with_time)]
    summaries = []
    for row, kind, leaves_out in _verdicts(rows, columns):
        if kind == "summary" and leaves_out:
            summaries.append(row)
        else:
            guesses.append(_guess(rows, kind, [row], leaves_out))
    groups = [[row] for row in summaries] if len(summaries) <= _MOST_SEPARATE else [summaries]
    return guesses + [_guess(rows, "summary", sorted(group), True) for group in groups]


def _guess(
    rows: Observations, kind: Kind, indexes: Sequence[int], leaves_out: bool, key: str = ""
) -> Guess:
    key = key or f"r{rows.numbers[indexes[0]]}"
    return Guess(key, rows.remark(kind, indexes), tuple(indexes), leaves_out)


def _by_position(
    rows: Observations, first_column: Sequence[float], is_time: bool
) -> Iterator[Guess]:
    count = len(rows.numbers)
    if rows.first:
        yield _guess(rows, "number_names", [0], True)
    if second := rows.headings.second_run(rows.first, first_column):
        yield _guess(rows, "later_runs", range(second, count), True, "runs")
    elif is_time and (second := restart(rows.first, first_column)):
        # With no blank row between them, these may be repeats that are meant to be pooled.
        yield _guess(rows, "later_runs", range(second, count), _follows_gap(rows, second), "runs")
    if marks := rows.grid.marks:
        hidden = [row for row in range(rows.first, count) if rows.numbers[row] in marks.hidden]
        if hidden:
            yield _guess(rows, "hidden", hidden, len(hidden) < count - rows.first, "hidden")


def _verdicts(rows: Observations, columns: Columns) -> Iterator[tuple[int, Kind, bool]]:
    """Each doubtful row, what it may be, and whether it is left out."""
    data = [row for row in range(rows.first, len(rows.numbers)) if row not in rows.suspects]
    for row, role in rows.suspects.items():
        if role is not Role.MAYBE:
            yield row, "full_marks" if role is Role.FULL_MARKS else "summary", True
        elif data and row < data[0]:
            if _holds(row, data, columns, _tops):
                yield row, "full_marks", _holds(row, data, columns, _is_round)
        else:
            yield row, "summary", bool(data) and _is_statistic(rows, row, data, columns)
    if len(data) < 4:
        return
    first, last = data[0], data[-1]
    if _lacks_label(rows, first, data[1:4]) and _holds(first, data[1:], columns, _tops):
        yield first, "full_marks", _holds(first, data[1:], columns, _is_round)
    if _holds(last, data[:-1], columns, _is_sum):
        is_apart = _lacks_label(rows, last, data[-4:-1]) or _follows_gap(rows, last)
        is_named_so = "tota" in label_of(rows.cells([last])[0])
        yield last, "summary", is_apart or is_named_so or len(data) > _SHORT_TABLE


def _is_statistic(rows: Observations, row: int, data: list[int], columns: Columns) -> bool:
    """Whether a closing row labelled Max, say, is a maximum rather than a student."""
    statistic = _STATISTICS.get(label_of(rows.cells([row])[0]).rstrip("."))
    footer = [other for other in rows.suspects if other > data[-1]]
    follows_summary = any(rows.suspects[other] is not Role.MAYBE for other in footer if other < row)
    if follows_summary or (statistic is None and len(footer) > 1 and row != footer[0]):
        return True
    is_apart = bool(footer) and _follows_gap(rows, footer[0])
    if statistic is None:
        return is_apart or rows.suspects.get(row + 1) is Role.MAYBE
    is_right = _holds(row, data, columns, lambda value, rest: isclose(value, statistic(rest)))
    if is_right:
        return is_apart or len(footer) > 1 or len(data) >= _SHORT_TABLE
    return is_apart and statistic is max and _holds(row, data, columns, _tops)


def _holds(
    row: int, others: list[int], columns: Columns, test: Callable[[float, list[float]], bool]
) -> bool:
    """Whether a row has two numbers or more, and each passes a test against its column."""
    filled = [values for values in columns if values[row] == values[row]]
    for values in filled:
        rest = [value for value in map(values.__getitem__, others) if value == value]
        if not rest or not test(values[row], rest):
            return False
    return len(filled) >= 2


def _tops(value: float, rest: list[float]) -> bool:
    return value >= max(rest)


def _is_round(value: float, rest: list[float]) -> bool:
    return value % 5 == 0


def _is_sum(value: float, rest: list[float]) -> bool:
    return isclose(sum(rest), value) and value not in rest


def _lacks_label(rows: Observations, row: int, neighbours: list[int]) -> bool:
    if rows.cells([row])[0][0].strip():
        return False
    return all(kind_of(cells[0]) == TEXT for cells in rows.cells(neighbours))


def _follows_gap(rows: Observations, row: int) -> bool:
    """Whether a blank row sets this one apart, in a table that is not double spaced."""
    if row < 2:
        return False
    earlier, previous, number = rows.numbers[row - 2 : row + 1]
    return number - previous > previous - earlier
