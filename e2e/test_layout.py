"""Every view at every size: the plot and the total together, with nothing cut off."""

from e2e.lab import Lab, sized

SCREENS = [
    (320, 568, "full"),
    (360, 640, "full"),
    (844, 390, "full"),
    (640, 360, "full"),  # a small laptop at 200% zoom
    (700, 495, "embed"),
    (700, 495, "slide"),
    (1024, 768, "slide"),
    (1920, 1080, "full"),
    (1920, 1080, "slide"),
]
FIT = ["data=eight", "n=12&r=0.3", "line=10,1", "data=five&notation=b"]
LONG_NUMBERS = "pts=1204500,350.25;2350200,612;2900000,801.5;3512000,953&notation=b"
OTHERS = [
    LONG_NUMBERS,
    "pts=1e-9,1e20;2e-9,3e20;4e-9,4e20",
    "misses=perpendicular",
    "view=samples&data=scores&drawn=1",
    "springs=1&resid-plot=1",
    "data=four&lines=1.5,0.75;-1,1.5;0.5,1;0,1.2",
    "view=sweep&slope=1&n=539",
    "view=sweep&map=1",
    "view=split&point=1&n=539",
    "view=predict",
    "view=predict&pts=1001,2703.5;1017,5012;1033,4777&at=1021&x=Flipper+length&y=Mass",
    "view=predict&sd=1&n=539",
    "view=table",
    "view=table&n=539&formulas=1",
    "view=samples&from=population&drawn=1",
]
CUT_OFF = """() => {
    const shown = (element) => element.checkVisibility() && !element.closest(".unseen, .working");
    const name = (element) => element.id || element.className || element.textContent;
    const outside = (element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        return Math.max(-left, -top, right - innerWidth, bottom - innerHeight) > 1;
    };
    const overflows = ({ scrollHeight, clientHeight, scrollWidth, clientWidth }) =>
        clientWidth && (scrollHeight > clientHeight + 3 || scrollWidth > clientWidth + 1);
    const all = (selector) => [...document.querySelectorAll(selector)].filter(shown);
    return [
        ...all("#app :is(button, input, select, [data-plot], [data-stat])").filter(outside),
        ...all("html, #sentence, #detail, #detail p, #tabs").filter(overflows),
        ...all(".row, .row button, .equation, .equation > *, input.number").filter(overflows),
    ].map(name);
}"""


def test_nothing_is_cut_off_at_any_size(new_page, site_url):
    lab, faults = Lab(new_page(**sized(390, 844))).open(site_url), []
    for width, height, ui in SCREENS:
        lab.page.set_viewport_size({"width": width, "height": height})
        for link in FIT + OTHERS:
            lab.go(f"{link}&ui={ui}&size=8")
            found = lab.page.evaluate(CUT_OFF)
            boxes = [plot.bounding_box() for plot in lab.page.locator("[data-plot]").all()]
            if min(box["height"] for box in boxes) < 64:
                found.append("a plot under 64 px high")
            share = boxes[0]["width"] * boxes[0]["height"] / (width * height)
            if link in FIT and share < 0.3:
                found.append(f"data area {share:.0%}")
            faults += [f"{width}×{height} {ui} {link}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)
