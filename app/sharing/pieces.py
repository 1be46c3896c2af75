"""What the dialogs that hand something over are built from."""

from app.session.session import Session
from app.sharing.outlet import outlet_of
from app.state.act import Act
from app.text.catalogue import words
from app.text.markup import Markup, Text, html
from app.views.parts.widgets import button


class Desk:
    """Copies and saves, and says beside the button what came of it."""

    def __init__(self, session: Session) -> None:
        self.session, self.outlet = session, outlet_of(session)
        self._outcome = "", "", ""  # the dialog, the place in it, and the words
        session.plug({"copy": self._copy})

    def open(self, dialog: str) -> None:
        self._outcome = "", "", ""
        self.session.show(self.session.state.with_dialog(dialog))

    def note(self, place: str, text: str) -> None:
        self._outcome = self.session.state.page.dialog, place, text
        self.session.show(self.session.state)

    def outcome(self, place: str) -> Markup:
        is_here = self._outcome[:2] == (self.session.state.page.dialog, place)
        return html('<p class="outcome" role="status">{text}</p>', text=self._outcome[2] * is_here)

    def _copy(self, act: Act) -> None:
        is_copied = self.outlet.copy(act.value)
        self.note(act.value, words("Copied.") if is_copied else words("Blocked. Copy it by hand."))

    def note_saved(self, name: str) -> None:
        """A page is never told that a download was blocked."""
        if self.outlet.is_in_iframe:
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
        self.note("save", advice)

    def save(self, name: str, media_type: str, text: str) -> None:
        self.outlet.save(name, media_type, text)
        self.note_saved(name)

    def copyable(self, name: str, title: str, action: str, text: str, rows: int) -> Markup:
        """Text that can always be selected by hand, and a button that tries to copy it."""
        return html(
            '<section class="copyable"><div class="row"><h3 id="{title_id}">{title}</h3>{outcome}'
            '{button}</div><textarea id="{id}" aria-labelledby="{title_id}" rows="{rows}" readonly'
            ' spellcheck="false">{text}</textarea></section>',
            id=f"copy-{name}",
            title_id=f"copy-{name}-title",
            title=title,
            outcome=self.outcome(f"copy-{name}"),
            button=button(action, Act("copy", f"copy-{name}")),
            rows=str(rows),
            text=text,
        )


def warning(text: Text) -> Markup:
    return html('<p class="warning">{text}</p>', text=text)


def file_stem(title: str, otherwise: str) -> str:
    kept = "".join(letter if letter.isalnum() else " " for letter in title[:40].lower())
    return "-".join(kept.split()) or otherwise
