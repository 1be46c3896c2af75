"""The step in hand, on a phone or a projector: the site itself, in a frame of that size."""

from typing import Protocol

from app.editor.checking import CheckedStep
from app.editor.documents import finished
from app.editor.drafts import Draft
from app.lessons.asking.way import SHOWN
from app.lessons.files.travelling import Handout
from app.lessons.play.walk import PREVIEW
from app.state.act import Act
from app.state.link_text import Values
from app.text.catalogue import words
from app.text.markup import Markup, html
from app.views.parts.widgets import choice, row

SIZES = {"phone": (360, 640), "projector": (1920, 1080)}


class EditorPage(Protocol):
    """What the editor asks of the browser. app.browser provides it."""

    def show_preview(self, url: str, size: tuple[int, int]) -> None:
        """Over #preview-place, if that is in view."""

    def around_caret(self, field: str) -> tuple[str, str]:
        """A field's text before and after its selection."""

    def scroll_to(self, element: str) -> None: ...

    def focus(self, field: str, text_before: str | None = None) -> None: ...


def playable(draft: Draft, steps: list[CheckedStep]) -> Handout:
    """With something in the place of each mistake, so that the rest can be seen."""
    document = finished(draft.document)
    for number, checked in enumerate(steps):
        if checked.mistakes:
            step = document["step"][number]
            kept = {key: step[key] for key in ("title", "link", "text", "show") if key in step}
            good = {key: value for key, value in kept.items() if key not in checked.mistakes}
            document["step"][number] = {"text": words("This step is not finished yet.")} | good
    return Handout.of(document | {"title": document.get("title", "").strip() or "…"})


class Preview:
    def __init__(self) -> None:
        self.chosen = {"size": "phone", "moment": "before"}

    def values(self, draft: Draft, steps: list[CheckedStep]) -> Values:
        values = playable(draft, steps).link_values() | {"lesson": PREVIEW, "step": str(draft.step)}
        values |= {"answer": SHOWN} if self.chosen["moment"] == "after" else {}
        return values | ({"ui": "slide"} if self.chosen["size"] == "projector" else {})

    def _choice(self, label: str, key: str, options: dict[str, str]) -> Markup:
        return choice(label, Act("preview", key=key), self.chosen[key], options)

    def markup(self) -> Markup:
        sizes = {"phone": words("Phone"), "projector": words("Projector")}
        moments = {"before": words("Question"), "after": words("Answer")}
        return html(
            '<section class="previewing" aria-label="{label}">{choices}'
            '<div id="preview-place"></div></section>',
            label=words("Preview"),
            choices=row(
                self._choice(words("Size"), "size", sizes),
                self._choice(words("Moment"), "moment", moments),
                control="",
                kind="wraps",
            ),
        )
