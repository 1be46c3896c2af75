"""The sheets that pass this picture on: its link, its frame code and its QR code."""

from app.session.session import Session
from app.sharing import qr_code
from app.sharing.links import frame_code, is_loopback, phone_link, shared_link
from app.sharing.outlet import outlet_of
from app.sharing.pieces import Notes, copyable, outcome, small, warning
from app.text.markup import NOTHING, Html, join, nest, say
from app.views.widgets import button, row, section

_NO_LINK = "This data is too large to travel in a link."
_LOOPBACK = say(
    '<p class="small"><b>Phones cannot reach this address:</b> it works only on this computer.'
    " To serve a class, start it again with <code>--lan</code>.</p>"
)


def link_to_copy(session: Session, notes: Notes) -> Html:
    link = shared_link(outlet_of(session).page_url, session.state)
    return copyable(notes, "link", "Link", "Copy link", link, 2) if link else warning(_NO_LINK)


def _other_ways(notes: Notes) -> Html:
    return join(
        (
            section(
                "Send a file instead",
                button("Save the data", "save", "csv"),
                button("Save the picture", "save", "png"),
            ),
            outcome(notes, "save"),
            say(
                '<p class="small">Anyone can open the saved data here. A teacher can also give it a'
                " short link, with <code>lsq-lab build DIR --data FILE</code>.</p>"
            ),
        )
    )


def _sending(session: Session, notes: Notes) -> Html:
    if not (outlet_of(session).is_framed and session.state.data.source.own):
        return NOTHING
    return join(
        (
            section(
                "Your data is private", small("The page around this frame sees only what you send.")
            ),
            row(button("Send my data to that page", "send-to-host"), control=""),
            outcome(notes, "send"),
        )
    )


def share(session: Session, notes: Notes) -> Html:
    page_url, state = outlet_of(session).page_url, session.state
    code = frame_code(page_url, state)
    if code is None:
        return join((warning(_NO_LINK), _other_ways(notes), _sending(session, notes)))
    return join(
        (
            row(button("Show a QR code", "sharing", "qr", "primary"), control=""),
            link_to_copy(session, notes),
            small("Anyone with the link can see your data.") if state.data.source.own else NOTHING,
            copyable(notes, "frame", "Course page", "Copy iframe code", code, 3),
            small("This address works only on this computer.")
            if is_loopback(page_url)
            else NOTHING,
            _sending(session, notes),
        )
    )


def qr(session: Session, notes: Notes) -> Html:
    link = phone_link(outlet_of(session).page_url, session.state)
    if link is None:
        return join((warning(f"{_NO_LINK} A QR code holds even less."), _other_ways(notes)))
    if len(link) > qr_code.MOST_CHARACTERS:
        why = warning("This data is too large for a code that a phone can scan. The link works.")
        return join((why, link_to_copy(session, notes), _other_ways(notes)))
    is_dense = len(link) > qr_code.MOST_FROM_AFAR
    return nest(
        '{}<p class="address">{}</p>{}{}',
        say(qr_code.qr_svg(link)),
        link,
        small("This code is dense, so phones may need to come closer.") if is_dense else NOTHING,
        _LOOPBACK if is_loopback(link) else NOTHING,
    )


def has_code(session: Session) -> bool:
    link = phone_link(outlet_of(session).page_url, session.state)
    return link is not None and len(link) <= qr_code.MOST_CHARACTERS


def full_size(session: Session, notes: Notes) -> Html:
    page_url = outlet_of(session).page_url
    if shared_link(page_url, session.state) is None:
        why = warning(f"{_NO_LINK} Open this address in a new tab, and your file there.")
        return join((why, copyable(notes, "link", "Address", "Copy address", page_url, 2)))
    why = small("This frame may not open a new tab. Copy the link and paste it into one.")
    return join((why, link_to_copy(session, notes)))
