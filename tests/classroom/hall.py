"""A presenter and phones with no browser and no network, around the real server's logic."""

import json

from app.session.keys import press_key
from lsq_lab.classes.classes import Classes, Visitor
from lsq_lab.classes.store import Store
from tests.fake_host import Driver, FakeOutlet

KEY = "the-key"


class Wire:
    """One page's socket. Messages cross it as JSON."""

    def __init__(self, hall, host, hear):
        self.hall, self.host, self.hear = hall, host, hear
        self.visitor, self.loses_receipts, self.is_closed = None, False, False
        self.sent, self.heard = [], []

    def tell(self, event, message=None):
        self.heard.append(json.dumps(message))
        self.host.later(lambda: self.is_closed or self.hear(event, json.dumps(message or {})))

    def connect(self):
        self.visitor = Visitor()
        self.tell("up")

    def drop(self):
        self.visitor = None
        self.tell("down")

    def ask(self, event, text, then):
        self.sent.append(text)
        reply = self.hall.deliver(self.visitor, event, json.loads(text)) if self.visitor else None
        self.heard.append(json.dumps(reply))
        if self.loses_receipts:
            self.loses_receipts, reply = False, None
            self.drop()
        self.host.later(lambda: then(json.dumps(reply)))

    def close(self):
        self.visitor, self.is_closed = None, True


class Page(FakeOutlet):
    def __init__(self, hall, key=""):
        super().__init__()
        self.hall, self.key, self.wire, self.still = hall, key, None, True
        self.site["class_server"] = "./"

    def presenter_key(self):
        return self.key

    def open_socket(self, server, hear):
        self.wire = Wire(self.hall, self, hear)
        self.hall.wires.append(self.wire)
        self.wire.connect()
        return self.wire


class Hall:
    def __init__(self, folder, link=""):
        self.folder, self.now, self.wires, self.drivers = folder, 0.0, [], []
        self._serve()
        self.presenter = self.open(link, Page(self, KEY))
        self.act(self.presenter, "class-start").act("dialog")
        self.code = self.store.codes()[0]

    def _serve(self):
        self.store = Store(self.folder / "classes.sqlite")
        self.classes = Classes(self.store, KEY, lambda: self.now)

    def deliver(self, visitor, event, message):
        self.now += 0.2
        reply = self.classes.hear(visitor, event, message)
        self.spread_news()
        return reply

    def spread_news(self):
        for room, event, message in self.classes.commit():
            for wire in self.wires:
                if wire.visitor and wire.visitor.room == room:
                    wire.tell(event, message)

    def settle(self):
        while busy := [each for each in self.drivers if each.host.queue or each.host.wants_tick]:
            busy[0].settle()

    def open(self, link, page):
        self.drivers.append(driver := Driver(link, host=page))
        self.settle()
        return driver

    def phones(self, count):
        return [self.open(f"class={self.code}", Page(self)) for _ in range(count)]

    def act(self, driver, *act):
        driver.act(*act)
        self.settle()
        return driver

    def click(self, key="PageDown"):
        assert press_key(self.presenter.session, key)
        self.settle()

    def reloaded(self, driver):
        driver.host.wire.close()
        self.drivers.remove(driver)
        page = Page(self, driver.host.key)
        page.texts, page.storage = dict(driver.host.texts), driver.host.storage
        again = self.open(driver.host.fragment, page)
        self.presenter = again if driver is self.presenter else self.presenter
        return again

    def restart(self):
        self.store.close()
        self._serve()
        for wire in self.wires:
            if not wire.is_closed:
                wire.drop()
                wire.connect()
        self.settle()

    @property
    def counts(self):
        return self.presenter.text("class").split(" · ", 1)[1].partition(" answered")[0]

    def side_labels(self):
        return [mark.text for mark in self.presenter.scene.side.marks if mark.text]
