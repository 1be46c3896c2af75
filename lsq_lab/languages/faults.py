"""What would break the page, or change a meaning, in a translation."""

import re
from collections import Counter
from collections.abc import Iterator

from babel.messages import Catalog, Message

_HOLE = re.compile(r"\{[^{}]*\}")
_SYMBOL = re.compile(r"`[^`]*`")
_TAG = re.compile(r"<[A-Za-z/][^<>]*>?")
_PAIR = re.compile(r"\(\{[^{}]*\}, ?\{[^{}]*\}\)")
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f]")


def forms_of(message: Message) -> tuple[str, ...]:
    """None if it is unfinished, or marked as doubtful."""
    forms = message.string if isinstance(message.string, tuple | list) else (message.string,)
    return tuple(map(str, forms)) if all(forms) and not message.fuzzy else ()


def _faults(sources: tuple[str, ...], text: str, has_decimal_comma: bool) -> Iterator[str]:
    wanted, found = set(_HOLE.findall(sources[-1])), set(_HOLE.findall(text))
    spare = {"{count}"} if len(sources) > 1 else set()  # "one point" needs no number
    if wanted - spare != found - spare:
        yield f"its holes should be {' '.join(sorted(wanted)) or 'none'}"
    if set(_SYMBOL.findall(text)) - set(_SYMBOL.findall(sources[-1])):
        yield "it has a `symbol` that the English lacks"
    if Counter(_TAG.findall(text)) != Counter(_TAG.findall(sources[-1])):
        yield "its <tags> should be those of the English"
    rest = _SYMBOL.sub("", _HOLE.sub("", text))
    if (
        {"{", "}", "`"} & {*rest}
        or (rest + _HOLE.sub("", sources[-1])).count("**") % 2
        or _CONTROL.search(text)
    ):
        yield "it has a stray brace, backtick, ** or control character"
    if has_decimal_comma and _PAIR.search(text):
        yield "with a decimal comma, write a pair as ({x}; {y})"


def faults_in(catalog: Catalog, has_decimal_comma: bool) -> Iterator[str]:
    for message in catalog:
        sources = tuple(message.id) if message.pluralizable else (str(message.id),)
        for text in forms_of(message) if message.id else ():
            for fault in _faults(sources, text, has_decimal_comma):
                yield f"line {message.lineno}, “{sources[0][:60]}”: {fault}."
