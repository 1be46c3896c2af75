"""Opening a link."""

from collections.abc import Callable
from typing import NamedTuple

from app.data.dataset import Dataset
from app.data.source import EMPTY
from app.opening.shelf import Shelf
from app.session.loader import Request
from app.session.session import Session
from app.state.link import Reading
from app.state.link_data import carries_points, needs_table, read_source
from app.state.link_text import Values
from app.state.records import Lesson, Plot
from app.state.settings import Change
from app.state.state import State
from app.text.errors import InputError
from app.views.registry import link_format

_MOST_PROBLEMS_SAID = 4
NO_DATA = Dataset.of(EMPTY)


def page_set_up(state: State) -> Values:
    """The settings that outlast a lesson's step, and so outlast a picture that is sent in too."""
    values = link_format().setting_values(state.after(Change.STEP).having(Lesson()))
    return {key: text for key, text in values.items() if key != "view"}


def _in_first_view(state: State) -> State:
    return state.having(state.plot._replace(view=Plot().view))


class Arrival(NamedTuple):
    """A link whose data has been found."""

    state: State
    values: Values
    request: Request
    show: Callable[[State], None]  # opens a picture in its place, as the link was meant to be


class Opener:
    def __init__(self, session: Session, open_lesson: Callable[[Arrival], None]) -> None:
        self._session, self._open_lesson = session, open_lesson
        self.shelf = Shelf(session.host)
        session.listeners.append(self.shelf.note)

    def _kept_data(self, values: Values) -> Dataset | None:
        """What this tab knows of a link's points beyond the link, if they are the same points."""
        table = self.shelf.find(values["own"]) if "own" in values else None
        if not carries_points(values):
            return table
        data = table or (None if "edits" in values else self.shelf.edited_list())
        if data is None:
            return None
        try:
            carried = read_source(values)
        except InputError:
            return None
        has_points = (carried.points.xs, carried.points.ys) == (data.points.xs, data.points.ys)
        has_names = table or (carried.x_name, carried.y_name) == data.names
        return data if has_points and has_names and carried.own == data.source.own else None

    def resolve(self, request: Request, values: Values, then: Callable[[Reading], None]) -> None:
        """Give `then` the State that link values describe, once any table has been fetched."""

        def finish(data: Dataset | None, *failure: str) -> None:
            state, problems = link_format().read(values, data)
            reading = Reading(state, [*failure, *problems])

            def without_its_view(cause: str) -> None:
                then(Reading(_in_first_view(state), [*reading.problems, cause]))

            if bundle := self._session.bundle_lacking(state):
                request.need(bundle, lambda: then(reading), without_its_view)
            else:
                then(reading)

        if needs_table(values):
            from app.opening.tables import fetch_source

            site = self._session.host.site
            fetch_source(
                request,
                site,
                values,
                lambda source: finish(Dataset.of(source)),
                lambda cause: finish(NO_DATA, cause),
            )
        else:
            finish(self._kept_data(values))

    def open_address(self, query: str, fragment: str) -> None:
        """The address keeps a link as it came until something is changed."""
        values, problems = link_format().values_in(query, fragment)
        self.open(values, problems, lambda state: self._session.open(state, in_address=True))

    def open(self, values: Values, problems: list[str], show: Callable[[State], None]) -> None:
        session = self._session
        request = session.loader.request()

        def arrived(reading: Reading) -> None:
            alert = " ".join([*problems, *reading.problems][:_MOST_PROBLEMS_SAID])
            state = reading.state.saying(alert)
            state = state.touched() if session.state.plot.touched else state
            if state.lesson.name or state.lesson.script:
                self._open_lesson(Arrival(state, values, request, show))
            else:
                self.shelf.set_aside("")
                show(state)

        if not session.is_ready and (needs_table(values) or "lesson" in values):
            waiting = link_format().read(values, NO_DATA).state
            waiting = _in_first_view(waiting) if session.bundle_lacking(waiting) else waiting
            session.show(waiting.having(Lesson()).after(Change.EDIT))
        self.resolve(request, values, arrived)
