"""The Rust crates compiled into a wheel, from the bill of materials that it carries."""

import json
import re
from typing import NamedTuple

from lsq_lab.builder.sources import Files

# Holders of a copyright whom a crate's list of authors leaves out.
_ALSO_BY = {
    "encoding_rs": "data © WHATWG (Apple, Google, Mozilla, Microsoft)",
    "unicode-ident": "data © Unicode, Inc.",
}


class Crate(NamedTuple):
    name: str
    version: str
    licence: str  # an SPDX expression
    authors: str


def crates_in(wheel: Files) -> list[Crate]:
    bills = [json.loads(wheel[path]) for path in wheel if path.endswith(".cyclonedx.json")]
    return [
        Crate(
            part["name"],
            part["version"],
            " ".join(part["licenses"][0]["expression"].split()),
            _authors(part["name"], part.get("author")),
        )
        for bill in bills
        for part in bill["components"]
        if part.get("scope") != "excluded"  # used only to build the others
    ]


def _authors(name: str, listed: str | None) -> str:
    authors = re.sub(r"\s*<.*?>", "", listed or f"the {name} contributors")
    return "; ".join(filter(None, (authors, _ALSO_BY.get(name))))
