"""The Learn dialog: what there is to do, how far this browser has got, and a lesson's contents."""

from app.lessons.files.reading import LessonFile
from app.lessons.games.challenge import best_score
from app.lessons.linked import Linked
from app.lessons.play.bookmarks import Bookmarks, latest_lesson
from app.lessons.practice.progress import Progress
from app.session.host import Host
from app.shell.site import BUILT_IN_LESSONS, NO_CLASS_SERVER, entry_named
from app.state.act import Act
from app.state.state import State
from app.text.catalogue import words
from app.text.markup import NOTHING, Markup, html, join
from app.text.numbers import grouped
from app.text.users_text import printable
from app.views.parts.lists import group, item, tile
from app.views.parts.widgets import NUMBER_INPUT, button, icon_button, row, small

# id: (icon, description)
_LESSONS = {
    "line": ("squares", words("What least squares does, step by step")),
    "real-slope": ("bell", words("Standard error, t, p and the interval")),
    "groups": ("rails", words("Two means, parallel lines and a paradox")),
    "checks": ("misses", words("A short look at residuals, outliers and curves")),
    "course-b": ("book", words("The main formulas, then three data sets")),
}
_GAMES = {
    "beat-the-line": ("bowl", words("Place a line as well as you can")),
    "guess-r": ("cloud", words("How close are the points to a line?")),
}
_GAME_NUMBER = (
    '<div class="game-number"><label class="field"><span>{label}</span>'
    f'<input {NUMBER_INPUT} id="game-number" inputmode="numeric"></label>'
    "{games}</div>"
)


def _with_progress(about: str, progress: str) -> str:
    return " · ".join(filter(None, (about, progress)))


def _place(bookmarks: Bookmarks) -> str:
    step = grouped(bookmarks.reached)
    if bookmarks.reached and bookmarks.length:
        return words("Step {step} of {steps}", step=step, steps=grouped(bookmarks.length))
    if bookmarks.reached:
        return words("Step {step}", step=step)
    return words("Finished") if bookmarks.is_finished else ""


def _lesson_row(host: Host, name: str, title: str) -> Markup:
    is_the_sites = entry_named(host.site["lessons"], name)
    origin = words("From your course") if is_the_sites else words("From a link, not from this site")
    picture, about = _LESSONS.get(name, ("book", origin))
    about = _with_progress(about, _place(Bookmarks(host, name)))
    contents = icon_button("list", words("Contents of {title}", title=title), Act("learn", name))
    return row(item(title, about, Act("lesson", name), tile(picture)), contents, control="")


def _going_on(host: Host, titles: dict[str, str]) -> Markup:
    name = latest_lesson(host)
    if name not in titles or not (bookmarks := Bookmarks(host, name)).reached:
        return NOTHING
    return html(
        '<div class="going-on"><p><b>{title}</b><small>{place}</small></p>{button}</div>',
        title=words("Go on with “{title}”", title=titles[name]),
        place=_place(bookmarks),
        button=button(words("Continue"), Act("lesson", name), "primary"),
    )


def _play_and_practise(host: Host) -> Markup:
    rows = []
    for name, (picture, about) in _GAMES.items():
        score = best_score(host, name)
        about = _with_progress(about, words("Best {score}", score=grouped(score)) if score else "")
        rows.append(item(BUILT_IN_LESSONS[name], about, Act("lesson", name), tile(picture)))
    for name in ("practice", "practice-tests"):
        _, _, right, tried = Progress(host, name).tally
        tally = words("{right} of {tried} right", right=grouped(right), tried=grouped(tried))
        about = _with_progress(words("With a calculator"), tally if tried else "")
        rows.append(item(BUILT_IN_LESSONS[name], about, Act("lesson", name), tile("grid")))
    return group(words("Play and practise"), *rows)


def _game_number() -> Markup:
    games = (
        button(
            BUILT_IN_LESSONS[name], Act("game", key=name), attributes='data-value-of="game-number"'
        )
        for name in _GAMES
    )
    entry = html(_GAME_NUMBER, label=words("Game number"), games=row(*games, control=""))
    return group(words("Play the same game as your class"), entry)


def _for_teachers() -> Markup:
    rows = (
        (words("Write a lesson"), words("Your own pictures and questions"), "editor", "pencil"),
        (
            words("Set homework"),
            words("A link to a lesson, practice or a game"),
            "homework",
            "file",
        ),
        (words("Mark hand-ins"), words("Tallies, slips and a gradebook"), "marking", "tick"),
    )
    items = (item(name, about, Act(act), tile(picture)) for name, about, act, picture in rows)
    return group(words("For teachers"), *items)


def lesson_titles(host: Host, linked: Linked) -> dict[str, str]:
    course = {entry["id"]: printable(entry["title"]) for entry in host.site["lessons"]}
    return linked.titles | course | {name: BUILT_IN_LESSONS[name] for name in _LESSONS}


def learn_menu(host: Host, linked: Linked, _: State) -> Markup:
    titles = lesson_titles(host, linked)
    joining = item(
        words("Join a class"),
        words("With the code on the screen"),
        Act("dialog", "join"),
        tile("add"),
    )
    has_server = host.site.get("class_server")
    return join(
        (
            _going_on(host, titles),
            joining if has_server else NOTHING,
            group(words("Lessons"), *(_lesson_row(host, *each) for each in titles.items())),
            _play_and_practise(host),
            _game_number(),
            _for_teachers(),
            NOTHING if has_server else group(words("Live classes"), small(NO_CLASS_SERVER)),
            row(button(words("Words and colours"), Act("help")), control="", kind="last"),
        )
    )


def join_menu(_: State) -> Markup:
    """Enter presses its button."""
    return html(
        '<form class="row" method="dialog"><label class="field"><span>{label}</span>'
        '<input type="text" class="number" id="class-code" autocomplete="off" spellcheck="false"'
        ' autocapitalize="characters"'
        ' enterkeyhint="go"></label><button type="submit" class="primary"'
        ' data-act="join-class"'
        ' data-value-of="class-code">{join}</button></form><p class="small last">{about}</p>',
        label=words("Class code"),
        join=words("Join"),
        about=words(
            "You need no name and no account. Only the answers that you send leave this page."
        ),
    )


def contents(host: Host, name: str, lesson: LessonFile, state: State) -> Markup:
    here = state.lesson.step if state.lesson.name == name else Bookmarks(host, name).reached
    sections: list[tuple[str, list[Markup]]] = []
    for number, step in enumerate(lesson.steps, 1):
        if step.section or not sections:
            sections.append((step.section or words("Steps"), []))
        label = html("<span>{number}</span> {title}", number=grouped(number), title=step.label)
        marks = f'data-row="{number}"' + ' aria-current="step"' * (number == here)
        sections[-1][1].append(button(label, Act("lesson", name), "item step", attributes=marks))
    more = row(
        button(words("My summary"), Act("summary", name)),
        button(words("Copy and change"), Act("editor", name)),
        control="",
        kind="last",
    )
    return join((*(group(title, *steps) for title, steps in sections), more))
