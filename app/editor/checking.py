"""A draft's mistakes and advice, step by step, so that typing checks only the step in hand."""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from app.editor.advice import Advice, advice_on
from app.editor.documents import ACCEPTED, finished, finished_step
from app.lessons.files.keys import Table
from app.lessons.files.reading import Step, check_lesson
from app.lessons.files.step_links import SiteTables
from app.lessons.files.travelling import LIMITS
from app.lessons.play.marker import live_for
from app.lessons.play.revealing import revealed
from app.lessons.play.step_tables import StepTables
from app.session.session import Session
from app.shell.site import Site
from app.state.state import State
from app.views.registry import link_format

_ANY_STEP = {"text": "…"}


class CheckedStep(NamedTuple):
    step: Step
    mistakes: dict[str, str]  # by field
    advice: dict[str, Advice] = {}
    pictures: tuple[State, State] | None = None  # before and after the answer, once they are here


def site_tables(site: Site) -> SiteTables:
    return SiteTables([entry["id"] for entry in site["data"]])


def _less_accepted(checked: CheckedStep, step: Table) -> CheckedStep:
    accepted, advice = step.get(ACCEPTED, {}), checked.advice
    left = {field: advice[field] for field in advice if accepted.get(field) != advice[field].text}
    return checked._replace(advice=left)


class Checker:
    def __init__(self, session: Session, on_table: Callable[[], None]) -> None:
        self._session, self._on_table = session, on_table
        self._tables, self._site = StepTables(session), site_tables(session.host.site)
        self._asked_for: set[str] = set()
        self._checked = lru_cache(2 * LIMITS.steps)(self._check)

    def _pictures(self, step: Step) -> tuple[State, State] | None:
        if self._tables.lacks(step.values):
            self._fetch(step)
            return None
        table, other = self._tables.data(step.values), step.reveal.data
        start = link_format().read(step.values, table).state
        if step.data_title:
            source = start.data.source._replace(title=step.data_title)
            start = start._replace(data=start.data._replace(source=source))
        other_points = link_format().read(other, table).state.data if other else None
        return start, revealed(step, start, other_points)

    def _fetch(self, step: Step) -> None:
        def arrived() -> None:
            self._checked.cache_clear()
            self._on_table()

        if (name := repr(step.values)) not in self._asked_for:
            self._asked_for.add(name)
            request, session = self._session.loader.quiet_request(), self._session
            session.host.later(
                lambda: self._tables.fetch_all(request, [step.values], arrived, session.complain)
            )

    def _check(self, above: str, step_text: str) -> CheckedStep:
        written = json.loads(step_text)
        lesson, mistakes = check_lesson(json.loads(above) | {"step": [written]}, self._site, LIMITS)
        step, causes = lesson.steps[0], dict[str, str]()
        for mistake in mistakes:
            if mistake.step:
                causes[mistake.field] = f"{causes.get(mistake.field, '')} {mistake.cause}".strip()
        if "link" in causes or (pictures := self._pictures(step)) is None:
            return CheckedStep(step, causes)
        varies = lesson.has_own_numbers or not step.is_fixed
        before, after = (live_for(step, each) for each in pictures)
        return CheckedStep(step, causes, advice_on(written, step, before, after, varies), pictures)

    def steps(self, document: Table) -> list[CheckedStep]:
        above = json.dumps(finished(document) | {"title": "…", "step": []})
        return [
            _less_accepted(self._checked(above, json.dumps(finished_step(step))), step)
            for step in document["step"]
        ]

    def above_the_steps(self, document: Table) -> dict[str, str]:
        kept = {key: value for key, value in finished(document).items() if key != "table"}
        return {
            each.field: each.cause for each in check_lesson(kept | {"step": [_ANY_STEP]}).mistakes
        }
