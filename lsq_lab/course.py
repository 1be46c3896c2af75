"""A teacher's own tables, lessons and languages, checked by the code that the page runs."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from app.data.points import Points
from app.data.presets import PRESETS
from app.data.table import TableError
from app.drawing.thumbnail import thumbnail
from app.lessons.files.mistakes import LessonError
from app.lessons.files.reading import read_lesson
from app.lessons.files.step_links import SiteTables
from app.lessons.files.toml_text import tables_in
from app.lessons.files.travelling import Handout
from app.reader import read_table
from app.reader.text import decoded
from app.shell.site import BUILT_IN_LESSONS
from app.text.users_text import printable
from lsq_lab.errors import LabError
from lsq_lab.files import hashed_name
from lsq_lab.languages.files import Sources, language_files
from lsq_lab.languages.reading import read_translation

_LONGEST_ID = 24


@dataclass
class Course:
    files: dict[str, bytes] = field(default_factory=dict)
    data: list[dict[str, Any]] = field(default_factory=list)
    lessons: list[dict[str, Any]] = field(default_factory=list)
    languages: list[dict[str, Any]] = field(default_factory=list)
    links: list[tuple[str, str]] = field(default_factory=list)  # a file's name and its short link


def read_course(
    tables: Sequence[Path], lessons: Sequence[Path], catalog: Mapping[str, bytes]
) -> Course:
    """`catalog` has the files of the tables that every site has, by id."""
    course, contents = Course(), dict(catalog)
    for path in tables:
        contents[_add_table(course, path, [*PRESETS, "cloud", *contents])] = _read(path)

    @cache
    def columns(data_id: str) -> list[str]:
        return [printable(column.name) for column in read_table(contents[data_id]).columns]

    lesson_ids = [*BUILT_IN_LESSONS]
    for path in lessons:
        lesson_ids.append(_add_lesson(course, path, lesson_ids, SiteTables(contents, columns)))
    return course


def add_language(course: Course, path: Path, sources: Sources) -> None:
    """It takes the place of a built-in language with the same code."""
    entry, files = language_files(read_translation(path), sources)
    course.languages.append(entry)
    course.files |= files
    course.links.append((path.name, f"#lang={entry['code']}"))


def short_id(name: str, taken: Collection[str]) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = "-".join(re.findall("[a-z0-9]+", plain))[:_LONGEST_ID].rstrip("-") or "course"
    candidates = (stem, *(f"{stem}-{number}" for number in range(2, len(taken) + 2)))
    return next(candidate for candidate in candidates if candidate not in taken)


def _add_table(course: Course, path: Path, taken: Collection[str]) -> str:
    content = _read(path)
    try:
        table = read_table(content)
    except TableError as error:
        raise LabError(f"{path}: {error}") from error
    data_id = short_id(path.stem, taken)
    suffix = path.suffix.lower() if re.fullmatch(r"\.[A-Za-z]{3,4}", path.suffix) else ".txt"
    url = hashed_name(f"assets/{data_id}{suffix}", content)
    course.files[url] = content
    course.data.append(
        {
            "id": data_id,
            "title": path.stem.replace("_", " "),
            "url": url,
            "x": table.columns[table.x].name,
            "y": table.columns[table.y].name,
            "thumbnail": thumbnail(Points.of(*table.pairs(table.x, table.y)[:2])),
            "notice": "",
            "source": "",
            "licence": "",
            "course": True,
        }
    )
    course.links.append((path.name, f"#data={data_id}"))
    return data_id


def _add_lesson(course: Course, path: Path, taken: Collection[str], tables: SiteTables) -> str:
    try:
        text = decoded(_read(path))
        lesson = read_lesson(text, path.name, tables)
    except LessonError as error:
        raise LabError(str(error)) from error
    if (handout := Handout.of(tables_in(text, path.name))).notes:
        text = handout.text  # the site is public, and a presenter's notes are not
    lesson_id = short_id(path.stem, taken)
    url = hashed_name(f"assets/{lesson_id}.txt", text.encode())
    course.files[url] = text.encode()
    course.lessons.append({"id": lesson_id, "title": lesson.title, "url": url})
    course.links.append((path.name, f"#lesson={lesson_id}"))
    return lesson_id


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise LabError(f"Cannot read {path}: {error.strerror}.") from error
