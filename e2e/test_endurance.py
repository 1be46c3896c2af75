"""Long and random use: nothing grows, nothing breaks, and an error loses nothing."""

from random import Random

from bench.probe import WATCH_WASM_MEMORY
from e2e.lab import PHONE, Lab
from e2e.main_job import run_python

TRACE = "import pyodide_js; result = pyodide_js._module.enable_pyproxy_allocation_tracing()"
# What Python has lent to JavaScript since TRACE, and what JavaScript has lent to Python.
COUNT_PROXIES = """
import gc, pyodide_js
gc.collect()
module = pyodide_js._module
result = module.pyproxy_alloc_map.size + module._hiwire_num_refs()"""
USE = """async ([moves, changes]) => {
    const panel = document.getElementById("panel0");
    const tabs = [...document.querySelectorAll("#tabs button")];
    for (let change = 0; change < changes; change++) {
        tabs[change % tabs.length].click();
        const box = document.querySelector("[data-target=point]").getBoundingClientRect();
        const send = (type, turn) => panel.dispatchEvent(new PointerEvent(type, {
            pointerId: 7,
            clientX: box.x + 22 + 30 * Math.sin(turn),
            clientY: box.y + 22 + 20 * Math.sin(2 * turn),
        }));
        send("pointerdown", 0);
        const count = moves / changes;
        for (let move = 1; move <= count; move++) send("pointermove", (2 * Math.PI * move) / count);
        send("pointerup", 0);
        await new Promise(requestAnimationFrame);
    }
    tabs[0].click();
}"""


def footprint(lab):
    lab.next_frame()
    for _ in range(2):
        lab.cdp.send("HeapProfiler.collectGarbage")
    counters = lab.cdp.send("Memory.getDOMCounters")
    return {
        "nodes": counters["nodes"],
        "listeners": counters["jsEventListeners"],
        "proxies": int(run_python(lab.page, COUNT_PROXIES)),
        "wasm": lab.page.evaluate("wasmMemory.buffer.byteLength"),
        "heap": lab.cdp.send("Runtime.getHeapUsage")["usedSize"],
    }


def test_memory_nodes_and_proxies_stay_flat(new_page, site_url):
    page = new_page(**PHONE)
    page.add_init_script(WATCH_WASM_MEMORY)
    lab = Lab(page).open(site_url + "#n=12")
    run_python(page, TRACE)
    page.evaluate(USE, [1200, 24])
    before = footprint(lab)
    page.evaluate(USE, [10_000, 200])
    after = footprint(lab)
    assert before["proxies"] > 0
    assert after.pop("heap") < before.pop("heap") + 1_500_000
    # Counting adds a script, and axes gain or lose a tick. A leak would add hundreds or more.
    assert after.pop("proxies") <= before.pop("proxies") + 10
    assert after.pop("nodes") <= before.pop("nodes") + 100
    assert after == before
    assert lab.text("[role=alert]") == ""


def test_a_seeded_run_of_random_use_raises_no_error(new_page, site_url):
    lab, chance, errors = Lab(new_page(**PHONE)).open(site_url), Random(11), []
    lab.page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    keys = [
        "Tab",
        "Tab",
        "Enter",
        "Escape",
        "Escape",
        "ArrowUp",
        "ArrowLeft",
        "Delete",
        "+",
        "n",
        "l",
        "g",
        "h",
        "1",
        "2",
        "3",
        "4",
        "5",
        "6",
        "Control+z",
    ]
    for _ in range(300):
        size = lab.page.viewport_size
        here, there = (
            [chance.uniform(0, size[side]) for side in ("width", "height")] for _ in "ab"
        )
        action = chance.choice(["tap"] * 4 + ["drag"] * 2 + ["key"] * 4 + ["resize"])
        if action == "tap":
            lab.tap(here)
        elif action == "drag":
            lab.drag(here, there)
        elif action == "key":
            lab.page.keyboard.press(chance.choice(keys))
        else:
            lab.page.set_viewport_size(
                {"width": chance.randint(300, 1000), "height": chance.randint(320, 900)}
            )
    assert errors == []
    assert lab.stat("n") is not None


def test_an_unexpected_error_is_shown_and_keeps_the_data(new_page, site_url):
    lab = Lab(new_page(**PHONE)).open(site_url)
    lab.drag(lab.at(13, 30), lab.at(14, 20))
    slope = lab.stat("slope")
    lab.page.evaluate("document.querySelector('[data-value=sweep]').dataset.row = 'broken'")
    lab.press("Sweep")
    assert "went wrong" in lab.text("[role=alert]")
    assert lab.stat("slope") == slope
    lab.drag(lab.at(14, 20), lab.at(13, 30))
    assert lab.stat("slope") == 2.25
