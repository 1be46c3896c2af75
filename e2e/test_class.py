"""A real presenter's page and several phones, around `lsq-lab serve`."""

import io
import re
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from bench.class_server import ClassServer, free_port
from bench.engines import program, running
from e2e.lab import Lab, sized
from e2e.pixels import eventually
from e2e.test_access import AXE, violations
from e2e.test_layout import WATCHER
from e2e.test_other_browsers import needing_programs
from lsq_lab.cli import build
from lsq_lab.server import serving, site_application

MANUAL = Path(__file__).parents[1] / "docs" / "class-server.md"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = ClassServer(tmp_path_factory.mktemp("classes"))
    yield server
    server.kill()


def says(lab, selector, text):
    expect(lab.page.locator(selector)).to_contain_text(text)


class Hall:
    def __init__(self, new_page, url, key, link="", phones=2, **options):
        self._new_page, self._options, self.faults = new_page, options, []
        self.presenter = self._open(sized(1366, 768), f"{url}#present={key}&ui=slide&{link}")
        assert key not in self.presenter.page.url
        self.presenter.page.click("[data-class=start]")
        self.presenter.page.wait_for_selector(".joining")
        self.code = self.presenter.text("[data-class=code]")
        scanned = zxingcpp.read_barcode(Image.open(io.BytesIO(self.presenter.page.screenshot())))
        assert scanned.text == f"{url}#class={self.code}"
        self.phones = [self._open(sized(360, 640), scanned.text) for _ in range(phones)]
        says(self.presenter, ".joining", f"Joined: {phones}")
        self.click()

    def _open(self, screen, url):
        page = self._new_page(**screen, reduced_motion="reduce", **self._options)
        page.add_init_script(path=WATCHER)
        return Lab(page).open(url)

    def click(self, *keys):
        for key in keys or ["PageDown"]:
            self.presenter.page.keyboard.press(key)

    def answered(self, count):
        self.presenter.wait_for_stat("answered", count)

    def vote(self, *letters):
        for phone, letter in zip(self.phones, letters, strict=False):
            phone.page.tap(f"[data-option={letter}][aria-disabled=false]")
            says(phone, ".words", "Sent.")

    def inspect(self):
        for lab in (self.presenter, self.phones[0]):
            self.faults += lab.page.evaluate("faultsAtRest()")
            lab.page.evaluate(AXE.read_text(encoding="utf-8"))
            self.faults += violations(lab)


def test_every_activity_in_a_hall(new_page, server):
    hall = Hall(new_page, server.url, server.key, "lesson=line&step=6", phones=3)
    presenter, phones = hall.presenter, hall.phones
    hall.vote("A", "B", "B")
    hall.answered(3)
    hall.inspect()
    hall.click("PageDown", "PageUp")
    says(phones[0], ".words", "Vote again")
    hall.vote("B", "B", "C")
    hall.answered(3)
    hall.click("PageDown", "PageDown")
    says(phones[0], ".words", "Right.")
    assert presenter.page.get_by_role("img", name="Votes: A 0, B 2, C 1.").is_visible()
    hall.inspect()

    presenter.go("data=eight&ui=slide")
    hall.click("PageDown", "PageUp", "PageUp", "PageDown")
    for rise, phone in enumerate(phones, 1):
        says(phone, "#guide", "Everyone fits a line")
        x, y = phone.middle_of("[data-target=right]")
        phone.drag((x, y), (x, y - 25 * rise))
        phone.press("Send my line")
    hall.answered(3)
    hall.click("PageDown", "PageDown")
    says(phones[2], ".words", f"sum of {phones[2].stat('ss-line'):.1f}")
    hall.inspect()

    hall.click("PageDown", "PageDown", *["PageUp"] * 3, "PageDown", "PageDown")
    for phone, pair in zip(phones, (("160", "18"), ("170", "21"), ("180", "21")), strict=True):
        for axis, number in zip("XY", pair, strict=True):
            phone.page.get_by_role("textbox", name=axis, exact=True).fill(number)
        phone.page.keyboard.press("Enter")
    for lab in (presenter, phones[0]):
        lab.wait_for_stat("slope", 0.15)
    hall.inspect()

    presenter.press("Use this data")
    presenter.go("data=scores&ui=slide").wait_for_stat("n", 539)
    for name in ("Ask", "Everyone draws a sample"):
        presenter.press(name)
    for phone in phones:
        phone.press("Draw my sample")
    hall.answered(3)
    assert presenter.stat("sd-slopes") > 0
    hall.inspect()

    for name in ("Ask", "Ask for a number"):
        presenter.press(name)
    phones[0].page.get_by_role("textbox", name="Answer").fill("2,5")
    phones[0].press("Send")
    hall.answered(1)
    hall.click()
    hall.inspect()

    for name in ("Ask", "Guess r"):
        presenter.press(name)
    phones[0].press("I am done")
    presenter.page.wait_for_selector("[data-plot=answers]")
    hall.inspect()

    presenter.press("Ask")
    with presenter.page.expect_download() as download:
        presenter.press("Save the results")
    assert len(Path(download.value.path()).read_text("utf-8-sig").splitlines()) == 1 + 5 * 3 + 2
    for name in ("End the class", "End and delete"):
        presenter.press(name)
    says(phones[1], "#status", "The class has ended")
    assert not hall.faults, "\n".join(hall.faults)


def test_the_key_opened_in_the_same_tab_keeps_its_picture(new_page, server):
    lab = Lab(new_page(**sized(1366, 768))).open(f"{server.url}#data=five&ui=slide")
    lab.page.evaluate("(key) => (location.hash = `present=${key}`)", server.key)
    lab.page.wait_for_selector("[data-class=start]")
    assert (lab.stat("n"), lab.page.get_attribute("html", "data-ui")) == (5, "slide")
    assert "data=five" in lab.fragment and server.key not in lab.page.url


def test_each_phone_votes_in_its_own_language(new_page, server):
    hall = Hall(new_page, server.url, server.key, "lesson=line&step=6", phones=1)
    for code, letter, option in (("es", "B", "3,875"), ("hi", "C", "3.875")):
        page = new_page(**sized(360, 640), locale=code)
        phone = Lab(page).open(f"{server.url}#class={hall.code}")
        says(phone, "[data-option=A]", option)
        assert page.get_attribute("html", "lang") == code
        page.tap(f"[data-option={letter}][aria-disabled=false]")
    hall.vote("B")
    hall.answered(3)
    hall.click()
    hall.presenter.page.get_by_role("img", name="Votes: A 0, B 2, C 1.").wait_for()


def test_votes_outlast_sleep_reloads_and_a_killed_server(new_page, server):
    hall = Hall(new_page, server.url, server.key, "lesson=line&step=6")
    (first, second), presenter = hall.phones, hall.presenter
    hall.vote("A")
    server.kill()
    says(second, "#class", "No connection")
    second.page.tap("[data-option=C]")
    says(second, ".words", "Sending")
    second.page.context.set_offline(True)
    second.cdp.send("Page.setWebLifecycleState", {"state": "frozen"})
    server.start()
    presenter.page.reload()
    hall.answered(1)
    second.cdp.send("Page.setWebLifecycleState", {"state": "active"})
    second.page.context.set_offline(False)
    says(second, ".words", "Sent.")
    first.page.reload()
    says(first, ".words", "Sent.")
    hall.vote("B")
    hall.answered(2)
    hall.click()
    presenter.page.get_by_role("img", name="Votes: A 0, B 1, C 1.").wait_for()
    assert presenter.stat("joined") == 2


@contextmanager
def behind_nginx(folder, upstream, lets_websockets_through):
    """The manual's own server block, on another port and with a certificate made here."""
    with needing_programs():
        nginx, port = program("nginx", "/usr/sbin/nginx"), free_port()
    certify = "openssl req -x509 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem"
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    block = re.search(r"```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.S)[1]
    block = block.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8000", f":{upstream}")
    block = block.replace("/etc/ssl/class", str(folder))
    if not lets_websockets_through:
        block = block.replace("$http_upgrade", '""')
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    settings = f"daemon off; master_process off; pid {folder}/pid; events {{}}"
    (folder / "nginx.conf").write_text(
        f"{settings} http {{ access_log {folder}/log; {paths} {block} }}"
    )

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with running(nginx, "-e", folder / "errors", "-c", folder / "nginx.conf"):
        eventually(is_listening)
        yield f"https://localhost:{port}/lab/"


@pytest.mark.parametrize("has_websockets", [True, False])
def test_behind_nginx_with_tls(new_page, server, tmp_path, has_websockets):
    with behind_nginx(tmp_path, server.port, has_websockets) as url:
        hall = Hall(new_page, url, server.key, "lesson=line&step=6", 1, ignore_https_errors=True)
        hall.vote("B")
        hall.answered(1)
        log = (tmp_path / "log").read_text()
    assert ("transport=polling" in log) != has_websockets and server.key not in log


def test_a_static_site_uses_a_class_server_elsewhere_only_once_asked(new_page, server, tmp_path):
    build(tmp_path, class_server=server.url)
    with serving(site_application(tmp_path)) as port:
        url = f"http://localhost:{port}/"
        hall, page, sockets = Hall(new_page, url, server.key, "data=four", 0), new_page(), []
        page.on("websocket", lambda socket: sockets.append(socket.url))
        student = Lab(page).open(url)
        for name in ("Learn", "Join a class"):
            student.press(name)
        assert not sockets
        page.get_by_label("Class code").fill(hall.code.lower())
        page.keyboard.press("Enter")
        student.wait_for_stat("n", 4)
    assert [f":{server.port}/" in each for each in sockets] == [True]
