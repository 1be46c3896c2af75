"""What the Groups view says: a line on each group, and a sentence on them all."""

from typing import NamedTuple

from app.data.dataset import Dataset
from app.data.tags import HAND_MADE
from app.drawing.shapes import SHAPES
from app.text.catalogue import words, words_n
from app.text.markup import Markup, html, join, say, say_n
from app.text.numbers import rounded
from app.views.groups.models import Models
from app.views.parts.meaning import named, two_groups
from app.views.scene import Stage
from regression_core import groups

_ROW = (
    '<li><b class="{ink}"><span aria-hidden="true">{shape}</span> {name}</b>'
    "<span>{text}</span></li>"
)


class GroupList(NamedTuple):
    rows: list[tuple[str, str]]  # each group's name, and what there is to say of it
    is_large: bool = False

    def markup(self, notation: str) -> Markup:
        rows = (
            html(_ROW, ink=f"group{place + 1}", shape=SHAPES[place][0], name=name, text=text)
            for place, (name, text) in enumerate(self.rows)
        )
        return html(
            '<ul class="groups" tabindex="0" aria-label="{label}">{rows}</ul>',
            label=words("Groups"),
            rows=join(rows),
        )

    def lines(self, notation: str) -> list[Markup]:
        return [html("{name}: {text}", name=name, text=text) for name, text in self.rows]


def filled(models: Models) -> list[int]:
    return [group for group, fit in enumerate(models.fits) if fit.n]


def _on_a_group(stage: Stage, models: Models, model: int, group: int) -> str:
    fit, digits = models.fits[group], stage.digits
    count = words_n("{count} point", "{count} points", fit.n)
    if not fit.n:
        return words("no points")
    if model == 0:
        return words(
            "{points}, mean {mean}", points=count, mean=stage.givens.y_result.of(fit.mean_y)
        )
    if model == 2:
        own = words("{points}, slope {slope}", points=count, slope=digits.slope.of(fit.slope))
        return own if fit.line else words("{points}, no slope of its own", points=count)
    first = filled(models)[0]
    if group == first:
        return words("{points}, the baseline", points=count) if filled(models)[1:] else count
    if (gap := groups.gap(models.fits, first, group)) is None:
        return (
            words("{points}, too few for an SE", points=count)
            if groups.common_slope(models.fits) is not None
            else count
        )
    return words(
        "gap {gap} (SE {se})",
        gap=digits.y_result.of(gap.value),
        se=digits.y_result.never_zero(gap.se),
    )


def group_list(stage: Stage, models: Models, model: int) -> GroupList:
    names = enumerate(models.grouping.groups)
    return GroupList([(name, _on_a_group(stage, models, model, group)) for group, name in names])


def _without_groups(data: Dataset, models: Models) -> Markup:
    if models.grouping.column != HAND_MADE:
        return say("Fewer than two groups have points. Tap a point to put it in another group.")
    if two_groups(data):
        return say(
            "Here `X` is itself the two groups. The line joins their means, and `b` is the gap."
        )
    return say("These data have no groups. Tap a point, then choose Group B. Show has examples.")


def _is_reversed(stage: Stage, models: Models) -> bool:
    """Whether every group slopes the other way from the whole, by enough to show."""
    whole, places = models.whole.slope or 0.0, stage.digits.slope.places
    slopes = [fit.slope for fit in models.fits if fit.slope is not None]
    return len(slopes) > 1 and all(
        rounded(slope, places) * rounded(whole, places) < 0 for slope in slopes
    )


def _on_the_gap(data: Dataset, stage: Stage, models: Models, low: int, high: int) -> Markup | None:
    if (gap := groups.gap(models.fits, low, high)) is None:
        return None
    (x, y), names = named(data.names, stage.notation), models.grouping.groups
    low, high = (low, high) if gap.value >= 0 else (high, low)
    return say(
        "At the same {x}, {high} is <b>{gap} higher</b> than {low} in {y}, on average.",
        x=x, y=y, high=names[high], low=names[low], gap=stage.digits.y_result.of(abs(gap.value)),
    )  # fmt: skip


def sentence(data: Dataset, stage: Stage, models: Models, model: int) -> Markup:
    present, slope = filled(models), groups.common_slope(models.fits)
    if len(present) < 2:
        return _without_groups(data, models)
    if model and slope is None:
        return say(
            "Within each group every `X` is the same, so no group has a slope. Each line is"
            " flat, at its mean."
        )
    if stage.digits.masked:
        return say(
            "How much smaller is the sum when each group has a line? Guess, then press Reveal."
        )
    if model and _is_reversed(stage, models):
        if (models.whole.slope or 0.0) < 0:
            return say(
                "The thin line, fitted to everyone, goes down. Yet each group goes up:"
                " <dfn simpson>Simpson’s paradox</dfn>."
            )
        return say(
            "The thin line, fitted to everyone, goes up. Yet each group goes down:"
            " <dfn simpson>Simpson’s paradox</dfn>."
        )
    if outside := len(data.points) - models.whole.n:
        return say_n(
            "{count} grey point has no group, and is left out here. Tap it to give it one.",
            "{count} grey points have no group, and are left out here. Tap one to give it a group.",
            outside,
        )
    if model == 0:
        return say("One line ignores the groups. Is any group mostly above it, or mostly below?")
    if model == 2:
        return say("Each group has a slope of its own. More freedom can never make the sum larger.")
    said = _on_the_gap(data, stage, models, *present) if len(present) == 2 else None
    return said or say(
        "Parallel lines share one slope. A gap between two compares them at the same `X`."
    )
