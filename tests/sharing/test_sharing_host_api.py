import pytest

from app.sharing.host_api import Conversation
from app.state.history import MOST_STEPS
from tests.sharing.fake_outlet import opened

SECRET = "weight,pulse\n61.5,70\n72.5,81\n90.5,77"
PRIVATE = {"private": True, "link": None, "stats": None}


def framed(fragment="ui=embed"):
    lab = opened(fragment, is_in_iframe=True)
    conversation = Conversation(lab.session, lab.simulator.opener)

    def say(kind, link=None):
        """The replies to one message."""
        lab.host.messages.clear()
        conversation.hear(kind, link)
        return lab.settle().host.messages

    return lab, say


def test_the_host_hears_of_readiness_and_of_each_finished_change():
    lab, _ = framed()
    lab.act("dialog", "menu").act("dialog", "")
    lab.hold((13, 30), (13, 20))
    (ready,) = lab.host.messages
    assert (ready["type"], ready["stats"]["ssResidual"]) == ("lsq-lab:ready", 58.5)
    lab.gestures.release(1)
    _, change = lab.host.messages
    assert change["stats"]["slope"] == lab.fit.slope != 2.25
    assert opened(change["link"]).pairs == lab.pairs


@pytest.mark.parametrize(
    "link", ["data=four", "#data=four", "https://a.example/?data=five#data=four", "?data=four"]
)
def test_set_replaces_the_picture_and_keeps_the_page(link):
    lab, say = framed("ui=embed&theme=dark&views=fit,sweep&controls=undo&means=1")
    (change,) = say("lsq-lab:set", link)
    assert change["stats"]["slope"] == pytest.approx(1.2)
    assert (lab["ui"], lab["theme"], lab["views"]) == ("embed", "dark", ("fit", "sweep"))
    assert (lab["controls"], lab["means"]) == (("undo",), False)
    assert change["link"] == lab.host.fragment
    assert say("lsq-lab:set", link) == [change]
    say("lsq-lab:set", "theme=light")
    assert lab["theme"] == "light"


@pytest.mark.parametrize(
    ("kind", "link", "named"),
    [
        ("lsq-lab:set", None, "“link”"),
        ("lsq-lab:set", "four", "“four”"),
        ("lsq-lab:set", "data=four&slope=steep", "“slope”"),
        ("lsq-lab:set", "v=1&pts=1,2;3", "cut short"),
        ("lsq-lab:sett", "data=four", "“lsq-lab:sett”"),
    ],
)
def test_a_malformed_message_gets_an_error_and_changes_nothing(kind, link, named):
    lab, say = framed()
    before = lab.state
    (error,) = say(kind, link)
    assert error["type"] == "lsq-lab:error"
    assert named in error["message"]
    assert lab.state == before


def test_a_table_that_cannot_be_fetched_is_reported():
    assert "missing.csv" in framed()[1]("lsq-lab:set", "csv=missing.csv")[-1]["message"]


@pytest.mark.parametrize("kind", ["resize", "lsq-lab:error", "lsq-lab:change"])
def test_echoes_and_messages_for_others_get_no_answer(kind):
    assert framed()[1](kind) == []


def test_nothing_of_a_students_data_reaches_the_host():
    lab, say = framed()
    lab.act("paste", SECRET).set("line", "61.5,0.25").act("view", "predict")
    lab.act("type", "72.5", "at").act("swap").act("sharing", "share")
    assert lab.host.messages[1:] == [{"type": "lsq-lab:change", **PRIVATE}]
    assert say("lsq-lab:get") == [{"type": "lsq-lab:state", **PRIVATE}]
    assert say("lsq-lab:sent") == []
    named = say("lsq-lab:set", f"own={lab.state.data.source.own}&point=9")[:]
    assert named == say("lsq-lab:set", "own=0&point=9")
    assert say("lsq-lab:set", "")[0]["link"] == "v=1&data=eight&ui=embed&end=1"


def test_the_students_button_sends_it_once():
    lab, say = framed()
    assert "Send my data" not in lab.act("sharing", "share").text("dialog")
    assert "Send my data" in lab.act("paste", SECRET).act("sharing", "share").text("dialog")
    sent, pairs = lab.act("send-to-host").host.messages[-1], lab.pairs
    assert (sent["type"], sent["stats"]["n"]) == ("lsq-lab:sent", 3)
    assert say("lsq-lab:get") == [{"type": "lsq-lab:state", **PRIVATE}]
    say("lsq-lab:set", sent["link"])
    assert (lab.pairs, lab.state.data.names) == (pairs, ("weight", "pulse"))


def test_one_undo_brings_a_students_data_back_after_any_number_of_messages():
    lab, say = framed("ui=embed&controls=data")
    pairs = lab.act("paste", SECRET).pairs
    for seed in range(MOST_STEPS + 5):
        say("lsq-lab:set", f"n=5&seed={seed}")
    assert "Undo brings your data back" in lab.text("status")
    assert "undo" in lab["controls"]
    assert lab.act("undo").pairs == pairs
    assert lab.host.messages[-1] == {"type": "lsq-lab:change", **PRIVATE}


def test_a_lesson_that_the_host_opens_and_closes_keeps_a_students_data():
    lab, say = framed()
    pairs = lab.act("paste", SECRET).pairs
    say("lsq-lab:set", "lesson=line")
    assert lab.session.guide
    say("lsq-lab:set", "data=four")
    assert lab.act("undo").pairs == pairs
