"""Text made short and safe for a link: zlib, then unpadded URL-safe base64."""

import binascii
import zlib

from app.text.catalogue import words
from app.text.errors import InputError

_TO_URL, _FROM_URL = bytes.maketrans(b"+/", b"-_"), bytes.maketrans(b"-_", b"+/")


def packed(text: str) -> str:
    letters = binascii.b2a_base64(zlib.compress(text.encode()), newline=False)
    return letters.translate(_TO_URL).decode().rstrip("=")


def inflated(content: bytes, most_bytes: int) -> str:
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(content, most_bytes)
        if unpacker.eof:
            return text.decode()
    except (ValueError, zlib.error):
        raise InputError(words("It is damaged or cut short.")) from None
    is_too_large = len(text) == most_bytes
    raise InputError(words("It is too large.") if is_too_large else words("It is cut short."))


def unpacked(text: str, most_bytes: int) -> str:
    try:
        content = binascii.a2b_base64(text.encode().translate(_FROM_URL) + b"==")
    except ValueError:
        raise InputError(words("It is damaged or cut short.")) from None
    return inflated(content, most_bytes)
