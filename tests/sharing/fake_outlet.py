"""A FakeHost that is also an Outlet, and keeps all that leaves through it."""

import json

from tests.fake_host import Driver, FakeHost

PAGE_URL = "https://school.example/lab/"


class FakeOutlet(FakeHost):
    def __init__(self, page_url=PAGE_URL, is_in_iframe=False, is_sandboxed=False):
        super().__init__()
        self.page_url, self.is_in_iframe, self.is_sandboxed = page_url, is_in_iframe, is_sandboxed
        self.saved, self.tabs, self.messages, self.prints = {}, [], [], 0

    def copy(self, field):
        return not self.is_sandboxed

    def save(self, name, media_type, text):
        self.saved[name] = text

    def save_png(self, name, svg, scale, done):
        self.saved[name] = svg
        done(True)

    def print_page(self):
        self.prints += 1

    def open_tab(self, url):
        self.tabs += [] if self.is_sandboxed else [url]
        return not self.is_sandboxed

    def tell_parent(self, message):
        self.messages.append(json.loads(json.dumps(message, allow_nan=False)))


def opened(fragment="", **outlet):
    return Driver(fragment, host=FakeOutlet(**outlet))


def with_rows(count, header="hours,score", fragment="", **outlet):
    """A lab on a student's own table, whose numbers pack badly."""
    rows = (f"{k * 7919 % 10007 / 10},{k * k % 9973 / 100 - 40:.2f}" for k in range(1, count + 1))
    return opened(fragment, **outlet).act("paste", "\n".join((header, *rows)))
