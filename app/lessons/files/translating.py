"""The words of a built-in lesson, for translators and in the reader's language."""

import re
from collections.abc import Callable
from typing import Any

from app.lessons.files.keys import Table

_PROSE = ("title", "section", "text", "explain", "hint", "model", "slip")
_NOT_WORDS = re.compile(r"\{[^{}]*\}|`[^`]*`")


def _reworded(value: Any, key: str, reword: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return reworded(value, reword)
    if isinstance(value, list):
        return [_reworded(each, "text" if key == "options" else key, reword) for each in value]
    has_words = key in _PROSE and any(map(str.isalpha, _NOT_WORDS.sub("", value)))
    return reword(" ".join(value.split())) if has_words else value


def reworded(table: Table, reword: Callable[[str], str]) -> Table:
    return {key: _reworded(value, key, reword) for key, value in table.items()}
