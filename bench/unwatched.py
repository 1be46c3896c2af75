"""Chromium on the slow phone's profile, with no debugger in its pages.

Playwright attaches one, which has scripts parsed again for their line numbers. That adds a fixed
time to every start-up, and no student has it.
"""

import itertools
import json
import re
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import websocket

from bench.engines import running
from bench.phone import CPU_SLOWDOWN, SCREEN, WIFI

_OPTIONS = (
    *("--headless", "--no-sandbox", "--no-first-run", "--remote-debugging-port=0"),
    *("--disable-background-networking", "--disable-component-update"),
)
_PATIENCE_SECONDS, _POLL_SECONDS = 180, 0.25


class Chromium:
    def __init__(self, socket: websocket.WebSocket) -> None:
        self._socket, self._numbers = socket, itertools.count(1)
        self._tab: dict[str, str] = {}

    def _send(self, method: str, **params: object) -> Any:
        number = next(self._numbers)
        self._socket.send(
            json.dumps({"id": number, "method": method, "params": params} | self._tab)
        )
        while (reply := json.loads(self._socket.recv())).get("id") != number:
            pass
        return reply["result"]

    @contextmanager
    def visit(self, url: str, first_script: str) -> Iterator[None]:
        target = self._send("Target.createTarget", url="about:blank")
        self._tab = self._send("Target.attachToTarget", flatten=True, **target)
        screen = {"deviceScaleFactor": SCREEN["device_scale_factor"], **SCREEN["viewport"]}
        self._send("Emulation.setDeviceMetricsOverride", mobile=True, **screen)
        self._send("Emulation.setTouchEmulationEnabled", enabled=True)
        self._send("Emulation.setCPUThrottlingRate", rate=CPU_SLOWDOWN)
        self._send("Network.enable")
        self._send("Network.emulateNetworkConditions", **WIFI)
        self._send("Page.enable")
        self._send("Page.addScriptToEvaluateOnNewDocument", source=first_script)
        self._send("Page.navigate", url=url)
        yield
        self._tab = {}
        self._send("Target.closeTarget", **target)

    def once_true(self, expression: str) -> Any:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            reply = self._send("Runtime.evaluate", expression=expression, returnByValue=True)
            if value := reply["result"].get("value"):
                return value
            time.sleep(_POLL_SECONDS)
        raise TimeoutError(expression)


@contextmanager
def chromium(path: str) -> Iterator[Chromium]:
    """With a profile of its own: a private window keeps neither the wasm nor its compiled code."""
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        running(path, *_OPTIONS, f"--user-data-dir={profile}", "about:blank") as process,
    ):
        assert process.stderr
        address = next(found[0] for line in process.stderr if (found := re.search(r"ws:\S+", line)))
        threading.Thread(target=process.stderr.read, daemon=True).start()  # or its pipe fills
        with closing(websocket.create_connection(address, 120, suppress_origin=True)) as socket:
            yield Chromium(socket)
