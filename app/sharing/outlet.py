"""What sharing asks of a Session's host, beyond what app.session.host.Host lists."""

from collections.abc import Callable
from typing import Protocol, cast

from app.session.session import Session


class Outlet(Protocol):
    page_url: str  # with no query and no fragment
    is_in_iframe: bool
    is_sandboxed: bool

    def copy(self, field: str) -> bool:
        """Select the text of the field with this id, and say whether it was copied too."""

    def save(self, name: str, media_type: str, text: str) -> None: ...

    def save_png(self, name: str, svg: str, scale: int, done: Callable[[bool], None]) -> None: ...

    def print_page(self) -> None: ...

    def open_tab(self, url: str) -> bool: ...

    def tell_parent(self, message: dict[str, object]) -> None: ...


def outlet_of(session: Session) -> Outlet:
    return cast(Outlet, session.host)
