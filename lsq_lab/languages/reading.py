"""A .po file, checked, with how its language writes numbers."""

import gettext
import io
import re
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from babel import Locale
from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import get_decimal_symbol, get_group_symbol

from app.text.numbers import Marks
from lsq_lab.errors import LabError
from lsq_lab.languages.faults import faults_in, forms_of

_MOST_FAULTS_LISTED = 30
_WORDY = 1.17  # times as long as the English
# A run of holes, symbols, digits and signs: one formula, which reads from left to right.
_TERM = r"(?:\{[^{}]*\}|`[^`]*`|[0-9A-Za-zŶŷα-ωΣ√²()−])"
_TAG_OR_FORMULA = re.compile(rf"<[A-Za-z/][^<>]*>|({_TERM}(?:[ \xa0=+×÷/.%]*{_TERM})*%?)")


@dataclass(frozen=True)
class Translation:
    locale: Locale
    plural_forms: str
    messages: dict[str, str]
    plurals: dict[str, list[str]]
    is_by_model: bool

    @property
    def code(self) -> str:
        return str(self.locale).replace("_", "-")

    @property
    def name(self) -> str:
        name = self.locale.get_display_name() or self.code
        return name[0].upper() + name[1:]

    @property
    def is_wordy(self) -> bool:
        """Whether the page needs smaller type for it."""
        spacing = (letter for text in self.messages.values() for letter in text)
        length = sum(unicodedata.category(letter) not in ("Mn", "Cf") for letter in spacing)
        return length > _WORDY * sum(map(len, self.messages))

    def part(self, sources: list[str]) -> dict[str, Any]:
        return {
            "messages": {
                each: self.messages[each]
                for each in sources
                if self.messages.get(each, each) != each
            },
            "plurals": {each: self.plurals[each] for each in sources if each in self.plurals},
        }

    def settings(self, sources: list[str]) -> dict[str, Any]:
        """What app.text.catalogue.choose takes."""
        about = {"code": self.code, "direction": self.locale.text_direction}
        return (
            about
            | {"plural_forms": self.plural_forms, "marks": marks_of(self.locale)}
            | self.part(sources)
        )


def with_decimal_point(translation: Translation, locale: Locale) -> Translation:
    """The same words, for a country that writes its decimals as English does."""

    def repointed(english: str, text: str) -> str:
        for number in re.findall(r"\d+\.\d+", english):
            text = text.replace(number.replace(".", ","), number)
        return text

    messages = {english: repointed(english, text) for english, text in translation.messages.items()}
    return replace(translation, locale=locale, messages=messages)


def marks_of(locale: Locale) -> Marks:
    """With a decimal comma, a space parts the thousands, so that no number can be misread."""
    has_lakhs = locale.decimal_formats[None].grouping == (3, 2)
    if get_decimal_symbol(locale) != ",":
        return Marks(has_lakhs=has_lakhs)
    return Marks(",", "\u202f", "." * (get_group_symbol(locale) == "."), has_lakhs)


def _isolated(formula: re.Match[str]) -> str:
    text = formula[1]
    if not text or text.count("(") != text.count(")"):
        return re.sub(r"\{[^{}]*\}", "\u2068\\g<0>\u2069", text) if text else formula[0]
    return f"\u2068{text}\u2069"


def _catalog(path: Path) -> Catalog:
    try:
        return read_po(
            io.BytesIO(path.read_bytes().removeprefix(b"\xef\xbb\xbf")), abort_invalid=True
        )
    except OSError as error:
        raise LabError(f"Cannot read {path}: {error.strerror}.") from error
    except (PoFileError, ValueError, LookupError) as error:
        raise LabError(f"{path} is not a .po file in UTF-8: {error}") from error


def read_translation(path: Path) -> Translation:
    catalog = _catalog(path)
    if not isinstance(locale := catalog.locale, Locale):
        raise LabError(f'{path}: its header needs a known language, such as "Language: pt_BR".')
    if faults := list(faults_in(catalog, marks_of(locale).decimal == ",")):
        raise LabError("\n".join(f"{path}, {fault}" for fault in faults[:_MOST_FAULTS_LISTED]))
    messages, plurals = {}, {}
    for message in catalog:
        forms = list(forms_of(message))
        if locale.text_direction == "rtl" and " " in str(message.id):
            forms = [_TAG_OR_FORMULA.sub(_isolated, text) for text in forms]
        if forms and message.pluralizable:
            plurals[message.id[0]] = forms
        elif forms and message.id:
            messages[str(message.id)] = forms[0]
    form_for, last = gettext.c2py(catalog.plural_expr), catalog.num_plurals - 1
    plural_forms = "".join(str(min(last, form_for(count))) for count in range(200))
    is_by_model = "model" in catalog.last_translator.lower()
    return Translation(locale, plural_forms, messages, plurals, is_by_model)
