"""Downloads. Each belongs to a Request, and one that is cancelled is never heard of again."""

from __future__ import annotations

from collections.abc import Callable

from app.session.host import Host
from app.text.catalogue import words

Failed = Callable[[str], None]
Report = Callable[[str, float | None], None]

_LOADING = {
    "numpy": words("Loading numpy…"),
    "workbooks": words("Loading the workbook reader…"),
    "lessons": words("Loading the lessons…"),
}
_BUILDS_ON = {
    "lessons": ("further",),  # a step may show any view
    "workbooks": ("zip",),
    "homework": ("lessons", "sharing"),
    "marking": ("homework", "reader", "zip"),
    "editor": ("lessons", "sharing"),
}


class Request:
    def __init__(self, host: Host, loaded: set[str], report: Report | None) -> None:
        self._host, self._loaded, self._report = host, loaded, report
        self._is_reporting = False
        self.is_cancelled = False

    def cancel(self) -> None:
        self.report("")
        self.is_cancelled = True

    def report(self, message: str, share: float | None = None) -> None:
        if self._report and not self.is_cancelled and (message or self._is_reporting):
            self._is_reporting = bool(message)
            self._report(message, share)

    def _finish(self, error: str, then: Callable[[], None], failed: Failed) -> None:
        self.report("")
        if self.is_cancelled:
            return
        if error:
            failed(error)
        else:
            then()

    def later(self, call: Callable[[], None]) -> None:
        self._host.later(lambda: None if self.is_cancelled else call())

    def need(self, bundle: str, then: Callable[[], None], failed: Failed) -> None:
        """Call `then` once an on-demand bundle is there: at once, if it already is."""

        def done(error: str) -> None:
            if not error:
                self._loaded.add(bundle)
            cause = error and words("Part of the lab could not be loaded. {cause}", cause=error)
            self._finish(cause, then, failed)

        if bundle in self._loaded:
            then()
        elif lacking := [each for each in _BUILDS_ON.get(bundle, ()) if each not in self._loaded]:
            self.need(lacking[0], lambda: self.need(bundle, then, failed), failed)
        else:
            message = _LOADING.get(bundle, words("Loading what this needs…"))
            self._host.load(bundle, lambda share: self.report(message, share), done)

    def fetch(self, url: str, message: str, then: Callable[[bytes], None], failed: Failed) -> None:
        self.report(message)
        self._host.fetch(url, lambda data, error: self._finish(error, lambda: then(data), failed))

    def upgrade(self, absent: str, failed: Failed) -> None:
        """Look for a release that has what this one lacks. `absent` is said if there is none."""

        if self._report is None:  # nobody has asked for it, so the page must not reload
            failed(absent)
            return

        def unknown(error: str) -> None:
            cause = words("This saved copy of the site may be out of date. {cause}", cause=error)
            failed(f"{absent} {cause}")

        self.report(words("Looking for a newer version of this site…"))
        self._host.upgrade(lambda error: self._finish(error, lambda: failed(absent), unknown))


class Loader:
    def __init__(self, host: Host, report: Report) -> None:
        self._host, self._report = host, report
        self._loaded: set[str] = set()
        self._latest: dict[str, Request] = {}

    def has(self, bundle: str) -> bool:
        return bundle in self._loaded

    def request(self, purpose: str = "picture") -> Request:
        """The latest wish wins: this cancels the last request that had the same purpose."""
        if purpose in self._latest:
            self._latest[purpose].cancel()
        self._latest[purpose] = Request(self._host, self._loaded, self._report)
        return self._latest[purpose]

    def quiet_request(self) -> Request:
        """For what nobody has asked for yet. It shows no message and displaces nothing."""
        return Request(self._host, self._loaded, None)
