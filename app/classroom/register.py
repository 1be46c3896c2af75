"""All that a class has sent, as the presenter's page holds it."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterable

from app.classroom.activities.kinds import ACTIVITIES
from app.classroom.protocol import MOST_NUMBERS, MOST_ROUNDS, Message
from app.classroom.rounds import Entry, Hall, Numbers, Round
from app.sharing.spreadsheet import BYTE_ORDER_MARK, inert
from app.text.catalogue import translated, words
from app.text.errors import InputError
from app.text.numbers import exact, grouped


class Register:
    def __init__(self) -> None:
        self.joined = 0
        self.rounds: dict[int, Round] = {}
        self._entries: dict[int, dict[int, Entry]] = defaultdict(dict)  # by round, then seat

    def hear(self, message: Message) -> None:
        """In any order, and any number of times."""
        self.joined = max(self.joined, message["joined"])
        for terms in message.get("rounds", ()):
            self.rounds.setdefault(terms["id"], Round.of(terms))
        for number, seat, turn, numbers in message["answers"]:
            entries = self._entries[number]
            if seat not in entries or entries[seat].turn < turn:
                entries[seat] = Entry(turn, numbers)

    def numbered(self, terms: Round) -> Round:
        number = max(self.rounds, default=0) + 1
        if number > MOST_ROUNDS:
            most = grouped(MOST_ROUNDS)
            raise InputError(words("A class holds {most} questions. Start another.", most=most))
        return terms._replace(id=number)

    def latest_on(self, subject: str) -> Round | None:
        return next(
            (each for each in reversed(self.rounds.values()) if each.subject == subject), None
        )

    def hall(self, terms: Round) -> Hall:
        first = self._entries[terms.first_vote].values()
        return Hall(terms, self._entries[terms.id], [entry.numbers for entry in first])

    def _rows(self, terms: Round) -> Iterable[list[str]]:
        activity, hall = ACTIVITIES[terms.kind], self.hall(terms)
        names, shown = terms.names or activity.columns, set(hall.seats)

        def named(numbers: Numbers) -> list[str]:
            cells = (
                each if isinstance(each, str) else exact(each) for each in activity.cells(numbers)
            )
            pairs = [
                text
                for name, cell in zip(names, cells, strict=True)
                for text in (inert(name), cell)
            ]
            return pairs + [""] * (2 * MOST_NUMBERS - len(pairs))

        for seat in sorted(hall.entries):
            vote, hidden = "2" if terms.first_vote else "1", "0" if seat in shown else "1"
            yield [
                str(terms.id),
                inert(translated(terms.title)),
                vote,
                str(seat),
                hidden,
                *named(hall.entries[seat].numbers),
            ]

    def as_csv(self) -> str:
        """A row for each answer. A phone is its place in the order of joining."""
        header = [words("Round"), words("Question"), words("Vote"), words("Phone"), words("Hidden")]
        for place in map(str, range(1, MOST_NUMBERS + 1)):
            header += words("Name {place}", place=place), words("Value {place}", place=place)
        text = io.StringIO()
        rows = (row for terms in self.rounds.values() for row in self._rows(terms))
        csv.writer(text).writerows((header, *rows))
        return BYTE_ORDER_MARK + text.getvalue()
