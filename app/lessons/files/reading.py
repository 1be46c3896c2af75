"""A lesson's steps, checked. The build, the page and the editor all read them here."""

import re
import zlib
from collections.abc import Collection
from functools import partial
from typing import Any, NamedTuple

from app.lessons.files.keys import LESSON_KEYS, STEP_KEYS, TABLE_KEYS, Table, well_shaped
from app.lessons.files.mistakes import Findings, LessonError, Mistake, report, unknown
from app.lessons.files.prose import Prose
from app.lessons.files.questions import Question, prose_at, read_question
from app.lessons.files.step_links import NO_REVEAL, OwnTable, Pictures, Reveal, SiteTables
from app.lessons.files.toml_text import tables_in
from app.state.link_text import Values
from app.state.records import MOST_STEPS
from app.text import catalogue
from app.text.catalogue import phrase, words
from app.text.notation import NOTATIONS
from app.text.numbers import grouped
from app.text.users_text import printable, shortened

PARTS = ("controls", "data", "working", "side")
LEADS = ("answer", "line", "r", "none")
PICTURES = ("squares", "line")
_NO_POINTS = {"pts": ""}


class Limits(NamedTuple):
    steps: int = MOST_STEPS
    points: float = float("inf")  # in all its pictures together


class Step(NamedTuple):
    title: str
    values: Values
    text: Prose
    question: Question
    reveal: Reveal
    explain: Prose
    show: frozenset[str]
    show_after: frozenset[str]
    picture: str  # one of PICTURES, or the view's own
    section: str  # that begins here
    lead: str
    hint: Prose  # for a wrong first try that has no slip of its own
    shows_givens: bool
    is_fixed: bool  # its points cannot be dragged
    has_picture: bool
    data_title: str  # of a table that the lesson holds
    label: str  # in a list: its own title, or else its first words

    @property
    def asks(self) -> bool:
        return bool(self.question.kind or self.explain or self.reveal.does_anything)


class LessonFile(NamedTuple):
    title: str
    steps: tuple[Step, ...]
    has_own_numbers: bool = False
    language: str = "en"

    @property
    def foreign_language(self) -> str:
        """Its language, where that is not the page's."""
        return "" if self.language == catalogue.in_use.code else self.language

    @property
    def edition(self) -> str:
        """Changes when a mark could, and not with the wording."""
        facts = [
            (
                step.values,
                step.question.kind,
                [option.right and option.right.source for option in step.question.options],
                step.question.answer and step.question.answer.source,
            )
            for step in self.steps
        ]
        return format(zlib.crc32(ascii((facts, self.has_own_numbers)).encode()) % 16**4, "x")


class Checked(NamedTuple):
    """A step with a mistake has something harmless in its place."""

    lesson: LessonFile
    mistakes: list[Mistake]


def _one_of(message: str, name: object, names: Collection[str]) -> str:
    if not (isinstance(name, str) and name in names):
        raise unknown(message, str(name), [*filter(None, names)])
    return name


def _parts(table: Table, key: str, otherwise: frozenset[str], findings: Findings) -> frozenset[str]:
    named = partial(_one_of, phrase("There is no part of the page called {name}."), names=PARTS)
    if key not in table:
        return otherwise
    return findings.read(key, lambda: frozenset(map(named, table[key])), otherwise)


def _look(step: Table, values: Values, findings: Findings) -> tuple[str, str]:
    no_picture = phrase("There is no picture called {name}.")
    no_lead = phrase("There is no lead called {name}.")
    picture = findings.read(
        "picture", lambda: _one_of(no_picture, step.get("picture", ""), ("", *PICTURES)), ""
    )
    if picture == "squares" and not values.get("lines"):
        cause = words("The picture “squares” needs “lines” in the link: it draws their misses.")
        findings.note("picture", LessonError(cause))
    lead = findings.read("lead", lambda: _one_of(no_lead, step.get("lead", LEADS[0]), LEADS), "")
    return picture, lead


def _first_words(text: str) -> str:
    plain = re.sub(r"\{[^{}]*\}", "…", text[:200]).replace("**", "").replace("`", "")
    return shortened(printable(" ".join(plain.split())), 70)


def _step(entry: Any, lesson: Table, pictures: Pictures, findings: Findings) -> Step:
    step = well_shaped(entry, STEP_KEYS, findings, "text")
    has_picture, link = "link" in step, step.get("link", "pts=")
    values, title = findings.read("link", lambda: pictures.start(link), (_NO_POINTS, ""))
    reveal = NO_REVEAL
    if step.get("reveal") and (values is not _NO_POINTS):
        reveal = findings.read("reveal", lambda: pictures.reveal(step["reveal"], values), reveal)
    if reveal.data and lesson.get("own_numbers"):
        cause = words("With students’ own numbers, this cannot have other points or axes.")
        findings.note("reveal", LessonError(cause))
    question, (picture, lead) = read_question(step, findings), _look(step, values, findings)
    show = _parts(step, "show", lesson["show"], findings) if has_picture else frozenset()
    return Step(
        printable(step.get("title", "").strip() or lesson.get("title", "")),
        values | ({"notation": lesson["notation"]} if lesson["notation"] else {}),
        prose_at(step, "text", findings, has_paragraphs=not has_picture),
        question,
        reveal,
        prose_at(step, "explain", findings),
        show,
        show | _parts(step, "show_after", frozenset(), findings),
        picture,
        printable(step.get("section", "").strip()),
        lead,
        prose_at(step, "hint", findings),
        step.get("givens", False),
        step.get("fixed", False),
        has_picture,
        title,
        printable(step.get("title", "").strip()) or _first_words(step.get("text", "")),
    )


def _own_tables(entries: list[Any], findings: Findings) -> dict[str, OwnTable]:
    tables = {}
    for number, entry in enumerate(entries, 1):
        inside = findings.inside("table", number)
        table = well_shaped(entry, TABLE_KEYS, inside, "id", "link")
        if own := inside.read("link", partial(OwnTable.of, table), None):
            tables[table.get("id", "")] = own
    return tables


def check_lesson(
    document: Table, tables: SiteTables | None = None, limits: Limits | None = None
) -> Checked:
    findings, limits = Findings([]), limits or Limits()
    lesson = well_shaped(document, LESSON_KEYS, findings, "title", "step")
    lesson["show"] = _parts(lesson, "show", frozenset(PARTS), findings)
    no_notation, notation = (
        phrase("There is no notation called {name}."),
        lesson.get("notation", ""),
    )
    lesson["notation"] = findings.read(
        "notation", lambda: _one_of(no_notation, notation, ("", *NOTATIONS)), ""
    )
    entries, steps = lesson.get("step", []), []
    if max(len(entries), len(lesson.get("table", []))) > limits.steps:
        cause = words("A lesson may have at most {most} steps.", most=grouped(limits.steps))
        findings.note_shape("step", LessonError(cause))
    else:
        pictures = Pictures(tables, _own_tables(lesson.get("table", []), findings), limits.points)
        for number, entry in enumerate(entries, 1):
            steps.append(_step(entry, lesson, pictures, findings._replace(step=number)))
    title, language = (printable(lesson.get(key, "").strip()) for key in ("title", "language"))
    read = LessonFile(title, tuple(steps), lesson.get("own_numbers", False), language or "en")
    return Checked(read, findings.mistakes)


def read_lesson(
    text: str, file_name: str, tables: SiteTables | None = None, limits: Limits | None = None
) -> LessonFile:
    """Raises a LessonError with a line for each mistake: its file, step, key and cause."""
    lesson, mistakes = check_lesson(tables_in(text, file_name), tables, limits)
    if mistakes:
        raise LessonError("\n".join(report(mistakes, file_name)))
    return lesson
