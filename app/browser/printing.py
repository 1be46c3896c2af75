"""The printed page. The browser does not wait for a download, so this needs no bundle."""

from pyscript import document

from app.drawing.palette import palette
from app.drawing.svg import picture_svg
from app.session.display import still_scene
from app.session.session import Session
from app.shell.chrome import footnote
from app.state.state import State
from app.text.markup import escaped, rendered
from app.views import TITLES, view_module
from app.views.scene import Scene

_WIDTH, _UNIT = 680, 14.0


def _scene(state: State, height: float) -> Scene:
    return still_scene(state, (_WIDTH, height), (_WIDTH, 280), _UNIT)


def _page(session: Session) -> str:
    """The view as vectors on white, since the live marks are pixels in the screen's theme."""
    state = session.state
    scene = _scene(state, 320 if session.scene.side or state.view == "table" else 520)
    working = _scene(state, 1000).detail  # beside a low plot, a view leaves some of it out
    pictures = "".join(
        f'<svg viewBox="0 0 {each.frame.size[0]} {each.frame.size[1]}">'
        f"{picture_svg(each.frame, each.marks, palette(False), f'paper-{each.name}')}</svg>"
        for each in (scene.scatter, scene.side)
        if each
    )
    readout, detail, notes = (
        rendered(part, state.course).replace("data-stat", "data-said")
        for part in (scene.readout, working, footnote(state.data))
    )
    count = len(state.data.points)
    if state.view == "table" and count > (shown := view_module("table").ROWS):
        notes = f"At most {shown} of the {count:,} rows are shown; each Σ adds them all. {notes}"
    title = escaped(state.data.title)
    return (
        f"<h2>{title}<small>Least Squares Lab: {TITLES[state.view]}</small></h2>"
        f'<div class="numbers">{readout}</div>{pictures}<div>{detail}</div>'
        f'<p class="small">{notes}</p>'
    )


def put_paper(session: Session) -> None:
    paper = document.createElement("div")
    paper.id, paper.innerHTML = "paper", _page(session)
    for role, colour in palette(False).items():
        paper.style.setProperty(f"--{role}", colour)
    for bar in paper.querySelectorAll("[data-share]"):
        bar.style.backgroundSize = bar.dataset.share
    document.body.prepend(paper)


def remove_paper() -> None:
    if paper := document.getElementById("paper"):
        paper.remove()
