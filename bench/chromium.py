"""The system's Chromium, for the benchmark and the browser tests."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import Browser, Playwright

_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def chromium_path(playwright: Playwright, *preferred: str) -> str:
    installed = filter(None, map(shutil.which, (*preferred, *_NAMES)))
    found = os.environ.get("LSQ_CHROMIUM") or next(installed, None)
    path = found or playwright.chromium.executable_path
    if not Path(path).exists():
        raise RuntimeError("No Chromium found. Install it, or set LSQ_CHROMIUM to its path.")
    return path


def launch_chromium(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=chromium_path(playwright))
