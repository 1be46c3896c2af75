"""The page as a test drives it: real touch events, and the page contract's elements."""

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}


def sized(width, height):
    return {"viewport": {"width": width, "height": height}, "has_touch": True}


class Lab:
    """`frame` is the page itself, or the frame that holds the simulator."""

    def __init__(self, page, frame=None):
        self.page, self.frame = page, frame or page
        self.cdp = page.context.new_cdp_session(page)

    def open(self, url):
        self.page.goto(url)
        return self.ready()

    def ready(self):
        self.frame.wait_for_selector("html[data-state=ready]", state="attached")
        return self

    def go(self, fragment):
        """Change the fragment of an open page, and wait until it has been handled."""
        self.frame.evaluate(
            """(fragment) => new Promise((resolve) => {
                if (location.hash.slice(1) === fragment) return resolve();
                addEventListener("hashchange", () => resolve(), { once: true });
                location.hash = fragment;
            })""",
            fragment,
        )
        return self

    def at_rest(self):
        self.frame.wait_for_function("atRest().then(() => true)")  # which has a time limit
        return self

    def stat(self, name):
        text = self.frame.locator(f"[data-stat={name}]").get_attribute("data-value")
        return float(text) if text else None

    def wait_for_stat(self, name, value):
        self.frame.wait_for_function(
            """([name, value]) => {
                const text = document.querySelector(`[data-stat=${name}]`)?.dataset.value;
                return text && Math.abs(text - value) <= 1e-9 * (1 + Math.abs(value));
            }""",
            arg=[name, value],
        )

    def domains(self, plot="scatter"):
        element = self.frame.locator(f"[data-plot={plot}]")
        return [
            tuple(map(float, element.get_attribute(f"data-{axis}-domain").split())) for axis in "xy"
        ]

    def box(self, selector):
        return self.frame.locator(selector).bounding_box()

    def at(self, x, y, plot="scatter"):
        """The pixel of a place in data units."""
        box, ((x_low, x_high), (y_low, y_high)) = (
            self.box(f"[data-plot={plot}]"),
            self.domains(plot),
        )
        return (
            box["x"] + (x - x_low) / (x_high - x_low) * box["width"],
            box["y"] + (y_high - y) / (y_high - y_low) * box["height"],
        )

    def middle_of(self, selector):
        box = self.box(selector)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, kind, *spots, when=None):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(spots)]
        event = {"type": f"touch{kind}", "touchPoints": points}
        self.cdp.send("Input.dispatchTouchEvent", event | ({"timestamp": when} if when else {}))
        self.next_frame()

    def next_frame(self):
        self.frame.evaluate("new Promise(requestAnimationFrame)")

    def hold(self, start, end, moves=3):
        """Drag, and leave the finger down."""
        self.touch("Start", start)
        for move in range(1, moves + 1):
            self.touch(
                "Move", [a + (b - a) * move / moves for a, b in zip(start, end, strict=True)]
            )

    def drag(self, start, end):
        self.hold(start, end)
        self.touch("End")

    def tap(self, spot):
        self.touch("Start", spot)
        self.touch("End")

    def press(self, name):
        # In a frame, Playwright does not always wait for the double-tap shield to go.
        self.frame.locator("#shield").wait_for(state="hidden")
        button, switch = (
            self.frame.get_by_role(role, name=name, exact=True) for role in ("button", "switch")
        )
        # What lies behind a dialog is inert, and comes before it.
        button.or_(switch).last.click()

    def open_view(self, title):
        """By its tab, or else from the list behind the last one."""
        tabs = self.frame.locator("#tabs button")
        if title not in tabs.all_inner_texts()[:-1]:
            self.frame.locator("#shield").wait_for(state="hidden")
            tabs.last.click()
        self.press(title)
        self.frame.locator("#tabs [aria-current=true]", has_text=title).wait_for()
        self.frame.locator("#shield").wait_for(state="hidden")
        return self

    def text(self, selector):
        return self.frame.locator(selector).inner_text()

    @property
    def fragment(self):
        return self.frame.evaluate("location.hash.slice(1)")
