"""The dialogs that pass this picture on: its link, its iframe code and its QR code."""

from app.sharing import qr_code
from app.sharing.links import iframe_code, is_by_number, is_loopback, phone_link, shared_link
from app.sharing.pieces import Desk, warning
from app.state.act import Act
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, html, join, say
from app.views.parts.lists import group, item, setting_item
from app.views.parts.widgets import button, row, small

_NO_LINK = words("This data is too large to travel in a link.")
LOOPBACK = say(
    "<b>Phones cannot reach this address:</b> it works only on this computer."
    " To serve a class, start it again with <code>--lan</code>."
)


def link_to_copy(desk: Desk) -> Markup:
    link = shared_link(desk.outlet.page_url, desk.session.state)
    if link is None:
        return warning(_NO_LINK)
    return desk.copyable("link", words("Link"), words("Copy link"), link, 2)


def _other_ways(desk: Desk) -> Markup:
    files = group(
        words("Send a file instead"),
        item(words("Save the data"), words("The points, for a spreadsheet"), Act("save", "csv")),
        item(
            words("Save the picture"), words("An image for a slide or a report"), Act("save", "png")
        ),
    )
    advice = say(
        "Anyone can open the saved data here. A teacher can also give it a short link, with"
        " <code>lsq-lab build DIR --data FILE</code>."
    )
    return join((files, desk.outcome("save"), small(advice)))


def _sending(desk: Desk) -> Markup:
    if not (desk.outlet.is_in_iframe and desk.session.state.data.source.own):
        return NOTHING
    sees = small(words("The page around this frame sees only what you send."))
    send = button(words("Send my data to that page"), Act("send-to-host"))
    return join(
        (group(words("Your data is private"), sees), row(send, control=""), desk.outcome("send"))
    )


def doubt_about_address(page_url: str, is_for_a_frame: bool = True) -> Markup:
    if is_loopback(page_url):
        return warning(
            words("This address works only on this computer. Put the site on an https host first.")
        )
    if is_by_number(page_url):
        return warning(
            words(
                "A laptop’s address works only on its wifi, and only while it is serving."
                " Put the site on an https host first."
            )
        )
    if is_for_a_frame and page_url.startswith("http:"):
        return warning(
            words(
                "This address is http, which a course page on https will not show."
                " Put the site on an https host first."
            )
        )
    return NOTHING


def share(desk: Desk) -> Markup:
    page_url, state = desk.outlet.page_url, desk.session.state
    code = iframe_code(page_url, state)
    if code is None:
        return join((warning(_NO_LINK), _other_ways(desk), _sending(desk)))
    exposed = small(words("Anyone with the link can see the points that are plotted."))
    if state.data.tags.column(state.data.tags.by):
        exposed = small(
            words("Anyone with the link can see the points that are plotted, and their groups.")
        )
    if state.data.tags.names:
        about = words("Anyone with the link can then read them")
        names = setting_item(
            words("Include the points’ names"), about, "with-names", state.plot.shares_names
        )
        exposed = join((exposed, names))
    return join(
        (
            row(button(words("Show a QR code"), Act("sharing", "qr"), "primary"), control=""),
            link_to_copy(desk),
            exposed if state.data.source.own else NOTHING,
            desk.copyable("iframe", words("Course page"), words("Copy iframe code"), code, 3),
            doubt_about_address(page_url),
            _sending(desk),
        )
    )


def _link_for_phones(desk: Desk) -> str | None:
    state, guide = desk.session.state, desk.session.guide
    return phone_link(desk.outlet.page_url, guide.for_class(state) if guide else state)


def has_code(desk: Desk) -> bool:
    link = _link_for_phones(desk)
    return link is not None and len(link) <= qr_code.MOST_CHARACTERS


def qr(desk: Desk) -> Markup:
    link = _link_for_phones(desk)
    if link is None:
        why = words("This data is too large to travel in a link. A QR code holds even less.")
        return join((warning(why), _other_ways(desk)))
    if len(link) > qr_code.MOST_CHARACTERS:
        if desk.session.state.lesson.script:
            why = words(
                "This lesson is too large for a code that a phone can scan."
                " The link works, and so does a live class."
            )
            return join((warning(why), link_to_copy(desk)))
        why = words("This data is too large for a code that a phone can scan. The link works.")
        return join((warning(why), link_to_copy(desk), _other_ways(desk)))
    return code_for(link)


def code_for(link: str) -> Markup:
    dense = small(words("This code is dense, so phones may need to come closer."))
    return join(
        (
            qr_code.qr_svg(link),
            html('<p class="address">{link}</p>', link=link),
            dense if len(link) > qr_code.MOST_FROM_AFAR else NOTHING,
            small(LOOPBACK) if is_loopback(link) else NOTHING,
        )
    )


def full_size(desk: Desk) -> Markup:
    page_url = desk.outlet.page_url
    if shared_link(page_url, desk.session.state) is None:
        why = words(
            "This data is too large to travel in a link."
            " Open this address in a new tab, and your file there."
        )
        address = desk.copyable("link", words("Address"), words("Copy address"), page_url, 2)
        return join((warning(why), address))
    why = words("This frame may not open a new tab. Copy the link and paste it into one.")
    return join((small(why), link_to_copy(desk)))
