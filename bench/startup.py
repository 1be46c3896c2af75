"""Start-up on the phone profile, beside an untuned PyScript page."""

import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from playwright.sync_api import Playwright

from bench.chromium import chromium_path
from bench.unwatched import Chromium, chromium

_STAY_SECONDS = 3  # for the browser to finish launching, or writing its caches
_NOTE_WHEN_READY = """
new MutationObserver(() => {
  if (document.documentElement.dataset.state === "ready") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
"""
_TIMINGS = """window.readyAt && ({
  painted: performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? 0,
  ready: readyAt,
  files: performance.getEntriesByType("resource")
    .filter((file) => file.startTime < readyAt).map((file) => file.name),
})"""


@dataclass(frozen=True)
class Visit:
    picture_seconds: float
    ready_seconds: float
    files: frozenset[str]


def rows(
    playwright: Playwright, site: Path, site_url: str, baselines_url: str, repeats: int
) -> list[tuple[str, str, str]]:
    ours, stock = [], []
    for _ in range(repeats):  # in turn, so that a busy moment on the machine slows both
        ours.append(_two_visits(playwright, site_url, is_ours=True))
        stock.append(_two_visits(playwright, f"{baselines_url}stock.html", is_ours=False))

    def against_stock(visit: int) -> str:
        mine, theirs = (median(pair[visit].ready_seconds for pair in p) for p in (ours, stock))
        return f"{theirs / mine:.1f}× as fast ({mine:.2f} s against {theirs:.2f} s)"

    picture = median(first.picture_seconds for first, _ in ours)
    paths = {"index.html", *(url.removeprefix(site_url) for url in ours[0][0].files)}
    saved = {
        "index.html",
        "sw.js",
        *(
            f"assets/{path.name}"
            for path in site.glob("assets/*")
            if path.suffix not in (".gz", ".br")
        ),
    }
    return [
        ("First picture, first visit", f"{picture:.2f} s", "0.6 s, aim 0.4"),
        ("First drag, first visit", against_stock(0), "2.5×, aim 3"),
        ("First drag, next visit", against_stock(1), "3.8×, aim 6"),
        ("Download before a drag, gzip", _megabytes(site, paths, ".gz"), "4.3 MB, aim 4.1"),
        ("Download before a drag, brotli", _megabytes(site, paths, ".br"), ""),
        ("Whole first visit with the offline copy, gzip", _megabytes(site, saved, ".gz"), ""),
    ]


def _two_visits(playwright: Playwright, url: str, *, is_ours: bool) -> tuple[Visit, Visit]:
    with chromium(chromium_path(playwright)) as browser:
        time.sleep(_STAY_SECONDS)
        return _visit(browser, url, is_ours), _visit(browser, url, is_ours)


def _visit(browser: Chromium, url: str, is_ours: bool) -> Visit:
    with browser.visit(url, _NOTE_WHEN_READY):
        timings = browser.once_true(_TIMINGS)
        if is_ours:
            browser.once_true("Boolean(navigator.serviceWorker.controller)")
        time.sleep(_STAY_SECONDS)
    return Visit(timings["painted"] / 1000, timings["ready"] / 1000, frozenset(timings["files"]))


def _megabytes(site: Path, paths: set[str], encoding: str) -> str:
    copies = [
        (site / f"{path}{encoding}", site / path) for path in paths if (site / path).is_file()
    ]
    sizes = [(small if small.exists() else plain).stat().st_size for small, plain in copies]
    return f"{sum(sizes) / 1e6:.2f} MB"
