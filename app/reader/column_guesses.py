"""The guesses that concern one column, and their keys."""

from collections.abc import Collection, Iterator, Sequence

from app.data.table import Guess, Remark
from app.reader.measures import Measures
from app.reader.observations import Observations
from app.text import numbers
from app.text.numbers import trimmed

_LOW_CODES = frozenset(
    (-99.0, -999.0, -9999.0, -99999.0, -999999.0, -99.9, -99.99, -999.9, -999.99)
)
_HIGH_CODES = frozenset((999.0, 9999.0, 99999.0, 999999.0, 999.9, 9999.9))
_APART = 3  # a code is at least this many times as far from 0 as any value on its side


def column_notes(
    rows: Observations, place: int, name: str, measures: Measures, link_index: int | None
) -> tuple[list[Remark], list[Guess]]:
    """`link_index` counts only columns of plain numbers. It is the key of the first guess."""
    remarks = [remark._replace(column=name) for remark in measures.remarks]
    guesses = []
    if measures.other:
        other, values = measures.other
        other = other._replace(column=name)
        guesses.append(Guess(f"c{place}", remarks.pop(0), (), False, other, values))
    guesses += _missing_codes(f"m{place}", name, measures.numerals.values, rows.ignored)
    if guesses and link_index is not None:
        guesses[0] = guesses[0]._replace(key=str(link_index))
    if measures.multiplied:
        remark = remarks.pop()._replace(total=len(measures.multiplied))
        guesses.append(Guess(f"k{place}", remark, measures.multiplied))
    if rows.grid.marks and (filled := rows.grid.marks.filled_down.get(place)):
        under = tuple(row for row, number in enumerate(rows.numbers) if number in filled)
        if under:
            remark = rows.remark("merged_down", under)._replace(column=name)
            guesses.append(Guess(f"f{place}", remark, under))
    return remarks, guesses


def _missing_codes(
    key: str, name: str, values: Sequence[float], ignored: Collection[int]
) -> Iterator[Guess]:
    """Offer to drop codes such as -999 that stand far from the rest of their column."""
    if not (present := (_LOW_CODES | _HIGH_CODES).intersection(values)):
        return
    rest = [v for row, v in enumerate(values) if v == v and v not in present and row not in ignored]
    lowest, highest = min(rest, default=0.0), max(rest, default=0.0)
    codes = [code for code in present & _LOW_CODES if code < _APART * lowest and code < lowest]
    # With a low code the offer is for that alone, which is what links that reverse it mean.
    codes = codes or [code for code in present & _HIGH_CODES if code > _APART * abs(highest)]
    if rows := tuple(row for row, value in enumerate(values) if value in codes):
        listed = numbers.listed(trimmed(code, 2) for code in sorted(codes, key=abs))
        yield Guess(key, Remark("missing_code", (listed,), (), len(rows), name), rows)
