"""Fingers, pens and mice: what each one has taken hold of, and what moving it does."""

import math
from enum import Enum

from app.data.domain import clamped, drag_step, snapped_within
from app.drawing.axes import Axes
from app.session import aiming
from app.session.session import Session
from app.session.taps import tapped
from app.state.state import State
from app.text.errors import InputError
from app.views.scene import Grip, Picture

# Pixels that a press may stray and still be a tap.
_MOUSE_WOBBLE, _FINGER_WOBBLE = 3.0, 8.0
_MOST_EASILY_AVOIDED = 20  # points: among more, a swipe can hardly begin clear of them


class Pointer(Enum):
    MOUSE = "mouse"
    FINGER = "finger"
    FINGER_IN_A_PAGE = "finger-in-a-page"  # whose swipe may be meant to scroll that page


class Hold:
    """One pointer. It holds a point or a grip, or has not yet taken what it is `aimed_at`."""

    def __init__(self, kind: Pointer, panel: int, axes: Axes, px: float, py: float) -> None:
        self.panel, self.axes, self.pressed = panel, axes, (px, py)
        self.wobble = _MOUSE_WOBBLE if kind is Pointer.MOUSE else _FINGER_WOBBLE
        self.aimed_at: int | Grip | None = None
        self.point: int | None = None
        self.grip = ""
        self.offset = 0.0, 0.0  # from the pointer to what it holds, so that nothing leaps
        self.steps = drag_step(axes.x_domain), drag_step(axes.y_domain)
        self.has_moved = False

    @property
    def is_empty(self) -> bool:
        return self.point is None and not self.grip

    def offset_to(self, grip: Grip) -> tuple[float, float] | None:
        """None where the grip is not under the pointer, and must jump to it."""
        (px, py), axes = self.pressed, self.axes
        offset = axes.px(grip.x) - px, axes.py(grip.y) - py
        if math.hypot(*offset) <= aiming.reach_in(axes):
            return offset
        return (0.0, axes.py(grip.along.predict(axes.x_at(px))) - py) if grip.along else None


class Gestures:
    def __init__(self, session: Session) -> None:
        self.session, self.display = session, session.display
        self.holds: dict[int, Hold] = {}
        session.on_interrupt = self._let_go

    def picture(self, panel: int) -> Picture | None:
        return self.display.scene.side if panel else self.display.scene.scatter

    def aim(self, panel: int, px: float, py: float) -> int | Grip | None:
        picture, stage = self.picture(panel), self.display.stage
        has_points = panel == 0 and stage.rules.may_drag_points and picture and picture.has_points
        drawn = self.session.state.data.points.drawn if has_points else None
        return aiming.aim(picture, drawn, stage, px, py) if picture else None

    def press(
        self, pointer: int, panel: int, px: float, py: float, kind: Pointer = Pointer.FINGER
    ) -> bool:
        """Whether the pointer took hold of something, so that the page must not scroll."""
        if pointer in self.holds:
            self.release(pointer, cancelled=True)
        if (picture := self.picture(panel)) is None:
            return False
        hold = Hold(kind, panel, picture.axes, px, py)
        hold.aimed_at = self.aim(panel, px, py)
        for other in self.holds.values():
            other.has_moved |= other.is_empty  # two fingers on nothing are a pinch, not two taps
        hold.has_moved = hold.aimed_at is None and bool(self.holds)
        self.holds[pointer] = hold
        if kind is not Pointer.FINGER_IN_A_PAGE or self._is_plainly_meant(hold):
            self._take(hold)
        return not hold.is_empty

    def _is_plainly_meant(self, hold: Hold) -> bool:
        target, state = hold.aimed_at, self.session.state
        if isinstance(target, Grip):
            return hold.offset_to(target) is not None
        return len(state.data.points) <= _MOST_EASILY_AVOIDED or target == state.plot.selected

    def _take(self, hold: Hold) -> None:
        target, hold.aimed_at, session = hold.aimed_at, None, self.session
        if target is None:
            return
        session.begin()
        page, state = session.state.page, session.state.touched().saying()
        if isinstance(target, Grip):
            hold.grip, hold.offset = target.name, hold.offset_to(target) or (0.0, 0.0)
            state = state.stilled()
        else:
            hold.point, points, (px, py) = target, state.data.points, hold.pressed
            hold.offset = hold.axes.px(points.xs[target]) - px, hold.axes.py(points.ys[target]) - py
            state = state.selecting(target)
        self._note_held()
        (session.show if page.alert or page.status else session.move)(state)

    def _note_held(self) -> None:
        stage, holds = self.display.stage, self.holds.values()
        stage.held_points = [hold.point for hold in holds if hold.point is not None]
        spots = {grip.name: (grip.x, grip.y) for panel in (0, 1) for grip in self._grips(panel)}
        stage.held_grips = {hold.grip: spots[hold.grip] for hold in holds if hold.grip in spots}

    def _grips(self, panel: int) -> list[Grip]:
        picture = self.picture(panel)
        return list(picture.grips) if picture else []

    def move(self, pointer: int, px: float, py: float) -> None:
        hold = self.holds.get(pointer)
        if hold is None:
            return
        if not hold.has_moved:
            across, down = px - hold.pressed[0], py - hold.pressed[1]
            if math.hypot(across, down) <= hold.wobble:
                return
            hold.has_moved = True
            if abs(across) > 2 * abs(down):  # sideways, which no page would scroll for
                self._take(hold)
        state = self._dragged(hold, px, py)
        if state is not self.session.state:
            self.session.move(state)

    def _dragged(self, hold: Hold, px: float, py: float) -> State:
        axes, state = hold.axes, self.session.state
        x, y = axes.x_at(px + hold.offset[0]), axes.y_at(py + hold.offset[1])
        if hold.point is not None:
            x = snapped_within(x, hold.steps[0], axes.x_domain)
            y = snapped_within(y, hold.steps[1], axes.y_domain)
            points = state.data.points
            if x == points.xs[hold.point] and y == points.ys[hold.point]:
                return state
            return state.with_point_moved(hold.point, x, y)
        for grip in self._grips(hold.panel):
            if grip.name == hold.grip:
                spot, stage = (
                    (clamped(x, axes.x_domain), clamped(y, axes.y_domain)),
                    self.display.stage,
                )
                stage.held_grips = {**stage.held_grips, grip.name: spot}
                return grip.drag(state, *spot)
        return state

    def release(self, pointer: int, cancelled: bool = False) -> None:
        """A cancelled touch leaves things where they are, and is never a tap."""
        hold, session = self.holds.get(pointer), self.session
        if hold is None:
            return
        is_tap = not hold.has_moved and not cancelled
        if is_tap:
            self._take(hold)
        state = self._left_by(hold, is_tap)
        del self.holds[pointer]
        self._note_held()
        if hold.is_empty:
            if is_tap and not session.is_dragging:
                self._tap_gap(hold)
        elif self.display.stage.held_points or self.display.stage.held_grips:
            session.move(state)
        else:
            session.finish(state)

    def _left_by(self, hold: Hold, is_tap: bool) -> State:
        state = self.session.state
        if hold.point is None:
            jumps = is_tap and hold.offset == (0.0, 0.0)
            return self._dragged(hold, *hold.pressed) if jumps else state
        points, picture = state.data.points, self.display.scene.scatter
        if is_tap and picture.tap_point:
            return picture.tap_point(state, hold.point)
        data = state.data.showing(points.xs[hold.point], points.ys[hold.point])
        editing = is_tap and picture.edits_points and self.display.stage.rules.may_edit_points
        return state._replace(data=data).selecting(state.plot.selected, editing)

    def _tap_gap(self, hold: Hold) -> None:
        session, axes = self.session, hold.axes
        session.interrupt()
        picture = self.picture(hold.panel)
        if picture is None or not axes.holds(*hold.pressed):
            return
        x, y = axes.x_at(hold.pressed[0]), axes.y_at(hold.pressed[1])
        try:
            state = session.state.saying()
            session.change(tapped(state, self.display.stage, picture, hold.panel == 0, x, y))
        except InputError as error:
            session.complain(str(error))
        session.announce()

    def _let_go(self) -> None:
        self.holds.clear()
        self.display.stage.held_points, self.display.stage.held_grips = (), {}
