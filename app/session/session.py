"""The running simulator: actions, undo, the address, animation and downloads."""

from __future__ import annotations

from collections.abc import Callable

from app.data.dataset import Dataset, Source
from app.session.display import Display
from app.session.host import Host
from app.session.screen import Screen
from app.shell import chrome
from app.state.actions import perform
from app.state.link import write_state
from app.state.link_text import link_text
from app.state.state import DEFAULT, State
from app.text.numbers import InputError
from app.views import view_module

Command = Callable[["Session", str], None]
COMMANDS: dict[str, Command] = {}
_BUNDLE_NAMES = {"numpy": "numpy", "workbooks": "the workbook reader", "lessons": "the lessons"}


def command(name: str) -> Callable[[Command], Command]:
    """Register what a control does when it needs more than a new State: a download, say."""

    def register(function: Command) -> Command:
        COMMANDS[name] = function
        return function

    return register


class Session(Display):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.kept: Source | None = None
        self.own_data: Dataset | None = None  # the student's latest table, with their edits
        self.request = 0  # counts requests for data, so that a slow one cannot undo a later one
        self.loaded: set[str] = set()
        self.waiting: dict[str, Callable[[], None]] = {}
        self.listeners: list[Callable[[State], None]] = []  # told of each finished change
        self.on_interrupt: Callable[[], None] = lambda: None

    def act(self, name: str, value: str = "") -> None:
        """Do what a control asks."""
        self.interrupt()
        state = self.state
        closed = "" if state.sheet == "options" else state.sheet
        self.state = state._replace(alert="", status="", sheet=closed)
        try:
            verb, _, subject = name.partition(":")
            if verb in COMMANDS:
                COMMANDS[verb](self, f"{subject}:{value}" if subject else value)
            else:
                self.commit(perform(self.state, name, value), state)
        except InputError as error:
            self.complain(str(error))

    def slide(self, name: str, value: str) -> None:
        """A slider is moving; `finish` follows when it stops."""
        self.on_interrupt()
        self.begin()
        state = perform(self.state, name, value)
        if state.data.source is not self.state.data.source:
            self.show(state)
        else:
            self.show_moving(state)

    def begin(self) -> None:
        if self.before is None:
            self.before = self.state

    def finish(self) -> None:
        before, self.before = self.before, None
        if before is not None:
            self.commit(self.state, before)
            self.announce()

    def interrupt(self) -> None:
        """End any drag where it is, before something else changes what it was holding."""
        self.on_interrupt()
        self.finish()

    def commit(self, state: State, before: State | None = None) -> None:
        """Show a finished change, and put it in the address. With `before`, it can be undone."""
        if before is not None:
            self.history.record(before, state)
        self.show(state)
        self.publish()

    def publish(self) -> None:
        state = self.state
        if not self.is_ready or (state.lesson and not state.guide):
            return
        source = state.data.source
        if source.own and source.table and source is not self.kept:
            from app.state.kept import kept_text

            self.kept = source
            self.host.keep("kept", kept_text(source, source.table))
        if source.own:
            self.own_data = state.data
        if not state.guide:
            self.host.keep("aside", "")
        self.host.write_address(link_text(write_state(state)))
        self.tell_listeners()

    def own_title(self) -> str:
        if self.own_data is None and (text := self.host.kept("kept")):
            from app.state.kept import restored

            source = restored(text)
            self.own_data = source and Dataset.of(source)
        return self.own_data.source.title if self.own_data else ""

    def tell_listeners(self) -> None:
        for listener in self.listeners:
            listener(self.state)

    def complain(self, message: str) -> None:
        self.interrupt()
        self.is_ready = True
        self.show(self.state._replace(alert=message, status="", progress=None))

    def tick(self, seconds: float) -> None:
        state = self.state
        if state.motion is None:
            return
        view = view_module(state.view)
        bundle = view.bundle(state) if hasattr(view, "bundle") else ""
        if bundle and bundle not in self.loaded:
            if bundle not in self.waiting:
                self.need(bundle, self.host.request_tick, self._do_without)
            return
        moved = state.motion(state, 1000.0 if self.host.prefers_stillness() else seconds)
        if moved.progress != state.progress:
            self.screen.put("status", chrome.status(moved))
        if moved.motion or self.before is not None:
            self.show_moving(moved)
        else:
            self.commit(moved)
            if not moved.guide:  # a lesson has just said something of its own
                self.announce()

    def _do_without(self, message: str) -> None:
        self.state = view_module(self.state.view).without_bundle(self.state)._replace(motion=None)
        self.complain(message)

    def need(
        self, bundle: str, then: Callable[[], None], failed: Callable[[str], None] | None = None
    ) -> None:
        """Call `then` once an on-demand bundle is there. The latest wish replaces earlier ones."""
        if bundle in self.loaded:
            then()
            return
        under_way = bundle in self.waiting
        self.waiting[bundle] = then
        name = _BUNDLE_NAMES.get(bundle, "what this needs")

        def done(error: str) -> None:
            then = self.waiting.pop(bundle)
            self.report("", None)
            if error:
                (failed or self.complain)(f"Could not load {name}. {error}")
            else:
                self.loaded.add(bundle)
                then()

        if not under_way:
            self.host.load(bundle, lambda share: self.report(f"Loading {name}…", share), done)

    def recover(self) -> None:
        """After an unexpected error: say so, and go back to the last State that could be shown."""
        self.on_interrupt()
        self.before, self.is_ready = None, True
        self.screen = Screen(self.host)
        alert = "Something went wrong, and that last step was not done. Your data is still here."
        good = self.last_shown.stilled()._replace(alert=alert, status="")
        try:
            self.show(good)
        except Exception:
            self.show(DEFAULT._replace(data=good.data, alert=alert, ui=good.ui, theme=good.theme))


@command("undo")
def undo(session: Session, _: str) -> None:
    session.commit(session.history.undo(session.state))


@command("redo")
def redo(session: Session, _: str) -> None:
    session.commit(session.history.redo(session.state))


@command("sharing")
def open_sharing_sheet(session: Session, name: str) -> None:
    def show() -> None:
        from app.sharing import open_sheet

        open_sheet(session, name)

    session.need("sharing", show)
