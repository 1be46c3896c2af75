"""Serving a class. All traffic here stays on loopback."""

import asyncio
import html
import io
import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from itertools import product
from types import SimpleNamespace

import aiohttp
import ifaddr
import pyte
import pytest
import zxingcpp
from PIL import Image

from lsq_lab import cli
from lsq_lab.course import Course
from lsq_lab.network import allow_many_connections, lan_addresses
from lsq_lab.server import serving, site_application


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served") / "site"
    cli.build(folder)
    (folder.parent / "private.txt").write_text("private")
    with serving(site_application(folder)) as port:
        yield folder, f"http://127.0.0.1:{port}/"


def finish(coroutine):
    """In a thread of its own, since Playwright's loop holds this one after any browser test."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result()


async def visit(url, paths, encoding):
    """Fetch as one phone does, and return each file's status, headers and size on the wire."""

    async def fetch(path):
        async with session.get(url + path) as response:
            size = sum([len(chunk) async for chunk in response.content.iter_any()])
            return response.status, response.headers, size

    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=6),
        headers={"Accept-Encoding": encoding},
        auto_decompress=False,
    ) as session:
        return await asyncio.gather(*map(fetch, paths))


def start_up_files(folder):
    page = (folder / "index.html").read_text("utf-8")
    downloads = json.loads(html.unescape(re.search(r'lab-downloads" content="(.*?)"', page)[1]))
    packs = [downloads["wasm"], *downloads["bundles"]["interpreter"], *downloads["bundles"]["app"]]
    scripts = set(re.findall(r"assets/\w+\.\w+\.(?:js|css)", page))
    return ["index.html", *scripts, *(pack["url"] for pack in packs)]


def test_three_hundred_first_visits_at_once(site):
    folder, url = site
    paths = start_up_files(folder)
    allow_many_connections()

    async def lecture_hall():
        return await asyncio.gather(*(visit(url, paths, "gzip") for _ in range(300)))

    expected = [(200, (folder / f"{path}.gz").stat().st_size) for path in paths]
    for responses in finish(lecture_hall()):
        assert [(status, size) for status, _, size in responses] == expected


@pytest.mark.parametrize(("accepted", "suffix"), [("gzip, br", ".br"), ("identity", "")])
def test_wasm_is_sent_as_browsers_need_it(site, accepted, suffix):
    folder, url = site
    (wasm,) = folder.glob("assets/pyodide.*.wasm")
    ((_, headers, size),) = finish(visit(url, [f"assets/{wasm.name}"], accepted))
    assert size == wasm.with_name(wasm.name + suffix).stat().st_size
    assert headers.get("Content-Encoding", "") == suffix[1:]
    assert headers["Content-Type"] == "application/wasm"
    assert "immutable" in headers["Cache-Control"]


def test_only_the_sites_files_are_served(site):
    paths = ["..%2Fprivate.txt", ".lsq-lab.json", "assets/", "%00", "absent.csv"]
    assert [status for status, *_ in finish(visit(site[1], paths, "gzip"))] == [404] * 5


def as_seen(output, ink, paper):
    """The picture that a terminal with these default greys makes of `output`."""
    screen = pyte.Screen(90, 50)
    pyte.Stream(screen).feed(output.replace("\n", "\r\n"))
    picture = Image.new("L", (screen.columns, 2 * screen.lines))
    for row, column in product(range(screen.lines), range(screen.columns)):
        cell = screen.buffer[row][column]
        front = ink if cell.fg == "default" else int(cell.fg[:2], 16)
        back = paper if cell.bg == "default" else int(cell.bg[:2], 16)
        for half, inked in enumerate(("█▀", "█▄")):
            picture.putpixel((column, 2 * row + half), front if cell.data in inked else back)
    return picture.resize((picture.width * 6, picture.height * 6), Image.NEAREST)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize(("ink", "paper"), [(0, 255), (255, 0)])
def test_lan_address_is_printed_with_a_code_that_scans(monkeypatch, encoding, ink, paper):
    interfaces = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.7"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address, is_IPv4=True)])
        for name, address in interfaces.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert lan_addresses() == ["192.168.1.7", "172.17.0.1"]

    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), encoding)) as terminal:
        cli.announce(Course(), 8000, "key", lan=True)
    picture = as_seen(terminal.buffer.getvalue().decode(encoding), ink, paper)
    assert zxingcpp.read_barcode(picture, try_invert=False).text == "http://192.168.1.7:8000/"
