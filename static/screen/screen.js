// Hands Python's frames (app/session/screen.py) to the screen: values into holes, marks to the painter.
import { bridge } from "./bridge.js";
import { build, fill } from "./holes.js";
import { createPainter } from "./painter.js";

// What makes a control the same one after its region is rebuilt. `data-value` only breaks ties.
const IDENTITY = ["act", "key", "row", "target"];

function refocus(region, lost) {
  const alike = [...region.querySelectorAll("[data-act], [data-key], [data-target]")].filter(
    ({ dataset }) => IDENTITY.every((name) => dataset[name] === lost[name]),
  );
  const next = alike.find(({ dataset }) => dataset.value === lost.value) ?? alike[0];
  (
    next ??
    region.querySelector("button:enabled, input") ??
    document.getElementById("targets0")
  )?.focus({
    preventScroll: true,
  });
}

const scrollsIn = (region) =>
  [...region.querySelectorAll("[data-scroll]")]
    .map((each) => [each.dataset.scroll, each.scrollTop])
    .filter(([, top]) => top);

export function createScreen() {
  const regions = new Map();
  let shared, view, lostFocus;
  const painter = createPainter();

  function rebuild(id, template, values) {
    const element = document.getElementById(id);
    if (!element) throw new Error(`The page has no region named ${id}.`); // not translated
    const focused = document.activeElement;
    // A frame must not take the focus back from the page around it.
    const isHere = parent === self || document.hasFocus();
    if (isHere && focused instanceof HTMLElement && focused !== element) {
      if (element.contains(focused))
        lostFocus = { region: element, dataset: { ...focused.dataset } };
    }
    const scrolled = scrollsIn(element);
    const { content, holes } = build(template);
    fill(holes, values); // cheaper before it is in the page
    element.replaceChildren(content);
    for (const [name, top] of scrolled) {
      element.querySelector(`[data-scroll="${name}"]`)?.scrollTo(0, top);
    }
    regions.set(id, holes);
  }

  function numbers(count) {
    if (!view?.data.length) {
      view?.release(); // it empties when Python's memory grows
      view = shared.getBuffer("f64");
    }
    return view.data.slice(0, count);
  }

  function show(text, count) {
    const records = text.split("\x1e");
    const labels = records.pop();
    for (const record of records) {
      const [id, template, ...values] = record.split("\x1f");
      if (id === "styles") painter.setStyles(JSON.parse(template));
      else if (template) rebuild(id, template.slice(1), values);
      else fill(regions.get(id), values);
    }
    if (count) painter.draw(numbers(count), labels);
    // Last, since focusing lays the page out.
    const lost = lostFocus;
    lostFocus = undefined;
    if (lost) refocus(lost.region, lost.dataset);
  }

  function share(array) {
    view?.release();
    shared?.destroy();
    [shared, view] = [array, undefined];
  }

  return { show, share, bridge };
}
