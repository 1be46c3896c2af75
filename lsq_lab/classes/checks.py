"""Reading a message from a stranger. Only what is named here is kept or passed on."""

import json
import re
from typing import Any

from app.classroom import protocol
from app.classroom.protocol import Message

_MOST_TERMS_CHARACTERS = 30_000
_LONGEST_TITLE = 200
_TOKEN = re.compile("[0-9a-f]{32}")


class Refusal(Exception):
    """Its argument is one of the protocol's reasons."""


def require(condition: object, reason: str = protocol.MALFORMED) -> None:
    if not condition:
        raise Refusal(reason)


def field(message: Message, name: str, *kinds: type) -> Any:
    require(type(message.get(name)) in kinds)
    return message.get(name)


def count(message: Message, name: str, most: int) -> int:
    number: int = field(message, name, int)
    require(1 <= number <= most, protocol.OUT_OF_RANGE)
    return number


def code(message: Message) -> str:
    text: str = field(message, "code", str)
    require(len(text) == protocol.CODE_LENGTH and text.isascii(), protocol.NO_CLASS)
    return text


def token(message: Message) -> str:
    text: str = field(message, "token", str)
    require(_TOKEN.fullmatch(text))
    return text


def _are_numbers(values: object) -> bool:
    return isinstance(values, list) and all(type(value) in (int, float) for value in values)


def _check_terms(terms: Message) -> None:
    count(terms, "id", protocol.MOST_ROUNDS)
    field(terms, "phase", str)
    field(terms, "is_whole", bool)
    ranges = field(terms, "ranges", list)
    require(1 <= len(ranges) <= protocol.MOST_NUMBERS)
    require(all(_are_numbers(ends) and len(ends) == 2 for ends in ranges))
    require(all(abs(end) <= 1e60 for ends in ranges for end in ends), protocol.OUT_OF_RANGE)
    require(len(json.dumps(terms)) <= _MOST_TERMS_CHARACTERS, protocol.TOO_LARGE)


def cue(message: Message) -> Message:
    link, title = field(message, "link", str), field(message, "title", str)
    terms = field(message, "round", dict, type(None))
    require(len(link) <= protocol.MOST_LINK_CHARACTERS, protocol.TOO_LARGE)
    if terms is not None:
        _check_terms(terms)
    return {"link": link, "title": title[:_LONGEST_TITLE], "round": terms}


def numbers(message: Message, terms: Message) -> list[float]:
    values: list[float] = field(message, "numbers", list)
    require(len(values) <= protocol.MOST_NUMBERS, protocol.TOO_LARGE)
    require(_are_numbers(values) and len(values) == len(terms["ranges"]))
    for value, (low, high) in zip(values, terms["ranges"], strict=True):
        require(
            low <= value <= high and not (terms["is_whole"] and value % 1), protocol.OUT_OF_RANGE
        )
    return values
