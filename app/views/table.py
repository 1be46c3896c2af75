"""The By hand view: the worked table, a page of rows at a time, and then the formulas."""

from functools import lru_cache

from app.data.domain import Domain, drag_step
from app.data.points import Points
from app.drawing import styles
from app.state.actions import action
from app.state.state import State
from app.text.markup import Html, flag, join, say
from app.text.numbers import MASK, as_read, exact, fixed, trimmed
from app.views.focus import points_and_focus
from app.views.formulas import SumPlaces, formulas, sum_places
from app.views.readout import readout, why_undefined
from app.views.scatter import line_marks, mean_marks, residual_marks, scatter_frame
from app.views.scene import Picture, Scene, Stage
from app.views.widgets import choice, icon_button, number_input, row, toggle

ROWS = 12
_CELL = '<td class="live">{}</td>'
_HEADS = {
    "deviations": ("`X`−`M_X`", "`Y`−`M_Y`", "product", "(`X`−`M_X`)²", "(`Y`−`M_Y`)²"),
    "sums": ("`X``Y`", "`X`²", "`Y`²"),
}


def method(state: State) -> str:
    return state.method or ("sums" if state.course == "b" else "deviations")


def _first_row(state: State) -> int:
    last_page = max(0, len(state.data.points) - 1) // ROWS
    return ROWS * (min(state.page, last_page) if state.selected is None else state.selected // ROWS)


def _field(axis: str, index: int) -> str:
    field = number_input(f"coordinate:{axis.lower()}:{index}", f"{axis} of point {index + 1}")
    return f'<td class="live">{field}</td>'


@lru_cache(maxsize=4)
def _template(way: str, first: int, last: int) -> str:
    names = ("No.", "`X`", "`Y`", *_HEADS[way])
    heads = "".join(f'<th scope="col" data-characters="{{}}">{name}</th>' for name in names)
    cells = _CELL * len(_HEADS[way])
    rows = "".join(
        f'<tr class="{{}}" data-row="{index}"><th scope="row"><button type="button"'
        f' data-act="select" data-value="{index}" aria-label="Select point {index + 1}">'
        f"{index + 1}</button></th>"
        f"{_field('X', index)}{_field('Y', index)}{cells}</tr>"
        for index in range(first, last)
    )
    return (
        f'<table class="worked"><thead><tr>{heads}</tr></thead><tbody>{rows}</tbody>'
        f'<tfoot><tr><th scope="row">Σ</th>{_CELL * 2}{cells}</tr></tfoot></table>'
    )


@lru_cache(maxsize=4 * ROWS)
def _entry(value: float, places: int) -> str:
    return trimmed(value, places).replace(",", "")


@lru_cache(maxsize=10 * ROWS)
def _with_square(value: float, places: int, square_places: int) -> tuple[str, float, str]:
    """A cell, the number that it reads as, and that number's square: as a calculator gives it."""
    text = trimmed(value, places)
    read = as_read(text)
    return text, read, trimmed(read * read, square_places)


def _sums(points: Points, way: str, places: SumPlaces) -> list[str]:
    fit, (sum_x, sum_y, xx, yy, xy) = points.fit, points.sums.raw()
    if way != "sums":
        xx, yy, xy = fit.ss_x, fit.ss_y, fit.sp
    first = [trimmed(sum_x, places.x), trimmed(sum_y, places.y), *(() if way == "sums" else "00")]
    return [*first, trimmed(xy, places.xy), trimmed(xx, places.xx), trimmed(yy, places.yy)]


@lru_cache(maxsize=2)
def _widths(
    points: Points, way: str, places: SumPlaces, domains: tuple[Domain, Domain]
) -> list[str]:
    """Each column's width in characters, chosen at rest so that none moves during a drag."""
    sizes = [max(map(abs, domain)) for domain in domains]
    spans = [high - low for low, high in domains]
    x, y = sizes if way == "sums" else spans
    largest = [*sizes, *spans, x * y / 4, x * x / 4, y * y / 4]
    columns = list(
        zip(largest, (*places[:2], *places[:2], places.xy, places.xx, places.yy), strict=True)
    )
    if way == "sums":
        del columns[2:4]
    totals = _sums(points, way, places)
    least = (3, 3, 3, 3, 3) if way == "sums" else (3, 3, 5, 5, 6, 7, 7)
    return [str(max(3, len(str(len(points))) + 1))] + [
        str(max(fewest, len(fixed(size, count)), len(total)))
        for (size, count), total, fewest in zip(columns, totals, least, strict=True)
    ]


def _table(state: State, stage: Stage, places: SumPlaces) -> Html:
    data, rest, way, first = state.data, stage.rest.data, method(state), _first_row(state)
    points, fit = data.points, data.points.fit
    last = min(len(points), first + ROWS)
    x_step, y_step = exact(drag_step(data.x_domain)), exact(drag_step(data.y_domain))
    by_sums = way == "sums"
    mean_x, mean_y = (0.0, 0.0) if by_sums else (fit.mean_x or 0.0, fit.mean_y or 0.0)
    hidden = [MASK] * len(_HEADS[way]) if state.masked else None
    values = [*_widths(rest.points, way, places, (rest.x_domain, rest.y_domain))]
    for index in range(first, last):
        x, y = points.xs[index], points.ys[index]
        chosen = "chosen" if index == state.selected else ""
        values += chosen, _entry(x, places.x), x_step, _entry(y, places.y), y_step
        x_text, dx, x_squared = _with_square(x - mean_x, places.x, places.xx)
        y_text, dy, y_squared = _with_square(y - mean_y, places.y, places.yy)
        cells = x_text, y_text, trimmed(dx * dy, places.xy), x_squared, y_squared
        values += hidden or (cells[2:] if by_sums else cells)
    values += [MASK, MASK, *hidden] if hidden else _sums(points, way, places)
    return _template(way, first, last), tuple(values)


@lru_cache(maxsize=4)
def _controls(way: str, part: str, first: int, count: int, selected: bool) -> Html:
    other_way = "deviations" if way == "sums" else "sums"
    items = [
        toggle("Raw sums", "set:method", other_way, way == "sums"),
        icon_button("add", "Add a row", "add"),
        icon_button("remove", "Remove the chosen row", "remove", disabled=not selected),
    ]
    if part:
        items.insert(0, choice("Show", "set:formulas", part, {"0": "Table", "1": "Formulas"}))
    if count <= ROWS or part == "1":
        return row(*items)
    page, rows = first // ROWS, f"{first + 1:,}–{min(count, first + ROWS):,}"
    pager = row(
        icon_button("back", "Earlier rows", "rows", str(page - 1), disabled=page == 0),
        say('<span class="pages">Rows {} of {}</span>', rows, f"{count:,}"),
        icon_button("next", "Later rows", "rows", str(page + 1), disabled=first + ROWS >= count),
    )
    return join((pager, row(*items)))


def _sentence(state: State, stage: Stage, places: SumPlaces) -> Html:
    if stage.is_point_moving(state):
        return say("Each point has its share of `SP` and of `SS_X`; `b` is their ratio.")
    fit = state.data.points.fit
    template = "The table’s sums give `SP` = <b>{}</b> and `SS_X` = <b>{}</b>; `b` is their ratio."
    sums = trimmed(fit.sp, places.xy), trimmed(fit.ss_x, places.xx)
    return say(template + " Each Σ is unrounded.", *((MASK, MASK) if state.masked else sums))


def _has_room_for_both(count: int, stage: Stage) -> bool:
    """Whether the table and the formulas fit beside the plot, by its size in lines of text."""
    width, height = (length / stage.unit for length in stage.main)
    return width > 36 and height > 26 + 2 * min(count, ROWS + 3)


def scene(state: State, stage: Stage) -> Scene:
    fit, frame, way = state.data.points.fit, scatter_frame(stage), method(state)
    found = residual_marks(state, stage, frame, fit.line, squares=False)
    found += mean_marks(fit, frame, stage) + line_marks(frame, fit.line, styles.BEST)
    found += points_and_focus(state, stage, frame, fit.line)
    places = sum_places(stage.rest.data.points.fit, stage.digits)
    part = "" if _has_room_for_both(fit.n, stage) else str(int(state.formulas))
    start = '<div class="working" tabindex="0" role="group" aria-label="The working"'
    is_moving = stage.is_point_moving(state)
    working = [say(start + ' data-moving="{}">', flag(is_moving))]
    if part != "1":
        working.append(_table(state, stage, places))
    if part != "0":
        working.append(formulas(state, stage, way, places))
    return Scene(
        Picture("scatter", frame, found),
        readout(state, stage),
        why_undefined(fit) or _sentence(state, stage, places),
        _controls(way, part, _first_row(state), fit.n, state.selected is not None),
        detail=join(working, after="</div>"),
    )


@action("rows")
def turn_page(state: State, page: str) -> State:
    return state._replace(page=int(page), selected=None)
