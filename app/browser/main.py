"""Start the simulator in this page."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pyscript import document, window

from app.browser import calls, device
from app.browser.calls import lasting, listen, once
from app.browser.controls import Controls
from app.browser.fields import Fields
from app.browser.files import watch_files
from app.browser.flicks import Flicks
from app.browser.outputs import OutletHost
from app.browser.pointers import Pointers
from app.session.gestures import Gestures
from app.session.opening import open_link
from app.session.session import Session, command
from app.session.warm_up import warm_up

__all__ = ["device", "start"]
WARM_UP_PAUSE = 20  # milliseconds between steps, in which a touch is answered at once


def start() -> None:
    host = OutletHost()
    session = Session(host)
    calls.recovery.append(session.recover)
    fields = Fields(session)
    controls = Controls(session, fields, host.is_framed)
    host.on_tick, session.on_sheet = session.tick, controls.sheet_changed
    Pointers(Gestures(session), fields, host.panels, host.is_framed)
    Flicks()
    host.set_page(
        {
            "framed": "on" if host.is_framed else "",
            "fullscreen": "on" if getattr(document, "fullscreenEnabled", False) else "",
        }
    )

    def open_address(event: Any = None) -> None:
        if event:
            host.address.changed_outside(event.newURL)
        open_link(session, window.location.search, window.location.hash)

    def resized(*_: Any) -> None:
        if host.measure() != session.sizes:
            session.show(session.state)

    calls.guarded(open_address)()
    listen(window, "hashchange", open_address)
    listen(host.dark, "change", lambda _: session.show(session.state))
    observer = window.ResizeObserver.new(lasting(resized))
    for panel in host.panels:
        observer.observe(panel)
    watch_files(session)
    window.setTimeout(once(partial(_warm_up, session, warm_up(session))), WARM_UP_PAUSE)
    listen(window, "beforeprint", partial(_print, session))
    listen(window, "afterprint", partial(_print, session))
    if host.is_framed:
        from app.browser.embedding import Embedding

        Embedding(session, host)


def _warm_up(session: Session, steps: Iterator[bool]) -> None:
    is_busy = session.before is not None or session.state.motion is not None
    if is_busy or next(steps, False):
        pause = 2000 if is_busy else WARM_UP_PAUSE
        window.setTimeout(once(partial(_warm_up, session, steps)), pause)


def _print(session: Session, event: Any) -> None:
    from app.browser.printing import put_paper, remove_paper

    remove_paper()
    if event.type == "beforeprint":
        put_paper(session)


@command("full-size")
def open_full_size(session: Session, _: str) -> None:
    session.act("sharing", "full-size")
