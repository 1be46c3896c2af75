"""The link with which a teacher sets one of the site's lessons, a game or practice."""

from random import SystemRandom

from app.homework.outcomes import NOT_PROOF
from app.lessons.play.marks import VERSIONS
from app.lessons.practice.marking import SET
from app.sharing.pieces import Desk
from app.sharing.share_dialogs import doubt_about_address
from app.shell.dialog import Dialog
from app.shell.site import BUILT_IN_LESSONS
from app.state.act import Act
from app.state.link_text import Values, pairs_text
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, join
from app.text.numbers import grouped
from app.text.users_text import printable
from app.views.parts.lists import switch_item
from app.views.parts.widgets import button, row, select, small

_PRACTICE, _GAMES = ("practice", "practice-tests"), ("beat-the-line", "guess-r")
_SIZES = {str(SET * sets): grouped(SET * sets) for sets in range(1, 5)}


class Setting:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._chosen = {"lesson": "line", "problems": str(SET), "own": "1"}
        self._seed = str(SystemRandom().randrange(1000, 10_000))
        dialog = Dialog(words("Set homework"), self._dialog)
        desk.session.plug({"homework-choice": self._choose}, {"homework": dialog})

    def _choose(self, act: Act) -> None:
        self._chosen[act.key] = act.value
        self._desk.open("homework")

    def _values(self) -> Values:
        name = self._chosen["lesson"]
        values = {"lesson": name} | (
            {"problems": self._chosen["problems"]} if name in _PRACTICE else {}
        )
        is_shared = name in (*_PRACTICE, *_GAMES) and not self._chosen["own"]
        return values | ({"seed": self._seed} if is_shared else {})

    def _menu(self, label: str, key: str, options: dict[str, str]) -> Markup:
        return select(label, key, Act("homework-choice", key=key), self._chosen[key], options)

    def _dialog(self, _: State) -> Markup:
        desk, name, has_own = self._desk, self._chosen["lesson"], self._chosen["own"]
        course = {
            each["id"]: printable(each["title"]) for each in desk.session.host.site["lessons"]
        }
        versions = words("One of {versions} versions", versions=grouped(VERSIONS))
        own = switch_item(
            words("Each student has their own numbers"),
            versions if name in _PRACTICE else words("A game of their own"),
            Act("homework-choice", "" if has_own else "1", "own"),
            has_own,
        )
        choices = (
            self._menu(words("Task"), "lesson", course | BUILT_IN_LESSONS),
            self._menu(words("Problems"), "problems", _SIZES) if name in _PRACTICE else NOTHING,
            own if name in (*_PRACTICE, *_GAMES) else NOTHING,
        )
        link = f"{desk.outlet.page_url}#{pairs_text(self._values())}"
        how = words(
            "Put the link on your course site, with an assignment box. Each student ends with a"
            " short hand-in to paste there. Download them all, and open them under Mark hand-ins."
        )
        others = (
            button(words("Write a lesson"), Act("editor")),
            button(words("Mark hand-ins"), Act("marking")),
        )
        return join(
            (
                join(choices, '<div class="list">', "</div>"),
                desk.copyable("link", words("Link"), words("Copy link"), link, 2),
                doubt_about_address(link, is_for_a_frame=False),
                small(f"{how} {NOT_PROOF}"),
                row(*others, control="", kind="last"),
            )
        )
