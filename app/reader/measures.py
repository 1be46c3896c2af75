"""A column's values, with what must be said about the way that they were read."""

from array import array
from math import nan
from typing import NamedTuple

from app.data.table import Kind, Remark
from app.reader.cells import BLANK, MISSING, kind_of
from app.reader.numerals import Numerals, shortened
from app.text.numbers import trimmed


class Measures(NamedTuple):
    numerals: Numerals
    remarks: tuple[Remark, ...] = ()
    # If the cells can be read in two ways, the one that goes against the first remark.
    other: "tuple[Remark, array[float]] | None" = None
    multiplied: tuple[int, ...] = ()  # the rows written like 12.5k


def as_array(values: list[float | None]) -> "array[float]":
    return array("d", [nan if value is None else value for value in values])


def as_numerals(cells: list[str], values: "array[float]") -> Numerals:
    """For values that were worked out a cell at a time."""
    gaps = [row for row, value in enumerate(values) if value != value]
    unread = {i: shortened(cells[i]) for i in gaps if kind_of(cells[i]) not in (BLANK, MISSING)}
    return Numerals(values, unread, len(values) - len(gaps), "", set(), None)


def example(kind: Kind, cell: str, value: float) -> Remark:
    return Remark(kind, (shortened(cell), trimmed(value, 3)))
