"""Markup: a trusted template, and the text that fills its holes.

Code names each hole, as in `<b>{gap}</b>`. A hole stands in text or as a whole attribute value.
Values only ever reach the page as text, so nothing that a user wrote can become markup, and a frame
that keeps its template costs no parsing.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from app.text.catalogue import translated, translated_n
from app.text.notation import in_html, in_label, in_plain
from app.text.numbers import grouped

_HOLE = re.compile(r"\{(\w+)\}")
_TAG = re.compile(r"<[^>]*>")
_TERM = re.compile(r"<dfn ([\w-]+)>")
_TERM_BUTTON = (
    r'<span class="joined"><button type="button" class="term" data-act="help" data-value="\1">'
)
# Besides HTML's own, the characters that mean a hole or a symbol in a template.
_ESCAPES = {ord(character): f"&#{ord(character)};" for character in '&<>"{}`'}
_SWITCHES = ("disabled", "hidden", "selected")


class Markup(NamedTuple):
    template: str  # with "{}" for each value
    values: tuple[str, ...] = ()


Text = str | Markup
NOTHING = Markup("")


class _Compiled(NamedTuple):
    template: str
    pieces: list[str]  # what stands between the holes
    names: frozenset[str]
    in_order: Callable[[Mapping[str, Text]], tuple[Any, ...]]  # what fills the holes


@cache
def _compiled(source: str) -> _Compiled:
    parts = _HOLE.split(source)
    pieces, names = parts[::2], parts[1::2]
    # Given one name, itemgetter would not give a tuple.
    in_order = itemgetter(*names) if len(names) > 1 else lambda holes: tuple(holes.values())
    return _Compiled("{}".join(pieces), pieces, frozenset(names), in_order)


def filled(source: str, holes: Mapping[str, Text]) -> Markup:
    template, pieces, names, in_order = _compiled(source)
    if holes.keys() != names:
        raise TypeError(f"{source!r} was given the holes {sorted(holes)}")
    parts = in_order(holes)
    if Markup not in map(type, parts):
        return Markup(template, parts)
    template = pieces[0]
    values: list[str] = []
    for part, piece in zip(parts, pieces[1:], strict=True):
        if isinstance(part, str):
            template += "{}" + piece
            values.append(part)
        else:
            template += part.template + piece
            values += part.values
    return Markup(template, tuple(values))


def html(source: str, /, **holes: Text) -> Markup:
    """Structure and formulas, which are the same in every language."""
    return filled(source, holes)


def say(message: str, /, **holes: Text) -> Markup:
    """A whole message. It may hold <b>, <dfn NAME> for a term, and symbols in backticks."""
    return filled(translated(message), holes)


def say_n(one: str, many: str, count: int, /, **holes: Text) -> Markup:
    """The form of a message that suits `count`, which fills its {count} hole."""
    message = translated_n(one, many, count)
    holes["count"] = grouped(count)
    return filled(message, {name: holes[name] for name in _compiled(message).names})


def join(parts: Iterable[Markup], before: str = "", after: str = "") -> Markup:
    template = before
    values: list[str] = []
    for part in parts:
        template += part.template
        values += part.values
    return Markup(template + after, tuple(values))


def sentences(*parts: Markup) -> Markup:
    """Whole sentences, one after another."""
    templates, values = zip(*parts, strict=True)
    return Markup(" ".join(filter(None, templates)), sum(values, ()))


def in_language(text: Markup, language: str) -> Markup:
    """So that a screen reader speaks it in its own voice. "": the page's."""
    if not (language and text.template):
        return text
    return html('<span lang="{language}" dir="auto">{text}</span>', language=language, text=text)


def flag(on: object) -> str:
    """The value of a `disabled`, `hidden` or `selected` hole."""
    return "on" if on else ""


def aria(on: object) -> str:
    return "true" if on else "false"


def escaped(text: str) -> str:
    return text.translate(_ESCAPES)


def for_the_page(template: str, notation: str) -> str:
    """With its symbols spelled, and a button for each term of the glossary."""
    with_terms = _TERM.sub(_TERM_BUTTON, template).replace("</dfn>", "</button></span>")
    return in_html(with_terms, notation)


def untagged(message: Markup) -> Markup:
    return message._replace(template=_untagged(message.template))


def as_html(markup: Markup, notation: str = "a") -> str:
    """The finished HTML, for pages that are written once."""
    text = for_the_page(markup.template, notation).format(*map(escaped, markup.values))
    for name in _SWITCHES:
        text = text.replace(f' {name}=""', "")
    return text


def as_label(message: Markup, notation: str) -> str:
    """A message as the text of a label on a plot or a slide."""
    return in_label(_untagged(message.template), notation).format(*message.values)


def as_plain(message: Markup, notation: str) -> str:
    """A message with no subscripts: for a screen reader, a file or the clipboard."""
    return in_plain(_untagged(message.template), notation).format(*message.values)


@lru_cache(maxsize=64)
def _untagged(template: str) -> str:
    return _TAG.sub("", template)
