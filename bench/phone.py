"""The phone profile: a small touch screen, a slow processor and, for start-up, classroom wifi."""

from typing import Any

from playwright.sync_api import Browser, CDPSession, Page

SCREEN: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
CPU_SLOWDOWN = 4
_BYTES_PER_SECOND = 10_000_000 / 8
WIFI = {
    "offline": False,
    "latency": 40,  # milliseconds
    "downloadThroughput": _BYTES_PER_SECOND,
    "uploadThroughput": _BYTES_PER_SECOND,
}


def phone_page(browser: Browser) -> tuple[Page, CDPSession]:
    page = browser.new_context(**SCREEN).new_page()
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    return page, session
