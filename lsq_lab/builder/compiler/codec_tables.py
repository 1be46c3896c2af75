"""Empty the wasm's tables for Chinese, Japanese and Korean code pages, which nothing here uses.

Each entry becomes the one for "no such character". So the wasm keeps its shape and all its code, it
compresses better, and a use of those codecs would raise an error, not give wrong text. Unicode
files in those languages need no table. Python has one set, in the structures of its cjkcodecs.h,
and the C library's `iconv` has another.
"""

import ctypes
import re
from collections.abc import Iterator
from importlib import import_module
from itertools import product
from pathlib import Path

_MODULES = ("_codecs_cn", "_codecs_hk", "_codecs_jp", "_codecs_kr", "_codecs_tw")
_OF_ANOTHER_SHAPE = "__map_jisx0213_pair"
_NO_CODE, _NO_CHARACTER = b"\xff\xff", b"\xfe\xff"
_ICONV_CODECS, _ICONV_BYTES = ("euc_jp", "gb18030", "big5hkscs", "euc_kr"), 120_000
_SECOND_BYTES = (range(0x40, 0x7F), range(0x80, 0xA1), range(0xA1, 0xFF))
_LONG_RUN = re.compile("[\u4e00-\ud7a3]{24,}")  # of Chinese characters or Korean syllables


class _Row(ctypes.Structure):
    _fields_ = (("address", ctypes.c_size_t), ("first", ctypes.c_uint8), ("last", ctypes.c_uint8))


class _Map(ctypes.Structure):
    _fields_ = (
        ("name", ctypes.c_char_p),
        ("encoding", ctypes.POINTER(_Row * 256)),
        ("decoding", ctypes.POINTER(_Row * 256)),
    )


def convert(source_path: str, target_path: str) -> None:
    wasm = Path(source_path).read_bytes()
    for table, blank in _tables():
        if wasm.count(table) != 1:
            raise ValueError("The wasm no longer holds each codec's table in one piece")
        wasm = wasm.replace(table, blank * (len(table) // 2))
    Path(target_path).write_bytes(_without_iconv_tables(wasm))


def _without_iconv_tables(wasm: bytes) -> bytes:
    """Nothing points to these, so they are known by their rows, and by lying together."""
    places = {wasm.find(row): len(row) for row in _iconv_rows() if wasm.count(row) == 1}
    if max(places) - min(places) > _ICONV_BYTES:
        raise ValueError("The wasm no longer holds the tables of iconv together")
    emptied = bytearray(wasm)
    for place, size in places.items():
        emptied[place : place + size] = bytes(size)
    return bytes(emptied)


def _iconv_rows() -> Iterator[bytes]:
    for codec, first, seconds in product(_ICONV_CODECS, range(0x81, 0xFF), _SECOND_BYTES):
        row = "".join(bytes((first, each)).decode(codec, "replace")[0] for each in seconds)
        yield from (run.encode("utf_16_le") for run in _LONG_RUN.findall(row))


def _tables() -> Iterator[tuple[bytes, bytes]]:
    """Each table as this interpreter, which runs from the same wasm, has it in memory."""
    for each in _maps():
        for pointer, blank in ((each.encoding, _NO_CODE), (each.decoding, _NO_CHARACTER)):
            if pointer:
                rows = [row for row in pointer.contents if row.address]
                size = sum(2 * (row.last - row.first + 1) for row in rows)
                # The first entry stays, since the file leaves out a zero that it begins with.
                yield ctypes.string_at(rows[0].address, size)[2:], blank


def _maps() -> Iterator[_Map]:
    opened = ctypes.pythonapi.PyCapsule_GetPointer
    opened.argtypes, opened.restype = (ctypes.py_object, ctypes.c_char_p), ctypes.POINTER(_Map)
    for module in _MODULES:
        for name, capsule in vars(import_module(module)).items():
            if name.startswith("__map_") and name != _OF_ANOTHER_SHAPE:
                yield opened(capsule, b"multibytecodec.map").contents
