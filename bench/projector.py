"""What a projector pays for each answer, while the last of a hall's answers arrive one by one."""

import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import Any, NamedTuple

from playwright.sync_api import Browser

from bench.class_server import ClassServer
from bench.crowd import Crowd
from bench.interaction import CLOUD, Row
from bench.probe import Probe

HALL, BATCH, BATCHES = 1000, 40, 3
_chance = Random(CLOUD)


def _line() -> list[float]:
    slope = _chance.gauss(2.25, 0.6)
    return [_chance.gauss(22.5, 0.7) - 10.5 * slope, slope]


def _pair() -> list[float]:
    height = _chance.triangular(145, 205)
    return [round(height), round(height / 8.5 + _chance.triangular(-4, 4), 1)]


class Asking(NamedTuple):
    buttons: tuple[str, ...]
    answer: Callable[[], list[float]]
    target: str


ASKED = {
    "line": Asking(("Everyone fits a line",), _line, "2×"),
    "point": Asking(("The class is the data", "Ask the class"), _pair, "1.5×"),
    "sample": Asking(("Everyone draws a sample",), lambda: [*_line(), 1], "1.5×"),
    "vote": Asking(("Vote A to E",), lambda: [_chance.randrange(5)], "1.5×"),
}


def rows(browser: Browser, server: ClassServer) -> list[Row]:
    probe, loop, table = Probe(browser), asyncio.new_event_loop(), []
    probe.is_slowed = False
    probe.open(f"{server.url}#present={server.key}")
    page, early = probe.page, HALL - BATCHES * BATCH
    drag = statistics.median(probe.go(f"n=539&{CLOUD}").drag_point().whole for _ in range(5))

    def press(*buttons: str) -> None:
        for name in buttons:
            page.get_by_role("button", name=name).first.press("Enter")

    def run(work: Awaitable[Any]) -> Any:
        return thread.submit(loop.run_until_complete, work).result()

    async def gather(code: str) -> tuple[Crowd, list[Any]]:
        crowd = Crowd(server.url)
        return crowd, _chance.sample(await crowd.phones(code, HALL), HALL)

    def cost(senders: list[Any], number: int, asking: Asking) -> float:
        def one_at_a_time() -> None:
            for phone in senders:
                run(crowd.answer([phone], number, 0, asking.answer))
                time.sleep(0.05)  # long enough for a frame of its own

        return probe.cost(len(senders), one_at_a_time).whole

    press("Start a class", "Begin")
    with ThreadPoolExecutor(1) as thread:  # Playwright has this thread's event loop
        crowd, phones = run(gather(page.inner_text("[data-class=code]")))
        for number, (name, asking) in enumerate(ASKED.items(), 1):
            probe.go("data=eight")
            press("Ask", *asking.buttons)
            page.wait_for_timeout(2000)  # for the server to tell every phone
            run(crowd.answer(phones[:early], number, 1.0, asking.answer))
            page.wait_for_selector(f"[data-stat=answered][data-value='{early}']")
            batches = (phones[start : start + BATCH] for start in range(early, HALL, BATCH))
            ratio = statistics.median(cost(batch, number, asking) for batch in batches) / drag
            page.wait_for_selector(f"[data-stat=answered][data-value='{HALL}']")
            result = f"{ratio:.2f}× a move at 539 points"
            table.append((f"A new {name} among 1,000 on the projector", result, asking.target))
        run(crowd.close())
    return table
