"""Measure a workbook before calamine loads it.

Calamine allocates the whole rectangle around a sheet's cells, and running out of memory would end
the Python runtime rather than raise. A small file can describe a vast rectangle.
"""

import re
import struct
from collections.abc import Callable
from io import BytesIO

from app.data.table import MAX_BYTES, MAX_ROWS, TableError
from app.reader.file_kinds import PASSWORD, ZIP
from app.reader.grid import too_many_rows
from app.reader.sheet_marks import SheetMarks, column_number, ods_marks, xls_marks, xlsx_marks
from app.text.catalogue import words
from app.text.numbers import grouped

MAX_SHEET_CELLS = 3_000_000

_SHEET_ID = re.compile(rb"<(?:\w++:)?sheet\s[^<]*?:id=[\"']([^\"']*+)")
_RELATIONSHIP = re.compile(rb"<(?:\w++:)?Relationship\s[^<>]*+")
_ID_OR_TARGET = re.compile(rb"\s(Id|Target)=[\"']([^\"']*+)")
# Cells without a value, which only carry a format, close their own tag and take no room.
_FILLED_CELL = re.compile(rb"r=(?<=\sr=)[\"']([A-Za-z]++)([0-9]++)[^<>]*+(?<!/)>")
_ROWS_REPEATED = re.compile(rb"number-rows-repeated=[\"']([0-9]++)")
_COLUMNS_REPEATED = re.compile(rb"number-columns-repeated=[\"']([0-9]++)")
_SPACES_REPEATED = re.compile(rb"text:c=[\"']([0-9]++)")
_XLS_DIMENSIONS = re.compile(rb"\x00\x02\x0e\x00(..\0\0..[\0\1]\0.\0.[\0\1])\0\0", re.DOTALL)


def check_workbook(data: bytes) -> Callable[[int], SheetMarks]:
    """Refuse what is too large to open, and return what checks and inspects a sheet by index."""
    if not data.startswith(ZIP):
        for record in _XLS_DIMENSIONS.findall(data):
            top, bottom, left, right = struct.unpack("<IIHH", record)
            _check_area(bottom - top, right - left)
        return lambda index: xls_marks(data, index)  # xls and ods load every sheet on opening

    from zipfile import ZipFile

    archive = ZipFile(BytesIO(data))
    if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
        raise _too_large()
    if any(member.flag_bits & 1 for member in archive.infolist()):
        raise TableError(words(PASSWORD))
    # Reading stops at a member's stated size and then fails its checksum, so sizes cannot lie.
    parts = {}
    for member in archive.infolist():
        with archive.open(member) as stream:
            parts[member.filename.lower()] = stream.read(member.file_size + 1)
    if "xl/workbook.xml" not in parts:
        if b"encryption-data" in parts.get("meta-inf/manifest.xml", b""):
            raise TableError(words(PASSWORD))
        _check_ods(parts["content.xml"])
        return lambda index: ods_marks(parts["content.xml"], index)
    tags = _RELATIONSHIP.findall(parts["xl/_rels/workbook.xml.rels"])
    links = [dict(_ID_OR_TARGET.findall(tag)) for tag in tags]
    targets = {link[b"Id"]: link[b"Target"].decode().lower() for link in links}
    paths = [targets.get(sheet, "") for sheet in _SHEET_ID.findall(parts["xl/workbook.xml"])]
    paths = ["xl/" + path.removeprefix("/").removeprefix("xl/") for path in paths]
    awaits_calculation = b"fullCalcOnLoad" in parts["xl/workbook.xml"]

    def inspect_sheet(index: int) -> SheetMarks:
        _check_xlsx_sheet(parts[paths[index]])
        return xlsx_marks(parts[paths[index]], awaits_calculation)

    return inspect_sheet


def _check_xlsx_sheet(xml: bytes) -> None:
    letters: set[bytes] = set()
    digits: set[bytes] = set()
    start = 0
    while start < len(xml):  # in pieces, to hold few matches at a time and to stop early
        stop = xml.find(b"<", start + 2**18)
        stop = len(xml) if stop < 0 else stop
        if found := _FILLED_CELL.findall(xml, start, stop):
            columns, rows = zip(*found, strict=True)
            letters.update(columns)
            digits.update(rows)
        if len(digits) > MAX_ROWS + 2_000:
            raise too_many_rows()
        start = stop
    if letters:
        places, numbers = list(map(column_number, letters)), list(map(int, digits))
        _check_area(max(numbers) - min(numbers) + 1, max(places) - min(places) + 1)
        _check_area(max(numbers), 1)


def _check_ods(xml: bytes) -> None:
    """Follow the repeat counts. Those after the last value are normal, and cost nothing."""
    unpacked = sum(map(int, _SPACES_REPEATED.findall(xml)))
    area = 0
    for sheet in xml.split(b"<table:table "):
        position = height = width = 0
        for row in sheet.split(b"<table:table-row")[1:]:
            repeated = _ROWS_REPEATED.search(row)
            copies = int(repeated[1]) if repeated else 1
            position += copies
            last_value = row.rfind(b"office:value-type")
            if last_value < 0:
                continue
            used = row[: row.find(b">", last_value)]
            repeats = [int(count) - 1 for count in _COLUMNS_REPEATED.findall(used)]
            cells = used.count(b"<table:table-cell") + used.count(b"<table:covered") + sum(repeats)
            height, width = position, max(width, cells)
            if copies > 1 or repeats:
                unpacked += copies * _text_size(row)
        area += height * width
    _check_area(area, 1)
    if unpacked > MAX_BYTES:
        raise _too_large()


def _text_size(row: bytes) -> int:
    """Each copy of a repeated text cell is stored anew."""
    texts = [cell for cell in row.split(b"<table:table-cell") if b'"string"' in cell]
    return sum(
        len(cell) * max(map(int, _COLUMNS_REPEATED.findall(cell)), default=1) for cell in texts
    )


def _check_area(height: int, width: int) -> None:
    if height * width > MAX_SHEET_CELLS:
        raise TableError(
            words(
                "A sheet spreads over more than {limit} cells, which is the limit. "
                "Copy just the table to a new workbook, or save it as CSV.",
                limit=grouped(MAX_SHEET_CELLS),
            )
        )


def _too_large() -> TableError:
    return TableError(
        words(
            "Unpacked, this workbook is larger than {limit} MB, which is the limit. "
            "Save just the columns you need, and at most {rows} rows, as CSV.",
            limit=grouped(MAX_BYTES >> 20),
            rows=grouped(MAX_ROWS),
        )
    )
