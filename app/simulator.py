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
from app.state.act import Act
from app.state.records import Lesson

if TYPE_CHECKING:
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
