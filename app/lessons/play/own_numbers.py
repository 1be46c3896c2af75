"""A student's own numbers: a step's points, varied by a seed."""

from random import Random

from app.data.dataset import Dataset, Edits
from app.data.logs import logs_taken, with_logs, without_logs
from app.data.source import Source
from app.shell.site import Site, credit_of, entry_named
from app.state.link_data import carries_points, needs_table, read_source
from app.state.link_text import Values
from app.state.state import State
from app.text.catalogue import words
from app.text.numbers import magnitude

TITLE = words("Your own numbers")
MOST_MOVED = 40  # of more points, moving each would change little: a fifth are left out instead


def _moves(data: Dataset, chance: Random) -> Edits:
    """Each Y, by round steps, up to a tenth of their range. None changes its sign."""
    low, high = data.points.ranges[1]
    places = -magnitude((high - low) / 5)
    reach, moved = max(1, round((high - low) / 10 * 10**places)), {}
    for index, (x, y) in enumerate(zip(data.points.xs, data.points.ys, strict=True)):
        varied = float(f"{y + chance.randint(-reach, reach) * 10.0**-places:.12g}")
        moved[index] = x, varied if varied * y > 0 else y
    return Edits([], moved, [])


def with_own_numbers(state: State, seed: int) -> State:
    """Steps on the same data get the same points."""
    data, chance = without_logs(state.data), Random(seed)
    data, count = data.transposed() if data.swapped else data, len(data.points)
    if not count:
        return state
    if count <= MOST_MOVED and not data.source.levels[1]:
        data = data.edited(_moves(data, chance))
    else:
        data = data.edited(Edits(chance.sample(range(count), count // 5), {}, []))
    source = Source(
        data.points,
        TITLE,
        None,
        *data.names,
        domains=(data.x_domain, data.y_domain),
        is_generated=data.source.is_generated,
        tags=data.tags,
        levels=data.source.levels,
    )
    data = Dataset.of(source).transposed() if state.data.swapped else Dataset.of(source)
    state = state._replace(data=with_logs(data, logs_taken(state.data)))
    last = len(state.data.points) - 1
    return state.selecting(last) if (state.plot.selected or 0) > last >= 0 else state


def credit_for(values: Values, site: Site) -> str:
    """Of the data that a step's own numbers come from."""
    entry = entry_named(site["data"], values.get("data", ""))
    credit = credit_of(entry) if entry else ""
    if not (needs_table(values) or carries_points(values)):
        credit = read_source(values).credit
    return credit and words("{credit} (varied)", credit=credit)
