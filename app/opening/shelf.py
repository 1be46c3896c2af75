"""What the address leaves out and the tab keeps: above all, the student's latest table."""

from app.data.dataset import Dataset
from app.data.logs import without_logs
from app.session.host import Host
from app.state.link_data import original_and_edits
from app.state.link_text import link_text
from app.state.state import State
from app.views.registry import link_format

# The names under which a table and the work on it are kept.
_LATEST, _SET_ASIDE = ("kept", "work"), ("aside-table", "aside-work")


class Shelf:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._data: Dataset | None = None
        self._table_text = ""  # what `_data` was kept as

    def note(self, state: State) -> None:
        data = without_logs(state.data)
        original = original_and_edits(data)
        self._host.keep("original", link_text(original) if original else "")
        self._note_table(data)

    def edited_list(self) -> Dataset | None:
        """Listed points as they were opened and then edited, so that Reset outlasts a reload."""
        if not (link := self._host.kept("original")):
            return None
        return link_format().read(link_format().values_in("", link)[0]).state.data

    def _note_table(self, data: Dataset) -> None:
        table, last = data.source.table, self._data
        is_kept = self._host.kept("kept") is self._table_text
        if not data.source.own or table is None or data.is_cleared or (data is last and is_kept):
            return
        if not len(data.points) and not data.source.has_original:
            return  # an empty table displaces nothing
        from app.opening import kept_format

        if last is None or last.source.own != data.source.own:
            self._spare_what_a_lesson_displaced(data.source.own)
        if last is None or last.source is not data.source or not is_kept:
            self._table_text = kept_format.table_text(data.source, table)
            self._host.keep("kept", self._table_text)
        self._host.keep("work", kept_format.work_text(data, table))
        self._data = data

    def _spare_what_a_lesson_displaced(self, new_own: str) -> None:
        host, latest = self._host, self.latest()
        is_displaced = latest and latest.source.own != new_own
        if is_displaced and host.kept("aside") and not host.kept("aside-table"):
            for name, spare in zip(_LATEST, _SET_ASIDE, strict=True):
                host.keep(spare, host.kept(name))

    def set_aside(self, link: str) -> None:
        """Keep the link to work that a lesson displaces; with "", forget it."""
        for name, text in (("aside", link), *((spare, "") for spare in _SET_ASIDE)):
            self._host.keep(name, text)

    @property
    def link_set_aside(self) -> str:
        return self._host.kept("aside")

    def _restored(self, names: tuple[str, str]) -> Dataset | None:
        if not self._host.kept(names[0]):
            return None
        from app.opening import kept_format

        return kept_format.restored(*map(self._host.kept, names))

    def latest(self) -> Dataset | None:
        if self._data is None:
            self._data = self._restored(_LATEST)
        return self._data

    def title(self) -> str:
        latest = self.latest()
        return latest.source.title if latest else ""

    def find(self, own: str) -> Dataset | None:
        """The table that a link names, as this entry of the tab's history has it."""
        for names in (_LATEST, _SET_ASIDE):
            if (data := self._restored(names)) and data.source.own == own:
                return data
        return None
