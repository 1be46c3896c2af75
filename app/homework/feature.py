"""Opening a summary, or the dialog that sets homework."""

from app.homework.setting import Setting
from app.homework.summary import Summary
from app.lessons.feature import Lessons
from app.lessons.play.walk import Walk
from app.sharing.pieces import Desk


class Homework:
    def __init__(self, desk: Desk, lessons: Lessons) -> None:
        self._desk, self._session, self._lessons = desk, desk.session, lessons
        Setting(desk)

    def open_setting(self) -> None:
        self._desk.open("homework")

    def open_summary(self, name: str) -> None:
        """Of the lesson with this name, or else of whatever is being played."""
        session, guide = self._session, self._session.guide
        request = session.loader.request("dialog")

        def sum_up(walk: Walk) -> None:
            def show() -> None:
                Summary(self._desk, walk)

            walk.get_ready_to_mark(request, show, session.complain)

        if isinstance(guide, Walk) and name in ("", guide.entrance.name):
            sum_up(guide)
        elif name:
            self._lessons.find(request, name, sum_up, session.complain)
