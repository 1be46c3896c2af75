"""A page on the phone profile, touched as a finger would, with what each touch cost."""

import math
import time
from collections.abc import Callable
from typing import ClassVar, NamedTuple, Self

from playwright.sync_api import Browser, FilePayload

from bench.phone import CPU_SLOWDOWN, phone_page

MOVES, FRAMES = 105, 40  # five times round the circle; two thirds of a second
WATCH_WASM_MEMORY = """
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...parts) => {
  const made = await instantiate(...parts);
  window.wasmMemory ??= (made.instance ?? made).exports.memory;
  return made;
};"""
_WATCH_EVENTS = """
delete Navigator.prototype.serviceWorker;
new PerformanceObserver((list) => {
  window.slowestEvent = Math.max(window.slowestEvent, ...list.getEntries().map((e) => e.duration));
}).observe({ type: "event", durationThreshold: 16 });"""
_FRAMES = """(count) => new Promise((resolve) => {
  const step = () => (count-- ? requestAnimationFrame(step) : resolve());
  step();
})"""


class Cost(NamedTuple):
    """Milliseconds per move or frame."""

    whole: float  # the processor time of every thread of the renderer and GPU processes
    task: float  # the main thread's TaskDuration
    wall: float


class Probe:
    all: ClassVar[list["Probe"]] = []

    def __init__(self, browser: Browser) -> None:
        self.page, self.cdp = phone_page(browser)
        self.page.add_init_script(_WATCH_EVENTS + WATCH_WASM_MEMORY)
        self.cdp.send("Performance.enable")
        self._browser_cdp = browser.new_browser_cdp_session()
        self.is_slowed = True  # whole cost is measured without, since slowing is itself work
        self.peak_heap = 0.0
        self.visits = 0
        Probe.all.append(self)

    def take_turn(self) -> None:
        """Slow this page alone: the throttle of an idle one would spin on a core of its own."""
        for probe in Probe.all:
            rate = CPU_SLOWDOWN if probe is self and self.is_slowed else 1
            probe.cdp.send("Emulation.setCPUThrottlingRate", {"rate": rate})
        self.page.bring_to_front()

    def open(self, url: str) -> None:
        self.page.goto(url)
        self.page.wait_for_selector("html[data-state=ready]", state="attached", timeout=120_000)

    def go(self, fragment: str) -> Self:
        self.take_turn()
        self.visits += 1  # an unknown key, so that the same link twice is still a change
        self.page.evaluate(
            """(fragment) => new Promise((resolve) => {
                addEventListener("hashchange", () => resolve(), { once: true });
                location.hash = fragment;
            })""",
            f"{fragment}&visit={self.visits}",
        )
        self.frames(3)
        return self

    def frames(self, count: int) -> None:
        self.page.evaluate(_FRAMES, count)

    def _task_milliseconds(self) -> float:
        metrics = {
            m["name"]: m["value"] for m in self.cdp.send("Performance.getMetrics")["metrics"]
        }
        self.peak_heap = max(self.peak_heap, metrics["JSHeapUsedSize"])
        return float(1000 * metrics["TaskDuration"])

    def _whole_milliseconds(self) -> float:
        processes = self._browser_cdp.send("SystemInfo.getProcessInfo")["processInfo"]
        return 1000 * sum(
            each["cpuTime"] for each in processes if each["type"] in ("renderer", "GPU")
        )

    def cost(self, count: int, work: Callable[[], object]) -> Cost:
        task, whole, start = (
            self._task_milliseconds(),
            self._whole_milliseconds(),
            time.perf_counter(),
        )
        work()
        wall = 1000 * (time.perf_counter() - start)
        whole = self._whole_milliseconds() - whole
        return Cost(whole / count, (self._task_milliseconds() - task) / count, wall / count)

    def _touch(self, kind: str, *spots: tuple[float, float]) -> None:
        points = [{"x": x, "y": y} for x, y in spots]
        self.cdp.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def _middle(self, selector: str) -> tuple[float, float]:
        box = self.page.locator(selector).bounding_box()
        assert box, f"{selector} is not on screen"
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def _drag(self, start: tuple[float, float]) -> Cost:
        """Round a circle, so that every move changes the picture."""

        def circle(first: int, count: int) -> None:
            for move in range(first, first + count):
                turn = move * 0.3
                spot = start[0] + 40 * math.sin(turn), start[1] + 30 * (1 - math.cos(turn))
                self._touch("touchMove", spot)

        self.take_turn()
        self._touch("touchStart", start)
        before = self.page.inner_html("body")
        circle(1, 6)
        assert self.page.inner_html("body") != before, "The drag moved nothing"
        self.frames(2)
        cost = self.cost(MOVES, lambda: circle(7, MOVES))
        self._touch("touchEnd")
        return cost

    def drag_target(self, name: str) -> Cost:
        return self._drag(self._middle(f"[data-target={name}]"))

    def drag_point(self) -> Cost:
        return self.drag_target("point")

    def drag_plot(self, name: str) -> Cost:
        return self._drag(self._middle(f"[data-plot={name}]"))

    def animate(self, button: str) -> Cost:
        self.page.get_by_role("button", name=button, exact=True).tap()
        self.page.evaluate(_FRAMES, 2)
        before = self.page.inner_html("body")
        cost = self.cost(FRAMES, lambda: self.page.evaluate(_FRAMES, FRAMES))
        assert self.page.inner_html("body") != before, f"{button} moved nothing"
        return cost

    def _response(self, act: Callable[[], object]) -> float:
        """From an input to the paint after it, by the browser's Event Timing (8 ms steps)."""
        self.page.evaluate(_FRAMES, 12)
        self.page.evaluate("slowestEvent = 16")  # it reports nothing quicker
        act()
        self.page.evaluate(_FRAMES, 8)
        return float(self.page.evaluate("slowestEvent"))

    def tap(self, name: str) -> float:
        box = self.page.get_by_role("button", name=name).last.bounding_box()
        assert box, f"{name} is not on screen"
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        return self._response(lambda: (self._touch("touchStart", spot), self._touch("touchEnd")))

    def key(self, name: str) -> float:
        return self._response(lambda: self.page.keyboard.press(name))

    def open_table(self, text: str, rows: int) -> float:
        """Seconds from choosing a file until its points have been counted on screen."""
        self.page.evaluate(
            "addEventListener('change', () => (window.chosenAt = performance.now()), true)"
        )
        file: FilePayload = {"name": "t.csv", "mimeType": "text/csv", "buffer": text.encode()}
        self.page.set_input_files("input[type=file]", file)
        shown = f"document.querySelector('[data-stat=n]').dataset.value == {rows}"
        waited = self.page.wait_for_function(f"{shown} && performance.now() - chosenAt")
        return float(waited.json_value()) / 1000

    def memory(self) -> str:
        wasm = self.page.evaluate("wasmMemory.buffer.byteLength")
        return f"{wasm / 2**20:.0f} MB wasm, {self.peak_heap / 2**20:.0f} MB JavaScript"
