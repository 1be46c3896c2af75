"""Everything that there is to translate, gathered with Babel from wherever it is written."""

import csv
import io
import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import redirect_stderr
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl

from babel.messages import Catalog
from babel.messages.extract import extract

from app.lessons.files.translating import reworded
from app.page import MARKED_IN_THE_PAGE
from app.shell.site import TRANSLATED_KEYS
from lsq_lab.builder.bundles import bundle_of
from lsq_lab.builder.modules import module_name
from lsq_lab.builder.workshop import ROOT, STATIC

LANGUAGES = ROOT / "languages"
TEMPLATE = LANGUAGES / "messages.pot"
# function: which of its arguments are messages
MARKERS = {"words": (1,), "say": (1,), "phrase": (1,), "words_n": (1, 2), "say_n": (1, 2)}
_NAMES_IN_A_LINK = ("x", "y", "by", "groups", "x-levels", "y-levels")


class Found(NamedTuple):
    message: str | tuple[str, ...]
    path: Path
    bundle: str
    comments: tuple[str, ...] = ()


def _in_code() -> Iterator[Found]:
    scripts = [("javascript", path) for path in sorted(STATIC.rglob("*.js"))]
    for kind, path in (*(("python", path) for path in sorted(ROOT.glob("app/**/*.py"))), *scripts):
        bundle = bundle_of(module_name(path.relative_to(ROOT).as_posix())) or "app"
        with redirect_stderr(io.StringIO()):  # it warns of f-strings that only fill a hole
            calls = list(
                extract(
                    kind,
                    io.BytesIO(path.read_bytes()),
                    MARKERS,
                    ("Translators:",),
                    strip_comment_tags=True,
                )
            )
        yield from (Found(message, path, bundle, tuple(notes)) for _, message, notes, _ in calls)


def _in_lessons() -> Iterator[Found]:
    for path in sorted(ROOT.glob("app/lessons/built_in/*.toml")):
        document, texts = tomllib.loads(path.read_text("utf-8")), list[str]()
        reworded(document, texts.append)  # type: ignore[arg-type]
        for link in (dict(parse_qsl(step.get("link", ""))) for step in document["step"]):
            listed = (link[key] for key in _NAMES_IN_A_LINK if key in link and "pts" in link)
            texts += (name for names in listed for name in names.split(","))
        yield from (Found(text, path, "lessons") for text in texts)


def _in_data() -> Iterator[Found]:
    catalog = STATIC / "data/catalog.json"
    for entry in json.loads(catalog.read_bytes()):
        yield from (Found(entry[key], catalog, "app") for key in TRANSLATED_KEYS)
        path = catalog.with_name(f"{entry.get('file', entry['id'])}.csv")
        for row in csv.reader(path.read_text("utf-8").splitlines()):
            names = (entry.get("labels", {}).get(cell, cell) for cell in row)
            yield from (
                Found(name, path, "reader") for name in names if re.search("[A-Za-z]{2}", name)
            )


def all_messages() -> list[Found]:
    page = STATIC / "index.html"
    in_page = (
        Found(text, page, "page") for text in MARKED_IN_THE_PAGE.findall(page.read_text("utf-8"))
    )
    return [*in_page, *_in_code(), *_in_data(), *_in_lessons()]


def by_bundle(found: list[Found]) -> dict[str, list[str]]:
    """A message that start-up has is in no other bundle."""
    bundles: dict[str, dict[str, None]] = {}
    for message, _, bundle, _ in found:
        key = message if isinstance(message, str) else message[0]
        bundles.setdefault("app" if bundle == "page" else bundle, {})[key] = None
    return {
        bundle: [each for each in messages if bundle == "app" or each not in bundles["app"]]
        for bundle, messages in bundles.items()
    }


def template() -> Catalog:
    catalog = Catalog(
        project="Least Squares Lab", fuzzy=False, header_comment="# See docs/languages.md."
    )
    for message, path, _, comments in all_messages():
        place = [(path.relative_to(ROOT).as_posix(), 0)]
        catalog.add(message, locations=place, auto_comments=comments).flags.clear()
    return catalog
