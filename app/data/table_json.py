"""A table as JSON, so that it can outlast a reload."""

from array import array
from binascii import a2b_base64, b2a_base64
from collections.abc import Sequence
from typing import Any

from app.data.table import Column, Guess, Remark, Table
from app.data.tags import Grouping

MOST_CELLS = 200_000  # past this only the two plotted columns of numbers are stored
_MOST_NAMES = 12

Json = dict[str, Any]


def table_to_json(table: Table, plotted: tuple[int, int]) -> Json:
    if len(table.columns) * len(table.columns[0].values) > MOST_CELLS:
        table = _narrowed(table, *plotted)
    return table._asdict() | {
        "columns": [
            [column.name, _packed("d", column.values), list(column.unread.items())]
            for column in table.columns
        ],
        "levels": [column.levels for column in table.columns],
        "groupings": [
            [column, groups, _packed("B", members)] for column, groups, members in table.groupings
        ],
        "row_numbers": _packed("i", table.row_numbers),
        "guesses": [
            guess._asdict()
            | {
                "rows": _packed("i", guess.rows),
                "other_values": _packed("d", guess.other_values or ()),
            }
            for guess in table.guesses
        ],
    }


def table_from_json(stored: Json) -> Table:
    return Table(
        tuple(
            Column(name, _floats(values), dict(unread), tuple(levels))
            for (name, values, unread), levels in zip(
                stored["columns"], stored["levels"], strict=True
            )
        ),
        stored["x"],
        stored["y"],
        array("i", a2b_base64(stored["row_numbers"])),
        tuple(map(_remark, stored["remarks"])),
        tuple(map(_guess, stored["guesses"])),
        tuple(stored["sheets"]),
        stored["sheet"],
        tuple(
            Grouping(column, tuple(groups), a2b_base64(members))
            for column, groups, members in stored["groupings"]
        ),
        tuple(stored["names"]),
    )


def table_from_version_1(stored: Json) -> Table:
    """Version 1 has no row numbers, and holds sentences rather than facts.

    Its "columns" are [name, values, reading, the other reading's label, other values or ""].
    """
    columns: list[Column] = []
    guesses = []
    for index, (name, values, reading, label, other) in enumerate(stored["columns"]):
        if any(column.name == name for column in columns):  # one column on both axes
            name = f"{name} (2)"
        columns.append(Column(name, _floats(values)))
        if other:
            remark = Remark("carried_reading", (reading,), column=name)
            other_remark = Remark("carried_other", (label,), column=name)
            guesses.append(Guess(str(index), remark, (), False, other_remark, _floats(other)))
    x, y = stored["x"], stored["y"]
    report = Remark("carried_report", (stored["report"], columns[x].name, columns[y].name))
    return Table(tuple(columns), x, y, (), (report,), tuple(guesses))


def _narrowed(table: Table, x: int, y: int) -> Table:
    second = y if y != x else int(x == 0)  # a table has two columns even if one is on both axes
    coded = (column for at, column in enumerate(table.columns) if at not in (x, second))
    columns = table.columns[x], table.columns[second], *(each for each in coded if each.levels)
    scopes = ("", *(column.name for column in columns))
    lost = [column.name for column in table.columns if column.name not in scopes]
    remarks = tuple(remark for remark in table.remarks if remark.column in scopes)
    if lost:
        remarks += (Remark("not_stored", tuple(lost[:_MOST_NAMES]), total=len(lost)),)
    guesses = tuple(guess for guess in table.guesses if guess.remark.column in scopes)
    return table._replace(columns=columns, x=0, y=1, remarks=remarks, guesses=guesses)


def _packed(typecode: str, values: Sequence[float]) -> str:
    return b2a_base64(array(typecode, values), newline=False).decode()


def _floats(text: str) -> "array[float]":
    return array("d", a2b_base64(text))


def _remark(stored: Sequence[Any]) -> Remark:
    kind, texts, rows, total, column = stored
    return Remark(kind, tuple(texts), tuple(rows), total, column)


def _guess(stored: Json) -> Guess:
    other_remark = stored["other_remark"]
    return Guess(
        stored["key"],
        _remark(stored["remark"]),
        tuple(array("i", a2b_base64(stored["rows"]))),
        stored["leaves_out"],
        _remark(other_remark) if other_remark else None,
        _floats(stored["other_values"]) if other_remark else None,
        stored["is_reversed"],
    )
