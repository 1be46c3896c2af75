"""What a site was built with: its tables, and a teacher's own."""

from typing import NotRequired, TypedDict

from app.text.catalogue import translated, words

BUILT_IN_LESSONS = {
    "line": words("The line"),
    "real-slope": words("Is the slope real?"),
    "groups": words("Groups"),
    "checks": words("Checks and logs"),
    "course-b": words("A short lesson with exercises"),
    "beat-the-line": words("Beat the line"),
    "guess-r": words("Guess r"),
    "practice": words("Practice problems"),
    "practice-tests": words("Practice on tests and groups"),
}


NO_CLASS_SERVER = words(
    "This site has no class server. A teacher gets one by running “lsq-lab serve --lan”."
)


class Entry(TypedDict):
    id: str
    title: str
    url: str
    course: NotRequired[bool]  # added by the teacher who built the site
    x: NotRequired[str]
    y: NotRequired[str]
    labels: NotRequired[dict[str, str]]  # what to call its columns on screen
    thumbnail: NotRequired[str]
    notice: NotRequired[str]
    source: NotRequired[str]
    licence: NotRequired[str]


class Language(TypedDict):
    code: str
    name: str  # in itself
    is_by_model: NotRequired[bool]


class Site(TypedDict):
    languages: list[Language]
    data: list[Entry]
    lessons: list[Entry]
    class_server: NotRequired[str]  # its address, if the site has one


def entry_named(entries: list[Entry], name: str) -> Entry | None:
    return next((entry for entry in entries if entry["id"] == name), None)


def credit_of(entry: Entry) -> str:
    return ", ".join(filter(None, (entry.get("source"), entry.get("licence"))))


TRANSLATED_KEYS = ("title", "notice", "source", "licence")


def translate_entries(site: Site) -> None:
    """Those of the built-in data sets. A teacher's stay as they are."""
    for entry in site["data"]:
        for key in () if entry.get("course") else TRANSLATED_KEYS:
            entry[key] = translated(entry[key])  # type: ignore[literal-required]
