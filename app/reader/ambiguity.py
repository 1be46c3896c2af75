"""Pick the likelier reading of a column such as 1,234, and have the other one at hand."""

import re
from collections.abc import Collection
from typing import NamedTuple

from app.data.table import Remark
from app.reader.cells import CURRENCIES
from app.reader.measures import Measures
from app.reader.numerals import Doubt, Numerals

_DOUBTFUL_DIGITS = re.compile(r"([0-9]++)[^0-9]*?[.,][^0-9]*+([0-9]++)")


class Evidence(NamedTuple):
    """What the rest of the file says about its number format."""

    delimiter: str
    decimals: set[str]  # the marks that some column is known to use as its decimal mark
    doubtful: set[str]  # the marks that some column leaves in doubt


def evidence_from(columns: Collection[Numerals], delimiter: str) -> Evidence:
    decimals = {column.decimal for column in columns} - {""}
    return Evidence(delimiter, decimals, {column.doubt.mark for column in columns if column.doubt})


def settled(measures: Measures, evidence: Evidence) -> Measures:
    numerals, doubt = measures.numerals, measures.numerals.doubt
    if doubt is None:
        return measures
    whole, fraction = _DOUBTFUL_DIGITS.findall(doubt.example)[0]
    written = whole + doubt.mark + fraction
    decimal = Remark("decimal", (written, f"{whole}.{fraction}")), doubt.as_decimal
    thousands = Remark("thousands", (written, whole + fraction)), doubt.as_thousands
    is_decimal, is_sure = _judge(doubt, numerals.decimal, evidence)
    (remark, values), other = (decimal, thousands) if is_decimal else (thousands, decimal)
    measures = measures._replace(numerals=numerals._replace(values=values))
    if is_sure:
        return measures
    return measures._replace(remarks=(remark, *measures.remarks), other=other)


def _judge(doubt: Doubt, column_decimal: str, evidence: Evidence) -> tuple[bool, bool]:
    """Whether the doubtful mark is a decimal mark, and whether that can go without saying."""
    delimiter, decimals, doubtful = evidence
    if doubt.mark == "," and doubt.affix in ("$", "£", "US$") and "," not in decimals:
        return False, delimiter != ";"
    if column_decimal:
        return False, False
    if len(decimals) == 1:
        is_decimal = doubt.mark in decimals
        return is_decimal, is_decimal
    if doubt.mark == "." and delimiter == ",":
        return True, not decimals
    if doubt.affix == "%" or doubt.whole_digits > 3:  # 1234 written bare: no separators here
        return True, False
    looks_grouped = doubt.whole_digits == 3 or doubt.affix in CURRENCIES  # 950 beside 1.200
    if delimiter == ";":  # the delimiter of countries that write decimal commas
        return doubt.mark == "," or not (looks_grouped or "," in doubtful), False
    return doubt.mark == ".", False
