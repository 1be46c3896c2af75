// Keeps each panel's SVG in step with the marks that Python packs (app/drawing/buffer.py).
// It touches only what has changed, so the browser paints only there.
import { COLUMNS, DOTS, LABEL, path, round, SHAPERS } from "./shapes.js";

const HEADER = 12;
const SCALES = 8; // where they begin in the header
const UNSEEN_MOVE = 0.25; // pixels. A drag shifts each dot of a crowd by less, in some views
const SUBSCRIPT = "\x02";
const ANCHORS = { 0: "start", 0.5: "middle", 1: "end" };

function element(tag, attributes = {}) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

const isSame = (one, other) =>
  one?.length === other.length && one.every((value, at) => value === other[at]);

const isNear = (one, other) => one.every((value, at) => Math.abs(value - other[at]) < UNSEEN_MOVE);

function ink([stroke, width, dash, fill, fillOpacity], opacity) {
  return {
    fill: fill || "none",
    "fill-opacity": fillOpacity * opacity,
    stroke: stroke || "none",
    "stroke-opacity": opacity,
    "stroke-width": width,
    ...(dash.length && { "stroke-dasharray": dash.join(" ") }),
  };
}

function runs(text, size) {
  const shifts = [{ dy: -0.25 * size }, { dy: 0.25 * size, "font-size": 0.72 * size }];
  const shifted = (run, at) =>
    Object.assign(element("tspan", shifts[at % 2]), { textContent: run });
  return text.split(SUBSCRIPT).map((run, at) => (at ? shifted(run, at) : run));
}

/** What is on screen for one mark. It serves while its kind, style and setting stay the same. */
class Slot {
  constructor(mark, style, area) {
    this.kind = mark[0];
    this.setting = mark[2];
    this.label = { x: NaN, y: NaN, text: "" };
    this.name = mark.slice(0, 3);
    this.style = style;
    this.parts = [];
    this.drawn = []; // each part's row of pixels
    const isCutOff = this.kind < DOTS;
    const inked = ink(style, isCutOff ? this.setting : 1);
    if (this.kind === LABEL) {
      const type = { "font-size": style[5], "font-weight": style[6] };
      this.node = element("text", { ...inked, ...type, "text-anchor": ANCHORS[this.setting] });
    } else this.node = element(isCutOff ? "svg" : "g", { ...inked, ...(isCutOff && area) });
    if (style[8]) this.node.style.willChange = "opacity";
  }

  write(x, middle, text) {
    const { node, label, style } = this;
    const y = round(middle + 0.35 * style[5]);
    if (x === label.x && y === label.y && text === label.text) return;
    if (x !== label.x) node.setAttribute("x", x);
    if (y !== label.y) node.setAttribute("y", y);
    if (text.includes(SUBSCRIPT)) {
      // Written twice, since each run's halo bites into the run before it.
      const front = element("tspan", { x, y, stroke: "none" });
      front.append(...runs(text, style[5]));
      node.replaceChildren(...runs(text, style[5]), front);
    } else if (node.childNodes.length !== 1) node.replaceChildren(text);
    else if (text !== label.text) node.firstChild.data = text;
    this.label = { x, y, text };
  }

  put(place, [tag, attributes]) {
    const old = this.parts[place];
    if (old?.tag === tag) {
      for (const name in attributes) {
        if (attributes[name] !== old.attributes[name])
          old.node.setAttribute(name, attributes[name]);
      }
      old.attributes = attributes;
      return;
    }
    const node = element(tag, attributes);
    if (old) old.node.replaceWith(node);
    else this.node.append(node);
    this.parts[place] = { tag, attributes, node };
  }

  outline(rows) {
    const { kind, setting, style, drawn } = this;
    const shaper = SHAPERS[kind];
    if (!shaper) return this.put(0, path(kind, rows));
    rows.forEach((row, place) => {
      if (drawn[place] && isNear(row, drawn[place])) return;
      drawn[place] = row;
      this.put(place, shaper(row, setting, style));
    });
    drawn.length = rows.length;
    for (const { node } of this.parts.splice(rows.length)) node.remove();
  }
}

class Plot {
  constructor(frame) {
    this.frame = frame;
    this.node = element("g");
    this.slots = [];
    const [, , x, y, width, height] = frame;
    this.area = { x, y, width, height, viewBox: `${x} ${y} ${width} ${height}` };
  }

  /** Shapes and dots come in data units, column by column. */
  pixelRows(mark) {
    const [, , left, top, , height] = this.frame;
    const [xLow, xScale, yLow, yScale] = this.scales;
    const [kind, , , count] = mark;
    const rows = [];
    for (let row = 0; row < count; row++) {
      const pixels = [];
      for (let column = 0; column < COLUMNS[kind]; column++) {
        const value = mark[4 + column * count + row];
        const scaled =
          column % 2 ? top + height - (value - yLow) * yScale : left + (value - xLow) * xScale;
        pixels.push(round(kind > DOTS ? value : scaled));
      }
      rows.push(pixels);
    }
    return rows;
  }

  slotFor(place, mark, styles) {
    const old = this.slots[place];
    if (isSame(old?.name, mark.subarray(0, 3))) return old;
    const slot = new Slot(mark, styles[mark[1]], this.area);
    if (old) old.node.replaceWith(slot.node);
    else this.node.append(slot.node);
    this.slots[place] = slot;
    return slot;
  }

  show(numbers, labels, styles) {
    const scales = numbers.subarray(SCALES, HEADER);
    const isRescaled = !isSame(this.scales, scales);
    this.scales = scales;
    let place = 0;
    for (let at = HEADER; at < numbers.length; place++) {
      const mark = numbers.subarray(at, at + 4 + numbers[at + 3] * COLUMNS[numbers[at]]);
      const slot = this.slotFor(place, mark, styles);
      at += mark.length;
      if (slot.kind === LABEL) slot.write(round(mark[4]), round(mark[5]), labels.shift());
      else if (isRescaled || !isSame(slot.mark, mark)) slot.outline(this.pixelRows(mark));
      slot.mark = mark;
    }
    for (const slot of this.slots.splice(place)) slot.node.remove();
  }
}

export function createPainter() {
  const pictures = [...document.querySelectorAll(".panel > .picture")];
  /** @type {Plot[][]} A panel's first plot fills it, and any others are insets */
  const panels = pictures.map(() => []);
  let styles;

  function setStyles(given) {
    styles = given;
    for (const plots of panels) for (const plot of plots.splice(0)) plot.node.remove();
  }

  function draw(numbers, labels) {
    const unread = labels.split("\x1f");
    const counts = pictures.map(() => 0);
    for (let at = 0; at < numbers.length; at += numbers[at + 1]) {
      const [panel, length] = [numbers[at], numbers[at + 1]];
      const [plots, place] = [panels[panel], counts[panel]++];
      const frame = numbers.slice(at + 2, at + SCALES);
      if (!isSame(plots[place]?.frame, frame)) {
        const plot = new Plot(frame);
        if (plots[place]) plots[place].node.replaceWith(plot.node);
        else pictures[panel].append(plot.node);
        plots[place] = plot;
      }
      plots[place].show(numbers.subarray(at, at + length), unread, styles);
    }
    panels.forEach((plots, panel) => {
      for (const plot of plots.splice(counts[panel])) plot.node.remove();
    });
  }

  return { setStyles, draw };
}
