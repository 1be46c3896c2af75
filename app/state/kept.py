"""A student's own table as text that stays with the tab, for what the address cannot hold.

Version 1 is JSON: {"v": 1, "own", "title", "columns": [[name, base64 of little-endian doubles,
reading, other reading, base64 or ""]], "x", "y", "report"}. NaN marks a missing value.
"""

import binascii
import json
import zlib
from array import array

from app.data.dataset import Source
from app.data.points import NO_POINTS, Points
from app.data.table import Column, Table
from app.data.table_source import with_columns

MOST_VALUES = 200_000  # past this only the two plotted columns are kept


def own_id(points: Points) -> str:
    return format(zlib.crc32(points.ys, zlib.crc32(points.xs)), "08x")


def _packed(values: "array[float] | None") -> str:
    return "" if values is None else binascii.b2a_base64(values, newline=False).decode()


def _unpacked(text: str) -> "array[float]":
    return array("d", binascii.a2b_base64(text))


def kept_text(source: Source, table: Table) -> str:
    columns, (x, y) = table.columns, source.columns
    if len(columns) * len(columns[0].values) > MOST_VALUES:
        columns, x, y = (columns[x], columns[y]), 0, 1
    packed = [
        [
            each.name,
            _packed(each.values),
            each.reading,
            each.other_reading,
            _packed(each.other_values),
        ]
        for each in columns
    ]
    named = {"v": 1, "own": source.own, "title": source.title, "report": source.report}
    return json.dumps(named | {"columns": packed, "x": x, "y": y})


def restored(text: str, own: str | None = None) -> Source | None:
    """The kept table, unless a link's `own` names another."""
    kept = json.loads(text) if text else {}
    if kept.get("v") != 1 or own not in (None, kept["own"]):
        return None
    columns = tuple(
        Column(
            name, _unpacked(values), {}, reading, other_reading, _unpacked(other) if other else None
        )
        for name, values, reading, other_reading, other in kept["columns"]
    )
    x, y = kept["x"], kept["y"]
    source = Source(NO_POINTS, kept["title"], own=kept["own"])
    source = with_columns(source, Table(columns, x, y), x, y)
    return source._replace(report=kept["report"])
