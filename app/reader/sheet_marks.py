"""What a sheet shows that its values do not: hidden rows, and formulas with no saved result.

Calamine reports neither, nor the merged cells of an ods, so they are found in the file itself.
"""

import re
from typing import NamedTuple

Cell = tuple[int, int]  # row and column, from 0

_HIDDEN_ROW = re.compile(rb"<(?:\w++:)?row\s([^<>]*?hidden=[\"'](?:1|true)[^<>]*+)>")
_ROW_NUMBER = re.compile(rb"(?:^|\s)r=[\"']([0-9]++)")
_FORMULA_CELL = re.compile(
    rb"\sr=[\"']([A-Z]{1,3})([0-9]++)([^<>]*+)>\s*+<(?:\w++:)?f\b[^<>]*+>([^<]*+)"
    rb"(?:</(?:\w++:)?f>)?\s*+(?:<(?:\w++:)?v\b[^<>]*+>([^<]*+))?"
)
_FORMULA_TAGS = (b"<f>", b"<f ", b":f>", b":f ")
_ODS_CELL = re.compile(rb"<table:(?:covered-)?table-cell([^<>]*+)>")
_ODS_FORMULA = re.compile(rb"table:formula=\"(?:of:)?=?([^\"]*+)")
_ODS_COUNT = re.compile(rb"number-(rows|columns)-(repeated|spanned)=[\"']([0-9]++)")
_XLS_SHEET_START = re.compile(rb"\x09\x08\x10\x00\x00\x06[\x10\x20\x40]\x00")
_XLS_ROW = re.compile(rb"\x08\x02\x10\x00(..).{10}(.)\x01", re.DOTALL)
_XLS_HIDDEN = 0x20
_LAST_ROW, _LAST_COLUMN = 2**20, 2**14


class SheetMarks(NamedTuple):
    hidden: set[int]  # row numbers, from 1
    no_result: dict[Cell, str]  # each cell's formula
    merged: list[tuple[Cell, Cell]] | None  # first and last cells; None if calamine must say
    # Grows as the sheet is read: column of the grid -> numbers of the rows given a merged value.
    filled_down: dict[int, set[int]]


def column_number(letters: bytes) -> int:
    """From 1."""
    number = 0
    for letter in letters.upper()[:8]:
        number = 26 * number + letter - ord("A") + 1
    return number


def address(cell: Cell) -> str:
    row, column = cell
    letters, column = "", column + 1
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row + 1}"


def xlsx_marks(xml: bytes, awaits_calculation: bool) -> SheetMarks:
    tags = _HIDDEN_ROW.findall(xml) if b"hidden=" in xml else []
    hidden = {int(number) for tag in tags for number in _ROW_NUMBER.findall(tag)}
    formulas = _FORMULA_CELL.findall(xml) if any(tag in xml for tag in _FORMULA_TAGS) else []
    # Some libraries store 0 for every result, and ask for the workbook to be calculated on opening.
    are_stand_ins = awaits_calculation and all(cell[-1] in (b"", b"0") for cell in formulas)
    no_result = {
        (int(row) - 1, column_number(letters) - 1): _formula(formula)
        for letters, row, attributes, formula, result in formulas
        if are_stand_ins or not (result.strip() or b'"str"' in attributes)  # a text may be empty
    }
    return SheetMarks(hidden, no_result, None if b"mergeCell" in xml else [], {})


def xls_marks(data: bytes, index: int) -> SheetMarks:
    sheets = _XLS_SHEET_START.split(data)[1:]
    rows = _XLS_ROW.findall(sheets[index]) if index < len(sheets) else []
    hidden = {int.from_bytes(row, "little") + 1 for row, flags in rows if flags[0] & _XLS_HIDDEN}
    return SheetMarks(hidden, {}, None, {})


def ods_marks(xml: bytes, index: int) -> SheetMarks:
    marks = SheetMarks(set(), {}, [], {})
    sheets = xml.split(b"<table:table ")[1:]
    row = 0
    for content in re.split(rb"<table:table-row\b(?!-)", b"".join(sheets[index : index + 1]))[1:]:
        tag = content[: content.find(b">")]
        copies = _counts(tag).get((b"rows", b"repeated"), 1)
        if b'visibility="collapse' in tag or b'visibility="filter' in tag:
            has_values = b"office:value-type" in content
            marks.hidden.update(
                range(row + 1, min(row + copies, _LAST_ROW) + 1) if has_values else ()
            )
        if b"-spanned" in content or b"table:formula" in content:
            _mark_ods_cells(marks, row, content)
        row += copies
    return marks


def _mark_ods_cells(marks: SheetMarks, row: int, content: bytes) -> None:
    column = 0
    for tag in _ODS_CELL.findall(content):
        counts = _counts(tag)
        height, width = (counts.get((way, b"spanned"), 1) for way in (b"rows", b"columns"))
        if height * width > 1 and marks.merged is not None:
            marks.merged.append(((row, column), (row + height - 1, column + width - 1)))
        if (formula := _ODS_FORMULA.search(tag)) and b"value" not in tag and tag.endswith(b"/"):
            marks.no_result[row, column] = _formula(formula[1])
        column += counts.get((b"columns", b"repeated"), 1)
        if column > _LAST_COLUMN:
            return


def _counts(tag: bytes) -> dict[tuple[bytes, bytes], int]:
    return {(way, what): int(count) for way, what, count in _ODS_COUNT.findall(tag)}


def _formula(xml: bytes) -> str:
    text = xml[:60].decode(errors="replace").replace("&lt;", "<").replace("&gt;", ">")
    return "=" + (text or "…")
