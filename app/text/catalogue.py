"""Every sentence passes through here, whole, with named holes, so that gettext can translate it.

`words`, `words_n` and `phrase` mark text for extraction, as `say` and `say_n` do in
app.text.markup. Their first arguments must be literals or have been marked by `phrase`.
"""

from typing import Protocol

from app.text.numbers import grouped


class Catalogue(Protocol):
    """The part of gettext's translations that is used."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, one: str, many: str, count: int, /) -> str: ...


class English:
    """Stands in for gettext.NullTranslations, which would add its module to start-up."""

    def gettext(self, message: str) -> str:
        return message

    def ngettext(self, one: str, many: str, count: int) -> str:
        return one if count == 1 else many


in_use: Catalogue = English()


def phrase(message: str) -> str:
    """Mark a message that is declared here and translated where it is shown."""
    return message


def words(message: str, /, **holes: str) -> str:
    """A message as plain text."""
    return in_use.gettext(message).format_map(holes)


def words_n(one: str, many: str, count: int, /, **holes: str) -> str:
    """The form of a message that suits `count`, which fills its {count} hole."""
    return in_use.ngettext(one, many, count).format(count=grouped(count), **holes)
