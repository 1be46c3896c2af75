"""What the server refuses, keeps and forgets."""

import asyncio
import stat

import pytest
import socketio
from aiohttp import web

from app.classroom import protocol
from lsq_lab.classes.classes import BURST, Classes, Visitor
from lsq_lab.classes.folder import presenter_key
from lsq_lab.classes.sockets import add_classes
from lsq_lab.classes.store import Store
from lsq_lab.server import serving

TERMS = {"id": 1, "phase": "open", "is_whole": True, "ranges": [[0, 4]]}
CUE = {"link": "data=five", "title": "", "round": TERMS}
ANSWER = {"round": 1, "turn": 1, "numbers": [2]}


class Room:
    def __init__(self, folder):
        self.now, self.store = 1000.0, Store(folder / "classes.sqlite")
        self.classes, self.presenter = Classes(self.store, "key", lambda: self.now), Visitor()
        self.hear = self.classes.hear
        self.hear(self.presenter, "present", {"key": "key"})
        self.code = self.hear(self.presenter, "start", {})["code"]
        self.hear(self.presenter, "cue", CUE)

    def join(self, number):
        phone = Visitor()
        return phone, self.hear(phone, "join", {"code": self.code, "token": f"{number:032x}"})


@pytest.fixture
def room(tmp_path):
    return Room(tmp_path)


@pytest.mark.parametrize(
    ("event", "message", "reason"),
    [
        *(
            ("answer", message, "malformed")
            for message in (None, "2", [], {}, ANSWER | {"turn": "1"})
        ),
        *(
            ("answer", ANSWER | {"numbers": each}, "malformed")
            for each in ([], ["hi"], [True], [1, 2])
        ),
        *(
            ("answer", ANSWER | {"numbers": [n]}, "range")
            for n in (5, -1, 1.5, float("nan"), 10**400)
        ),
        ("answer", ANSWER | {"turn": 10**30}, "range"),
        ("answer", ANSWER | {"numbers": [0] * 9999}, "too-large"),
        ("answer", ANSWER | {"round": 2}, "closed"),
        ("join", {"code": "AAAAA", "token": "0" * 32}, "no-class"),
        ("join", {"code": "\ud800" * 5, "token": "0" * 32}, "no-class"),
        ("join", {"code": "AAAAA", "token": "Ada"}, "malformed"),
        ("shout", {}, "malformed"),
        *((event, CUE, "key") for event in ("start", "cue", "end")),
        *(("present", {"key": key}, "key") for key in ("", "kez", "clé")),
    ],
)
def test_a_phones_bad_message_is_refused_and_nobody_else_hears(room, event, message, reason):
    phone, _ = room.join(1)
    room.classes.commit()
    assert room.hear(phone, event, message) == {"refused": reason}
    assert room.classes.commit() == [] and room.store.answers(room.code) == []
    assert room.hear(phone, "answer", ANSWER) == {}


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"link": "x" * 64_001}, "too-large"),
        ({"round": TERMS | {"id": 1001}}, "range"),
        ({"round": TERMS | {"ranges": [[0]]}}, "malformed"),
        ({"round": 3}, "malformed"),
    ],
)
def test_a_bad_cue_leaves_the_last_one(room, change, reason):
    assert room.hear(room.presenter, "cue", CUE | change) == {"refused": reason}
    assert room.join(1)[1]["cue"]["link"] == "data=five"


def test_a_phone_is_one_seat_and_hears_only_its_own_answers(room):
    first, _ = room.join(1)
    room.hear(first, "answer", ANSWER | {"turn": 2})
    again, reply = room.join(1)
    room.hear(again, "answer", ANSWER | {"numbers": [0]})  # an older one, which arrives late
    assert reply["answers"] == room.store.answers(room.code) == [(1, 1, 2, [2])]
    assert room.join(2)[1]["answers"] == []
    assert "refused" in room.hear(first, "join", {"code": room.code, "token": "f" * 32})


def test_one_who_sends_too_often_slows_nobody_else(room):
    (noisy, _), (quiet, _) = room.join(1), room.join(2)
    replies = [room.hear(noisy, "answer", ANSWER | {"turn": turn}) for turn in range(1, 100)]
    assert replies.count({}) == BURST - 1 and replies[-1] == {"refused": "too-often"}
    assert room.hear(quiet, "answer", ANSWER) == {}
    room.now += 1
    assert room.hear(noisy, "answer", ANSWER | {"turn": 200}) == {}


def test_a_full_class_still_takes_its_own_phones_back(room, monkeypatch):
    monkeypatch.setattr(protocol, "MOST_PHONES", 2)
    monkeypatch.setattr(protocol, "MOST_CLASSES", 1)
    assert ["refused" in room.join(number)[1] for number in (1, 2, 3, 1)] == [
        False,
        False,
        True,
        False,
    ]
    assert room.hear(room.presenter, "start", {}) == {"refused": "full"}


def test_a_class_is_gone_from_the_disk_after_a_day(room, tmp_path):
    room.hear(room.presenter, "cue", CUE | {"round": TERMS | {"ranges": [[0, 10**9]]}})
    room.hear(room.join(0xFEED)[0], "answer", ANSWER | {"numbers": [987654321]})
    room.classes.commit()

    def on_disk():
        return b"".join(path.read_bytes() for path in tmp_path.iterdir())

    room.now += 24 * 3600 - 1
    room.classes.expire()
    assert b"987654321" in on_disk() and b"0feed" not in on_disk()
    room.now += 2
    room.classes.expire()
    assert b"987654321" not in on_disk() and room.code.encode() not in on_disk()
    assert {news.event for news in room.classes.commit()} == {"ended"}


def test_the_key_lasts_and_only_its_owner_can_read_it(tmp_path):
    assert presenter_key(tmp_path) == presenter_key(tmp_path) and len(presenter_key(tmp_path)) == 32
    assert stat.S_IMODE((tmp_path / "presenter-key").stat().st_mode) == 0o600


def test_an_oversized_message_closes_only_its_own_connection(tmp_path):
    async def play(url):
        presenter, phone, rude = clients = [
            socketio.AsyncClient(reconnection=False) for _ in range(3)
        ]
        heard, closed = asyncio.Queue(), asyncio.Event()
        presenter.on("answers", heard.put)
        rude.on("disconnect", lambda *_: closed.set())
        for client in clients:
            await client.connect(url, transports=["websocket"])
        await presenter.call("present", {"key": "key"})
        code = (await presenter.call("start", {}))["code"]
        await presenter.call("cue", CUE)
        assert await rude.call("answer") == {"refused": "malformed"}
        await rude.emit("join", {"code": "x" * 300_000})
        await closed.wait()
        await phone.call("join", {"code": code, "token": "0" * 32})
        assert await phone.call("answer", ANSWER) == {}
        assert [(await heard.get())["answers"] for _ in range(2)] == [[], [[1, 1, 1, [2]]]]
        for client in clients:
            await client.disconnect()

    application = web.Application()
    add_classes(application, tmp_path, "key")
    with serving(application) as port:
        asyncio.run(asyncio.wait_for(play(f"http://127.0.0.1:{port}"), 60))
