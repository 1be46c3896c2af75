"""The plainest Working: a few short messages."""

from typing import NamedTuple

from app.text.markup import Markup, html, join


class Remarks(NamedTuple):
    texts: tuple[Markup, ...]
    is_large: bool = False

    def markup(self, notation: str) -> Markup:
        return join(html("<p>{text}</p>", text=text) for text in self.texts)

    def lines(self, notation: str) -> list[Markup]:
        return list(self.texts)
