"""Every sentence passes through here, whole, with named holes, so that gettext can translate it.

`words`, `words_n` and `phrase` mark text for extraction, as `say` and `say_n` do in
app.text.markup. Their first arguments must be literals or have been marked by `phrase`.
"""

from typing import Any, NamedTuple

from app.text import numbers
from app.text.numbers import grouped


class Language(NamedTuple):
    code: str = "en"
    # Which of a message's forms suits each count up to 199. Beyond, the last two digits decide.
    plural_forms: str = "10" + "1" * 198
    messages: dict[str, str] = {}
    plurals: dict[str, list[str]] = {}


in_use = Language()


def choose(settings: dict[str, Any]) -> None:
    """From a file of lsq_lab.languages. Constants are translated once, so this must come first."""
    global in_use
    in_use = Language(settings["code"], settings["plural_forms"], {}, {})
    numbers.use_marks(numbers.Marks(*settings["marks"]))
    learn(settings)


def learn(part: dict[str, Any]) -> None:
    """The messages of one bundle."""
    in_use.messages.update(part["messages"])
    in_use.plurals.update(part["plurals"])


def translated(message: str) -> str:
    """The project's own text, from anywhere. It stays English if nobody has translated it."""
    return in_use.messages.get(message, message)


def translated_n(one: str, many: str, count: int) -> str:
    if forms := in_use.plurals.get(one):
        return forms[int(in_use.plural_forms[count if 0 <= count < 200 else 100 + count % 100])]
    return one if count == 1 else many


def phrase(message: str) -> str:
    """Mark a message that is declared here and translated where it is shown."""
    return message


def words(message: str, /, **holes: str) -> str:
    """A message as plain text."""
    return in_use.messages.get(message, message).format_map(holes)


def words_n(one: str, many: str, count: int, /, **holes: str) -> str:
    """The form of a message that suits `count`, which fills its {count} hole."""
    return translated_n(one, many, count).format(count=grouped(count), **holes)


def percent(number: str) -> str:
    return words("{share}%", share=number)
