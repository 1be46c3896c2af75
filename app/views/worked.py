"""Worked arithmetic. What is shown comes out on a calculator; the true result stands beside it."""

from collections.abc import Callable

from app.text.numbers import MASK, UNDEFINED, as_read, fixed, trimmed


def result(formula: Callable[..., float], shown: tuple[str, ...], true: float, places: int) -> str:
    """The result of `formula` on the numbers as `shown`, and `true` beside it if that differs."""
    if MASK in shown:
        return MASK
    unrounded = trimmed(true, places)
    try:
        calculated = trimmed(formula(*map(as_read, shown)), places)
    except (ZeroDivisionError, ValueError, OverflowError):
        calculated = UNDEFINED
    if calculated == unrounded:
        return calculated
    if "." in calculated and abs(true) < 1000:  # or it could seem the rounder of the two
        unrounded = fixed(true, places)
    return f"{calculated} (unrounded {unrounded})"


def fraction(top: str, bottom: str) -> str:
    return (
        f'<span class="fraction"><span>{top}</span>'
        f'<span class="unseen"> divided by </span><span>{bottom}</span></span>'
    )


def root(inside: str) -> str:
    return f'<span class="root">√<span>{inside}</span></span>'
