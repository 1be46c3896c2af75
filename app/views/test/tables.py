"""The coefficients and the analysis of variance, as statistical software prints them."""

from functools import cached_property

from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, aria, html, join, say
from app.text.numbers import MASK, grouped, listed, places_for
from app.views.digits import Digits, Format
from app.views.parts.estimates import p_text
from app.views.parts.worked import places_that_add_up
from regression_core import Fit
from regression_core.inference import anova, intercept_test, slope_test, typical_residual

MEANINGS = {
    "": say("This is what statistical software prints. Tap a number to see it in the picture."),
    "a": say("The <dfn intercept>intercept</dfn> `a` is the height of the line at `X` = 0."),
    "se-a": say(
        "How much `a` varies between samples. The bar reaches one <dfn se>SE</dfn> each way."
    ),
    "t-a": say("How many SEs `a` is from 0. This is seldom what anyone wants to know."),
    "p-a": say("The chance of an `a` this far from 0, if the population’s intercept were 0."),
    "b": say("The <dfn slope>slope</dfn> `b` is the line’s rise for each 1 of `X`."),
    "se-b": say(
        "How much `b` varies between samples. The fan turns one <dfn se>SE</dfn> each way."
    ),
    "t": say("<dfn t>t</dfn> is `b` ÷ its SE: how many SEs the line is turned from flat."),
    "p": say("<dfn p>p</dfn> is the chance of a slope this steep, either way, if β were 0."),
    "df-regression": say("The line has 1 number more than a flat line: its slope."),
    "df-residual": say(
        "n − 2 <dfn df>degrees of freedom</dfn>: the line has used up two, `a` and `b`."
    ),
    "df-total": say(
        "n − 1 <dfn df>degrees of freedom</dfn>: the flat line has used up one, the mean."
    ),
    "ss-regression": say(
        "The blue squares, from the flat line to the best line: what the line explains."
    ),
    "ss-residual": say("The orange squares, from the best line to the points: what is left over."),
    "ss-total": say(
        "The purple squares, from the flat line to the points. It is the two above, added."
    ),
    "ms-regression": say("A mean square is SS ÷ df. Here df is 1, so it is all the blue squares."),
    "ms-residual": say(
        "A mean square is SS ÷ df. This one is s², and the band reaches s each way."
    ),
    "f": say("F is the blue mean square ÷ the orange one. It equals t², and has the same p."),
    "s": say("<dfn s>s</dfn> is the size of a typical residual. The band reaches s each way."),
    "r2": say("<dfn r2>r²</dfn> is the blue squares as a share of the purple ones."),
}
_CELL = (
    '<button type="button" data-act="set" data-key="cell" data-value="{name}"'
    ' aria-pressed="{is_lit}">{text}</button>'
)
_COEFFICIENTS = words("Term"), words("Estimate"), words("SE"), "t", "p"
_VARIANCE = words("Source"), words("df"), words("SS"), words("MS"), "F", "p"
_SOURCES = {
    "regression": words("Regression"),
    "residual": words("Residual"),
    "total": words("Total"),
}
_ANSWERS = ("t", "p", "f")
Row = tuple[str, ...]  # its name, then the name of each cell


class Tables:
    """Its numbers are worked out only when they are shown, which is seldom during a drag."""

    is_large = True

    def __init__(self, fit: Fit, digits: Digits, x_name: str, lit: str, is_masked: bool) -> None:
        self._hidden = _ANSWERS if is_masked else ()
        self._fit, self._digits, self._lit = fit, digits, lit
        self._coefficients = [
            (words("Intercept"), "a", "se-a", "t-a", "p-a"),
            (x_name, "b", "se-b", "t", "p"),
        ]
        self._variance: list[Row] = [
            (_SOURCES["regression"], "df-regression", "ss-regression", "ms-regression", "f", "p"),
            (_SOURCES["residual"], "df-residual", "ss-residual", "ms-residual", "", ""),
            (_SOURCES["total"], "df-total", "ss-total", "", "", ""),
        ]

    def _four_digits(self, value: float | None, most_places: int) -> str:
        places = min(places_for(value or 1.0, 4), most_places)
        return Format(places, self._digits.masked).of(value)

    @cached_property
    def _texts(self) -> dict[str, str]:
        fit, digits, four = self._fit, self._digits, self._four_digits
        a, b, split = intercept_test(fit), slope_test(fit), anova(fit)
        if a is None or b is None or split is None:
            return {}
        places = places_that_add_up(split.ss_regression, split.ss_residual, digits.total.places)
        total, a_places, b_places = (
            Format(places, digits.masked),
            digits.intercept.places + 2,
            digits.slope.places + 3,
        )
        texts = {
            "a": four(a.value, a_places), "se-a": four(a.se, a_places),
            "t-a": digits.sds.of(a.t), "p-a": p_text(a.p, digits.masked),
            "b": four(b.value, b_places), "se-b": four(b.se, b_places),
            "t": digits.sds.of(b.t), "p": p_text(b.p, digits.masked),
            "df-regression": "1", "df-residual": grouped(split.df), "df-total": grouped(fit.n - 1),
            "ss-regression": total.of(split.ss_regression), "ss-total": total.of(fit.ss_y),
            "ss-residual": total.of(split.ss_residual),
            "ms-regression": total.of(split.ss_regression),
            "ms-residual": four(split.ms_residual, places + 6), "f": four(split.f, 2),
            "s": four(typical_residual(fit), digits.y.places + 4), "r2": digits.ratio(fit.r2),
        }  # fmt: skip
        return texts | dict.fromkeys(self._hidden, MASK)

    def _cell(self, name: str) -> Markup:
        if not name:
            return NOTHING
        return html(_CELL, name=name, is_lit=aria(name == self._lit), text=self._texts[name])

    def _table(self, heads: Row, rows: list[Row]) -> Markup:
        head = join(html('<th scope="col">{name}</th>', name=name) for name in heads)
        body = join(
            html(
                '<tr><th scope="row">{name}</th>{cells}</tr>',
                name=name,
                cells=join(html("<td>{cell}</td>", cell=self._cell(cell)) for cell in cells),
            )
            for name, *cells in rows
        )
        return html(
            "<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>",
            head=head,
            body=body,
        )

    def markup(self, notation: str) -> Markup:
        if not self._texts:
            return NOTHING
        return html(
            '<div class="working output">{coefficients}{variance}'
            "<p><span>s = {s}</span><span>r² = {r2}</span><span>n = {n}</span></p></div>",
            coefficients=self._table(_COEFFICIENTS, list(self._coefficients)),
            variance=self._table(_VARIANCE, self._variance),
            s=self._cell("s"),
            r2=self._cell("r2"),
            n=grouped(self._fit.n),
        )

    def lines(self, notation: str) -> list[Markup]:
        lines = []
        for heads, rows in ((_COEFFICIENTS, self._coefficients), (_VARIANCE, self._variance)):
            for name, *cells in rows if self._texts else ():
                pairs = (
                    f"{head} {self._texts[cell]}"
                    for head, cell in zip(heads[1:], cells, strict=True)
                    if cell
                )
                lines.append(html("{name}: {cells}", name=name, cells=listed(pairs)))
        return lines
