"""Every entry that a teacher has brought, and what stands in the way of counting each."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from app.homework.hand_in import HandIn, hand_ins_in
from app.lessons.play.marks import Mark
from app.lessons.play.walk import Walk
from app.marking.exports import Submission, Who
from app.text.catalogue import words
from app.text.users_text import quoted


class Entry(NamedTuple):
    place: str
    who: Who
    hand_in: HandIn | None
    trouble: str = ""  # why it does not count
    marks: list[Mark] | None = None
    remark: str = ""  # on one that counts

    @property
    def name(self) -> str:
        typed = self.hand_in.student if self.hand_in else ""
        return " ".join(text for _, text in self.who[:2]) or typed or self.place


def entries_in(submission: Submission) -> Iterator[Entry]:
    place, who, text = submission
    found = list(hand_ins_in(text))
    if not found:
        yield Entry(place, who, None, words("No hand-in was found in it."))
    for number, each in enumerate(found, 1):
        where = f"{place} ({number})" if len(found) > 1 else place
        if isinstance(each, HandIn):
            yield Entry(where, who, each)
        else:
            yield Entry(where, who, None, words("Damaged. {cause}", cause=str(each)))


def lessons_among(entries: list[Entry]) -> dict[str, tuple[str, int]]:
    """Each one's title and its number of hand-ins, commonest first."""
    hand_ins = [entry.hand_in for entry in entries if entry.hand_in]
    titles = {each.lesson: each.title for each in hand_ins}
    counts = Counter(each.lesson for each in hand_ins).most_common()
    return {name: (titles[name], count) for name, count in counts}


def marked(entry: Entry, walk: Walk) -> Entry:
    if (hand_in := entry.hand_in) is None:
        return entry
    if hand_in.lesson != walk.entrance.name:
        other = words("It is for another lesson, {title}.", title=quoted(hand_in.title))
        is_namesake = hand_in.title == walk.title
    else:
        other, is_namesake = "", hand_in.edition != walk.edition
    if is_namesake or other:
        older = words("It is for another version of this lesson.")
        return entry._replace(trouble=older if is_namesake else other)
    return entry._replace(marks=walk.marks(hand_in.work))


def _is_signed(entry: Entry, hand_in: HandIn) -> bool:
    """Whether the name typed into it is that of whoever submitted it."""
    submitter = " ".join(text for _, text in entry.who).casefold()
    return bool(hand_in.student) and all(
        map(submitter.__contains__, hand_in.student.casefold().split())
    )


def with_repeats_noted(entries: list[Entry]) -> list[Entry]:
    """Of one student's or attempt's hand-ins, its author's counts: the fullest, then the last."""
    counted: dict[object, int] = {}
    noted = list(entries)
    ranked = [
        (_is_signed(entry, entry.hand_in), len(entry.hand_in.work.tries), place, entry.hand_in)
        for place, entry in enumerate(entries)
        if entry.hand_in and entry.marks is not None
    ]
    for *_, place, hand_in in sorted(ranked, reverse=True):
        entry = entries[place]
        # A typed name is not enough: two students may share one.
        keys = [each for each in (entry.who, hand_in.attempt) if each]
        first = next((counted[key] for key in keys if key in counted), None)
        if first is None:
            counted |= dict.fromkeys(keys, place)
        elif (earlier := entries[first]).name.casefold() == entry.name.casefold():
            trouble = words(
                "Repeated. The one that counts is {place}.", place=quoted(earlier.place)
            )
            noted[place] = entry._replace(trouble=trouble)
        else:
            trouble = words(
                "Repeated. It is from the same attempt as {name}.", name=quoted(earlier.name)
            )
            remark = words(
                "Counted, but {name} handed in the same attempt.", name=quoted(entry.name)
            )
            noted[place], noted[first] = (
                entry._replace(trouble=trouble),
                earlier._replace(remark=remark),
            )
    return noted
