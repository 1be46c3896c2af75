"""A class server under load over loopback."""

import asyncio
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playwright.sync_api import Browser

from app.classroom.protocol import Message
from bench import projector
from bench.class_server import ClassServer
from bench.crowd import Crowd
from bench.interaction import Row
from lsq_lab.network import allow_many_connections

HALL, HALLS, SECONDS = 1000, 5, 5.0
STEPS_IN_AN_HOUR, PHONES_FOR_AN_HOUR = 120, 200


class _Hall:
    def __init__(self, crowd: Crowd) -> None:
        self.crowd, self.round, self.delays = crowd, 0, list[float]()

    async def begin(self, key: str, count: int) -> "_Hall":
        self.presenter = await self.crowd.client()
        self.presenter.on("answers", self._hear)
        await self.presenter.call("present", {"key": key})
        code = (await self.presenter.call("start", {}))["code"]
        self.phones = await self.crowd.phones(code, count)
        return self

    def _hear(self, news: Message) -> None:
        self.delays += (time.monotonic() - numbers[0] for *_, numbers in news["answers"])

    async def vote(self, seconds: float) -> None:
        self.round += 1
        terms = {"id": self.round, "phase": "open", "is_whole": False, "ranges": [[0, 1e12]]}
        await self.presenter.call(
            "cue", {"link": "lesson=line&step=6", "title": "", "round": terms}
        )
        await self.crowd.answer(self.phones, self.round, seconds)
        await self.presenter.call("present", {"key": ""})  # a reply that follows the last batch


async def _all_vote(halls: list[_Hall], target: str) -> Row:
    for hall in halls:
        hall.delays.clear()
    await asyncio.gather(*(hall.vote(SECONDS) for hall in halls))
    delays, sent = [delay for hall in halls for delay in hall.delays], HALL * len(halls)
    slow = 1000 * statistics.quantiles(delays, n=20)[-1]
    name = f"{sent:,} phones, {HALL:,} to a class, answer in {SECONDS:.0f} s"
    return name, f"{sent - len(delays)} lost; {slow:.0f} ms at the 95th percentile", target


async def _load(server: ClassServer) -> list[Row]:
    crowd = Crowd(server.url)
    small, weights = await _Hall(crowd).begin(server.key, PHONES_FOR_AN_HOUR), []
    for _ in range(STEPS_IN_AN_HOUR):
        await small.vote(0.1)
        weights.append(server.megabytes())
    early, middle, late = weights[9], weights[STEPS_IN_AN_HOUR // 2], weights[-1]
    name = f"Server memory after 10, 60 and 120 votes of {PHONES_FOR_AN_HOUR} phones"
    table = [(name, f"{early:.0f}, {middle:.0f}, {late:.0f} MB", "flat")]
    halls = [await _Hall(crowd).begin(server.key, HALL)]
    table.append(await _all_vote(halls, "0; 250 ms"))
    halls += [await _Hall(crowd).begin(server.key, HALL) for _ in range(HALLS - 1)]
    table.append(await _all_vote(halls, "0 lost"))
    table.append(("Server memory with them all", f"{server.megabytes():.0f} MB", ""))
    await crowd.close()
    return table


def rows(browser: Browser) -> list[Row]:
    allow_many_connections()
    with tempfile.TemporaryDirectory() as name:
        server = ClassServer(Path(name))
        try:
            table = projector.rows(browser, server)
            with ThreadPoolExecutor(1) as thread:
                return thread.submit(asyncio.run, _load(server)).result() + table
        finally:
            server.kill()
