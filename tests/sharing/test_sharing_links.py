import html
import re

import pytest

from app.sharing.links import iframe_code, is_loopback, phone_link, shared_link
from app.views.registry import link_format
from tests.fake_host import PAGE_URL
from tests.sharing.fake_outlet import opened, with_rows


def follow(link):
    return opened(link.partition("#")[2])


@pytest.mark.parametrize(
    "fragment",
    [
        "",
        "swap=1&edits=1:12,31;2:;:9,20&line=1,2",
        "edits=1:40,90&view=sweep&slope=1.5",
        "axes=0,20,0,40&mask=1&notation=b",
        "data=galton&view=predict&sd=1",
        "v=1&n=12&r=0.3&seed=2027&view=samples&end=1",
        "pts=1,2;3,5&x=a%26b&views=fit,split",
        "pts=",
    ],
)
def test_a_phone_gets_the_same_picture_on_its_own_kind_of_page(fragment):
    state = opened(fragment).state
    link = phone_link(PAGE_URL, opened(fragment).set("ui", "slide").set("theme", "dark").state)
    arrived = follow(link)
    assert (link_format().values(arrived.state), arrived.alert) == (link_format().values(state), "")
    assert len(link) <= len(shared_link(PAGE_URL, state))


def test_a_code_holds_nothing_that_goes_without_saying():
    lab = opened("ui=slide")
    assert phone_link(PAGE_URL, lab.state) == PAGE_URL
    lab.type("y", 0, "25")
    assert phone_link(PAGE_URL, lab.state) == f"{PAGE_URL}#edits=1:13,25"


def test_iframe_code_embeds_the_same_points_as_public_data():
    lab = with_rows(5, header='"a""><script>",b')
    code = iframe_code(PAGE_URL, lab.state)
    arrived = follow(html.unescape(re.search(r'src="([^"]*)"', code)[1]))
    assert (arrived["ui"], arrived.pairs) == ("embed", lab.pairs)
    assert arrived.state.data.names == ('a"><script>', "b")
    assert not arrived.state.data.source.own
    assert "<script" not in code


@pytest.mark.parametrize(
    ("host", "expected"),
    [
        *((host, True) for host in ("localhost:8000", "127.0.0.1", "[::1]:80", "a.localhost")),
        *((host, False) for host in ("192.168.1.4:8000", "127.example", "notlocalhost")),
    ],
)
def test_a_code_says_when_phones_cannot_reach_it(host, expected):
    assert is_loopback(f"http://{host}/") is expected
    lab = opened(page_url=f"http://{host}/").act("sharing", "qr")
    assert ("Phones cannot reach" in lab.text("dialog")) is expected


@pytest.mark.parametrize(
    ("site", "in_share", "in_homework"),
    [
        ("http://localhost:8000/", ["this computer"], ["this computer"]),
        ("http://192.168.1.4:8000/", ["its wifi"], ["its wifi"]),
        ("http://stats.example.edu/", ["is http"], []),
        ("https://stats.example.edu/", [], []),
    ],
)
def test_a_link_says_where_it_will_not_work(site, in_share, in_homework):
    for act, expected in ((("sharing", "share"), in_share), (("homework",), in_homework)):
        shown = opened(page_url=site).act(*act).text("dialog")
        assert re.findall("this computer|its wifi|is http", shown) == expected


def test_data_too_large_for_a_code_still_gets_a_link():
    lab = with_rows(600).act("sharing", "qr")
    assert "too large for a code" in lab.text("dialog")
    assert 'class="qr"' not in lab.html("dialog")
    link = html.unescape(re.search(r">(https[^<]*)</textarea>", lab.html("dialog"))[1])
    assert follow(link).pairs == lab.pairs


@pytest.mark.parametrize("sheet", ["share", "qr", "full-size"])
def test_data_too_large_for_a_link_gets_no_link_to_other_data(sheet):
    lab = with_rows(5001).act("sharing", sheet)
    assert "too large to travel in a link" in lab.text("dialog")
    assert "#" not in lab.text("dialog")
    assert not lab.host.tabs


def test_full_size_opens_a_tab_or_else_gives_the_link():
    link = f"{PAGE_URL}#v=1&data=four&end=1"
    lab = opened("ui=embed&data=four", is_in_iframe=True).act("sharing", "full-size")
    assert (lab.host.tabs, lab.state.page.dialog) == ([link], "")
    lab = opened("ui=embed&data=four", is_sandboxed=True).act("sharing", "full-size")
    assert link in lab.text("dialog")
    assert "by hand" in lab.act("copy", "copy-link").text("dialog")
