"""Commands that ask something of the device: its whole screen, or room in its cache."""

from pyscript import document, window

from app.browser.page_host import download_with
from app.session.session import Session
from app.state.act import Act
from app.text.catalogue import words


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
