"""The keys of a lesson file, and the kind of value that each takes."""

from types import UnionType
from typing import Any

from app.lessons.files.mistakes import Findings, LessonError, unknown
from app.text.catalogue import phrase, words
from app.text.users_text import quoted

Table = dict[str, Any]  # as TOML gives it
Kinds = dict[str, type | UnionType]
_NUMBER_OR_TEXT, _SWITCH_OR_TEXT = int | float | str, bool | str

LESSON_KEYS: Kinds = {
    **dict.fromkeys(("title", "notation", "language"), str),
    **dict.fromkeys(("show", "step", "table"), list),
    "own_numbers": bool,
}
STEP_KEYS: Kinds = {
    **dict.fromkeys(("section", "title", "link", "text", "reveal", "explain"), str),
    **dict.fromkeys(("picture", "lead", "hint", "model", "goal", "notes"), str),
    **dict.fromkeys(("options", "slips", "show", "show_after"), list),
    **dict.fromkeys(("givens", "poll", "fixed"), bool),
    **dict.fromkeys(("answer", "within"), _NUMBER_OR_TEXT),
}
OPTION_KEYS: Kinds = {"text": str, "right": _SWITCH_OR_TEXT, "slip": str}
SLIP_KEYS: Kinds = {"answer": _NUMBER_OR_TEXT, "slip": str}
TABLE_KEYS: Kinds = dict.fromkeys(("id", "title", "link"), str)

_SHOULD_BE: dict[type | UnionType, str] = {
    str: phrase("{key} should be text in quotes."),
    list: phrase("{key} should be a list in [ ]."),
    bool: phrase("{key} should be true or false."),
    _NUMBER_OR_TEXT: phrase("{key} should be a number, or text in quotes."),
    _SWITCH_OR_TEXT: phrase('{key} should be true, or a condition in quotes such as "b > 0".'),
}


def well_shaped(table: object, kinds: Kinds, findings: Findings, *required: str) -> Table:
    """The keys that can be read. Any other is noted, so that the rest is still checked."""
    if not isinstance(table, dict):
        cause = words("It should be a table with the keys {keys}.", keys=", ".join(required))
        findings.note_shape("", LessonError(cause))
        return {}
    good = {}
    for key, value in table.items():
        if key not in kinds:
            findings.note_shape("", unknown(phrase("There is no key called {name}."), key, kinds))
        elif not isinstance(value, kinds[key]):
            findings.note_shape(key, LessonError(words(_SHOULD_BE[kinds[key]], key=quoted(key))))
        else:
            good[key] = value
    for key in required:
        if not (str(table.get(key, "")).strip() and table[key] != []):
            findings.note(key, LessonError(words("This is missing or empty.")))
    return good
