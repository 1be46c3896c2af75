"""Commands that ask something of the device: its whole screen, room in its cache, a reload."""

from pyscript import document, window

from app.browser.address import Address
from app.browser.page_host import download_with
from app.session.session import Session
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.views.registry import link_format


def plug_language(session: Session, address: Address) -> None:
    """Another language needs a reload, through which the address and the tab keep the work."""

    def reload_on(state: State) -> None:
        address.write_at_once(link_format().text(state))
        window.location.reload()

    def choose(act: Act) -> None:
        page, host = session.state.page, session.host
        host.remember("language", act.value)
        is_kept = host.recall("language") == act.value
        reload_on(session.state.having(page._replace(language="" if is_kept else act.value)))

    def follow_the_link(state: State) -> None:
        if state.page.language and window.lab.language.differsFrom(state.page.language):
            session.host.later(lambda: reload_on(session.state))

    session.plug({"language": choose})
    session.listeners.append(follow_the_link)


def plug_device(session: Session) -> None:
    def toggle_fullscreen(_: Act) -> None:
        if getattr(document, "fullscreenEnabled", False):
            window.lab.screen.bridge.toggleFullscreen()
            session.commit(session.state.with_dialog(""))
        else:
            session.complain(
                words("This browser, or the page around this frame, does not allow full screen.")
            )

    def saved(error: str) -> None:
        if error:
            session.complain(error)
        else:
            session.report(
                words(
                    "Saved in this browser, to work with no network."
                    " Safari deletes it after a week with no visit."
                )
            )

    def prefetch(_: Act) -> None:
        session.show(session.state.with_dialog(""))
        downloading = words("Downloading…")
        download_with(window.lab.prefetch, lambda share: session.report(downloading, share), saved)

    session.plug({"fullscreen": toggle_fullscreen, "prefetch": prefetch})
