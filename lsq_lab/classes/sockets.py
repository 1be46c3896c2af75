"""Classes over Socket.IO, on the site's own aiohttp application."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from pathlib import Path

import socketio
from aiohttp import web

from app.classroom.protocol import NOT_SAVED, Message
from lsq_lab.classes.classes import Classes, Visitor
from lsq_lab.classes.store import Store

MOST_CONNECTIONS = 10_000
_MOST_BYTES = 256_000  # in one message; a larger one closes its connection
_COMMIT_SECONDS = 0.025  # what arrives within this shares one write to disk, and one message
_EXPIRY_SECONDS = 60


class Sockets:
    def __init__(self, classes: Classes) -> None:
        self._classes = classes
        self._visitors: dict[str, Visitor] = {}
        self._committing: asyncio.Task[bool] | None = None
        # Any site may connect: nothing rests on cookies, and a presenter must give the key.
        self.server = socketio.AsyncServer(
            async_mode="aiohttp",
            cors_allowed_origins="*",
            cors_credentials=False,
            max_http_buffer_size=_MOST_BYTES,
            ping_interval=15,
            ping_timeout=20,
        )
        self.server.on("connect", self._connect)
        self.server.on("disconnect", self._disconnect)
        self.server.on("*", self._hear)

    def _connect(self, sid: str, *_: object) -> bool:
        if has_room := len(self._visitors) < MOST_CONNECTIONS:
            self._visitors[sid] = Visitor()
        return has_room

    def _disconnect(self, sid: str, *_: object) -> None:
        self._visitors.pop(sid, None)

    async def _hear(self, event: str, sid: str, message: object = None, *_: object) -> Message:
        visitor = self._visitors.get(sid) or Visitor()
        room = visitor.room
        try:
            reply = self._classes.hear(visitor, event, message)
        except sqlite3.Error:
            return {"refused": NOT_SAVED}
        if visitor.room != room and sid in self._visitors:
            if room:
                await self.server.leave_room(sid, room)
            if visitor.room:
                await self.server.enter_room(sid, visitor.room)
        return reply if "refused" in reply or await self._commit_soon() else {"refused": NOT_SAVED}

    def _commit_soon(self) -> "asyncio.Future[bool]":
        self._committing = self._committing or asyncio.create_task(self._commit())
        return asyncio.shield(self._committing)

    async def _commit(self) -> bool:
        await asyncio.sleep(_COMMIT_SECONDS)
        self._committing = None
        try:
            news = self._classes.commit()
        except sqlite3.Error:
            return False
        for room, event, message in news:
            await self.server.emit(event, message, to=room)
        return True

    async def close(self) -> None:
        await self.server.shutdown()
        if self._committing:
            await self._committing

    async def keep_expiring(self) -> None:
        while True:
            self._classes.expire()
            await self._commit_soon()
            await asyncio.sleep(_EXPIRY_SECONDS)


def add_classes(application: web.Application, folder: Path, key: str, prefix: str = "/") -> None:
    store = Store(folder / "classes.sqlite")
    sockets = Sockets(Classes(store, key))
    sockets.server.attach(application, f"{prefix}socket.io")

    async def lifetime(_: web.Application) -> AsyncIterator[None]:
        expiring = asyncio.create_task(sockets.keep_expiring())
        yield
        expiring.cancel()
        await sockets.close()
        store.close()

    application.cleanup_ctx.append(lifetime)
