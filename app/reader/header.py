"""Among the first rows, find where the data starts and which row names the columns."""

# Nothing here is translated: these are words to look for in files.

import re
from collections import Counter
from typing import NamedTuple

from app.reader.cells import BLANK, NUMBER, TEXT, UNITS, is_number, kind_of, word_set
from app.reader.forms import count_as_numbers
from app.reader.grid import Row

_MORE_UNITS = word_set(
    "% $ € £ usd eur n v a j w k c f pa kpa mol year day hour minutes seconds metres meters inches "
    "pounds grams kilograms centimetres centimeters dollars euros percent count unit units"
)
_UNIT_WORDS = _MORE_UNITS | {unit.lower() for unit in UNITS}
_UNIT_PATTERN = re.compile(r"[(\[<].*[)\]>]|\S{1,5}/\S{1,5}|deg ?[cf]?|[-=:_+ ]+")
_YEAR = re.compile(r"\s*(?:1[89]|20)\d\d\s*")
_MOST_SETTINGS = 3


class Top(NamedTuple):
    """Indexes into the rows that were looked at."""

    header: int | None
    start: int  # the first row of data
    numeric: list[int]  # the columns that hold numbers
    has_number_names: bool = False


class _Line(NamedTuple):
    """A row, and a count of what it has in the numeric columns."""

    place: int
    cells: Row
    kinds: list[int]
    numbers: int
    texts: int
    filled: int

    @property
    def is_title(self) -> bool:
        """One cell alone, other than a header that leaves its row names unnamed."""
        return _filled(self.kinds) < 2 and self.kinds != [BLANK, TEXT]

    @property
    def could_be_names(self) -> bool:
        return self.texts >= max(1, self.numbers) and not self.is_title


def is_comment(row: Row) -> bool:
    first = row[0].lstrip()
    return first.startswith(("# ", "##", "//")) or (first == "#" and len(row) > 1)


def find_top(rows: list[Row]) -> Top:
    kinds = _kinds(rows)
    numeric = _numeric_columns(kinds)
    lines = [_line(place, row, kinds[place], numeric) for place, row in enumerate(rows)]
    data = _data_lines(lines)
    if not data:
        return Top(None, 0, numeric)
    labels = [line for line in lines if line.could_be_names]
    start = _first_below_settings(data, labels).place
    header = _best_header([label for label in labels if label.place < start])
    names_every_column = header is not None and header.texts == len(numeric)
    if not names_every_column and _names_are_numbers(lines[start], lines[start + 1 :], numeric):
        return Top(start, start + 1, numeric, has_number_names=True)
    start = _first_incomplete_row(lines, header, start)
    if header is None:
        return Top(None, start, numeric)
    return Top(header.place, start, numeric, has_number_names=header.numbers > 0)


def _kinds(rows: list[Row]) -> list[list[int]]:
    kinds = [list(map(kind_of, row)) for row in rows]
    count_as_numbers(rows, kinds)
    return [[TEXT] * len(row) if is_comment(row) else kinds[i] for i, row in enumerate(rows)]


def _filled(kinds: list[int]) -> int:
    return len(kinds) - kinds.count(BLANK)


def _line(place: int, cells: Row, kinds: list[int], numeric: list[int]) -> _Line:
    found = [kinds[column] for column in numeric if column < len(kinds)]
    return _Line(place, cells, kinds, found.count(NUMBER), found.count(TEXT), _filled(found))


def _numeric_columns(kinds: list[list[int]]) -> list[int]:
    """The columns with more numbers than text, in the rows that look most like data."""
    rows = [row for row in kinds if row.count(NUMBER) >= 2]
    rows = rows or [row for row in kinds if NUMBER in row]
    if not rows:
        return []
    width = Counter(map(len, rows)).most_common(1)[0][0]
    padded = (row[:width] + [BLANK] * (width - len(row)) for row in rows)
    return [
        place
        for place, column in enumerate(zip(*padded, strict=True))
        if column.count(NUMBER) >= max(1, column.count(TEXT))
    ]


def _data_lines(lines: list[_Line]) -> list[_Line]:
    enough = 2 if any(line.numbers >= 2 for line in lines) else 1
    return [line for line in lines if line.numbers >= max(enough, line.texts)]


def _first_below_settings(data: list[_Line], labels: list[_Line]) -> _Line:
    """The first row of data, past a few lines such as "Location,52.1,4.3" above the header."""
    label_places = {label.place for label in labels}
    for label in labels:
        above = [line for line in data if line.place < label.place]
        below = data[len(above) :]
        if not 0 < len(above) <= _MOST_SETTINGS or len(below) <= len(above):
            continue
        usual = [line.kinds for line in below]
        is_header = NUMBER not in label.kinds and label.kinds.count(TEXT) >= _filled(usual[0])
        looks_like_data = any(line.kinds in usual for line in above)
        has_a_header = any(
            line.place - 1 in label_places and len(line.kinds) == len(usual[0]) for line in above
        )
        if is_header and not looks_like_data and not has_a_header:
            return below[0]
    return data[0]


def _first_incomplete_row(lines: list[_Line], header: _Line | None, start: int) -> int:
    """Rows with gaps or missing marks may come before the first complete one, at `start`."""
    for line in reversed(lines[0 if header is None else header.place + 1 : start]):
        if header is None and (line.is_title or line.texts):
            break
        if line.texts <= line.numbers and not _is_units_row(line.cells):
            start = line.place
    return start


def _best_header(labels: list[_Line]) -> _Line | None:
    """The nearest of the rows that name most columns, unless it only gives their units."""
    places = {label.place for label in labels}

    def merit(line: _Line) -> tuple[int, ...]:
        is_units = line.place - 1 in places and _is_units_row(line.cells)
        names_differ = len(set(line.cells)) > 1
        is_plain = not is_comment(line.cells)
        return is_plain, line.filled, not is_units, line.texts, names_differ, line.place

    return max(labels, key=merit, default=None)


def _is_units_row(row: Row) -> bool:
    words = [cell.strip() for cell in row if kind_of(cell) in (TEXT, NUMBER)]
    return sum(map(_is_unit, words)) > len(words) / 2 and not any(map(is_number, words))


def _is_unit(word: str) -> bool:
    is_name = word.istitle() and len(word) > 3  # "Year" and "Count", with a capital
    word = word if is_name else word.lower()
    return word in _UNIT_WORDS or bool(_UNIT_PATTERN.fullmatch(word[:60]))


def _names_are_numbers(first: _Line, rest: list[_Line], numeric: list[int]) -> bool:
    """Whether the first row, numbers and all, is a header such as "Country,2019,2020"."""
    columns = [i for i in numeric if i < len(first.cells) and is_number(first.cells[i])]
    names = [first.cells[column].strip() for column in columns]
    if not rest or not names or len(set(names)) < len(names):
        return False
    if all(map(_YEAR.fullmatch, names)) and not _hold_years(rest, columns):
        return True
    corner = first.kinds[0]
    if corner == TEXT and 0 in numeric:  # "Dose,10,20" above a column of numbers
        return all(line.kinds[0] != TEXT for line in rest)
    # Pandas writes unnamed columns as 0, 1, 2 …, with a blank above the row names.
    counts_up = names in ([str(n + start) for n in range(len(names))] for start in (0, 1))
    return corner == BLANK and counts_up and all(line.cells[0] for line in rest)


def _hold_years(lines: list[_Line], columns: list[int]) -> bool:
    cells = [line.cells[i] for line in lines for i in columns if i < len(line.cells)]
    return sum(bool(_YEAR.fullmatch(cell)) for cell in cells) >= len(cells) / 3
