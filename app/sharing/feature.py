"""Opening the sharing dialogs, and what their buttons do."""

from collections.abc import Callable

from app.sharing import export_dialogs, share_dialogs, spreadsheet
from app.sharing.host_api import send_own_data
from app.sharing.links import shared_link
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
    def __init__(self, desk: Desk) -> None:
        self._desk, self._session, self._outlet = desk, desk.session, desk.outlet
        commands = {"save": self._save, "print": self._print, "send-to-host": self._send_to_host}
        desk.session.plug(commands, {name: self._dialog(*each) for name, each in _DIALOGS.items()})

    def _dialog(self, title: str, body: Callable[[Desk], Markup]) -> Dialog:
        return Dialog(title, lambda _: body(self._desk))

    def open_dialog(self, name: str) -> None:
        session, desk = self._session, self._desk
        if name == "full-size":
            link = shared_link(self._outlet.page_url, session.state)
            if link and self._outlet.open_tab(link):
                return
        if name == "qr" and share_dialogs.has_code(desk):
            session.loader.request("dialog").need("qr", lambda: desk.open(name), session.complain)
        else:
            desk.open("no-qr" if name == "qr" else name)

    def _save(self, act: Act) -> None:
        session, desk, state = self._session, self._desk, self._session.state
        name = f"least-squares-{state.plot.view}.{act.value}"

        def png_made(is_made: bool) -> None:
            if is_made:
                desk.note_saved(name)
            else:
                desk.note("save", words("This browser or site would not make a PNG. Save the SVG."))

        if act.value == "png":
            self._outlet.save_png(name, slide_svg(state, session.guide), PNG_SCALE, png_made)
        elif act.value == "svg":
            desk.save(name, "image/svg+xml", slide_svg(state, session.guide))
        else:
            has_commas = act.value == "csv-with-commas"
            text = spreadsheet.csv_text(state.data, state.page.notation, has_commas)
            desk.save(spreadsheet.file_name(state.data, has_commas), "text/csv", text)

    def _print(self, _: Act) -> None:
        if self._outlet.is_in_iframe:
            self._desk.note(
                "save",
                words(
                    "If printing does not start, the page around this frame blocks it."
                    " Use Share’s link in a new tab."
                ),
            )
        self._session.host.later(self._outlet.print_page)

    def _send_to_host(self, _: Act) -> None:
        send_own_data(self._session)
        self._desk.note("send", words("Sent, as it is now. Later changes stay private."))
