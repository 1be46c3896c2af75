"""A lesson's sentences: plain text with **bold**, `symbols` and {live numbers}.

What the author wrote only ever fills holes, so it cannot become markup.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from app.lessons.files.expressions import (
    Expression,
    as_code,
    name_and_arguments,
    parsed,
    require_arguments,
)
from app.lessons.files.live import Live
from app.lessons.files.mistakes import LessonError, unknown
from app.lessons.files.quantities import UNBROKEN_EQUALS, WORDS
from app.lessons.files.terms import TERM_FOR
from app.text.catalogue import phrase, words
from app.text.markup import Markup, in_language, join
from app.text.notation import SYMBOLS
from app.text.numbers import UNDEFINED, listed
from app.text.users_text import printable, quoted

_MARKED = re.compile(r"(\{\{|\}\}|\{[^{}]*\}|`[^`]*`|\*\*)")
_BLANK_LINE = re.compile(r"\n[^\S\n]*+\n\s*+")
_NEW_PARAGRAPH = Markup(' <span class="break"></span>')
_BETWEEN_NUMBERS = re.compile(r"(?<=[^}]\}), (?=\{[^{])")
_STRAY = re.compile(r"[{}`]")


class Said(NamedTuple):
    markup: Markup
    is_defined: bool  # whether every number in it is


def _text(text: str) -> Markup:
    return Markup("{}", (text,))


class Prose:
    def __init__(self, text: str, has_paragraphs: bool = False) -> None:
        self.expressions: list[Expression] = []
        self._parts: list[Markup | Callable[[Live], Markup]] = []
        self._is_bold = False
        paragraphs = _BLANK_LINE.split(text.strip()) if has_paragraphs else [text]
        for place, paragraph in enumerate(paragraphs):
            self._parts += [_NEW_PARAGRAPH] * bool(place)
            self._read(printable(" ".join(paragraph.split())))

    def _read(self, paragraph: str) -> None:
        # "({X}, {Y})" must stay a pair where a comma is also the decimal mark.
        for index, piece in enumerate(
            _MARKED.split(_BETWEEN_NUMBERS.sub(listed(("", "")), paragraph))
        ):
            if index % 2:
                self._parts.append(self._marked(piece))
            elif stray := _STRAY.search(piece):
                raise LessonError(
                    words("The {mark} in {text} has no partner.", mark=stray[0], text=quoted(piece))
                )
            elif self._is_bold and (term := TERM_FOR.get(piece.lower())):
                self._parts.append(Markup(f"<dfn {term}>{{}}</dfn>", (piece,)))
            elif piece:
                self._parts.append(_text(piece.replace(" = ", UNBROKEN_EQUALS)))
        if self._is_bold:
            raise LessonError(words("A ** has no partner."))

    def _marked(self, piece: str) -> Markup | Callable[[Live], Markup]:
        if piece == "**":
            self._is_bold = not self._is_bold
            return Markup("<b>" if self._is_bold else "</b>")
        if piece in ("{{", "}}"):
            return _text(piece[0])
        if piece[0] == "{":
            try:
                return self._live_part(piece[1:-1].strip())
            except LessonError as error:
                braces = words("Braces hold a live number. To show a brace, type it twice.")
                raise LessonError(f"{error} {braces}") from None
        if piece[1:-1] not in SYMBOLS:
            raise unknown(phrase("There is no symbol called {name}."), piece[1:-1], SYMBOLS)
        return Markup(piece)

    def _live_part(self, source: str) -> Callable[[Live], Markup]:
        if source == "sentence":
            return lambda live: live.sentence
        is_worked, source = source.startswith("="), as_code(source.removeprefix("="))
        name, arguments = name_and_arguments(parsed(source.partition(":")[0]), source)
        if name in WORDS and not is_worked:
            write, wanted = WORDS[name]
            require_arguments(name, len(arguments), wanted)
            self.expressions += arguments
            return lambda live: _text(write(live, *(each.calculated(live) for each in arguments)))
        expression = Expression(source)
        self.expressions.append(expression)
        return lambda live: _text(expression.working(live) if is_worked else expression.text(live))

    def __bool__(self) -> bool:
        return bool(self._parts)

    def said(self, live: Live) -> Said:
        filled, is_defined = [], True
        for part in self._parts:
            try:
                filled.append(part if isinstance(part, Markup) else part(live))
            except ArithmeticError:
                filled.append(_text(UNDEFINED))
                is_defined = False
        return Said(in_language(join(filled), live.language), is_defined)


NO_PROSE = Prose("")
