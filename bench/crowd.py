"""Many phones, each on its own WebSocket, with no browser."""

import asyncio
import secrets
import time
from collections.abc import Callable
from random import Random

import aiohttp
import socketio

from app.classroom.protocol import Message

_JOINING_AT_ONCE = 200


class Crowd:
    def __init__(self, url: str) -> None:
        self._url, self._clients = url, list[socketio.AsyncClient]()
        self._http = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        self._turn, self._gate = 0, asyncio.Semaphore(_JOINING_AT_ONCE)

    async def client(self) -> socketio.AsyncClient:
        client = socketio.AsyncClient(
            reconnection=False, http_session=self._http, handle_sigint=False
        )
        self._clients.append(client)
        await client.connect(self._url, transports=["websocket"], wait_timeout=60)
        return client

    async def phones(self, code: str, count: int) -> list[socketio.AsyncClient]:
        async def join() -> socketio.AsyncClient:
            async with self._gate:
                phone = await self.client()
                reply = await phone.call("join", {"code": code, "token": secrets.token_hex(16)})
            assert "refused" not in reply, reply
            return phone

        return await asyncio.gather(*(join() for _ in range(count)))

    async def answer(
        self,
        phones: list[socketio.AsyncClient],
        number: int,
        seconds: float,
        numbers: Callable[[], list[float]] = lambda: [time.monotonic()],
    ) -> list[Message]:
        """Each answers once, at a random moment. By default its answer is that moment."""
        self._turn += 1
        chance, turn = Random(self._turn), self._turn

        async def one(phone: socketio.AsyncClient) -> Message:
            await asyncio.sleep(chance.uniform(0, seconds))
            return await phone.call("answer", {"round": number, "turn": turn, "numbers": numbers()})

        return await asyncio.gather(*map(one, phones))

    async def close(self) -> None:
        await asyncio.gather(*(client.disconnect() for client in self._clients))
        await self._http.close()
