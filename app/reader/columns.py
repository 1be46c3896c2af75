"""Read one column in whichever way fits most of its cells: numbers, dates, times or amounts."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from app.data.table import Remark
from app.reader.cells import CURRENCIES, NUMBER, TEXT, UNITS, kind_of
from app.reader.clocks import read_clocks
from app.reader.dates import read_compact_dates, read_dates
from app.reader.forms import CLOCK, COMPOUND, DATE, MULTIPLE, form_of
from app.reader.measures import Measures
from app.reader.numerals import Numerals, read_numerals
from app.reader.units import read_amounts, read_compounds

_SAMPLE = 40
_FOOT_MARKS = (("'",), ("’",))


class Tally(NamedTuple):
    """A column's cells, apart from those in rows that are not observations."""

    numbers: int = 0
    unread: int = 0

    @property
    def is_numeric(self) -> bool:
        return self.numbers >= max(1, self.unread)


class ReadColumn(NamedTuple):
    measures: Measures
    tally: Tally
    plain_tally: Tally  # counting only plain numbers, which is how links count columns


def read_column(text: str, name: str, ignored: Collection[int]) -> ReadColumn | None:
    """`text` has one cell a line. The `ignored` rows are read, but have no say in how."""
    plain = read_numerals(text, ignored)
    plain_tally = _tally(plain, ignored)
    if plain is None or plain_tally.unread:
        for measures in _other_readings(text, name, plain, ignored):
            tally = _tally(measures.numerals, ignored)
            if tally.numbers > plain_tally.numbers:
                is_in_feet = measures.remarks[0].texts in _FOOT_MARKS  # links count 6' as plain
                return ReadColumn(measures, tally, tally if is_in_feet else plain_tally)
    if plain is None:
        return None
    measures = read_compact_dates(text, name, plain) or Measures(plain, _signs(plain.affixes))
    return ReadColumn(measures, plain_tally, plain_tally)


def _other_readings(
    text: str, name: str, plain: Numerals | None, ignored: Collection[int]
) -> list[Measures]:
    cells = text.split("\n")
    odd = list(plain.unread.values()) if plain else list(filter(None, cells))
    texts = [cell for cell in odd[:: len(odd) // _SAMPLE + 1] if kind_of(cell) in (TEXT, NUMBER)]
    sample = Counter(map(form_of, texts))
    # A few of these among plain numbers belong with them. Any other form must be the usual one.
    forms = {form for form in (MULTIPLE, CLOCK) if plain and form in sample}
    if plain is None or plain.affixes & UNITS or len(odd) >= plain.number_count:
        forms |= {form for form, count in sample.items() if form and count >= len(texts) / 4}
    if not forms:
        return []
    cells = [cell.strip() for cell in cells]
    readings = (
        read_dates(cells) if DATE in forms else None,
        read_clocks(cells, name) if CLOCK in forms else None,
        read_compounds(cells) if COMPOUND in forms else None,
        read_amounts(cells, ignored) if forms - {DATE, CLOCK, COMPOUND} else None,
    )
    return sorted(filter(None, readings), key=lambda measures: -measures.numerals.number_count)


def _tally(numerals: Numerals | None, ignored: Collection[int]) -> Tally:
    if numerals is None:
        return Tally()
    values, unread = numerals.values, numerals.unread
    return Tally(
        numerals.number_count - sum(values[row] == values[row] for row in ignored),
        len(unread) - sum(row in unread for row in ignored),
    )


def _signs(affixes: set[str]) -> tuple[Remark, ...]:
    if len(currencies := sorted(affixes & CURRENCIES)) > 1:
        return (Remark("currencies", tuple(currencies)),)
    if "%" in affixes and len(affixes) > 1:
        return (Remark("percentages"),)
    return tuple(Remark("unit", (unit,)) for unit in affixes & UNITS)
