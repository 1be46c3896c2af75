"""Start the simulator in this page."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pyscript import document, window

from app.browser import calls
from app.browser.calls import lasting, listen, once
from app.browser.controls import Controls
from app.browser.device import plug_device, plug_language
from app.browser.dialog_focus import DialogFocus
from app.browser.fields import Fields
from app.browser.files import watch_files
from app.browser.flicks import Flicks
from app.browser.outputs import OutletHost
from app.browser.pointers import Pointers
from app.session.session import Session
from app.simulator import Simulator
from app.text.markup import flag

WARM_UP_PAUSE = 20  # milliseconds between steps, in which a touch is answered at once


def start() -> None:
    host = OutletHost()
    simulator = Simulator(host)
    session = simulator.session
    calls.recovery.append(session.recover)
    fields = Fields(session)
    Controls(session, fields, host.is_in_iframe)
    host.on_tick, session.display.on_dialog = session.tick, DialogFocus().changed
    Pointers(simulator.gestures, fields, host.panels[:2], host.is_in_iframe)
    Flicks()
    plug_device(session)
    plug_language(session, host.address)
    can_fill_screen = getattr(document, "fullscreenEnabled", False)
    host.set_page({"framed": flag(host.is_in_iframe), "fullscreen": flag(can_fill_screen)})

    def open_address(event: Any = None) -> None:
        if event:
            host.address.changed_outside(event.newURL)
        simulator.opener.open_address(window.location.search, window.location.hash)

    def resized(*_: Any) -> None:
        if host.measure() != session.display.room:
            session.show(session.state)

    calls.guarded(open_address)()
    listen(window, "hashchange", open_address)
    listen(host.dark, "change", lambda _: session.show(session.state))
    observer = window.ResizeObserver.new(lasting(resized))
    for panel in host.panels:
        observer.observe(panel)
    watch_files(simulator)
    host.later(partial(_fetch_the_rest, session))
    listen(window, "beforeprint", partial(_print, session))
    listen(window, "afterprint", partial(_print, session))
    if host.is_in_iframe:
        from app.browser.embedding import Embedding

        Embedding(simulator, host)


def _fetch_the_rest(session: Session) -> None:
    def arrived() -> None:
        from app.session.warm_up import warm_up

        _warm_up(session, warm_up(session))

    session.loader.quiet_request().need("rest", arrived, lambda _: None)


def _warm_up(session: Session, steps: Iterator[bool]) -> None:
    is_busy = session.is_dragging or session.state.motion is not None
    if is_busy or next(steps, False):
        pause = 2000 if is_busy else WARM_UP_PAUSE
        window.setTimeout(once(partial(_warm_up, session, steps)), pause)


def _print(session: Session, event: Any) -> None:
    from app.browser.printing import put_paper, remove_paper

    remove_paper()
    if event.type == "beforeprint":
        put_paper(session)
