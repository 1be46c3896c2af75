"""The running simulator: event → action → State → Scene → screen."""

from collections.abc import Callable, Mapping

from app.session.actions import ACTIONS
from app.session.display import Display
from app.session.guide import Command, Guide
from app.session.host import Host
from app.session.loader import Loader
from app.shell import chrome
from app.shell.dialog import Dialog
from app.state.act import Act
from app.state.history import History, is_same_work
from app.state.settings import Change
from app.state.state import DEFAULT, State
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.markup import NOTHING, Markup
from app.views.contract import Download
from app.views.registry import VIEWS, link_format, view_named

_FOR_EVER = 1000.0  # seconds: longer than any motion


class Session:
    def __init__(self, host: Host) -> None:
        self.host, self.display, self.history = host, Display(host), History()
        self.loader = Loader(host, self.report)
        self.listeners: list[Callable[[State], None]] = []  # told of each finished change
        self.on_interrupt: Callable[[], None] = lambda: None
        self.banner: Callable[[], Markup] = lambda: NOTHING  # a line across the top of the page
        self.state = self._last_shown = DEFAULT
        self.guide: Guide | None = None
        self._commands: dict[str, Command] = {"undo": self._undo, "redo": self._redo}
        self._dialogs: dict[str, Dialog] = {}
        self._before: State | None = None  # the State when the drag or slide under way began
        self._is_ready = self._is_downloading = False
        self._troubled_link = ""  # what was made of an address that must stay as it came

    @property
    def is_ready(self) -> bool:
        """Whether the first picture, or the reason for having none, has been shown."""
        return self._is_ready

    @property
    def is_dragging(self) -> bool:
        return self._before is not None

    @property
    def dialog(self) -> Dialog | None:
        return self._dialogs.get(self.state.page.dialog)

    def plug(self, commands: Mapping[str, Command], dialogs: Mapping[str, Dialog] = {}) -> None:
        self._commands |= commands
        self._dialogs |= dialogs

    # What the student does

    def act(self, act: Act) -> None:
        self.interrupt()
        before, dialog = self.state, self.dialog
        self.state = before.saying()
        if dialog and dialog.closes_on_choice and act.name not in ("set", "type"):
            self.state = self.state.with_dialog("")
        owners = dialog.commands if dialog else {}, self.guide.commands if self.guide else {}
        command = next(
            (each[act.name] for each in (*owners, self._commands) if act.name in each), None
        )
        companion = self.display.companion
        try:
            if companion and companion.takes(act):
                return
            if command:
                command(act)
            elif bundle := self.bundle_lacking(changed := self._performed(act)):
                self.show(self.state.with_dialog(""))
                self.loader.request("view").need(bundle, lambda: self.act(act), self.complain)
            else:
                if changed.plot.view != before.plot.view:
                    self.loader.request("view")  # one still on its way is no longer wanted
                self.change(changed, before)
        except InputError as error:
            self.complain(str(error))

    def bundle_lacking(self, state: State) -> str:
        """What must be fetched before its view can be shown."""
        bundle = VIEWS[state.plot.view].bundle
        return "" if self.loader.has(bundle) else bundle

    def _performed(self, act: Act) -> State:
        """An act from a control that has just left the screen does nothing."""
        guides = self.guide.actions if self.guide else {}
        for actions in (guides, view_named(self.state.plot.view).actions, ACTIONS):
            if act.name in actions:
                return actions[act.name](self.state, act)
        return self.state

    def slide(self, act: Act) -> None:
        """A slider is moving; `finish` follows when it stops."""
        self.on_interrupt()
        self.begin()
        state = self._performed(act)
        if state.data.source is self.state.data.source:
            self.move(state)
        else:
            self.show(state)

    def begin(self) -> None:
        if self._before is None:
            self._end_brief_motion()
            self._before = self.state

    def move(self, state: State) -> None:
        """One frame of a drag."""
        self.show_moving(self.guide.guard(self.state, state) if self.guide else state)

    def finish(self, state: State | None = None) -> None:
        before, self._before = self._before, None
        if before is not None:
            self.change(state or self.state, before)
            self.announce()

    def interrupt(self) -> None:
        """End any drag where it is, before something else changes what it was holding."""
        self.on_interrupt()
        self.finish()
        self._end_brief_motion()

    def _end_brief_motion(self) -> None:
        if self.state.motion and self.state.motion.is_brief:
            self.commit(self.state.motion.advance(self.state, _FOR_EVER))

    def change(self, state: State, before: State | None = None) -> None:
        """Show a change that the student has finished making, as a step that can be undone."""
        before = before or self.state
        if state.data.points is not before.data.points:
            state = state.after(Change.EDIT)
        if self.guide:
            state = self.guide.guard(before, state)
        if self.display.companion:
            state = self.display.companion.guard(state)
        self.history.record(before, state)
        self.commit(state)

    def _undo(self, _: Act) -> None:
        self.commit(self.history.undo(self.state))

    def _redo(self, _: Act) -> None:
        self.commit(self.history.redo(self.state))

    # Whole new pictures

    def open(self, state: State, in_address: bool = False, replacing: State | None = None) -> None:
        """Show a link's picture. Undo goes back, unless the picture there is still `replacing`."""
        self.interrupt()
        before = self.end_guide() or self.state
        if self._is_ready and not (replacing and is_same_work(before, replacing)):
            self.history.record(before, state)
        self._is_ready = True
        self.show(state)
        self._troubled_link = (
            link_format().text(self.state) if in_address and state.page.alert else ""
        )
        self._publish(writes=not in_address)

    def follow(self, guide: Guide, state: State, is_complete: bool = True) -> None:
        """Show a guide's step. Undo must not bring one step's points into another."""
        self.interrupt()
        self.history.suspend(self.state if self._is_ready else None)
        self.guide, self._is_ready = guide, self._is_ready or is_complete
        self.commit(state)

    def end_guide(self) -> State | None:
        """Give Undo its earlier steps back, and return what was on screen before the guide."""
        self.guide = None
        return self.history.resume()

    # Showing

    def commit(self, state: State) -> None:
        """Show a State, and put it in the address."""
        self.show(state)
        self._publish()

    def _publish(self, writes: bool = True) -> None:
        if not self._is_ready:
            return
        for listener in self.listeners:
            listener(self.state)
        if writes and (link := link_format().text(self.state)) != self._troubled_link:
            self._troubled_link = ""
            self.host.write_address(link)

    def show(self, state: State) -> None:
        if state.motion is None and self._before is None:
            state = view_named(state.plot.view).wake(state)
        self.state = state
        dialog = self.dialog
        surroundings = chrome.regions(state, self.history)
        surroundings["dialog"] = dialog.markup(state) if dialog else NOTHING
        surroundings["banner"] = self.banner()
        self.display.show(state, self.guide, surroundings)
        self._shown()
        if self._is_ready:
            self.host.set_page({"state": "ready"})

    def show_moving(self, state: State) -> None:
        self.state = state
        self.display.show_moving(state, self.guide)
        self._shown()

    def _shown(self) -> None:
        self._last_shown = self.state
        if self.state.motion:
            self.host.request_tick()

    def announce(self) -> None:
        self.display.announce(self.state)

    def report(self, message: str, progress: float | None = None) -> None:
        """Say what is under way, without drawing anything else again."""
        self.state = self.state.having(self.state.page._replace(status=message, progress=progress))
        self.display.put_now("status", chrome.status(self.state.page))

    def complain(self, message: str) -> None:
        self.interrupt()
        self._is_ready = True
        page = self.state.page._replace(alert=message, status="", progress=None)
        self.show(self.state.having(page))

    # Time, and trouble

    def tick(self, seconds: float) -> None:
        state = self.state
        if state.motion is None:
            return
        download = view_named(state.plot.view).download(state)
        if download and not self.loader.has(download.bundle):
            self._wait_for(download)
            return
        moved = state.motion.advance(state, _FOR_EVER if self.host.prefers_stillness() else seconds)
        if moved.page.progress != state.page.progress:
            self.display.screen.put("status", chrome.status(moved.page))
        if moved.motion or self._before is not None:
            self.show_moving(moved)
        else:
            self.commit(moved)
            if not self.guide:  # which has just said something of its own
                self.announce()

    def _wait_for(self, download: Download) -> None:
        def arrived() -> None:
            self._is_downloading = False
            self.host.request_tick()

        def failed(message: str) -> None:
            self._is_downloading = False
            if still_wanted := view_named(self.state.plot.view).download(self.state):
                self.commit(still_wanted.without.stilled())
                self.complain(message)

        if not self._is_downloading:
            self._is_downloading = True
            self.loader.request("motion").need(download.bundle, arrived, failed)

    def recover(self) -> None:
        """After an unexpected error: say so, and go back to the last State that could be shown."""
        self.on_interrupt()
        self._before, self._is_ready = None, True
        self.display.start_afresh()
        alert = words(
            "Something went wrong, and that last step was not done. Your data is still here."
        )
        good = self._last_shown.after(Change.EDIT).after(Change.UNDO).saying(alert)
        try:
            self.show(good)
        except Exception:
            self.end_guide()
            self.show(State(good.data, page=good.page._replace(dialog="")))
