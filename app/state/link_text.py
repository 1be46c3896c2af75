"""A link as text: keys and values from a query and a fragment, and back."""

from collections.abc import Container

from app.text.catalogue import words
from app.text.numbers import grouped
from app.text.users_text import quoted

VERSION = "1"
MOST_CHARACTERS = 2_000_000
DATA_KEYS = (
    *("pts", "packed", "own", "csv", "data", "n", "r", "seed", "x", "y", "reread", "edits"),
    *("by", "groups", "members", "regroup", "names", "x-levels", "y-levels", "log"),
)
_UNESCAPED = frozenset("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.,;:/")

Values = dict[str, str]


def _unescaped(text: str) -> str:
    if "%" not in text:
        return text.replace("+", " ")
    from urllib.parse import unquote_plus

    return unquote_plus(text)


def _escaped(text: str) -> str:
    if _UNESCAPED.issuperset(text):
        return text
    from urllib.parse import quote

    return quote(text, safe=",;:/", errors="replace")


def _without_data(values: Values) -> Values:
    """An empty plot, where showing any points might pass for the link's data."""
    return {key: text for key, text in values.items() if key not in DATA_KEYS} | {"pts": ""}


def _pairs(text: str, known: Container[str], problems: list[str]) -> Values:
    if len(text) > MOST_CHARACTERS:
        key = max(text.split("&", 200), key=len).partition("=")[0]
        problems.append(
            words(
                "The link’s {key} is over {most} characters long.",
                key=quoted(key),
                most=grouped(MOST_CHARACTERS),
            )
        )
        return _without_data({})
    values: Values = {}
    repeated: dict[str, None] = {}
    for pair in text.split("&"):
        key, _, value = pair.partition("=")
        if (key := _unescaped(key)) in known:
            if key in values:
                repeated[key] = None
            values.setdefault(key, _unescaped(value))
    problems += [words("The link gives {key} more than once.", key=quoted(key)) for key in repeated]
    return values if repeated.keys().isdisjoint(DATA_KEYS) else _without_data(values)


def read_link(query: str, fragment: str, known: Container[str]) -> tuple[Values, list[str]]:
    """The link's known keys, and a sentence on each thing wrong with it."""
    problems: list[str] = []
    values = _pairs(fragment.removeprefix("#"), known, problems)
    if "v" not in values:
        values = _pairs(query.removeprefix("?"), known, problems) | values
    if "v" in values and "end" not in values:
        last = next(reversed(values))
        problems.append(
            words("The link was cut short at {key}. Ask for the whole link.", key=quoted(last))
        )
        if last == "v" or last in DATA_KEYS:
            return _without_data(values), problems
        del values[last]
    if values.get("v", VERSION) != VERSION:
        problems.append(
            words(
                "The link’s “v” is {version}; this page reads version 1.",
                version=quoted(values["v"]),
            )
        )
        return _without_data({}), problems
    return values, problems


def pairs_text(values: Values) -> str:
    return "&".join(f"{key}={_escaped(text)}" for key, text in values.items())


def link_text(values: Values) -> str:
    """A whole fragment. Its closing key shows that nothing was cut off on the way."""
    return pairs_text({"v": VERSION, **values, "end": "1"})
