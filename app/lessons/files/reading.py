"""A lesson's steps, checked."""

from typing import Any, NamedTuple

from app.lessons.files.expressions import Expression
from app.lessons.files.mistakes import LessonError, unknown, within
from app.lessons.files.prose import Prose
from app.lessons.files.step_links import Reveal, SiteTables, read_reveal, read_step_link
from app.lessons.files.toml_text import in_step, tables_in
from app.state.link_text import Values
from app.state.records import MOST_STEPS
from app.text.catalogue import phrase, words
from app.text.notation import NOTATIONS
from app.text.numbers import grouped
from app.text.users_text import printable, quoted

PARTS = ("controls", "data", "working", "side")
LEADS = ("answer", "line", "r", "none")
PICTURES = ("squares", "line")
MOST_OPTIONS = 4

_SHOULD_BE: dict[type, str] = {
    str: phrase("{key} should be text in quotes."),
    list: phrase("{key} should be a list in [ ]."),
    bool: phrase("{key} should be true or false."),
}
_LESSON_KEYS: dict[str, type] = {"title": str, "notation": str, "show": list, "step": list}
_STEP_KEYS: dict[str, type] = {
    **dict.fromkeys(("title", "link", "text", "reveal", "explain", "picture"), str),
    **dict.fromkeys(("section", "lead", "hint"), str),
    **dict.fromkeys(("options", "show", "show_after"), list),
    "givens": bool,
}
_OPTION_KEYS = {"text": str, "right": object, "slip": str}


class Option(NamedTuple):
    text: Prose
    right: Expression | None  # when this is the right answer
    slip: Prose  # said to whoever chooses it wrongly


class Step(NamedTuple):
    title: str
    values: Values
    text: Prose
    options: tuple[Option, ...]
    reveal: Reveal
    explain: Prose
    show: frozenset[str]
    show_after: frozenset[str]
    picture: str  # one of PICTURES, or the view's own
    section: str  # that begins here
    lead: str
    hint: Prose  # for a wrong first try that has no slip of its own
    shows_givens: bool

    @property
    def asks(self) -> bool:
        return bool(self.options or self.explain or self.reveal.does_anything)


class LessonFile(NamedTuple):
    title: str
    steps: tuple[Step, ...]


def _check_keys(table: object, kinds: dict[str, type], *required: str) -> None:
    if not isinstance(table, dict):
        keys = ", ".join(required)
        raise LessonError(words("It should be a table with the keys {keys}.", keys=keys))
    for key, value in table.items():
        if key not in kinds:
            raise unknown(phrase("There is no key called {name}."), key, kinds)
        if not isinstance(value, kinds[key]):
            raise LessonError(words(_SHOULD_BE[kinds[key]], key=quoted(key)))
    for key in required:
        if not table.get(key):
            raise LessonError(words("{key} is missing or empty.", key=quoted(key)))


def _parts(key: str, names: list[Any]) -> frozenset[str]:
    for name in names:
        if name not in PARTS:
            with within(key):
                raise unknown(
                    phrase("There is no part of the page called {name}."), str(name), PARTS
                )
    return frozenset(names)


def _prose(table: dict[str, Any], key: str) -> Prose:
    with within(key):
        return Prose(table.get(key, ""))


def _option(entry: Any) -> Option:
    table = {"text": entry} if isinstance(entry, str) else entry
    _check_keys(table, _OPTION_KEYS, "text")
    right = table.get("right", False)
    if not isinstance(right, bool | str):
        raise LessonError(
            words('“right” should be true, or a condition in quotes such as "b > 0".')
        )
    condition = Expression("1" if right is True else right) if right else None
    return Option(Prose(table["text"]), condition, Prose(table.get("slip", "")))


def _options(entries: list[Any]) -> tuple[Option, ...]:
    if entries and not 2 <= len(entries) <= MOST_OPTIONS:
        most = grouped(MOST_OPTIONS)
        raise LessonError(words("A question needs from 2 to {most} options.", most=most))
    options = []
    for number, entry in enumerate(entries, 1):
        with within(words("option {number}", number=grouped(number))):
            options.append(_option(entry))
    if options and not any(option.right for option in options):
        example = '{ text = "…", right = true }'
        raise LessonError(
            words("No option is marked right. Write one as {example}.", example=example)
        )
    return tuple(options)


def _step(table: Any, lesson: dict[str, Any], tables: SiteTables | None) -> Step:
    _check_keys(table, _STEP_KEYS, "link", "text")
    with within("link"):
        values = read_step_link(table["link"], tables)
    picture = table.get("picture", "")
    if picture not in ("", *PICTURES):
        raise unknown(phrase("There is no picture called {name}."), picture, PICTURES)
    if (lead := table.get("lead", LEADS[0])) not in LEADS:
        raise unknown(phrase("There is no lead called {name}."), lead, LEADS)
    if picture == "squares" and not values.get("lines"):
        raise LessonError(
            words("The picture “squares” needs “lines” in the link: it draws their misses.")
        )
    show = _parts("show", table.get("show", lesson.get("show", PARTS)))
    with within("reveal"):
        reveal = read_reveal(table.get("reveal", ""), values)
    return Step(
        printable(table.get("title", lesson["title"])),
        values | ({"notation": lesson["notation"]} if "notation" in lesson else {}),
        _prose(table, "text"),
        _options(table.get("options", [])),
        reveal,
        _prose(table, "explain"),
        show,
        show | _parts("show_after", table.get("show_after", [])),
        picture,
        printable(table.get("section", "")),
        lead,
        _prose(table, "hint"),
        table.get("givens", False),
    )


def _check_lesson(table: dict[str, Any]) -> None:
    _check_keys(table, _LESSON_KEYS, "title", "step")
    _parts("show", table.get("show", []))
    if table.get("notation", "a") not in NOTATIONS:
        raise unknown(phrase("There is no notation called {name}."), table["notation"], NOTATIONS)
    if len(table["step"]) > MOST_STEPS:
        raise LessonError(
            words("A lesson may have at most {most} steps.", most=grouped(MOST_STEPS))
        )


def read_lesson(text: str, file_name: str, tables: SiteTables | None = None) -> LessonFile:
    """Raises a LessonError that names the file, the step and the cause."""
    table, steps = tables_in(text, file_name), []
    with within(file_name):
        _check_lesson(table)
    for number, step in enumerate(table["step"], 1):
        with within(in_step(file_name, number)):
            steps.append(_step(step, table, tables))
    return LessonFile(printable(table["title"]), tuple(steps))
