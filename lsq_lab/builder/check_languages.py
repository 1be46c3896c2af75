"""Check the catalogues against the code. With `update`, bring them up to date first."""

import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from app.page import MARKED_IN_THE_PAGE
from lsq_lab.builder.bypasses import bypasses_in
from lsq_lab.builder.messages import LANGUAGES, TEMPLATE, template
from lsq_lab.builder.workshop import ROOT, STATIC
from lsq_lab.errors import LabError
from lsq_lab.languages.reading import read_translation

# Dates and versions would make every update a change.
_CHURN = re.compile(
    rb'"(POT-Creation-Date|PO-Revision-Date|Generated-By|Report-Msgid-Bugs-To):.*\n'
)
_SENTENCE_IN_A_SCRIPT = re.compile(
    r'(?<![\w(])(?:Error\(|\w+Content = |: |= )["`]([A-Z][a-z]+ [a-z][^"`]*)'
)


def _text_of(catalog: Catalog) -> bytes:
    write_po(file := io.BytesIO(), catalog, width=0, ignore_obsolete=True, include_lineno=False)
    return _CHURN.sub(b"", file.getvalue())


def _read(path: Path) -> Catalog:
    return read_po(io.BytesIO(path.read_bytes()))


def update(messages: Catalog) -> None:
    TEMPLATE.write_bytes(_text_of(messages))
    for path in sorted(LANGUAGES.glob("*.po")):
        (catalog := _read(path)).update(messages, no_fuzzy_matching=True)
        for message in catalog:
            message.flags &= {"fuzzy"}
        path.write_bytes(_text_of(catalog))


def _bypasses() -> Iterator[str]:
    for path in sorted(ROOT.glob("app/**/*.py")):
        for number, text in bypasses_in(path.read_text("utf-8")):
            yield f"{path.relative_to(ROOT)}:{number}: {text[:70]!r}"
    page = MARKED_IN_THE_PAGE.sub(
        "", (STATIC / "index.html").read_text("utf-8").partition("<body>")[2]
    )
    yield from (
        f"static/index.html: {text[:70]!r}"
        for line in page.split("\n")
        for _, text in bypasses_in(f"x = {line!r}")
    )
    for path in sorted(STATIC.rglob("*.js")):
        for line in path.read_text("utf-8").split("\n"):
            if "// not translated" not in line and (found := _SENTENCE_IN_A_SCRIPT.search(line)):
                yield f"{path.relative_to(ROOT)}: {found[1][:70]!r}"


def faults(messages: Catalog) -> Iterator[str]:
    yield from (f"{each} bypasses the catalogue" for each in _bypasses())
    if {each.id for each in _read(TEMPLATE)} != {each.id for each in messages}:
        yield "The catalogues are out of date. Run: ./run languages"
    for path in sorted(LANGUAGES.glob("*.po")):
        try:
            translation = read_translation(path)
        except LabError as error:
            yield str(error)
        else:
            print(
                f"{path.name}: {len(translation.messages) + len(translation.plurals)} of"
                f" {len(messages)} translated"
            )


if __name__ == "__main__":
    extracted = template()
    if sys.argv[1:] == ["update"]:
        update(extracted)
    sys.exit("\n".join(faults(extracted)) or 0)
