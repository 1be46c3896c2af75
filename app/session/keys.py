"""The keyboard: a focused point or handle first, then an open lesson, then the shortcuts."""

from app.data.domain import clamped, drag_step, snapped_within
from app.session.session import Session
from app.shell.shortcuts import ON_THE_PAGE, shortcuts_for
from app.state.act import Act
from app.state.state import State
from app.views.registry import tabs_of
from app.views.scene import Scene

_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}
PAGE_KEYS = ("PageDown", "PageUp")
_FORWARD = ("PageDown", "ArrowRight", "ArrowDown")
_CHOOSE = {"n": 1, "]": 1, "p": -1, "[": -1}


def _nudged_point(state: State, across: int, up: int) -> State:
    data, index = state.data, state.plot.selected or 0
    if not len(data.points):
        return state
    x, y = data.points.xs[index], data.points.ys[index]
    x_step, y_step = (
        1.0 if scale.levels else drag_step(domain)
        for scale, domain in zip(data.scales, (data.x_domain, data.y_domain), strict=True)
    )
    x = snapped_within(x + across * x_step, x_step, data.x_domain) if across else x
    y = snapped_within(y + up * y_step, y_step, data.y_domain) if up else y
    return state.with_point_moved(index, x, y).selecting(index, state.plot.editing).touched()


def _nudged_grip(state: State, scene: Scene, name: str, across: int, up: int) -> State:
    for picture in filter(None, (scene.scatter, scene.side)):
        for grip in picture.grips:
            if grip.name != name:
                continue
            if grip.keys != "xy":
                across, up = (across + up, 0) if grip.keys == "x" else (0, across + up)
            x_domain, y_domain = picture.axes.x_domain, picture.axes.y_domain
            # A step that a magnet pulls back, or that rounds to nothing, is taken further.
            for stride in range(1, 9):
                x = clamped(grip.x + stride * across * drag_step(x_domain), x_domain)
                y = clamped(grip.y + stride * up * drag_step(y_domain), y_domain)
                if (moved := grip.drag(state, x, y)) != state:
                    return moved
    return state


def _on_point(session: Session, key: str) -> bool:
    state, display = session.state, session.display
    count, index = len(state.data.points), state.plot.selected or 0
    if key.lower() in _CHOOSE and count:
        session.act(Act("select", row=(index + _CHOOSE[key.lower()]) % count))
    elif key == "Enter" and count and (tap_point := display.scene.scatter.tap_point):
        session.change(tap_point(state, index).selecting(index))
    elif not display.stage.rules.may_edit_points:
        return False
    elif key in ("Delete", "Backspace") and count:
        for act in ("select", "remove"):
            session.act(Act(act, row=index))
        session.act(Act("select", row=max(0, min(index, count - 2))))
    elif key in ("+", "=", "Insert"):
        session.act(Act("add"))
    elif key == "Enter" and count:
        session.change(state.selecting(index, not state.plot.editing))
    else:
        return False
    return True


def _on_target(session: Session, target: str, key: str, shift: bool) -> bool:
    if target == "point" and not session.display.stage.rules.may_drag_points:
        return False
    if key not in _ARROWS:
        return target == "point" and _on_point(session, key)
    session.interrupt()
    across, up = (step * (10 if shift else 1) for step in _ARROWS[key])
    if target == "point":
        session.change(_nudged_point(session.state, across, up))
    else:
        session.change(_nudged_grip(session.state, session.display.scene, target, across, up))
    return True


def _shortcut(session: Session, key: str) -> bool:
    state = session.state
    is_free = session.display.stage.rules.may_edit_points
    views = tabs_of(state) if is_free and not session.guide else ()
    tabs = {str(at): name for at, name in enumerate(views, 1)}
    # Where a step has no controls for changing its picture, it has no keys for that either.
    shortcuts = shortcuts_for(state) if is_free else ON_THE_PAGE
    if key in tabs:
        session.act(Act("view", tabs[key]))
    elif key in shortcuts and shortcuts[key].control in state.page.controls:
        session.act(shortcuts[key].act)
    else:
        return False
    return True


def _escape(session: Session) -> bool:
    page, plot = session.state.page, session.state.plot
    if not (page.dialog or page.alert or plot.editing or plot.offered):
        return False
    session.interrupt()
    back_to = session.dialog.back_to if session.dialog else ""
    session.commit(session.state.saying().with_dialog(back_to).selecting(plot.selected))
    return True


def press_key(
    session: Session, key: str, target: str = "", shift: bool = False, command: bool = False
) -> bool:
    """Whether the key was used. `target` is what has focus: "point", a grip's name or "field"."""
    if key == "Escape":
        return _escape(session)
    if target == "field" and key not in PAGE_KEYS:
        return False
    if command:
        name = {"z": "redo" if shift else "undo", "y": "redo"}.get(key.lower())
        if name:
            session.act(Act(name))
        return bool(name)
    companion, dialog = session.display.companion, session.state.page.dialog
    is_clicker = key in PAGE_KEYS or (key in _ARROWS and not (dialog or target))
    if (
        companion
        and is_clicker
        and not session.is_dragging
        and companion.turn_page(key in _FORWARD)
    ):
        return True
    if dialog or session.is_dragging:
        return False
    if target not in ("", "field") and _on_target(session, target, key, shift):
        session.announce()
        return True
    if session.guide and (key in _ARROWS or key in PAGE_KEYS):
        return session.guide.turn_page(key in _FORWARD)
    return session.state.page.shortcuts and _shortcut(session, key.lower())
