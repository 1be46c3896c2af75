"""The whole simulator, put together. Each feature is plugged in here, and loads when first used."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from app.opening.links import Arrival, Opener
from app.session.gestures import Gestures
from app.session.host import Host
from app.session.session import Session
from app.shell.menus import menus
from app.shell.site import NO_CLASS_SERVER
from app.state.act import Act
from app.state.records import Lesson
from app.state.state import State

if TYPE_CHECKING:
    from app.classroom.feature import Classroom
    from app.lessons.feature import Lessons
    from app.opening.choices import DataChoices
    from app.sharing.feature import Sharing

_DATA_COMMANDS = ("data", "paste", "empty-table", "own-data", "column", "reread", "sheet")


class Simulator:
    def __init__(self, host: Host) -> None:
        self.session = Session(host)
        self.gestures = Gestures(self.session)
        self.opener = Opener(self.session, self._open_lesson)
        commands = {"sharing": self._share, "help": self._help, "learn": self._learn}
        commands |= {"lesson": self._choose_lesson}
        commands |= dict.fromkeys(_DATA_COMMANDS, self._choose_data)
        self.session.plug(commands, menus(host.site, self.session.history, self.opener.shelf.title))
        self._part = "", ""  # the code of a class that was joined, or else a presenter's key
        self.session.listeners.append(self._take_part)

    @cached_property
    def data_choices(self) -> DataChoices:
        from app.opening.choices import DataChoices

        return DataChoices(self.session, self.opener.shelf)

    @cached_property
    def _lessons(self) -> Lessons:
        from app.lessons.feature import Lessons

        return Lessons(self.session, self.opener)

    @cached_property
    def _sharing(self) -> Sharing:
        from app.sharing.feature import Sharing

        return Sharing(self.session)

    @cached_property
    def _classroom(self) -> Classroom:
        from app.classroom.feature import Classroom

        return Classroom(self.session, self.opener)

    def _take_part(self, state: State) -> None:
        session, code = self.session, state.page.class_code
        key = "" if code else session.host.presenter_key()
        if (code, key) == self._part:
            return
        self._part, request = (code, key), session.loader.request("class")

        def load(*bundles: str) -> None:
            if bundles:
                request.need(bundles[0], lambda: load(*bundles[1:]), session.complain)
            else:
                self._classroom.take_part(code, key)

        if session.host.site.get("class_server"):
            load("lessons", "classroom", *(("sharing", "qr") if key else ()))
        elif code or key:
            session.complain(NO_CLASS_SERVER)

    def _with(self, bundle: str, purpose: str, then: Callable[[], None]) -> None:
        self.session.loader.request(purpose).need(bundle, then, self.session.complain)

    def _choose_data(self, act: Act) -> None:
        self.data_choices.commands[act.name](act)

    def _share(self, act: Act) -> None:
        self._with("sharing", "dialog", lambda: self._sharing.open_dialog(act.value))

    def _help(self, act: Act) -> None:
        def show() -> None:
            from app.help.pages import DIALOGS

            name = f"help-{act.value}" if act.value else "help"
            self.session.plug({}, DIALOGS)
            self.session.show(self.session.state.with_dialog(name))

        self._with("help", "dialog", show)

    def _learn(self, act: Act) -> None:
        self._with("lessons", "dialog", lambda: self._lessons.open_dialog(act.value))

    def _choose_lesson(self, act: Act) -> None:
        self._with("lessons", "picture", lambda: self._lessons.choose(act.value, act.row))

    def _open_lesson(self, arrival: Arrival) -> None:
        arrival.request.need(
            "lessons",
            lambda: self._lessons.open(arrival),
            lambda cause: arrival.show(arrival.state.having(Lesson()).saying(cause)),
        )
