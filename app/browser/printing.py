"""The printed page. The browser does not wait for a download, so this needs no bundle."""

from pyscript import document

from app.drawing.palette import palette
from app.drawing.svg import picture_svg
from app.session.display import still
from app.session.session import Session
from app.shell.data_parts import small_print
from app.text.markup import NOTHING, Markup, as_html, html, join
from app.views.parts.readout import readout_markup
from app.views.registry import VIEWS
from app.views.scene import Picture, Room

_WIDTH, _UNIT = 680, 14.0


def _vectors(picture: Picture) -> Markup:
    """On white, since the live marks are pixels in the screen's theme."""
    drawing = picture_svg(picture.plots, palette(False), f"paper-{picture.name}")
    return Markup(
        f'<svg viewBox="0 0 {picture.axes.size[0]} {picture.axes.size[1]}">{drawing}</svg>'
    )


def _page(session: Session) -> Markup:
    state, live = session.state, session.display.scene
    shares_the_page = live.side or (live.working and live.working.is_large)
    room = Room((_WIDTH, 320 if shares_the_page else 520), (_WIDTH, 280), _UNIT, (_WIDTH, 40))
    scene, stage = still(state, room, session.guide)
    return html(
        "<h2>{title}<small>Least Squares Lab: {view}</small></h2>"
        '<div class="numbers">{readout}</div>{pictures}<div>{working}</div>'
        '<p class="small">{notes} {credit}</p>',
        title=state.data.title,
        view=VIEWS[state.plot.view].title,
        readout=readout_markup(scene.readout, stage),
        pictures=join(map(_vectors, filter(None, (scene.tally, scene.scatter, scene.side)))),
        working=scene.working.markup(stage.notation) if scene.working else NOTHING,
        notes=small_print(state, scene),
        credit=state.data.credit,
    )


def put_paper(session: Session) -> None:
    paper = document.createElement("div")
    paper.id, paper.innerHTML = "paper", as_html(_page(session), session.state.page.notation)
    for role, colour in palette(False).items():
        paper.style.setProperty(f"--{role}", colour)
    for bar in paper.querySelectorAll("[data-share]"):
        bar.style.backgroundSize = bar.dataset.share
    for readout in paper.querySelectorAll("[data-stat]"):
        readout.removeAttribute("data-stat")  # whose names are unique on the page
    document.body.prepend(paper)


def remove_paper() -> None:
    if paper := document.getElementById("paper"):
        paper.remove()
