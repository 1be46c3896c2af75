"""What this browser remembers of practice: the tally, and each answer given."""

from typing import NamedTuple

from app.session.host import Host
from app.state.link_values import MOST_SEED, whole
from app.text.errors import InputError


class Tally(NamedTuple):
    seed: int = 0
    last: int = 0  # the problem of that seed that was answered last
    right: int = 0
    tried: int = 0


class Progress:
    """Where storage is denied, it lasts while practice is open."""

    def __init__(self, host: Host, name: str = "practice") -> None:
        self._host, self._name = host, name
        self._answers: dict[int, dict[int, str]] = {}
        try:
            self.tally = Tally(*map(whole(0, MOST_SEED), host.recall(self._name).split(",")))
        except (InputError, TypeError):
            self.tally = Tally()

    def answers(self, seed: int) -> dict[int, str]:
        """The first answer to each problem, stored as "3=1.5 4=shown"."""
        if seed not in self._answers:
            pairs = (
                pair.partition("=") for pair in self._host.recall(f"{self._name}:{seed}").split()
            )
            self._answers[seed] = {int(step): text for step, _, text in pairs if step.isdecimal()}
        return self._answers[seed]

    def next_problem(self, seed: int) -> int:
        answers = self.answers(seed)
        last = self.tally.last if seed == self.tally.seed else next(reversed(answers), 0)
        while last + 1 in answers:
            last += 1
        return last + 1

    def count(self, seed: int, step: int, answer: str, is_right: bool | None) -> None:
        """A problem whose solution has been seen scores nothing. None: it was not tried."""
        answers, (_, _, right, tried) = self.answers(seed), self.tally
        if step in answers:
            return
        answers[step] = answer
        self.tally = Tally(seed, step, right + bool(is_right), tried + (is_right is not None))
        self._host.remember(self._name, ",".join(map(str, self.tally)))
        listed = " ".join(f"{number}={text}" for number, text in answers.items())
        self._host.remember(f"{self._name}:{seed}", listed)

    def forget(self, seed: int) -> None:
        self._answers[seed], self.tally = {}, Tally()
        for key in (self._name, f"{self._name}:{seed}"):
            self._host.remember(key, "")
