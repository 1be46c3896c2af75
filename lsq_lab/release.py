"""A release: the site before a teacher's own files are added. This is what a wheel holds."""

import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

SETTINGS_MARKER = "<!--site-->"
PAGE = "index.html"
WORKER = "sw.js"


@dataclass(frozen=True)
class Release:
    files: dict[str, bytes]  # by path in the site, compressed copies included
    page: str  # index.html, with a marker where the site's settings go
    worker: str  # the service worker, without its list of files
    data: list[dict[str, Any]]  # the built-in data sets
    languages: list[dict[str, Any]]
    sources: dict[str, Any]  # lsq_lab.languages.files.Sources, for a teacher's own language

    def save(self, folder: Path) -> None:
        for path, content in self.files.items():
            target = folder / "files" / path
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(content)
        (folder / "release.json").write_text(json.dumps(asdict(replace(self, files={}))))

    @classmethod
    def load(cls, folder: Path) -> "Release":
        root = folder / "files"
        paths = [path for path in sorted(root.rglob("*")) if path.is_file()]
        files = {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}
        return cls(**json.loads((folder / "release.json").read_text()) | {"files": files})
