"""`lab.upgrade`, for a link to something that a teacher published after this release."""

import asyncio
import shutil

import pytest
from aiohttp import web

from e2e import hosts
from e2e.main_job import wait_for_state
from lsq_lab.cli import build

VERSION = "document.querySelector('meta[name=lab-version]').content"
START = """() => {
  window.answers = [];
  lab.upgrade((text) => answers.push(text));
  return answers.length;
}"""
LINK = "?theme=dark#data=five"
DENY_STORAGE = "Object.defineProperty(window, 'sessionStorage', { get() { throw new Error(); } })"


@pytest.fixture
def folder(site_dir, tmp_path):
    return shutil.copytree(site_dir, tmp_path / "site")


@pytest.fixture
def host(folder):
    with hosts.hosting(folder) as host:
        yield host


def publish(folder):
    table = folder.with_name("marks.csv")
    table.write_text("hours,mark\n1,50\n2,54\n4,62\n")
    build(folder, [table])


def visit(new_page, host, service_workers):
    page = new_page(service_workers=service_workers)
    page.goto(host.url + LINK)
    wait_for_state(page)
    if service_workers == "allow":
        page.wait_for_function("() => navigator.serviceWorker.controller")
    return page


def answer(page):
    assert page.evaluate(START) == 0  # never at once
    return page.wait_for_function("() => answers.length && answers").json_value()[0]


def reload_by_upgrade(page):
    with page.expect_navigation():
        page.evaluate(START)
    wait_for_state(page)


def sends_slowly(folder):
    async def send(_request, path):
        await asyncio.sleep(2)  # the host's own delay: longer than the service worker waits
        return web.FileResponse(path if path.is_file() else folder / "index.html")

    return send


@pytest.mark.parametrize("service_workers", ["allow", "block"])
def test_newer_release_opens_at_the_same_address_on_a_slow_network(
    new_page, host, folder, service_workers
):
    page = visit(new_page, host, service_workers)
    old_version = page.evaluate(VERSION)
    assert answer(page) == ""
    publish(folder)
    host.faults["sw.js"] = hosts.missing  # so the saved worker has to do it all
    host.faults[""] = sends_slowly(folder)
    reload_by_upgrade(page)
    assert (page.url, page.evaluate(VERSION) != old_version) == (host.url + LINK, True)
    assert "marks" in page.evaluate("lab.site")
    assert answer(page) == ""


def test_release_that_has_opened_once_is_the_one_that_opens_offline(new_page, host, folder):
    page = visit(new_page, host, "allow")
    publish(folder)
    host.faults["sw.js"] = hosts.missing
    reload_by_upgrade(page)
    hosts.lose_network(page, host)
    page.goto(host.url + "#data=marks")
    page.wait_for_selector("[data-stat=n][data-value='3']", state="attached")


def test_it_says_when_it_cannot_find_out(new_page, host, folder):
    page = visit(new_page, host, "allow")
    publish(folder)
    host.faults["assets/marks"] = hosts.missing
    assert "404" in answer(page)
    host.pages[""] = "Sign in to the wifi"
    assert "did not answer with the simulator" in answer(page)
    host.is_down = True
    assert "connection" in answer(page)


@pytest.mark.parametrize("has_storage", [True, False])
def test_host_that_keeps_sending_the_old_page_causes_one_reload(
    new_page, host, folder, has_storage
):
    old_page = (folder / "index.html").read_text("utf-8")
    page = visit(new_page, host, "block")
    if not has_storage:
        page.add_init_script(DENY_STORAGE)
    publish(folder)

    async def stale_for_pages(request, _path):
        if request.headers["Sec-Fetch-Mode"] == "navigate":
            return web.Response(text=old_page, content_type="text/html")
        return web.FileResponse(folder / (request.match_info["name"] or "index.html"))

    host.faults[""] = stale_for_pages
    reload_by_upgrade(page)
    assert ["did not open" in answer(page) for _ in range(2)] == [True, True]


def test_sandboxed_frame_upgrades_too(new_page, host, folder):
    host.pages["week3.html"] = f'<iframe src="{host.url}" sandbox="allow-scripts"></iframe>'
    page = new_page()
    page.goto(host.url + "week3.html")
    frame = page.query_selector("iframe").content_frame()
    wait_for_state(frame)
    publish(folder)
    reload_by_upgrade(frame)
    assert "marks" in frame.evaluate("lab.site")
