"""Tell from its bytes what a file is, and refuse by name the kinds that hold no table."""

from app.data.table import MAX_BYTES, TableError
from app.text.catalogue import phrase, words
from app.text.numbers import grouped

PASSWORD = phrase(
    "This workbook is protected by a password. Save a copy without one and open that."
)

ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_IMAGES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*", b"<svg")
_SIGNATURES = {
    phrase("This is an SPSS file, which cannot be opened here."): (b"$FL2", b"$FL3"),
    phrase("This is a Stata file, which cannot be opened here."): (b"<stata_dta>",),
    phrase("This is an R data file, which cannot be opened here."): (
        b"RDX2\n",
        b"RDX3\n",
        b"X\n\0\0",
    ),
    phrase("This is a Parquet file, which cannot be opened here."): (b"PAR1\x15",),
    phrase("This is a database, which cannot be opened here."): (b"SQLite format",),
    phrase("This is a compressed file, which cannot be opened here."): (
        b"\x1f\x8b",
        b"7z\xbc\xaf",
        b"Rar!\x1a",
        b"\xfd7zXZ",
    ),
    phrase("This is a rich text document, which cannot be opened here."): (b"{\\rtf",),
}
# A zip stores the names of its members as they are, so they can be found without unpacking.
_ZIP_MEMBERS = {
    phrase("This is a Word document, which cannot be opened here."): b"word/document.xml",
    phrase(
        "This is a PowerPoint presentation, which cannot be opened here."
    ): b"ppt/presentation.xml",
    phrase("This is an Apple Numbers or Pages document, which cannot be opened here."): b".iwa",
    phrase(
        "This is an OpenDocument text or presentation, which cannot be opened here."
    ): b"application/vnd.oasis.opendocument.",
    phrase(
        "This is an Excel binary workbook (.xlsb), which cannot be opened here."
    ): b"xl/workbook.bin",
}


def is_workbook(data: bytes) -> bool:
    """Whether reading needs python-calamine: the file is an xlsx, ods or xls, whole or not."""
    if len(data) > MAX_BYTES:
        return False
    if data.startswith(ZIP):
        return b"xl/workbook.xml" in data or b"opendocument.spreadsheet" in data[:200]
    if data.startswith(_OLD_OFFICE):
        # Not translated: names inside the file.
        return _has_stream(data, "Workbook") or _has_stream(data, "Book")
    return False


def refuse_unreadable(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise TableError(
            words(
                "This file is larger than {limit} MB, which is the limit. "
                "Keep only the rows and columns you need and open it again.",
                limit=grouped(MAX_BYTES >> 20),
            )
        )
    if is_workbook(data):
        return
    if data.startswith(b"%PDF-"):
        raise _must_be_typed(words("This is a PDF, not a table."))
    if _is_image(data):
        raise _must_be_typed(words("This is an image, not a table."))
    if data.startswith(_OLD_OFFICE) and _has_stream(data, "EncryptedPackage"):
        raise TableError(words(PASSWORD))
    if message := _other_kind(data):
        raise cannot_open(words(message))


def cannot_open(cause: str) -> TableError:
    fix = words("Save or export the table as CSV or Excel (.xlsx) and open that.")
    return TableError(f"{cause} {fix}")


def _must_be_typed(cause: str) -> TableError:
    fix = words("Copy or type its numbers in, or open a CSV or Excel file.")
    return TableError(f"{cause} {fix}")


def _is_image(data: bytes) -> bool:
    is_bitmap = data.startswith(b"BM") and data[6:10] == bytes(4)
    is_photo = data[4:12] in (b"ftypheic", b"ftypmif1", b"ftypavif")
    is_webp = data.startswith(b"RIFF") and data[8:12] == b"WEBP"
    return data.startswith(_IMAGES) or is_bitmap or is_photo or is_webp


def _other_kind(data: bytes) -> str | None:
    if data.startswith(ZIP):
        kinds = (kind for kind, member in _ZIP_MEMBERS.items() if member in data)
        return next(kinds, phrase("This is a zip archive or a damaged workbook."))
    if data.startswith(_OLD_OFFICE):
        if _has_stream(data, "WordDocument"):
            return phrase("This is a Word document, which cannot be opened here.")
        return phrase("This is a damaged workbook or another Office file.")
    return next((kind for kind, starts in _SIGNATURES.items() if data.startswith(starts)), None)


def _has_stream(data: bytes, name: str) -> bool:
    return f"{name}\0".encode("utf-16-le") in data
