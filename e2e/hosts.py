"""A static host on loopback that records what it sends and can be made to misbehave."""

import asyncio
from contextlib import contextmanager
from dataclasses import dataclass, field

from aiohttp import web

from lsq_lab.server import serving, site_application


@dataclass
class Host:
    url: str = ""
    faults: dict = field(default_factory=dict)  # part of a file's name: how to send it wrongly
    pages: dict = field(default_factory=dict)  # name: HTML served beside the site
    headers: dict = field(default_factory=dict)
    sent: list = field(default_factory=list)  # the name of each file sent with a body
    is_down: bool = False


@contextmanager
def hosting(folder):
    host = Host()

    @web.middleware
    async def misbehave(request, handler):
        name = request.path.removeprefix("/lab/")
        if host.is_down:
            request.transport.abort()
            return web.Response(status=503)
        if name in host.pages:
            return web.Response(text=host.pages[name], content_type="text/html")
        for part, fault in list(host.faults.items()):
            if part in name:
                return await fault(request, folder / name)
        return await handler(request)

    async def record(request, response):
        response.headers.update(host.headers)
        if response.status == 200:
            host.sent.append(request.path.removeprefix("/lab/"))

    application = site_application(folder, "/lab/")
    application.middlewares.append(misbehave)
    application.on_response_prepare.append(record)
    with serving(application) as port:
        host.url = f"http://127.0.0.1:{port}/lab/"
        yield host


def lose_network(page, host):
    """Leave the page nothing but what the service worker saved."""
    host.is_down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


async def _send_half(request, path):
    content = path.read_bytes()
    kind = "application/wasm" if path.suffix == ".wasm" else "text/javascript"
    response = web.StreamResponse(headers={"Content-Type": kind})
    response.content_length = len(content)
    await response.prepare(request)
    await response.write(content[: len(content) // 2])
    return response


async def cut(request, path):
    response = await _send_half(request, path)
    request.transport.close()
    return response


async def stall(request, path):
    await _send_half(request, path)
    await asyncio.Event().wait()


async def truncate(_request, path):
    """Send half a file as if it were whole, and let the browser keep it."""
    headers = {"Content-Type": "application/wasm", "Cache-Control": "max-age=600"}
    return web.Response(body=path.read_bytes()[: path.stat().st_size // 2], headers=headers)


async def missing(_request, _path):
    return web.Response(status=404)


async def wrong_type(_request, path):
    return web.Response(body=path.read_bytes(), content_type="application/octet-stream")
