"""Opening the sharing dialogs, and what their buttons do."""

from collections.abc import Callable

from app.session.session import Session
from app.sharing import export_dialogs, share_dialogs, spreadsheet
from app.sharing.host_api import send_own_data
from app.sharing.links import shared_link
from app.sharing.outlet import outlet_of
from app.sharing.pieces import Desk
from app.sharing.slide import slide_svg
from app.shell.dialog import Dialog
from app.state.act import Act
from app.text.catalogue import words
from app.text.markup import Markup

PNG_SCALE = 3  # 3840 × 2160

_DIALOGS: dict[str, tuple[str, Callable[[Desk], Markup]]] = {
    "share": (words("Share"), share_dialogs.share),
    "qr": (words("Scan to open this picture"), share_dialogs.qr),
    "no-qr": (words("No QR code for this"), share_dialogs.qr),
    "full-size": (words("Open full size"), share_dialogs.full_size),
    "export": (words("Save or print"), export_dialogs.export),
    "results": (words("Results as text"), export_dialogs.results),
    "working": (words("The working as text"), export_dialogs.working),
    "check": (words("Check it yourself"), export_dialogs.check),
    "check-with-commas": (words("Check it yourself"), export_dialogs.check_with_commas),
}


class Sharing:
    def __init__(self, session: Session) -> None:
        self._session, self._outlet = session, outlet_of(session)
        self._desk = Desk(session, self._outlet, {})
        commands = {
            "copy": self._copy,
            "save": self._save,
            "print": self._print,
            "send-to-host": self._send_to_host,
        }
        session.plug(commands, {name: self._dialog(*each) for name, each in _DIALOGS.items()})

    def _dialog(self, title: str, body: Callable[[Desk], Markup]) -> Dialog:
        return Dialog(title, lambda _: body(self._desk))

    def _show(self, name: str, outcomes: dict[str, str]) -> None:
        self._desk = self._desk._replace(outcomes=outcomes)
        self._session.show(self._session.state.with_dialog(name))

    def _note(self, place: str, text: str) -> None:
        if (name := self._session.state.page.dialog) in _DIALOGS:
            self._show(name, {place: text})

    def open_dialog(self, name: str) -> None:
        session = self._session
        if name == "full-size":
            link = shared_link(self._outlet.page_url, session.state)
            if link and self._outlet.open_tab(link):
                return
        if name == "qr" and share_dialogs.has_code(self._desk):
            request = session.loader.request("dialog")
            request.need("qr", lambda: self._show(name, {}), session.complain)
        else:
            self._show("no-qr" if name == "qr" else name, {})

    def _copy(self, act: Act) -> None:
        is_copied = self._outlet.copy(act.value)
        self._note(act.value, words("Copied.") if is_copied else words("Blocked. Copy it by hand."))

    def _saved(self, name: str) -> None:
        """A page is never told that a download was blocked."""
        if self._outlet.is_in_iframe:
            advice = words(
                "If no file arrives, the page around this frame blocks it."
                " Use Share’s link in a new tab."
            )
        else:
            advice = words(
                "Look for {name} in your downloads. If it is not there, and this page opened inside"
                " another app, open it in your browser.",
                name=name,
            )
        self._note("save", advice)

    def _save(self, act: Act) -> None:
        session, state = self._session, self._session.state
        name = f"least-squares-{state.plot.view}.{act.value}"

        def png_made(is_made: bool) -> None:
            if is_made:
                self._saved(name)
            else:
                self._note(
                    "save", words("This browser or site would not make a PNG. Save the SVG.")
                )

        if act.value == "png":
            self._outlet.save_png(name, slide_svg(state, session.guide), PNG_SCALE, png_made)
            return
        if act.value == "svg":
            self._outlet.save(name, "image/svg+xml", slide_svg(state, session.guide))
        else:
            has_commas = act.value == "csv-with-commas"
            name = spreadsheet.file_name(state.data, has_commas)
            text = spreadsheet.csv_text(state.data, state.page.notation, has_commas)
            self._outlet.save(name, "text/csv", text)
        self._saved(name)

    def _print(self, _: Act) -> None:
        if self._outlet.is_in_iframe:
            self._note(
                "save",
                words(
                    "If printing does not start, the page around this frame blocks it."
                    " Use Share’s link in a new tab."
                ),
            )
        self._session.host.later(self._outlet.print_page)

    def _send_to_host(self, _: Act) -> None:
        send_own_data(self._session)
        self._note("send", words("Sent, as it is now. Later changes stay private."))
