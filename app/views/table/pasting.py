"""A block of cells pasted into the table, which fills it from the cell in hand."""

from app.data.dataset import too_many_points
from app.data.points import Points
from app.data.table import MAX_ROWS
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.errors import InputError
from app.text.typed import typed_block
from app.views.table.settings import TableSettings


def fill(state: State, act: Act) -> State:
    data, block = state.data, typed_block(act.value)
    xs, ys, end = list(data.points.xs), list(data.points.ys), act.row + len(block)
    if end > MAX_ROWS:
        raise too_many_points()
    if all(len(row) == 2 for row in block):
        xs[act.row : end], ys[act.row : end] = (x for x, _ in block), (y for _, y in block)
    elif end > len(xs):
        raise InputError(words("A new row needs both X and Y. Paste the two columns together."))
    else:
        (xs if act.key == "x" else ys)[act.row : end] = (row[0] for row in block)
    filled = data._replace(points=Points.of(xs, ys)).showing_all().refitted(data)
    settings = state.of(TableSettings)._replace(new_x=None, new_y=None)
    return state._replace(data=filled).having(settings)
