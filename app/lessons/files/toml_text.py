"""From a lesson file's text to its TOML tables, within limits, and back."""

import re
import tomllib
from typing import Any

import tomli_w

from app.lessons.files.curly_quotes import STRING_OR_COMMENT, with_plain_quotes
from app.lessons.files.mistakes import LessonError, in_step
from app.text.catalogue import words
from app.text.numbers import grouped

MOST_CHARACTERS = 1_000_000
_STEP_START = re.compile(r"^(?=[ \t]*\[\[step\]\])", re.MULTILINE)
_STRING_OR_COMMENT = re.compile(STRING_OR_COMMENT, re.DOTALL)
_BRACKET = re.compile(r"[][{}]")
_LONG_DOTTED_KEY = re.compile(r"(?:\.[^.,=\n]*+){8}")
_DEEPEST = 8  # a lesson needs four


def _is_nested_too_deeply(text: str) -> bool:
    """The parser's time and memory grow far faster than the depth does."""
    structure, depth = _STRING_OR_COMMENT.sub("", text), 0
    for bracket in _BRACKET.findall(structure):
        depth += 1 if bracket in "[{" else -1
        if depth > _DEEPEST:
            return True
    return bool(_LONG_DOTTED_KEY.search(structure))


def _place_of_bad_toml(text: str, file_name: str) -> str:
    """The first step that is not valid by itself."""
    for number, part in enumerate(_STEP_START.split(text)):
        try:
            tomllib.loads(part)
        except ValueError:
            return in_step(file_name, number)
    return file_name


def tables_in(text: str, file_name: str) -> dict[str, Any]:
    if len(text) > MOST_CHARACTERS:
        cause = words("A lesson may have at most {most} characters.", most=grouped(MOST_CHARACTERS))
        raise LessonError(f"{file_name}: {cause}")
    text = with_plain_quotes("\n".join(re.split(r"\r\n?", text)))
    if _is_nested_too_deeply(text):
        cause = words("Its lists or tables are nested too deeply for a lesson.")
        raise LessonError(f"{file_name}: {cause}")
    try:
        return tomllib.loads(text)
    except ValueError as error:
        cause = words("This is not valid TOML. {cause}.", cause=str(error))
        raise LessonError(f"{_place_of_bad_toml(text, file_name)}: {cause}") from None


def toml_of(document: dict[str, Any]) -> str:
    return tomli_w.dumps(document, multiline_strings=True)
