"""Lessons that are not part of the site, as this browser remembers them."""

from app.lessons.files.travelling import Handout, Notes, fingerprint_of
from app.lessons.play.stores import Store
from app.session.host import Host
from app.state.link_points import MOST_PACKED_CHARACTERS

# How many of the latest are kept.
_MOST_OPENED, _MOST_GIVEN, _MOST_NOTES = 5, 30, 30


class Linked:
    def __init__(self, host: Host) -> None:
        self._opened, self._given = Store(host, "opened-lessons"), Store(host, "given-lessons")
        self._notes = Store(host, "presenters-notes")
        self._scripts: dict[str, str] = {}  # of this visit, whatever their size

    def add(self, name: str, title: str, script: str, is_given: bool = False) -> None:
        """One that a teacher gives out is kept for marking, whatever becomes of its draft."""
        self._scripts[name] = script
        if len(script) <= MOST_PACKED_CHARACTERS:
            store, most = (self._given, _MOST_GIVEN) if is_given else (self._opened, _MOST_OPENED)
            store.put_first(name, [title, script], most)

    def script(self, name: str) -> str:
        _, stored = (self._opened.read() | self._given.read()).get(name, ("", ""))
        return self._scripts.get(name, str(stored))

    @property
    def titles(self) -> dict[str, str]:
        return {name: title for name, (title, _) in self._opened.read().items()}

    def keep_notes(self, handout: Handout) -> None:
        self._notes.put_first(fingerprint_of(handout.text), handout.notes, _MOST_NOTES)

    def notes(self, text: str) -> Notes:
        """They go with the lesson's text, whether that comes from a link or from the site."""
        return dict(self._notes.read().get(fingerprint_of(text), {}))
