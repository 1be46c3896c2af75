"""A simulator with no browser: a Host that keeps what it is shown, and a driver for tests."""

import html
import json
import re
from pathlib import Path

from app.simulator import Simulator
from app.state.act import Act
from app.text.markup import as_html
from app.views.registry import link_format
from app.views.scene import Room

DATA = Path(__file__).parent.parent / "static" / "data"
_RAISED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹−", "-0123456789-")


def as_keyed(text):
    """What a student keys into a calculator on reading a number."""
    return text.strip("()").replace("×10", "e").replace(",", "").translate(_RAISED)


def as_read(text):
    return float(as_keyed(text))


def words_of(markup):
    """With subscripts run in: "SSY"."""
    return html.unescape(re.sub(r"<[^>]*>", "", markup)).replace("\xa0", " ")


class FakeHost:
    def __init__(self, main=(374, 500), side=(374, 220), unit=13.0, tally=(374, 36)):
        catalog = json.loads((DATA / "catalog.json").read_text(encoding="utf-8"))
        entries = [
            entry | {"url": f"{entry.get('file', entry['id'])}.csv", "course": False}
            for entry in catalog
        ]
        self.site = {
            "data": entries,
            "lessons": [],
            "languages": [{"code": "en", "name": "English"}],
        }
        self.files = {path.name: path.read_bytes() for path in DATA.glob("*.csv")}
        self.room = Room(main, side, unit, tally)
        self.queue, self.page, self.storage, self.bundles = [], {}, {}, []
        self.fragment, self.texts, self.writes, self.upgrades = "", {}, 0, 0
        self.wants_tick = self.still = False

    def show(self, text, numbers):
        assert all(abs(number) < float("inf") for number in numbers)

    def set_page(self, attributes):
        self.page |= attributes

    def measure(self):
        return self.room

    def prefers_dark(self):
        return False

    def prefers_stillness(self):
        return self.still

    def request_tick(self):
        self.wants_tick = True

    def later(self, call, seconds=0.0):
        self.queue.append(call)

    def write_address(self, fragment):
        self.fragment, self.writes = fragment, self.writes + 1

    def keep(self, name, text):
        self.texts[name] = text

    def kept(self, name):
        return self.texts.get(name, "")

    def load(self, bundle, progress, done):
        self.bundles.append(bundle)
        self.later(lambda: done(""))

    def fetch(self, url, done):
        self.later(
            lambda: done(self.files.get(url, b""), "" if url in self.files else "Not found.")
        )

    def upgrade(self, done):
        self.upgrades += 1
        self.later(lambda: done(""))

    def presenter_key(self):
        return ""

    def recall(self, key):
        return self.storage.get(key, "")

    def remember(self, key, text):
        self.storage[key] = text


PAGE_URL = "https://school.example/lab/"


class FakeOutlet(FakeHost):
    """It keeps all that leaves through it."""

    def __init__(self, page_url=PAGE_URL, is_in_iframe=False, is_sandboxed=False):
        super().__init__()
        self.page_url, self.is_in_iframe, self.is_sandboxed = page_url, is_in_iframe, is_sandboxed
        self.saved, self.tabs, self.messages, self.prints = {}, [], [], 0
        self.preview, self.caret, self.focused = "", ("", ""), ""

    def copy(self, field):
        return not self.is_sandboxed

    def save(self, name, media_type, text):
        self.saved[name] = text

    def save_png(self, name, svg, scale, done):
        self.saved[name] = svg
        done(True)

    def editor_page(self):
        return self

    def show_preview(self, url, size):
        self.preview = url

    def around_caret(self, field):
        return self.caret

    def scroll_to(self, element):
        pass

    def focus(self, field, text_before=None):
        self.focused = field

    def print_page(self):
        self.prints += 1

    def open_tab(self, url):
        self.tabs += [] if self.is_sandboxed else [url]
        return not self.is_sandboxed

    def tell_parent(self, message):
        self.messages.append(json.loads(json.dumps(message, allow_nan=False)))


class Driver:
    def __init__(self, fragment="", query="", host=None):
        self.host = host or FakeOutlet()
        self.simulator = Simulator(self.host)
        self.session, self.gestures = self.simulator.session, self.simulator.gestures
        self.go(fragment, query)

    def go(self, fragment, query=""):
        self.host.fragment = fragment
        self.simulator.opener.open_address(query, fragment)
        return self.settle()

    @property
    def state(self):
        return self.session.state

    @property
    def scene(self):
        return self.session.display.scene

    @property
    def alert(self):
        return self.state.page.alert

    @property
    def fit(self):
        return self.state.data.points.fit

    @property
    def pairs(self):
        points = self.state.data.points
        return list(zip(points.xs, points.ys, strict=True))

    @property
    def labels(self):
        pictures = filter(None, (self.scene.scatter, self.scene.side))
        marks = (mark for picture in pictures for mark in picture.marks)
        return [mark.text.replace("\x02", "") for mark in marks if mark.text]

    def __getitem__(self, key):
        """The setting that has this link key."""
        return self.state.value_of(link_format().fields[key])

    def settle(self, most_frames=5000):
        """Run downloads and animations to their end."""
        host = self.host
        for _ in range(most_frames):
            if host.queue:
                host.queue.pop(0)()
            elif host.wants_tick:
                host.wants_tick = False
                self.session.tick(0.05)
            else:
                return self
        raise AssertionError("Still moving")

    def act(self, name, value="", key="", row=0):
        self.session.act(Act(name, value, key, row))
        return self.settle()

    def set(self, key, value):
        return self.act("set", value, key)

    def type(self, axis, row, text):
        return self.act("coordinate", text, axis, row)

    def remove(self, row):
        return self.act("select", row=row).act("remove")

    def open_file(self, data, name="class.csv"):
        self.simulator.open_file(name, data)
        return self.settle()

    def at(self, x, y, panel=0):
        axes = self.gestures.picture(panel).axes
        return axes.px(x), axes.py(y)

    def hold(self, start, end, panel=0, pointer=1):
        start, end = self.at(*start, panel), self.at(*end, panel)
        self.gestures.press(pointer, panel, *start)
        self.gestures.move(pointer, start[0] + 20, start[1])  # past the wobble of a tap
        self.gestures.move(pointer, *end)

    def drag(self, start, end, panel=0):
        self.hold(start, end, panel)
        self.gestures.release(1)
        return self.settle()

    def tap(self, x, y, panel=0):
        self.gestures.press(1, panel, *self.at(x, y, panel))
        self.gestures.release(1)
        return self.settle()

    def html(self, region):
        return as_html(self.session.display.screen.regions[region], self.state.page.notation)

    def text(self, region):
        return words_of(self.html(region))

    def stat(self, name):
        markup = self.html("readout") + self.html("detail")
        (value,) = re.findall(f'data-stat="{name}" data-value="([^"]*)"', markup)
        return float(value) if value else None

    def cells(self):
        """The By hand table as rows of text: its head, its points, any blank row, then Σ."""
        markup = re.sub(r'<input[^>]* value="([^"]*)">', r"\1", self.html("detail"))
        rows = re.findall(r"<tr(?![^>]*hidden)[^>]*>(.*?)</tr>", markup)
        return [list(map(words_of, re.findall(r"<t[dh][^>]*>(.*?)</t[dh]>", row))) for row in rows]

    def reloaded(self):
        host = type(self.host)()
        host.texts, host.site = dict(self.host.texts), self.host.site
        host.files, host.storage = self.host.files, self.host.storage
        return Driver(self.host.fragment, host=host)
