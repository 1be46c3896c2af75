"""What is known of points besides their X and Y: their groups and their names."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.text.catalogue import words

MOST_GROUPS = 8
NO_GROUP = 0
HAND_MADE = ""  # the column of the groups that a student makes, where the data have none
_HAND_MADE_GROUPS = words("Group A"), words("Group B")

Move = tuple[str, int, int]  # a column, a point and its group there


class Grouping(NamedTuple):
    column: str
    groups: tuple[str, ...]
    members: bytes  # each point's group, from 1

    @property
    def for_newcomers(self) -> bytes:
        return bytes([1 if self.column == HAND_MADE else NO_GROUP])


def hand_made(count: int) -> Grouping:
    return Grouping(HAND_MADE, _HAND_MADE_GROUPS, b"\1" * count)


class Tags(NamedTuple):
    groupings: tuple[Grouping, ...] = ()
    names: tuple[str, ...] = ()  # each point's, or none at all
    by: str | None = None  # the column that has been chosen to group by

    def column(self, name: str | None) -> Grouping | None:
        return next((each for each in self.groupings if each.column == name), None)

    def chosen(self, count: int) -> Grouping:
        return self.column(self.by) or (self.groupings[0] if self.groupings else hand_made(count))

    def taken(self, indices: Sequence[int], added: int = 0) -> Tags:
        """Those of some of the points, and then of so many new ones."""
        groupings = tuple(
            each._replace(
                members=bytes(map(each.members.__getitem__, indices)) + each.for_newcomers * added
            )
            for each in self.groupings
        )
        names = (*map(self.names.__getitem__, indices), *[""] * added) if self.names else ()
        return Tags(groupings, names, self.by)

    def moved(self, moves: Sequence[Move], count: int) -> Tags:
        """Of `count` points. A move in a column that is not here does nothing."""
        groupings = self.groupings
        if not self.column(HAND_MADE) and any(move[0] == HAND_MADE for move in moves):
            groupings += (hand_made(count),)
        members = {each.column: bytearray(each.members) for each in groupings}
        for column, index, group in moves:
            if column in members:
                members[column][index] = group
        changed = tuple(each._replace(members=bytes(members[each.column])) for each in groupings)
        return self._replace(groupings=changed)

    def moves_since(self, earlier: Tags) -> Iterator[Move]:
        for column, _, members in self.groupings:
            old = (earlier.column(column) or hand_made(len(members))).members
            for index, group in enumerate(members if members != old else b""):
                if group != old[index]:
                    yield column, index, group


NO_TAGS = Tags()
