"""The dialogs that take results away: files, a printed page, text, and lines of code."""

from app.sharing import recipes
from app.sharing.further_recipes import further_recipes
from app.sharing.pieces import Desk, warning
from app.sharing.results import results_text
from app.sharing.share_dialogs import link_to_copy
from app.sharing.slide import slide_svg
from app.state.act import Act
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, join
from app.views.parts.lists import group, item
from app.views.parts.widgets import button, choice, row, small
from app.views.registry import view_named

_MOST_ROWS_IN_VIEW = 14


def export(desk: Desk) -> Markup:
    session, sandboxed = desk.session, NOTHING
    if desk.outlet.is_sandboxed:
        why = words(
            "The page around this frame may block saving and printing. Both work at this link."
        )
        sandboxed = join((warning(why), link_to_copy(desk)))
    return join(
        (
            sandboxed,
            desk.outcome("save"),
            group(
                words("The picture"),
                item(
                    words("Save PNG"), words("An image for a slide or a report"), Act("save", "png")
                ),
                item(words("Save SVG"), words("The same, sharp at any size"), Act("save", "svg")),
                item(words("Print"), words("One page, on white"), Act("print")),
            ),
            group(
                words("The numbers"),
                item(words("Save CSV"), words("The points, for a spreadsheet"), Act("save", "csv")),
                item(
                    words("Results as text"),
                    words("To copy into a report"),
                    Act("sharing", "results"),
                ),
                item(
                    words("Check it yourself"),
                    words("In a spreadsheet, R or Python"),
                    Act("sharing", "check"),
                ),
            ),
            Markup(f'<div class="preview">{slide_svg(session.state, session.guide)}</div>'),
        )
    )


def _text_to_copy(desk: Desk, name: str, action: str, text: str) -> Markup:
    rows = min(_MOST_ROWS_IN_VIEW, text.count("\n") + 2)
    return desk.copyable(name, words("For a report"), action, text, rows)


def results(desk: Desk) -> Markup:
    text = results_text(desk.session.state, desk.session.display.scene)
    return _text_to_copy(desk, "results", words("Copy results"), text)


def working(desk: Desk) -> Markup:
    state = desk.session.state
    write = view_named(state.plot.view).working_text
    return _text_to_copy(desk, "working", words("Copy the working"), write(state) if write else "")


def check(desk: Desk, has_commas: bool = False) -> Markup:
    """`has_commas`: the spreadsheet writes 2,5 and so parts cells and arguments by semicolons."""
    state = desk.session.state
    points = state.data.points
    if points.fit.line is None:
        return warning(
            words("There is no line to check yet. It needs two points with different X.")
        )
    how = words(
        "Save the data, open it in a spreadsheet and paste these for the slope and intercept."
    )
    if points.fit.r is not None:
        how = words(
            "Save the data, open it in a spreadsheet and paste these for the slope, intercept,"
            " r and the sum of squared residuals."
        )
    more = further_recipes(state, desk.session.display.scene.readout, has_commas)
    if more.spreadsheet:
        how += " " + words("The last three give s, the slope’s SE and F.")
    if len(points) > recipes.MOST_INLINE:
        how += " " + words("R and Python read it too.")
    marks = {"check": "2.5", "check-with-commas": "2,5"}
    chosen = "check-with-commas" if has_commas else "check"
    question = words("My spreadsheet writes")
    save = button(words("Save CSV"), Act("save", "csv-with-commas" if has_commas else "csv"))
    formulas = "\n".join((recipes.spreadsheet_lines(points, has_commas), *more.spreadsheet))
    r = "\n".join((recipes.r_lines(state.data, has_commas), *more.r))
    python = "\n".join((recipes.numpy_lines(state.data, has_commas), *more.python))
    return join(
        (
            small(how),
            row(
                small(question),
                choice(question, Act("sharing"), chosen, marks),
                control="",
                kind="first-step",
            ),
            row(save, desk.outcome("save"), control="", kind="first-step"),
            desk.copyable("formulas", words("Spreadsheet"), words("Copy formulas"), formulas, 4),
            desk.copyable("r", "R", words("Copy R"), r, 6),
            desk.copyable("numpy", "Python", words("Copy Python"), python, 6),
        )
    )


def check_with_commas(desk: Desk) -> Markup:
    return check(desk, has_commas=True)
