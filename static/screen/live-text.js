// Laying out the By hand view's many numbers costs more than all the rest of a frame. So while its
// working has `data-moving`, the text of each `.live` element is hidden, and the painter writes the
// new value in its place. The page gets the last values on release, or sooner where one needs room.
import { fill } from "./holes.js";

const ANCHORS = { center: 0.5, right: 1 };
const forcedColours = matchMedia("(forced-colors: active)");
const length = (text) => text.length - 0.5 * (text.split(/[.,]/).length - 1);

function textBox(node, style) {
  const range = new Range();
  if (node.nodeType === Node.TEXT_NODE) {
    range.selectNode(node);
    return range.getBoundingClientRect();
  }
  // A field's text cannot be measured, but it is set to the right and on its row's baseline.
  range.selectNodeContents(node.closest("tr").lastElementChild);
  const { top, bottom } = range.getBoundingClientRect();
  const right = node.getBoundingClientRect().right - parseFloat(style.borderRightWidth);
  return { left: right, right, top, bottom };
}

// Where each text stands, and the band of the canvas in which it can be seen.
function measure(working, nodes) {
  const origin = working.getBoundingClientRect();
  const top = origin.top + working.clientTop;
  const bottom = top + working.clientHeight;
  const [head, foot] = ["thead", "tfoot"].map((part) => working.querySelector(part)?.getBoundingClientRect());
  const places = nodes.map((node) => {
    const element = node.nodeType === Node.TEXT_NODE ? node.parentElement : node;
    const style = getComputedStyle(element);
    const [box, anchor] = [textBox(node, style), ANCHORS[style.textAlign] ?? 0];
    const band = element.closest("tbody") ? [Math.max(top, head.bottom), Math.min(bottom, foot.top)] : [top, bottom];
    return {
      font: `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`,
      colour: style.color,
      anchor,
      x: box.left + anchor * (box.right - box.left) - origin.left,
      y: (box.top + box.bottom) / 2 - origin.top,
      band: band.map((edge) => edge - origin.top),
    };
  });
  return { size: [origin.width, origin.height], across: [working.clientLeft, working.clientWidth], places };
}

export function createLiveText(canvases) {
  const detail = document.getElementById("detail");
  let holes, live, layout;

  function paint(working, hasChanged) {
    live.forEach((hole, place) => {
      // A table's columns, set to the right, have their room reserved.
      const isReserved = layout?.places[place].anchor === 1;
      if (layout && (isReserved || length(hole.wanted) <= length(hole.value))) return;
      hasChanged = fill(hole, hole.wanted) || hasChanged;
    });
    if (hasChanged || !layout) {
      detail.classList.add("painted");
      layout = measure(working, live.map(({ node }) => node));
    }
    canvases.write(layout, live.map(({ wanted }) => wanted).join("\x1f"));
  }

  function layOut() {
    for (const hole of live) fill(hole, hole.wanted);
    layout = undefined;
    if (!detail.classList.contains("painted")) return;
    detail.classList.remove("painted");
    canvases.write(undefined, "");
  }

  function show(newHoles, values) {
    if (newHoles !== holes) {
      live = newHoles.filter(({ node }) => node?.parentElement?.classList.contains("live"));
      for (const hole of live) hole.wanted = "";
      layout = undefined;
    }
    holes = newHoles;
    let hasChanged = false;
    holes.forEach((hole, index) => {
      if ("wanted" in hole) hole.wanted = values[index];
      else hasChanged = fill(hole, values[index]) || hasChanged;
    });
    const working = detail.firstElementChild;
    const isMoving = working?.hasAttribute("data-moving");
    if (isMoving && canvases.canWrite() && !forcedColours.matches) paint(working, hasChanged);
    else layOut();
  }

  function measureAgain() {
    if (layout) paint(detail.firstElementChild, true);
    canvases.flush();
  }

  detail.addEventListener("scroll", measureAgain, true);
  new ResizeObserver(measureAgain).observe(detail);
  return { show };
}
