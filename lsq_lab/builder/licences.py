"""The page that credits everything the site carries, from the packages' own licence files."""

import json
import re
from collections.abc import Iterator
from email import message_from_bytes
from html import escape
from typing import Any

from lsq_lab.builder.crates import crates_in
from lsq_lab.builder.sources import Files
from lsq_lab.builder.workshop import NODE_MODULES, ROOT, npm_lock
from lsq_lab.errors import LabError

_TEXTS = ROOT / "LICENSES"
# Pyodide's npm package comes without these.
_RUNTIME = {
    "MPL-2.0": "Pyodide: MPL-2.0. Source: github.com/pyodide/pyodide. Its Python files are "
    "precompiled here, with some imports put off until they are used, and its tables "
    "for East Asian code pages are emptied",
    "PSF-2.0": "Python: PSF-2.0. Notices for the libraries built into it: "
    "docs.python.org/3.14/license.html",
    "Emscripten": "Emscripten and musl: MIT",
}
_NOT_IN_THE_SITE = ("@esbuild/", "@types/", "axe-core", "esbuild", "pyodide", "ws")
_LECTURE_DATA = {
    "title": "The lecture's students (eight, five)",
    "source": "Muralidharan, Singh and Ganimian (2019), American Economic Review 109(4)",
    "licence": "CC BY 4.0",
}
# How the licence of a data set begins, and the text that it means. The first match counts.
_DATA_LICENCES = {
    "GPL-3": "GPL-3.0",
    "GPL": "GPL-2.0",
    "CC BY 4.0": "CC-BY-4.0",
    "CC0": "CC0-1.0",
    "Made for Least Squares Lab": "MIT",
}
_INTRODUCTION = (
    "The code of Least Squares Lab is under the MIT licence. "
    "The data and the libraries that come with it keep their own licences."
)
_ABOUT_DATA = (
    "Each table is a plain CSV file, cut down from its source to a few renamed columns. You may "
    "copy and change it under the licence named with it. It comes with no warranty."
)


def licences_page(wheels: list[Files], data: list[dict[str, Any]], stylesheet: str) -> str:
    software = [("Least Squares Lab: MIT", (ROOT / "LICENSE").read_text("utf-8"))]
    software += [(title, _text(name)) for name, title in _RUNTIME.items()]
    software += [*map(_wheel_licence, wheels), *_npm_licences()]
    data = [_LECTURE_DATA, *data]
    crates = [crate for wheel in wheels for crate in crates_in(wheel)]
    crate_items = "".join(
        f"<li><b>{escape(name)}</b> {escape(f'{version}, by {authors}: {licence}')}</li>"
        for name, version, licence, authors in crates
    )
    named = {_data_licence(entry) for entry in data}
    named.update(*(binding_licences(crate.licence) for crate in crates))
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width">'
        f'<title>Licences: Least Squares Lab</title><link rel="stylesheet" href="{stylesheet}">'
        '<main><h1>Licences</h1><p><a href="./">Back to Least Squares Lab</a></p>'
        f"<p>{_INTRODUCTION}</p>"
        f"<h2>Data</h2><p>{_ABOUT_DATA}</p><ul>{''.join(map(_data_item, data))}</ul>"
        f"<h2>Software</h2>{''.join(_folded(*entry) for entry in software)}"
        f"<h2>Rust crates inside python-calamine</h2><ul>{crate_items}</ul>"
        f"<h2>Full texts</h2>{''.join(_folded(name, _text(name), name) for name in sorted(named))}"
        "</main></html>"
    )


def binding_licences(expression: str) -> set[str]:
    """The licences that we must keep to, taking MIT wherever it is one of the choices."""
    choices = [re.findall(r"[\w.-]+", part) for part in expression.split(" AND ")]
    return {"MIT" if "MIT" in names else names[0] for names in choices}


def _text(name: str) -> str:
    path = _TEXTS / f"{name}.txt"
    if not path.exists():
        raise LabError(f"The site carries something under {name}. Add its text as {path}.")
    return path.read_text("utf-8")


def _folded(title: str, text: str, anchor: str = "") -> str:
    start = f'<pre id="{anchor}">' if anchor else "<pre>"
    return f"<details><summary>{escape(title)}</summary>{start}{escape(text)}</pre></details>"


def _data_licence(entry: dict[str, Any]) -> str:
    for start, name in _DATA_LICENCES.items():
        if entry["licence"].startswith(start):
            return name
    raise LabError(f"{entry['title']} has a licence that {__file__} does not know.")


def _data_item(entry: dict[str, Any]) -> str:
    download = f' <a href="{entry["url"]}">CSV</a>' if "url" in entry else ""
    return (
        f"<li><b>{escape(entry['title'])}.</b> {escape(entry['source'].rstrip('.'))}. "
        f'Licence: <a href="#{_data_licence(entry)}">{escape(entry["licence"])}</a>.{download}</li>'
    )


def _wheel_licence(wheel: Files) -> tuple[str, str]:
    about = {path: content for path, content in wheel.items() if ".dist-info/" in path}
    metadata = message_from_bytes(next(about[path] for path in about if path.endswith("METADATA")))
    texts = [
        content.decode(errors="replace")
        for path, content in sorted(about.items())
        if "LICEN" in path.upper()
    ]
    return f"{metadata['Name']} {metadata['Version']}", "\n\n".join(texts) or metadata["License"]


def _npm_licences() -> Iterator[tuple[str, str]]:
    for path, package in json.loads(npm_lock())["packages"].items():
        name = path.removeprefix("node_modules/")
        if name and not package.get("dev") and not name.startswith(_NOT_IN_THE_SITE):
            texts = [file.read_text("utf-8") for file in (NODE_MODULES / name).glob("LICENSE*")]
            fallback = f"Released under the {package['license']} licence."
            yield f"{name} {package['version']}: {package['license']}", "\n".join(texts) or fallback
