"""Showing a State: building its Scene and all that surrounds it, and sending what changed."""

from collections.abc import Callable

from app.session.companion import Companion
from app.session.guide import Guide
from app.session.host import Host
from app.session.screen import Screen
from app.shell import access, chrome
from app.shell.card import Card, card_markup
from app.shell.data_parts import footnote
from app.state.state import DEFAULT, State
from app.text.markup import NOTHING, Markup, html, sentences, untagged
from app.views.parts.log_scales import flight_marks
from app.views.parts.readout import readout_markup
from app.views.parts.scatter import over_the_crowd
from app.views.registry import view_named
from app.views.scene import NO_RULES, Picture, Room, Scene, Stage

_LARGE_WORKING_SECONDS = 0.1  # between its updates during a drag
_MOST_LAYOUTS = 100
Regions = dict[str, Markup]


def _labelled(picture: Picture, stage: Stage) -> Picture:
    found = stage.labeller.placed(picture.name, picture.axes, over_the_crowd(picture.marks))
    return picture._replace(marks=found)


def _finished(scene: Scene, stage: Stage) -> Scene:
    side = scene.side and _labelled(scene.side, stage)
    return scene._replace(scatter=_labelled(scene.scatter, stage), side=side)


def _scene_and_card(
    state: State, stage: Stage, guide: Guide | None, companion: Companion | None = None
) -> tuple[Scene, Card | None]:
    scene = view_named(state.plot.view).scene(
        companion.dressed(state) if companion else state, stage
    )
    scene, card = guide.present(state, stage, scene) if guide else (scene, None)
    if companion:
        scene, card = companion.present(state, stage, scene, card)
    if flight := state.plot.flight:
        flying = flight_marks(state, scene.scatter.axes, flight)
        scene = scene._replace(scatter=scene.scatter._replace(marks=flying))
    if state.page.ui == "figure" and not card:  # which has no place for a point's fields
        scatter = scene.scatter._replace(edits_points=False)
        scene = scene._replace(scatter=scatter, working=None, tally=None)
    return scene, card


def still(state: State, room: Room, guide: Guide | None = None) -> tuple[Scene, Stage]:
    """The Scene for paper or a file, where nothing asks to be dragged or typed in."""
    state = state.selecting(state.plot.selected).touched()
    rules = guide.rules(state) if guide else NO_RULES
    stage = Stage(state, room, rules._replace(is_still=True, may_edit_points=False))
    return _finished(_scene_and_card(state, stage, guide)[0], stage), stage


class Display:
    scene: Scene

    def __init__(self, host: Host) -> None:
        self._host, self.screen = host, Screen(host)
        self.room = host.measure()
        self.stage = Stage(DEFAULT, self.room)
        self.companion: Companion | None = None
        self._has_card = False
        self.on_dialog: Callable[[str], None] = lambda name: None
        self._rooms_seen: dict[object, Room] = {}
        self._dialog = ""
        self._sentence_spoken = NOTHING
        self._subject: object = None  # of the latest announcement
        self._is_working_due = False

    def show(self, state: State, guide: Guide | None, surroundings: Regions) -> None:
        """Show a State at rest."""
        page, screen = state.page, self.screen
        dark = page.theme == "dark" or (not page.theme and self._host.prefers_dark())
        # The view's controls decide how much room its pictures get, so a change takes two passes
        # unless the room is what it was the last time.
        layout = state.plot.view, state.lesson.name, state.lesson.step, state.data.source.title
        is_known = layout in self._rooms_seen
        self.room = self._rooms_seen.get(layout, self.room)
        for _ in range(3):
            screen.set_look(page.notation, dark, page.is_projected, self.room.unit)
            self._restage(state, guide)
            self._put_scene(state, guide)
            self._put_working()
            results = access.spoken_results(self.scene.readout, self.stage.notation)
            self._withdraw_stale_announcement(state, results)
            targets = access.targets(state, self.stage, self.scene, results)
            for region, content in (surroundings | targets).items():
                screen.put(region, content)
            screen.put("footnote", footnote(state, self.scene))
            screen.put("class", self.companion.strip(state) if self.companion else NOTHING)
            self._host.set_page(chrome.page_attributes(state, self.scene, self._has_card))
            # Axes that will probably fit go in now, so that the page is laid out only once.
            if is_known:
                self._draw()
            else:
                screen.flush()
            if page.dialog != self._dialog:
                self._dialog = page.dialog
                self.on_dialog(page.dialog)
            room, self.room = self.room, self._host.measure()
            if room == self.room:
                break
        if not is_known:
            self._draw()
        if len(self._rooms_seen) > _MOST_LAYOUTS:
            self._rooms_seen.clear()
        self._rooms_seen[layout] = self.room

    def _withdraw_stale_announcement(self, state: State, results: str) -> None:
        subject = results, state.plot.view, state.lesson.name, state.lesson.step
        if subject != self._subject:
            self._subject = subject
            self.screen.put("announcement", NOTHING)

    def _restage(self, state: State, guide: Guide | None) -> None:
        old = self.stage
        rest = old.rest if old.held_points or old.held_grips else state
        rules = guide.rules(state) if guide else NO_RULES
        self.stage = Stage(
            rest, self.room, self.companion.rules(state, rules) if self.companion else rules
        )
        self.stage.held_points, self.stage.held_grips = old.held_points, old.held_grips

    def show_moving(self, state: State, guide: Guide | None) -> None:
        """Show one frame of a drag or an animation, on the axes that it began with."""
        self._put_scene(state, guide)
        working = self.scene.working
        if not (working and working.is_large):
            self._put_working()
        elif not self._is_working_due:
            self._is_working_due = True
            self._host.later(self._catch_up, _LARGE_WORKING_SECONDS)
        self._draw()

    def _draw(self) -> None:
        self.scene = _finished(self.scene, self.stage)
        self.screen.flush(self.scene)

    def _put_scene(self, state: State, guide: Guide | None) -> None:
        put = self.screen.put
        scene, card = _scene_and_card(state, self.stage, guide, self.companion)
        self.scene, self._has_card = scene, card is not None
        put("readout", readout_markup(scene.readout, self.stage))
        put("sentence", scene.editor if scene.editor.template else scene.sentence)
        put("controls", scene.controls)
        put("guide", card_markup(card) if card else NOTHING)

    def _put_working(self) -> None:
        working = self.scene.working
        self.screen.put("detail", working.markup(self.stage.notation) if working else NOTHING)

    def _catch_up(self) -> None:
        self._is_working_due = False
        self._put_working()
        self.screen.flush()

    def put_now(self, region: str, content: Markup) -> None:
        self.screen.put(region, content)
        self.screen.flush()

    def rehearse(self, content: Markup) -> None:
        """Have it laid out and gone again before the next paint, so that its fonts are ready."""
        self.put_now("rehearsal", content)
        self._host.measure()
        self.put_now("rehearsal", NOTHING)

    def announce(self, state: State) -> None:
        """The point in hand and the results, and the view's sentence when that is new."""
        index, scene = state.plot.selected, self.scene
        point = "" if index is None else access.spoken_point(state, self.stage, index)
        results = access.spoken_results(scene.readout, self.stage.notation)
        is_new = scene.sentence != self._sentence_spoken and not state.lesson.name
        self._sentence_spoken = scene.sentence
        said = html("{point} {results}", point=point, results=results)
        self.put_now(
            "announcement", untagged(sentences(said, scene.sentence if is_new else NOTHING))
        )

    def start_afresh(self) -> None:
        """Send everything again, since an error may have left the page half changed."""
        self.screen = Screen(self._host)
