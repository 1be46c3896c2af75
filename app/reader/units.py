"""Read a column of amounts: 3 N, 12.5k, or 5'10"."""

import re
from array import array
from collections import Counter
from collections.abc import Collection
from math import log10, nan
from typing import cast

from app.data.table import Kind, Remark
from app.reader.cells import CURRENCIES, is_number
from app.reader.forms import COMPOUNDS, MULTIPLIERS, singular, split_unit
from app.reader.measures import Measures, as_array, as_numerals, example
from app.reader.numerals import LARGEST, read_numerals

_ALSO_UNITS = ("K", "M", "m", "B", "b", "mN", "MN")  # kelvins, molar, metres, bytes, newtons


def read_compounds(cells: list[str]) -> Measures | None:
    """Amounts in two units at once, as a number of the smaller."""
    for form, factor, unit in COMPOUNDS:
        found = [form.fullmatch(cell) if cell else None for cell in cells]
        whole = [row for row, parts in enumerate(found) if parts and all(parts.groups())]
        bare = [row for row, parts in enumerate(found) if parts and cells[row] == parts[2]]
        if len(whole) > len(bare):  # among bare numbers, 5'10" does not say what they are in
            values = as_array([_in_smaller_unit(parts, factor) for parts in found])
            for row in bare:
                values[row] = nan
            remark = example(cast(Kind, unit), cells[whole[0]], values[whole[0]])
            return Measures(as_numerals(cells, values), (remark,))
    return None


def _in_smaller_unit(parts: re.Match[str] | None, factor: int) -> float | None:
    return parts and float(parts[1] or 0) * factor + float(parts[2] or 0)


def read_amounts(cells: list[str], ignored: Collection[int]) -> Measures | None:
    known = {cell: split_unit(cell) for cell in set(cells)}
    amounts = [known[cell] for cell in cells]
    return _with_multipliers(cells, amounts, ignored) or _with_unit(cells, amounts, ignored)


def _with_unit(
    cells: list[str], amounts: list[tuple[str, str]], ignored: Collection[int]
) -> Measures | None:
    """Without the unit that most cells have. Cells in any other are left unread."""
    units = Counter(unit for number, unit in amounts if unit or is_number(number))
    stems: Counter[str] = Counter()
    for unit, count in units.items():
        stems[singular(unit)] += count
    usual = max(stems, key=lambda stem: (stems[stem], bool(stem)), default="")
    spellings = [unit for unit, _ in units.most_common() if singular(unit) == usual]
    if not usual or (stems[usual] < 2 and len(stems) > 1):
        return None
    # The mark stops an amount in a unit that the numerals know from being read as this one.
    bare = [number if unit in spellings or not unit else "×" for number, unit in amounts]
    if not (numerals := read_numerals("\n".join(bare), ignored)):
        return None
    unread = as_numerals(cells, numerals.values).unread
    return Measures(numerals._replace(unread=unread), (Remark("unit", (spellings[0],)),))


def _with_multipliers(
    cells: list[str], amounts: list[tuple[str, str]], ignored: Collection[int]
) -> Measures | None:
    powers = {
        row: MULTIPLIERS[unit.lower()]
        for row, (_, unit) in enumerate(amounts)
        if unit.lower() in MULTIPLIERS
    }
    if not powers:
        return None
    bare = [amounts[row][0] if row in powers else cell for row, cell in enumerate(cells)]
    if not (numerals := read_numerals("\n".join(bare), ignored)):
        return None
    values = numerals.values
    powers = {row: power for row, power in powers.items() if values[row] == values[row]}
    suffixes = {amounts[row][1] for row in powers}
    is_money = not CURRENCIES.isdisjoint(numerals.affixes)
    if not powers or numerals.affixes - CURRENCIES - {""}:
        return None
    may_be_unit = len(set(powers.values())) == 1 and suffixes.issubset(_ALSO_UNITS)
    if may_be_unit and not is_money and not _fit_better_multiplied(values, powers):
        return None
    values = _multiplied(values, powers)
    if doubt := numerals.doubt:
        doubt = doubt._replace(
            as_decimal=_multiplied(doubt.as_decimal, powers),
            as_thousands=_multiplied(doubt.as_thousands, powers),
        )
    unread = as_numerals(cells, values).unread
    first = next(iter(powers))
    return Measures(
        numerals._replace(values=values, unread=unread, doubt=doubt),
        (example("multiplied", cells[first], values[first]),),
        multiplied=tuple(powers),
    )


def _fit_better_multiplied(values: "array[float]", powers: dict[int, int]) -> bool:
    """Whether 12K is thousands, as beside 9500, or a unit, as 300K is beside 310."""
    bare = [abs(value) for row, value in enumerate(values) if row not in powers and abs(value) > 0]
    smallest = min((abs(values[row]) for row in powers if values[row]), default=0)
    return bool(bare and smallest) and log10(max(bare) / smallest) > max(powers.values()) / 2


def _multiplied(values: "array[float]", powers: dict[int, int]) -> "array[float]":
    values = values[:]
    for row, power in powers.items():
        product = float(f"{values[row] * 10**power:.15g}")  # 1.1k is 1100, not 1100.0000000000002
        values[row] = product if abs(product) <= LARGEST else nan
    return values
