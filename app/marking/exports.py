"""Submissions, from what a course site exports: a zip of files, a CSV, or plain text."""

import csv
import io
import os.path
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from app.reader.text import decoded
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.numbers import grouped
from app.text.users_text import printable, quoted

MOST_SUBMISSIONS = 10_000
MOST_UNZIPPED = 100 * 2**20
_ZIP, _WORDS_OF_A_DOCUMENT = b"PK\x03\x04", ("word/document.xml", "content.xml")
_MARKUP = re.compile(r"</?[A-Za-z][^<>]*+>|&#?\w{1,8};|[\u200b-\u200d\xad]")
_NOT_A_SUBMISSION = re.compile(r"(?:^|/)(?:__MACOSX/|\.|Thumbs\.db$)|/$")
# In the languages of the site, as a column's heading begins or ends.
_SAYS_WHO = re.compile(
    r"name|mail|user|student|\bid|id\b|nom|apellido|correo|courriel|usuario|नाम", re.IGNORECASE
)
_CODE_START = re.compile(r"LSQ\d\.", re.IGNORECASE)
_MOST_COLUMNS, _LONGEST_CELL = 6, 120

Who = tuple[tuple[str, str], ...]  # the export's own columns for a student, with their headings
FROM = words("From")


class Submission(NamedTuple):
    place: str  # its file or row
    who: Who
    text: str


def too_many() -> InputError:
    most = grouped(MOST_SUBMISSIONS)
    return InputError(words("At most {most} submissions can be marked at once.", most=most))


def _short(text: str) -> str:
    return printable(text[:_LONGEST_CELL]).strip()


def _rows(name: str, text: str) -> Iterator[Submission]:
    csv.field_size_limit(len(text) + 1)
    delimiter = max(",;\t", key=text.lstrip().partition("\n")[0].count)
    rows = [row for row in csv.reader(io.StringIO(text, ""), delimiter=delimiter) if any(row)]
    has_headings = bool(rows) and not _CODE_START.search(" ".join(rows[0]))
    headings = [_short(each) for each in rows[0]] if has_headings else []
    columns = [at for at, each in enumerate(headings) if _SAYS_WHO.search(each)][:_MOST_COLUMNS]
    for number, row in enumerate(rows[has_headings:], 1 + has_headings):
        cells = ["" if _CODE_START.search(cell) else _short(cell) for cell in row]
        who = tuple((headings[at], cells[at]) for at in columns if cells[at : at + 1] > [""])
        if not columns and (first := next(filter(None, cells), "")):
            who = ((FROM, first),)
        place = words("{file}, row {number}", file=name, number=grouped(number))
        yield Submission(place, who, _MARKUP.sub("", "\n".join(row)))


def _is_table(name: str, text: str) -> bool:
    return (
        name.lower().endswith((".csv", ".tsv")) or "\t" in text.lstrip().partition("\n")[0].strip()
    )


def _members(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    members = [each for each in archive.infolist() if not _NOT_A_SUBMISSION.search(each.filename)]
    if len(members) > MOST_SUBMISSIONS:
        raise too_many()
    return members


class _Unzipper:
    """Counts what it unpacks, within documents too."""

    def __init__(self) -> None:
        self._left = MOST_UNZIPPED

    def read(self, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
        self._left -= member.file_size
        if self._left < 0:
            raise InputError(words("This zip holds more than 100 MB. Export the text alone."))
        try:
            with archive.open(member) as stream:
                return stream.read(member.file_size + 1)
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError):
            return b""  # which is then listed as having no hand-in

    def text_of(self, content: bytes) -> str:
        """Of a text file, a web page, or a document from Word or LibreOffice."""
        if content.startswith(_ZIP) and (archive := _opened(content)):
            parts = [each for each in archive.infolist() if each.filename in _WORDS_OF_A_DOCUMENT]
            content = self.read(archive, parts[0]) if parts else b""
        return decoded(content)


def _opened(content: bytes) -> zipfile.ZipFile | None:
    try:
        return zipfile.ZipFile(io.BytesIO(content))
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return None


def _zipped(archive: zipfile.ZipFile) -> Iterator[Submission]:
    """A student is known by their folder, or else by their file."""
    members, unzipper = _members(archive), _Unzipper()
    folders = [each.filename.rpartition("/")[0] + "/" for each in members]
    shared = os.path.commonprefix(folders).rpartition("/")[0] if len(members) > 1 else ""
    for member in members:
        path = member.filename.removeprefix(shared).lstrip("/")
        text = unzipper.text_of(unzipper.read(archive, member))
        if path.lower().endswith((".csv", ".tsv")):
            yield from _rows(_short(path), text)
        else:
            who = path.partition("/")[0] if "/" in path else os.path.splitext(path)[0]
            who = who.partition("_assignsubmission_")[
                0
            ]  # Moodle has one for text and one for files
            yield Submission(_short(path), ((FROM, _short(who)),), _MARKUP.sub("", text))


def submissions_in(name: str, content: bytes) -> Iterator[Submission]:
    name = _short(name)
    if content.startswith(_ZIP):
        if (archive := _opened(content)) is None:
            raise InputError(
                words("{file} is a damaged zip. Download it again.", file=quoted(name))
            )
        if "xl/workbook.xml" in archive.namelist() or name.lower().endswith(".ods"):
            raise InputError(words("{file} is a workbook. Save it as CSV.", file=quoted(name)))
        if set(_WORDS_OF_A_DOCUMENT).isdisjoint(archive.namelist()):
            yield from _zipped(archive)
            return
    text = _Unzipper().text_of(content).replace("\0", "")
    if _is_table(name, text):
        yield from _rows(name, text)
    else:
        yield Submission(name, (), _MARKUP.sub("", text))
