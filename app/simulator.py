"""The whole simulator, put together. Each feature is plugged in here, and loads when first used."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from app.opening.links import Arrival, Opener
from app.session.gestures import Gestures
from app.session.guide import Command
from app.session.host import Host
from app.session.session import Session
from app.shell.menus import menus
from app.shell.site import NO_CLASS_SERVER, translate_entries
from app.state.act import Act
from app.state.records import Lesson
from app.state.state import State
from app.text.catalogue import words
from app.text.errors import InputError

if TYPE_CHECKING:
    from app.classroom.feature import Classroom
    from app.editor.feature import Editor
    from app.homework.feature import Homework
    from app.lessons.feature import Lessons
    from app.marking.feature import Marking
    from app.opening.choices import DataChoices
    from app.sharing.feature import Sharing
    from app.sharing.pieces import Desk

_EDITOR_PLACE = "editor"  # kept with a tab in which a lesson is being written
_DATA_COMMANDS = ("data", "empty-table", "own-data", "column", "reread", "sheet")


class Simulator:
    def __init__(self, host: Host) -> None:
        translate_entries(host.site)
        self.session = Session(host)
        self.gestures = Gestures(self.session)
        self.opener = Opener(self.session, self._open_lesson)
        commands: dict[str, Command] = {
            "sharing": self._share,
            "help": self._help,
            "learn": self._learn,
            "lesson": self._choose_lesson,
            "paste": self._paste,
            "editor": self._edit,
            "summary": self._sum_up,
            "homework": self._set_homework,
            "marking": self._mark,
        }
        commands |= dict.fromkeys(_DATA_COMMANDS, self._choose_data)
        self.session.plug(commands, menus(host.site, self.session.history, self.opener.shelf.title))
        self._part = "", ""  # the code of a class that was joined, or else a presenter's key
        self._was_editing = bool(host.kept(_EDITOR_PLACE))
        self.session.listeners += self._take_part, self._resume_editing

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

        return Sharing(self._desk)

    @cached_property
    def _desk(self) -> Desk:
        from app.sharing.pieces import Desk

        return Desk(self.session)

    @cached_property
    def _editor(self) -> Editor:
        from app.editor.feature import Editor

        return Editor(self._desk, self.opener, self._lessons)

    @cached_property
    def _homework(self) -> Homework:
        from app.homework.feature import Homework

        return Homework(self._desk, self._lessons)

    @cached_property
    def _marking(self) -> Marking:
        from app.marking.feature import Marking

        return Marking(self._desk, self._lessons)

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

    @property
    def takes_many_files(self) -> bool:
        return self.session.state.page.dialog == "marking"

    def open_file(self, name: str, content: bytes) -> None:
        """A lesson, hand-ins or a table."""
        plain = content[:2_000_000].replace(b"\0", b"")  # as UTF-16 has them

        def open_lesson() -> None:
            from app.reader.text import decoded

            self._editor.library.open_file(name, decoded(content))

        if name.lower().endswith(".toml") or b"[[step]]" in plain:
            self._with("reader", "picture", lambda: self._with("editor", "picture", open_lesson))
        elif self.takes_many_files or b"LSQ1." in plain:
            request = self.session.loader.quiet_request()
            request.need("marking", lambda: self._marking.add(name, content), self.session.complain)
        else:
            self.data_choices.open_file(name, content)

    def _paste(self, act: Act) -> None:
        self.open_file(words("Pasted data"), act.value.encode(errors="replace"))

    def _edit(self, act: Act) -> None:
        def go_on() -> None:
            try:
                self._editor.act(act)
            except InputError as error:
                self.session.complain(str(error))

        self._with("editor", "dialog", go_on)

    def _resume_editing(self, _: State) -> None:
        if self._was_editing:
            self._was_editing = False
            self._edit(Act("editor", key="resume"))

    def _sum_up(self, act: Act) -> None:
        self._with("homework", "dialog", lambda: self._homework.open_summary(act.value))

    def _set_homework(self, _: Act) -> None:
        self._with("homework", "dialog", lambda: self._homework.open_setting())

    def _mark(self, _: Act) -> None:
        self._with("marking", "dialog", lambda: self._marking.open())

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
