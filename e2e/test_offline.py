"""After one visit the simulator opens with no network, and a new release never breaks it."""

import json
import shutil
from collections import Counter
from dataclasses import replace

import openpyxl
import pytest
from aiohttp import web
from playwright.sync_api import expect

from e2e import hosts
from e2e.hosts import lose_network
from e2e.main_job import check_drag, load_bundle, wait_for_state
from e2e.pixels import eventually
from lsq_lab.cli import build
from lsq_lab.course import Course
from lsq_lab.files import hashed_name
from lsq_lab.folder import write_folder
from lsq_lab.installation import current_release
from lsq_lab.site_files import site_files

PREFETCH = "new Promise((done) => lab.prefetch(() => {}, done))"
VERSION = "document.querySelector('meta[name=lab-version]').content"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === "installing") {
    await new Promise((next) => (worker.onstatechange = next));
  }
  return worker.state;
}"""


def first_visit(new_page, host, link=""):
    page = new_page(service_workers="allow")
    page.goto(host.url + link)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    return page


def test_one_visit_is_enough_and_downloads_nothing_twice(new_page, host):
    page = first_visit(new_page, host)
    assert [name for name, count in Counter(host.sent).items() if count > 1] == []
    assert not [name for name in host.sent if name.startswith("extras/")]
    lose_network(page, host)
    page.goto(host.url + "index.html?ui=slide")
    check_drag(page)
    assert [load_bundle(page, name) for name in ("lessons", "sharing", "qr")] == ["", "", ""]
    assert "download failed" in load_bundle(page, "numpy")
    page.goto(host.url + "#data=anscombe-2")
    wait_for_state(page)
    expect(page.locator("[data-stat=n]").first).to_have_attribute("data-value", "11")


def test_extras_can_be_fetched_ahead_of_class(new_page, host):
    page = first_visit(new_page, host)
    host.faults["numpy-library"] = hosts.cut
    assert "download failed" in page.evaluate(PREFETCH)
    host.faults.clear()
    assert page.evaluate(PREFETCH) == ""
    lose_network(page, host)
    page.reload()
    wait_for_state(page)
    assert [load_bundle(page, name) for name in ("numpy", "reader", "workbooks")] == ["", "", ""]


def test_teachers_own_file_is_never_served_stale(new_page, host):
    page = first_visit(new_page, host)
    for text in ("Monday", "Tuesday"):
        host.pages["assets/marks.csv"] = text
        assert page.evaluate("fetch('assets/marks.csv').then((file) => file.text())") == text


def test_extra_used_on_the_first_visit_is_kept(new_page, host):
    page = first_visit(new_page, host, "#view=samples")
    assert load_bundle(page, "numpy") == ""
    page.evaluate("""async () => {
      const { bundles } = JSON.parse(document.querySelector("meta[name=lab-downloads]").content);
      for (const { url } of bundles.numpy) {
        while (!(await caches.match(url))) await new Promise(requestAnimationFrame);
      }
    }""")
    assert sum("numpy-library" in name for name in host.sent) == 1


def test_prefetch_explains_itself_without_a_service_worker(new_page, site_url):
    page = new_page()
    page.goto(site_url)
    wait_for_state(page)
    assert "inside another app" in page.evaluate(PREFETCH)
    page.evaluate("Object.defineProperty(window, 'isSecureContext', { value: false })")
    assert "not https" in page.evaluate(PREFETCH)


def test_teachers_workbook_opens_offline(new_page, tmp_path):
    workbook = openpyxl.Workbook()
    for row in [("hours", "mark"), (1, 50), (2, 54), (4, 62)]:
        workbook.active.append(row)
    workbook.save(tmp_path / "marks.xlsx")
    build(tmp_path / "site", [tmp_path / "marks.xlsx"])
    with hosts.hosting(tmp_path / "site") as host:
        page = first_visit(new_page, host)
        assert not [name for name in host.sent if "numpy" in name]
        lose_network(page, host)
        page.goto(host.url + "#data=marks")
        page.wait_for_selector("[data-stat=n][data-value='3']", state="attached")


def answering(status):
    async def answer(_request, _path):
        return web.Response(status=status, text="<h1>Another site</h1>", content_type="text/html")

    return answer


@pytest.mark.parametrize("status", [200, 404])
def test_another_site_on_the_port_is_not_hidden(new_page, host, status):
    page = first_visit(new_page, host)
    host.faults[""] = answering(status)
    page.reload()
    assert page.inner_text("h1") == "Another site"
    # Chromium answers `unregister` first, and forgets the worker afterwards.
    eventually(lambda: page.evaluate("navigator.serviceWorker.getRegistrations()") == [])


def test_host_in_trouble_leaves_the_saved_release(new_page, host):
    page = first_visit(new_page, host)
    host.faults[""] = answering(503)
    page.reload()
    check_drag(page)


def test_manifest_allows_installing(new_page, host, site_dir):
    page = first_visit(new_page, host)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == host.url
    icons = json.loads(manifest["data"])["icons"]
    assert {icon["sizes"] for icon in icons} >= {"192x192", "512x512"}
    assert all((site_dir / icon["src"]).is_file() for icon in icons)


@pytest.fixture
def changing_site(site_dir, tmp_path):
    """A host, and a function that replaces its site by a release with new Python in it."""
    folder = shutil.copytree(site_dir, tmp_path / "site")

    def publish():
        release = current_release()
        files, page = dict(release.files), release.page
        for old in release.files:
            name, _, ending = old.partition(".")
            if name in ("assets/app-code", "assets/sharing-library"):
                del files[old]
                if ending.endswith(".wasm"):
                    new = hashed_name(f"{name}-next.wasm", release.files[old])
                    files[new], page = release.files[old], page.replace(old, new)
        write_folder(folder, site_files(replace(release, files=files, page=page), Course()))

    with hosts.hosting(folder) as host:
        yield host, publish


def test_upgrade_leaves_the_open_page_alone_and_opens_next_time(new_page, changing_site):
    host, publish = changing_site
    page = first_visit(new_page, host)
    old_version = page.evaluate(f"window.isSamePage = true, {VERSION}")
    publish()
    host.sent.clear()
    assert page.evaluate(UPDATE) == "installed"
    assert load_bundle(page, "sharing") == ""  # the host no longer has this release's copy
    check_drag(page)
    assert page.evaluate("window.isSamePage")

    next_page = page.context.new_page()
    next_page.goto(host.url)
    check_drag(next_page)
    assert next_page.evaluate(VERSION) != old_version
    assert not [name for name in host.sent if "pyodide" in name]


def test_upgrade_cut_halfway_opens_the_saved_release(new_page, changing_site):
    host, publish = changing_site
    page = first_visit(new_page, host)
    old_version = page.evaluate(VERSION)
    publish()
    host.faults["app-code-next"] = hosts.cut
    assert page.evaluate(UPDATE) == "redundant"
    page.reload()
    check_drag(page)
    assert page.evaluate(VERSION) == old_version
