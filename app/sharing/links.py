"""Addresses that bring this picture back somewhere else. None: no address can hold its data."""

from urllib.parse import urlsplit

from app.state.link_data import carries_points
from app.state.link_text import Values, link_text
from app.state.state import DEFAULT, State
from app.views.registry import link_format

IFRAME_HEIGHT = 600  # suits both the upright layout of a narrow page and the wide one


def travelling_values(state: State) -> Values | None:
    values = link_format().values(state)
    if "own" in values and not carries_points(values):
        return None
    # "own" marks data as private to this tab, which a copy that was given away is not.
    # Nor should opening it join a class.
    return {key: text for key, text in values.items() if key not in ("own", "class", "show-notes")}


def shared_link(page_url: str, state: State, ui: str = "full") -> str | None:
    values = travelling_values(state.having(state.page._replace(ui=ui)))
    return None if values is None else f"{page_url}#{link_text(values)}"


def iframe_code(page_url: str, state: State) -> str | None:
    link = shared_link(page_url, state, "embed")
    return link and iframe_for(link)


def iframe_for(link: str) -> str:
    source = link.replace("&", "&amp;").replace('"', "%22")
    return (
        f'<iframe src="{source}" title="Least Squares Lab" width="100%" height="{IFRAME_HEIGHT}"'
        ' style="border: 0" allow="fullscreen" loading="lazy"></iframe>'
    )


def phone_link(page_url: str, state: State) -> str | None:
    """The shortest address of the same picture, on a page that is set up for its own reader."""
    values = travelling_values(state)
    if values is None:
        return None
    data = state.data
    needless = ["ui", "theme", "keys", "lang"]
    if not carries_points(values) and (data.x_domain, data.y_domain) == data.natural_domains():
        needless.append("axes")
    if data.source is DEFAULT.data.source:
        needless.append("data")
    text = link_text({key: text for key, text in values.items() if key not in needless})
    # A scan is never cut short, so the first and last keys, which guard against that, can go.
    # Without them, though, a cloud's seed would seed the samples, and a step would begin afresh.
    if values.keys().isdisjoint(("seed", "lesson")):
        text = "&".join(text.split("&")[1:-1])
    return f"{page_url}#{text}" if text else page_url


def is_by_number(url: str) -> bool:
    """As the address that `serve --lan` prints is."""
    return (urlsplit(url).hostname or "").replace(".", "").isdigit()


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    is_local_number = host.startswith("127.") and is_by_number(url)
    return is_local_number or host in ("::1", "0.0.0.0") or f".{host}".endswith(".localhost")
