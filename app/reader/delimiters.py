"""Choose the delimiter by trying each on a sample and seeing which leaves whole numbers."""

import re
from collections import Counter
from typing import NamedTuple

from app.reader.cells import TEXT, is_number, kind_of
from app.reader.forms import CLOCK, DATE, count_values, form_of
from app.reader.grid import ALIGNED, LOOSE_COMMAS, SPACES, Row, filled_width
from app.reader.splitting import LOOSE_COMMA, split_lines

# Ties go to the earlier: commas and spaces also occur inside numbers and names.
_CANDIDATES = ("\t", ";", "|", LOOSE_COMMAS, ",", SPACES, ALIGNED)
_PUNCTUATION = re.compile(r"[\t;|,]")
_TIGHT_COMMA = re.compile(r"\d,\d")
_SPACED_COMMA = re.compile(r", +[^\w\s]{0,2}\d")
_SAMPLE_LINES = 30
_SAMPLE_LINE_LENGTH = 1_000


class _Trial(NamedTuple):
    delimiter: str
    data_rows: int
    is_clean: bool
    header_match: int


def choose_delimiter(lines: list[str]) -> str:
    # The top has the header; the spread gets past a long preamble.
    spread = lines[_SAMPLE_LINES :: len(lines) // _SAMPLE_LINES + 1]
    sample = [line[:_SAMPLE_LINE_LENGTH] for line in lines[:_SAMPLE_LINES] + spread]
    sample = [line for line in sample if not line.startswith("# ")]
    text = "".join(sample)
    present = [mark for mark in _CANDIDATES if mark in text or (mark == ALIGNED and "\t\t" in text)]
    if LOOSE_COMMAS in present and not _has_two_kinds_of_comma(sample):
        present.remove(LOOSE_COMMAS)
    if len(present) < 2:
        return present[0] if present else ","
    trials = [_try(sample, delimiter) for delimiter in present]
    most = max(trial.data_rows for trial in trials)
    plausible = [trial for trial in trials if trial.data_rows >= 0.6 * most]
    return max(plausible, key=lambda trial: (trial.is_clean, trial.header_match)).delimiter


def _has_two_kinds_of_comma(sample: list[str]) -> bool:
    """Whether commas with a space part the columns, while those without are inside numbers."""
    tight = [line for line in sample if _TIGHT_COMMA.search(line)]
    if not tight or not all(map(_SPACED_COMMA.search, tight)) or '"' in "".join(tight):
        return False
    widths = {len(LOOSE_COMMA.findall(line)) for line in sample if _SPACED_COMMA.search(line)}
    cells = (cell for line in tight for cell in LOOSE_COMMA.split(line))
    return len(widths) == 1 and all(count_values([cell]) for cell in cells if "," in cell)


def _try(sample: list[str], delimiter: str) -> _Trial:
    rows = [row for part in split_lines(sample, delimiter, []) for row in part.rows]
    data = [row for row in rows if count_values(row) and sum(map(bool, row)) >= 2]
    if not data:
        return _Trial(delimiter, 0, False, 0)
    torn = sum(any(_is_torn(cell, delimiter) for cell in row) for row in data)
    is_clean = torn == 0 if delimiter == ALIGNED else torn <= 0.4 * len(data)
    return _Trial(delimiter, len(data), is_clean, _header_match(rows, data))


def _is_torn(cell: str, delimiter: str) -> bool:
    """Whether a cell still holds numbers that another delimiter would have set apart."""
    cell = cell.strip()
    if is_number(cell):
        # "1,5 200,5" is two numbers, although "5 200" could be one.
        return delimiter == "," and " " in cell and cell.replace(" ", "").isdigit()
    if form_of(cell) in (DATE, CLOCK) and not _TIGHT_COMMA.search(cell):
        return False
    if form_of(cell) and _TIGHT_COMMA.search(cell) and delimiter in "\t;|":
        return False  # 1,5 N
    pieces = _PUNCTUATION.split(cell)
    if len(pieces) > 1 and (any(map(is_number, pieces)) or not any(pieces)):
        return True
    words = cell.split()
    return len(words) > 1 and all(map(is_number, words[-2:]))


def _header_match(rows: list[Row], data: list[Row]) -> int:
    """2 if the row above the data names every column, 1 if all but R's row names, else 0."""
    width = Counter(map(filled_width, data)).most_common(1)[0][0]
    first = next(row for row in data if filled_width(row) == width)
    above = rows[: rows.index(first)]
    if not above or sum(kind_of(cell) == TEXT for cell in above[-1]) < 2:
        return 0
    return {width: 2, width - 1: 1}.get(filled_width(above[-1]), 0)
