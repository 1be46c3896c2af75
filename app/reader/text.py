"""From the bytes of a text file, or of pasted text, to a grid."""

import re
from itertools import islice

from charset_normalizer import from_bytes

from app.data.table import MAX_ROWS, Remark, TableError
from app.reader.cells import with_plain_digits
from app.reader.delimiters import choose_delimiter
from app.reader.file_kinds import cannot_open
from app.reader.grid import Grid, too_many_rows
from app.reader.splitting import split_lines
from app.reader.typed import one_pair_a_line
from app.text.catalogue import words

# Latin-1 has the five bytes that Windows-1252 lacks, so some encoding always fits.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
_MAX_LINES = 2**20 + 1  # a whole Excel sheet, which is sometimes saved with all its blank rows
_ROOM_FOR_NOTES = 2_000
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19]")
_SEP_LINE = re.compile(r'"?sep=([^\w"])"?[,;\t ]*', re.IGNORECASE)
_MARKUP = re.compile(r"\s*+<(?:!doctype|\?xml|html|table|meta|head)", re.IGNORECASE)
_JSON = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"')


def decoded(data: bytes) -> str:
    # Given no sample to judge, the library takes the first encoding that is valid. With one, its
    # statistics take some short UTF-8 tables for Windows-1252, and −5 is no longer a number.
    found = from_bytes(
        data, steps=1, chunk_size=0, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    )
    # A doubled byte-order mark, or old end-of-file padding.
    return str(found.best()).strip("\ufeff\0\x1a")


def text_grid(data: bytes) -> Grid:
    if not data:
        raise TableError(
            words("This is empty. Give two columns of numbers, one row for each point.")
        )
    text = decoded(data)
    _refuse_other_text(text)
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = one_pair_a_line(with_plain_digits(text.replace("\u2028", "\n").replace("\x85", "\n")))
    if text.count("\n") > _MAX_LINES:
        raise too_many_rows()
    lines = text.split("\n")
    if '"' not in text:  # a quoted cell may span lines, and then rows are counted as they are read
        _refuse_too_many(lines)
    if declared := _SEP_LINE.fullmatch(lines[0]):
        lines[0], delimiter = "", declared[1]
    else:
        delimiter = choose_delimiter(lines)
    remarks: list[Remark] = []
    return Grid(split_lines(lines, delimiter, remarks), delimiter, remarks, '\n"' in text, lines)


def _refuse_other_text(text: str) -> None:
    if len(_CONTROL_CHARACTER.findall(text, 0, 4096)) > 4:
        raise cannot_open(words("This file is not a workbook, or text that can be read here."))
    if _MARKUP.match(text):
        raise cannot_open(words("This is a web page or an XML file, not a table."))
    if _JSON.match(text):
        raise cannot_open(words("This is a JSON file, not a table."))


def _refuse_too_many(lines: list[str]) -> None:
    limit = MAX_ROWS + _ROOM_FOR_NOTES
    filled = (line for line in lines if line.strip(",; \t"))
    if len(lines) > limit and next(islice(filled, limit, None), None):
        raise too_many_rows()
