"""Showing a State: building its Scene and all that surrounds it, and sending what changed."""

from collections.abc import Callable

from app.drawing.frame import Size
from app.session.host import Host
from app.session.screen import Screen
from app.shell import access, chrome, sheets
from app.state.history import History
from app.state.state import DEFAULT, State
from app.text.markup import NOTHING, Html
from app.views import view_module
from app.views.scene import Scene, Stage


def scene_and_card(state: State, stage: Stage) -> tuple[Scene, Html]:
    """The view's Scene as an open lesson changes it, and that lesson's card."""
    scene: Scene = view_module(state.view).scene(state, stage)
    return state.guide.present(state, stage, scene) if state.guide else (scene, NOTHING)


def still_scene(state: State, main: Size, side: Size, unit: float) -> Scene:
    """The Scene for paper or a file, where nothing asks to be dragged or typed in."""
    state = state._replace(touched=True, editing=False)
    return scene_and_card(state, Stage(state, main, side, unit))[0]


class Display:
    scene: Scene

    def __init__(self, host: Host) -> None:
        self.host, self.screen, self.history = host, Screen(host), History()
        self.state = self.last_shown = DEFAULT
        self.sizes: tuple[Size, Size, float] = host.measure()
        self.sizes_seen: dict[object, tuple[Size, Size, float]] = {}
        self.stage = Stage(DEFAULT, *self.sizes)
        self.before: State | None = None  # the State when the drag or slide under way began
        self.is_ready = False
        self.open_sheet = ""
        self.on_sheet: Callable[[str], None] = lambda name: None

    def show(self, state: State) -> None:
        """Show a State at rest, with all that surrounds the view."""
        view = view_module(state.view)
        if state.motion is None and self.before is None and hasattr(view, "wake"):
            state = view.wake(state)
        self.state, screen = state, self.screen
        dark = state.theme == "dark" or (not state.theme and self.host.prefers_dark())
        # The view's controls decide how much room its pictures get, so a change takes two passes
        # unless the room is what it was the last time.
        layout = state.view, state.lesson, state.step, state.line is None, state.data.source.title
        self.sizes = self.sizes_seen.get(layout, self.sizes)
        for _ in range(3):
            screen.set_look(state.course, dark, state.ui == "slide", self.sizes[2])
            self.stage = self._stage(state)
            self._put_scene()
            self._put_chrome()
            self.host.set_page(chrome.page_attributes(state, self.scene))
            # Axes that will probably fit go in now, so that the page is laid out only once.
            if layout in self.sizes_seen:
                self._paint()
            else:
                screen.flush(())
            if state.sheet != self.open_sheet:
                self.open_sheet = state.sheet
                self.on_sheet(state.sheet)
            sizes, self.sizes = self.sizes, self.host.measure()
            if sizes == self.sizes:
                break
        if layout not in self.sizes_seen:
            self._paint()
        if len(self.sizes_seen) > 100:
            self.sizes_seen.clear()
        self.sizes_seen[layout] = self.sizes
        self.last_shown = state
        if self.is_ready:
            self.host.set_page({"state": "ready"})

    def _stage(self, state: State) -> Stage:
        old = self.stage
        holding = bool(old.held_points or old.held_grips)
        stage = Stage(old.rest if holding else state, *self.sizes)
        stage.held_points, stage.held_grips = old.held_points, old.held_grips
        return stage

    def show_moving(self, state: State) -> None:
        """Show one frame of a drag or an animation, on the axes that it began with."""
        self.state = state
        self._put_scene()
        self._paint()
        self.last_shown = state

    def _put_scene(self) -> None:
        put = self.screen.put
        scene, card = scene_and_card(self.state, self.stage)
        self.scene = scene
        put("readout", scene.readout)
        put("sentence", scene.sentence)
        put("controls", scene.controls)
        put("detail", scene.detail)
        put("guide", card)

    def _put_chrome(self) -> None:
        state, put = self.state, self.screen.put
        for region, content in chrome.regions(state, self.history).items():
            put(region, content)
        own = [{"title": title}] if state.sheet == "data" and (title := self.own_title()) else []
        put("sheet", sheets.sheet(state, self.stage, {**self.host.site, "own": own}))
        for panel, picture in enumerate((self.scene.scatter, self.scene.side)):
            put(
                f"targets{panel}",
                access.targets(state, self.stage, picture) if picture else NOTHING,
            )

    def own_title(self) -> str:
        """The name of the student's latest table, which the Data sheet offers again."""
        return ""

    def _paint(self) -> None:
        scene = self.scene
        self.screen.flush((scene.scatter, scene.side) if scene.side else (scene.scatter,))
        if self.state.motion:
            self.host.request_tick()

    def announce(self) -> None:
        self.screen.put("announcement", access.announcement(self.state, self.stage, self.scene))
        self.screen.flush(())

    def report(self, message: str, progress: float | None) -> None:
        """Say what is under way, without drawing anything else again."""
        self.state = self.state._replace(status=message, progress=progress)
        self.screen.put("status", chrome.status(self.state))
        self.screen.flush(())
