"""The tables that a lesson's steps plot, fetched ahead so that no step has to wait."""

from collections.abc import Callable, Iterable

from app.data.dataset import Dataset
from app.data.logs import without_logs
from app.data.points import NO_POINTS
from app.data.source import Source
from app.lessons.files.step_links import TABLE_KEYS, table_key
from app.opening.tables import fetch_source
from app.session.loader import Failed, Request
from app.session.session import Session
from app.state.link_text import Values
from app.text.catalogue import words

_ABSENT = words("No data yet")


def stand_in(values: Values) -> Dataset:
    """No points, under the keys of the wanted table, so that the address still asks for it."""
    keys = tuple((key, values[key]) for key in TABLE_KEYS if key in values)
    return Dataset.of(Source(NO_POINTS, _ABSENT, keys))


def is_stand_in(data: Dataset) -> bool:
    return data.source.title is _ABSENT


class StepTables:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._sources: dict[object, Source] = {}
        self._asked_for: set[object] = set()

    def data(self, values: Values) -> Dataset | None:
        source = self._sources.get(table_key(values))
        return Dataset.of(source) if source else None

    def lacks(self, values: Values) -> bool:
        return table_key(values) is not None and table_key(values) not in self._sources

    def add(self, values: Values, data: Dataset) -> None:
        source = without_logs(data).source
        if source.table and table_key(values):
            self._sources[table_key(values)] = source

    def fetch_ahead(self, links: Iterable[Values]) -> None:
        """Quietly. If it fails, the step that needs the table tries again and says why."""
        values = next(filter(self.lacks, links), None)
        if values is None or table_key(values) in self._asked_for:
            return
        self._asked_for.add(table_key(values))
        request, site = self._session.loader.quiet_request(), self._session.host.site
        fetch_source(
            request,
            site,
            values,
            lambda source: self.add(values, Dataset.of(source)),
            lambda _: None,
        )

    def fetch_all(
        self, request: Request, links: list[Values], then: Callable[[], None], failed: Failed
    ) -> None:
        values = next(filter(self.lacks, links), None)
        if values is None:
            then()
            return

        def fetched(source: Source) -> None:
            self.add(values, Dataset.of(source))
            self.fetch_all(request, links, then, failed)

        fetch_source(request, self._session.host.site, values, fetched, failed)
