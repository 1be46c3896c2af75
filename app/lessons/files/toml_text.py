"""From a lesson file's text to its TOML tables, within limits."""

import re
import tomllib
from typing import Any

from app.lessons.files.mistakes import LessonError
from app.text.catalogue import words
from app.text.numbers import grouped

MOST_CHARACTERS = 1_000_000
_STEP_START = re.compile(r"^(?=[ \t]*\[\[step\]\])", re.MULTILINE)
_STRING_OR_COMMENT = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"\\\n])*+"?|'[^'\n]*+'?|#[^\n]*+''',
    re.DOTALL,
)
_BRACKET = re.compile(r"[][{}]")
_LONG_DOTTED_KEY = re.compile(r"(?:\.[^.,=\n]*+){8}")
_DEEPEST = 8  # a lesson needs four


def in_step(file_name: str, number: int) -> str:
    return words("{file}, step {number}", file=file_name, number=grouped(number))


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
        except tomllib.TOMLDecodeError:
            return in_step(file_name, number) if number else file_name
    return file_name


def tables_in(text: str, file_name: str) -> dict[str, Any]:
    if len(text) > MOST_CHARACTERS:
        most = grouped(MOST_CHARACTERS)
        raise LessonError(
            words("A lesson may have at most {most} characters.", most=most), file_name
        )
    if _is_nested_too_deeply(text):
        raise LessonError(
            words("Its lists or tables are nested too deeply for a lesson."), file_name
        )
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        cause = words("This is not valid TOML. {cause}.", cause=str(error))
        raise LessonError(cause, _place_of_bad_toml(text, file_name)) from None
