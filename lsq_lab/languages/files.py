"""A language's files: one for start-up, with the first picture, and one for each other bundle."""

import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lsq_lab.errors import LabError
from lsq_lab.files import hashed_name
from lsq_lab.languages.reading import Translation

ENGLISH = {"code": "en", "name": "English"}
# Constants are translated as they are imported, so each language needs a process of its own.
_DRAW_FIRST_PAGE = """
import json, sys
from app.text import catalogue
settings, template = json.load(sys.stdin)
catalogue.choose(settings)
from app.page import first_page
json.dump(first_page(template), sys.stdout)
"""


@dataclass(frozen=True)
class Sources:
    """What there is to translate."""

    body: str  # of index.html, before anything is filled in
    messages: dict[str, list[str]]  # by bundle. "app" is start-up


def _first_page(settings: dict[str, Any], body: str) -> str:
    drawn = subprocess.run(
        [sys.executable, "-c", _DRAW_FIRST_PAGE],
        input=json.dumps([settings, body]).encode(),
        cwd=Path(__file__).parents[2],
        capture_output=True,
        check=False,
    )
    if drawn.returncode:
        raise LabError(f"The first page cannot be drawn:\n{drawn.stderr.decode(errors='replace')}")
    return str(json.loads(drawn.stdout))


def language_files(
    translation: Translation, sources: Sources
) -> tuple[dict[str, Any], dict[str, bytes]]:
    """Its entry for the site's settings, and its files. Only a device that uses them saves them."""
    files = {}

    def add(bundle: str, content: dict[str, Any]) -> dict[str, Any]:
        text = json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()
        url = hashed_name(f"extras/{translation.code}-{bundle}.json", text)
        files[url] = text
        return {"url": url, "size": len(text)}

    start = translation.settings(sources.messages["app"])
    start["page"] = _first_page(start, sources.body)
    start["is_wordy"] = translation.is_wordy
    start["bundles"] = {
        bundle: add(bundle, translation.part(messages))
        for bundle, messages in sources.messages.items()
        if bundle != "app"
    }
    about = {
        "code": translation.code,
        "name": translation.name,
        "is_by_model": translation.is_by_model,
    }
    return about | add("start", start), files
