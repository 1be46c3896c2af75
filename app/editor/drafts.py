"""A teacher's drafts. Each is a lesson file's tables, perhaps with mistakes, in local storage.

Version 1: "drafts" is {id: title}, and "draft:ID" is {"v": 1, "lesson": the tables}.
"""

import json
from collections.abc import Callable
from random import SystemRandom

from app.lessons.files.keys import Table
from app.lessons.play.stores import Store
from app.session.host import Host
from app.text import catalogue

_MOST_UNDONE = 100
_INDEX = "drafts"


def _new_id() -> str:
    return f"{SystemRandom().getrandbits(32):08x}"


def draft_titles(host: Host) -> dict[str, str]:
    """The latest first."""
    return Store(host, _INDEX).read()


def delete_draft(host: Host, name: str) -> None:
    Store(host, f"draft:{name}").write({})
    Store(host, _INDEX).write(
        {key: text for key, text in draft_titles(host).items() if key != name}
    )


class Draft:
    def __init__(self, host: Host, name: str = "", document: Table | None = None) -> None:
        """With no name it is a new one, and no other is touched."""
        self._host, self.name = host, name or _new_id()
        self.document: Table = (
            document
            or self._stored()
            or {"title": "", "language": catalogue.in_use.code, "step": []}
        )
        self.step = min(1, len(self.steps))  # the one in the form
        self.is_safe, self.has_forked = True, False
        self._past: list[tuple[Table, int]] = []
        self._future: list[tuple[Table, int]] = []
        self._typing_in: object = None
        if document:
            self._save()

    @property
    def steps(self) -> list[Table]:
        return list(self.document["step"])

    @property
    def current(self) -> Table:
        return self.steps[self.step - 1]

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def _stored(self) -> Table | None:
        return Store(self._host, f"draft:{self.name}").read().get("lesson")

    def _save(self) -> None:
        self.is_safe = Store(self._host, f"draft:{self.name}").write(
            {"v": 1, "lesson": self.document}
        )
        titles = draft_titles(self._host)
        Store(self._host, _INDEX).put_first(self.name, self.document["title"], len(titles) + 1)

    def _become(self, document: Table, step: int) -> None:
        """If another tab has changed this draft, both versions are kept."""
        if self._stored() not in (None, self.document):
            self.name, self.has_forked = _new_id(), True
        self.document, self.step = document, min(max(1, step), len(document["step"]))
        self._save()

    def change(self, edit: Callable[[Table], object], step: int = 0, field: str = "") -> None:
        """A run of typing in one `field` is undone at once."""
        document = json.loads(json.dumps(self.document))
        edit(document)
        if document == self.document:
            return
        if not field or self._typing_in != (self.step, field):
            self._past = [*self._past[1 - _MOST_UNDONE :], (self.document, self.step)]
        self._future, self._typing_in = [], (self.step, field)
        self._become(document, step or self.step)

    def _go(self, source: list[tuple[Table, int]], target: list[tuple[Table, int]]) -> None:
        if source:
            target.append((self.document, self.step))
            self._typing_in = None
            self._become(*source.pop())

    def undo(self) -> None:
        self._go(self._past, self._future)

    def redo(self) -> None:
        self._go(self._future, self._past)
