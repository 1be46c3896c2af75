"""Fingers, pens and mice: what each one has taken hold of, and what moving it does."""

from __future__ import annotations

import math

from app.data.domain import clamped, drag_step, snapped_within
from app.drawing.frame import Frame
from app.session import aiming
from app.session.session import Session
from app.state.actions import with_point_added
from app.state.state import State
from app.text.numbers import InputError
from app.views.scene import Grip, Picture

DRAG_AFTER = 3.0  # a touch that moves less than this is a tap
TAP_WITHIN = 10.0


class Hold:
    """One pointer. It holds a point, a grip, or nothing yet (a tap in the making)."""

    def __init__(self, panel: int, frame: Frame, px: float, py: float) -> None:
        self.panel, self.frame, self.pressed = panel, frame, (px, py)
        self.point: int | None = None
        self.grip = ""
        self.offset = 0.0, 0.0  # from the pointer to what it holds, so that nothing leaps
        self.steps = drag_step(frame.x_domain), drag_step(frame.y_domain)
        self.has_moved = False


def _tap_adds_a_point(state: State) -> bool:
    """Not where a stray tap would spoil a lesson's step, or could not be undone."""
    is_free = state.view == "fit" and not state.guide and "undo" in state.controls
    return is_free or state.data.points.fit.line is None


class Gestures:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.holds: dict[int, Hold] = {}
        session.on_interrupt = self.let_go

    def picture(self, panel: int) -> Picture | None:
        return self.session.scene.side if panel else self.session.scene.scatter

    def aim(self, picture: Picture, px: float, py: float) -> int | Grip | None:
        return aiming.aim(self.session, picture, px, py)

    def press(self, pointer: int, panel: int, px: float, py: float) -> bool:
        """Whether the pointer took firm hold of something, so that the page must not scroll."""
        picture, session = self.picture(panel), self.session
        if pointer in self.holds:
            self.release(pointer, cancelled=True)
        if picture is None:
            return False
        frame, target = picture.frame, self.aim(picture, px, py)
        hold = Hold(panel, frame, px, py)
        for other in self.holds.values():
            # Two fingers on nothing are a pinch, not two taps.
            other.has_moved |= other.point is None and not other.grip
        hold.has_moved = target is None and bool(self.holds)
        self.holds[pointer] = hold
        if target is None:
            return False
        session.begin()
        state, firm = session.state._replace(touched=True, alert="", status=""), True
        if isinstance(target, int):
            hold.point, points = target, state.data.points
            hold.offset = frame.px(points.xs[target]) - px, frame.py(points.ys[target]) - py
            state = state._replace(selected=target, editing=False)
        else:
            hold.grip, offset = target.name, (frame.px(target.x) - px, frame.py(target.y) - py)
            state = state._replace(motion=None, traced=None)
            if math.hypot(*offset) <= aiming.reach_in(frame):
                hold.offset = offset
            elif target.along:
                hold.offset = 0.0, frame.py(target.along.predict(frame.x_at(px))) - py
            else:
                firm = False
        self._note_held()
        had_message = session.state.alert or session.state.status
        (session.show if had_message else session.show_moving)(state)
        return firm

    def _note_held(self) -> None:
        stage, holds = self.session.stage, self.holds.values()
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
        holding = hold.point is not None or bool(hold.grip)
        if not hold.has_moved:
            hold.has_moved = math.dist((px, py), hold.pressed) > (
                DRAG_AFTER if holding else TAP_WITHIN
            )
        if hold.has_moved and holding:
            state = self._dragged(hold, px, py)
            if state is not self.session.state:
                self.session.show_moving(state)

    def _dragged(self, hold: Hold, px: float, py: float) -> State:
        frame, state = hold.frame, self.session.state
        x, y = frame.x_at(px + hold.offset[0]), frame.y_at(py + hold.offset[1])
        if hold.point is not None:
            x = snapped_within(x, hold.steps[0], frame.x_domain)
            y = snapped_within(y, hold.steps[1], frame.y_domain)
            points = state.data.points
            if x == points.xs[hold.point] and y == points.ys[hold.point]:
                return state
            return state.with_point_moved(hold.point, x, y)
        for grip in self._grips(hold.panel):
            if grip.name == hold.grip:
                spot = clamped(x, frame.x_domain), clamped(y, frame.y_domain)
                self.session.stage.held_grips = {**self.session.stage.held_grips, grip.name: spot}
                return grip.drag(state, *spot)
        return state

    def release(self, pointer: int, cancelled: bool = False) -> None:
        """A cancelled touch leaves things where they are, and is never a tap."""
        hold, session = self.holds.get(pointer), self.session
        if hold is None:
            return
        tapped = not hold.has_moved and not cancelled
        state = session.state
        if hold.grip and tapped and hold.offset == (0.0, 0.0):
            state = self._dragged(hold, *hold.pressed)
        if hold.point is not None:
            points = state.data.points
            data = state.data.showing(points.xs[hold.point], points.ys[hold.point])
            state = state._replace(data=data, editing=tapped and state.view == "fit")
        del self.holds[pointer]
        self._note_held()
        if hold.point is None and not hold.grip:
            if tapped and session.before is None:
                self._tap(hold)
        elif session.stage.held_points or session.stage.held_grips:
            session.show_moving(state)
        else:
            session.state = state
            session.finish()

    def _tap(self, hold: Hold) -> None:
        picture, session = self.picture(hold.panel), self.session
        if picture is None or not hold.frame.holds(*hold.pressed):
            return
        x, y = hold.frame.x_at(hold.pressed[0]), hold.frame.y_at(hold.pressed[1])
        state = session.state._replace(alert="", status="")
        try:
            if state.editing:
                state = state._replace(editing=False, selected=None)
            elif picture.tap:
                state = picture.tap(state, x, y)
            elif picture.holds_points and _tap_adds_a_point(state):
                state = with_point_added(state, x, y)
            else:
                state = state._replace(selected=None)
        except InputError as error:
            state = state._replace(alert=str(error))
        session.commit(state, session.state)
        session.announce()

    def let_go(self) -> None:
        self.holds.clear()
        self.session.stage.held_points, self.session.stage.held_grips = (), {}
