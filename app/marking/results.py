"""How a class did, question by question."""

from collections import Counter

from app.homework.outcomes import NAMES, Totals
from app.lessons.play import marks
from app.lessons.play.marks import Mark
from app.marking.gradebook import questions_in
from app.marking.pile import Entry
from app.text.catalogue import words, words_n
from app.text.markup import NOTHING, Markup, html, join
from app.text.numbers import fixed, grouped
from app.text.users_text import typed_lines
from app.views.parts.lists import group
from app.views.parts.readout import share
from app.views.parts.widgets import small

MOST_LISTED = 50  # of written answers, and of entries with trouble: the gradebook has them all
_MOST_SLIPS = 3
_BAR = (
    '<li class="{kind}"><span>{name}</span><b>{count}</b>'
    '<span class="bar" aria-hidden="true" data-share="{share}"></span></li>'
)
_QUOTE = '<li><span><b>{name}</b><span class="quoted">{text}</span></span></li>'


def _bars(counts: list[tuple[str, str, int]], total: int) -> Markup:
    bars = (
        html(_BAR, kind=kind, name=name, count=grouped(count), share=share(count, total))
        for kind, name, count in counts
    )
    return join(bars, '<ul class="tallies">', "</ul>")


def _quotes(named: list[tuple[str, str]]) -> Markup:
    shown = (html(_QUOTE, name=name, text=typed_lines(text)) for name, text in named[:MOST_LISTED])
    more = len(named) - MOST_LISTED
    rest = words_n(
        "And {count} more, in the gradebook.", "And {count} more, in the gradebook.", more
    )
    return join(
        (join(shown, '<ul class="outcomes">', "</ul>"), small(rest) if more > 0 else NOTHING)
    )


def _option_counts(given: list[Mark]) -> list[tuple[str, str, int]]:
    """An option's words are given only where every student saw the same."""
    counts = []
    for letter, count in sorted(Counter(mark.letter for mark in given if mark.letter).items()):
        texts = {mark.answer for mark in given if mark.letter == letter}
        counts.append(("option", f"{letter}: {texts.pop()}" if len(texts) == 1 else letter, count))
    return counts


def _slip_counts(given: list[Mark]) -> list[tuple[str, str, int]]:
    """A slip that the lesson does not name is known by its answer."""
    slips: dict[str, list[Mark]] = {}
    for mark in given:
        if mark.outcome in (marks.WRONG, marks.SECOND_TRY) and (mark.slip or not mark.letter):
            slips.setdefault(mark.letter or mark.slip or mark.answer, []).append(mark)
    common = sorted(filter(lambda each: each[0].answer, slips.values()), key=len, reverse=True)
    return [
        (
            "wrong",
            ": ".join(filter(None, (each[0].letter, each[0].slip or each[0].answer))),
            len(each),
        )
        for each in common[:_MOST_SLIPS]
    ]


def _part(title: str, counts: list[tuple[str, str, int]], total: int) -> Markup:
    return (
        join((html("<h4>{title}</h4>", title=title), _bars(counts, total))) if counts else NOTHING
    )


def _question(question: Mark, named: list[tuple[str, Mark]]) -> Markup:
    given = [mark for _, mark in named]
    outcomes, total = Counter(mark.outcome for mark in given), len(given)
    written = [(name, mark.answer) for name, mark in named if mark.outcome == marks.WRITTEN]
    scores = [mark.earned for mark in given if mark.outcome == marks.SCORED]
    mean = scores and words("Mean score: {score}", score=fixed(sum(scores) / len(scores), 1))
    return html(
        '<section class="question"><h3>{title}</h3>{parts}</section>',
        title=words("{step}. {title}", step=grouped(question.step), title=question.title),
        parts=join(
            (
                _bars(
                    [(each, NAMES[each], outcomes[each]) for each in NAMES if outcomes[each]], total
                ),
                small(mean) if mean else NOTHING,
                _part(
                    words("First choices") if question.most else words("Votes"),
                    _option_counts(given),
                    total,
                ),
                _part(words("Commonest slips"), _slip_counts(given), total),
                _quotes(written) if written else NOTHING,
            )
        ),
    )


def headline(entries: list[Entry]) -> tuple[str, str]:
    counted = [Totals.of(entry.marks or []) for entry in entries if not entry.trouble]
    said = words_n("{count} hand-in counted", "{count} hand-ins counted", len(counted))
    facts = [words("Not counted: {number}.", number=grouped(len(entries) - len(counted)))]
    if most := max((each.most for each in counted), default=0):
        mean = fixed(sum(each.earned for each in counted) / len(counted), 1)
        facts.insert(0, words("Mean: {mean} out of {most}.", mean=mean, most=grouped(most)))
    return said, " ".join(facts)


def results(entries: list[Entry]) -> Markup:
    troubled = [(entry.name, entry.trouble) for entry in entries if entry.trouble]
    students = [
        (entry.name, " ".join(filter(None, (Totals.of(entry.marks).score + ".", entry.remark))))
        for entry in sorted(entries, key=lambda entry: (not entry.remark, entry.name.casefold()))
        if entry.marks and not entry.trouble
    ]
    counted = [(entry.name, entry.marks) for entry in entries if entry.marks and not entry.trouble]
    questions = (
        _question(question, [(name, each[at]) for name, each in counted if at < len(each)])
        for at, question in enumerate(questions_in(entries))
    )
    return join(
        (
            group(words("Not counted"), _quotes(troubled)) if troubled else NOTHING,
            join(questions, '<div class="questions">', "</div>"),
            group(words("Students"), _quotes(students)) if students else NOTHING,
        )
    )
