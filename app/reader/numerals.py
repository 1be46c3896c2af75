"""Read one column's cells as numbers, in the one format that fits the column as a whole."""

import re
from array import array
from collections import Counter
from collections.abc import Collection
from math import nan
from typing import NamedTuple

from app.reader import cells
from app.reader.cells import Notation, kind_of, kind_of_shape, notation_of, shape_of

LARGEST, SMALLEST = 1e50, 1e-50
_LONGEST_QUOTED = 40
_UNREAD = (cells.TEXT, cells.NUMBER)  # a number is unread when it is not in the column's format
_LEADING_ZERO = re.compile(r"0(?<![0-9.,]0)(?=[.,])")
_NONZERO_MANTISSA = re.compile(r"[^eE1-9]*+[1-9]")
_DECORATION = cells.GROUP_MARKS + cells.INVISIBLE + ')="\t'


class Doubt(NamedTuple):
    """Cells such as 1,234, which the rest of their column does not settle."""

    example: str
    mark: str
    affix: str
    as_decimal: "array[float]"
    as_thousands: "array[float]"
    whole_digits: int  # in the column's longest number that has no mark at all


class Numerals(NamedTuple):
    values: "array[float]"
    unread: dict[int, str]
    number_count: int
    decimal: str  # the mark that the column shows it uses, if it does
    affixes: set[str]
    doubt: Doubt | None


def read_numerals(text: str, ignored: Collection[int] = ()) -> Numerals | None:
    """Read a column given as one cell a line. None if it is plainly not numeric.

    The `ignored` rows, such as totals, have no vote on the column's format.
    """
    column = text.split("\n")
    sample = [kind_of(cell) for cell in column[:: len(column) // 40 + 1]]
    if sample.count(cells.TEXT) > 0.9 * len(sample):
        return None
    shapes, counts, notations = _survey(text)
    if any(notation.doubtful for notation in notations.values()):
        # 0,123 cannot be thousands. Four digits before the mark say the same in a shape.
        shapes, counts, notations = _survey(_LEADING_ZERO.sub("0000", text))
    votes = counts.copy()
    votes.subtract(shapes[row] for row in ignored)
    decimal = _commonest({s: n.decimal for s, n in notations.items() if n.decimal}, votes)
    notations = _in_format(notations, votes, decimal)
    if not notations:
        return None

    values = _convert(text, shapes, notations, decimal or ".")
    unread_shapes = {s for s in counts if s not in notations and kind_of_shape(s) in _UNREAD}
    unread = (
        [i for i, shape in enumerate(shapes) if shape in unread_shapes] if unread_shapes else []
    )
    number_count = sum(counts[shape] for shape in notations)
    if any(len(shape) > 50 or "e" in shape or "E" in shape for shape in notations):
        extreme = _out_of_range(values, column)
        for index in extreme:
            values[index] = nan
        unread, number_count = sorted(unread + extreme), number_count - len(extreme)

    doubtful = _doubtful(notations, votes, decimal)
    doubt = _doubt(text, shapes, notations, doubtful, decimal, values) if doubtful else None
    quoted = {index: shortened(column[index]) for index in unread}
    affixes = {notation.affix for notation in notations.values()}
    return Numerals(values, quoted, number_count, decimal, affixes, doubt)


def _doubt(
    text: str,
    shapes: list[str],
    notations: dict[str, Notation],
    doubtful: dict[str, Notation],
    decimal: str,
    values: "array[float]",
) -> Doubt:
    """Read the doubtful cells again, with the other mark for decimals."""
    index = next(i for i, shape in enumerate(shapes) if shape in doubtful)
    first = doubtful[shapes[index]]
    other = values[:]
    for row, value in enumerate(_convert(text, shapes, doubtful, "." if decimal == "," else ",")):
        if value == value:
            other[row] = value
    readings = (values, other) if first.doubtful == (decimal or ".") else (other, values)
    whole = (s.count("0") for s, n in notations.items() if not n.decimal and not n.doubtful)
    example = text.split("\n", index + 1)[index].strip()
    return Doubt(example, first.doubtful, first.affix, *readings, max(whole, default=0))


def _survey(text: str) -> tuple[list[str], Counter[str], dict[str, Notation]]:
    shapes = shape_of(text).split("\n")
    counts = Counter(shapes)
    return shapes, counts, {shape: found for shape in counts if (found := notation_of(shape))}


def _commonest(choices: dict[str, str], counts: Counter[str]) -> str:
    votes: Counter[str] = Counter()
    for shape, choice in choices.items():
        votes[choice] += counts[shape]
    return max(votes, key=votes.__getitem__, default="")


def _in_format(
    notations: dict[str, Notation], counts: Counter[str], decimal: str
) -> dict[str, Notation]:
    """Without the odd ones out: 2,5 among decimal points, or 500 g among kilograms."""
    usual = _commonest({shape: notation.affix for shape, notation in notations.items()}, counts)
    return {
        shape: notation
        for shape, notation in notations.items()
        if notation.decimal in ("", decimal)
        and (notation.affix == usual or notation.affix not in cells.UNITS)
    }


def _doubtful(
    notations: dict[str, Notation], counts: Counter[str], decimal: str
) -> dict[str, Notation]:
    doubtful = {s: n for s, n in notations.items() if n.doubtful and n.doubtful != decimal}
    sure = [shape for shape, notation in notations.items() if notation.decimal]
    if any(shape.count(".") + shape.count(",") > 1 for shape in sure):
        return {}  # 1,234.5 or 1,234,567 settles it
    # One 2,5 among many like 1.234 may be a slip, and must not make them thousands unannounced.
    is_outvoted = sum(counts[s] for s in doubtful) < sum(counts[s] for s in sure)
    return {} if is_outvoted else doubtful


def _convert(
    text: str, shapes: list[str], notations: dict[str, Notation], decimal: str
) -> "array[float]":
    """Rewrite the whole column as float() wants it; cells of any other shape become NaN."""
    present = set("".join(notations))
    for affix in sorted({n.affix for n in notations.values()} - {""}, key=len, reverse=True):
        text = text.replace(affix, "")
    edits = dict.fromkeys(_DECORATION + ("." if decimal == "," else ","), "")
    edits |= dict.fromkeys(cells.MINUS_SIGNS + "(", "-") | {decimal: ".", cells.SURE_POINT: "."}
    edits |= {character: "" for character in present if character.isspace()}
    for old, new in edits.items():
        if old in present and old != new:
            text = text.replace(old, new)
    column = text.split("\n")
    if not notations.keys() >= set(shapes):
        column = [c if s in notations else "nan" for c, s in zip(column, shapes, strict=True)]
    if any(notation.is_irregular for notation in notations.values()):
        column = [f"-{cell[:-1]}" if cell.endswith("-") else cell for cell in column]
        column = ["0" if cell == "-" else cell for cell in column]
    return array("d", list(map(float, column)))


def _out_of_range(values: "array[float]", column: list[str]) -> list[int]:
    return [
        index
        for index, size in enumerate(map(abs, values))
        # Matching the text catches 1e-400, which float() rounds to zero.
        if size > LARGEST or (size < SMALLEST and _NONZERO_MANTISSA.match(column[index]))
    ]


def shortened(cell: str) -> str:
    cell = cell.strip().replace(cells.SURE_POINT, ".")
    return cell if len(cell) <= _LONGEST_QUOTED else cell[:_LONGEST_QUOTED] + "…"
