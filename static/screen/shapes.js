// The SVG for one row of each kind of mark (app/drawing/marks.py), from its pixels.
// Rectangles, circles and lines, where they serve: a graphics chip draws those far faster than paths.
export const [SEGMENTS, SQUARES, BOXES, PATH, CURVES, DOTS, LABEL, PLATE, RULES] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8,
];
export const COLUMNS = [4, 4, 4, 2, 2, 2, 2, 4, 4];

/**
 * @typedef {[stroke: string, width: number, dash: number[], fill: string, fillOpacity: number,
 *   size: number, weight: number, outline: number[], isLayer: boolean]} Style
 * @typedef {[tag: string, attributes: Record<string, string | number>]} Shape
 * @typedef {(at: number[], setting: number, style: Style) => Shape} Shaper
 */

// Short numbers are quicker to write and to read back.
export const round = (/** @type {number} */ pixels) => Math.round(pixels * 10) / 10;

const THINNEST = 0.01; // a rectangle of no width would lose its outline

/** @type {(corners: number[]) => Shape} */
const box = ([x, y, toX, toY]) => [
  "rect",
  {
    x: Math.min(x, toX),
    y: Math.min(y, toY),
    width: round(Math.abs(toX - x)) || THINNEST,
    height: round(Math.abs(toY - y)) || THINNEST,
  },
];

/** @type {Shaper} */
const segment = ([x1, y1, x2, y2]) => ["line", { x1, y1, x2, y2 }];

/** @type {Shaper} */
function square([x, y, toX, toY], _, [, , dash]) {
  const [across, down] = [round(y - toY), round(toX - x)];
  // Dashes start at the point, as in an export, and a rectangle would start them at its corner.
  if (!down && !dash.length) return box([x, y, round(x + across), toY]);
  return ["path", { d: `M${x} ${y}l${down} ${-across} ${across} ${down} ${-down} ${across}z` }];
}

/** @type {Shaper} */
function dot([cx, cy], r, style) {
  if (!style[7].length) return ["circle", { cx, cy, r }];
  const corners = style[7].map((offset, at) => round((at % 2 ? cy : cx) + r * offset));
  return ["polygon", { points: corners.join() }];
}

/** @type {Shaper} */
const plate = ([x, y, width, height], rx) => ["rect", { x, y, width, height, rx }];

/** @type {Record<number, Shaper>} */
export const SHAPERS = {
  [SEGMENTS]: segment,
  [SQUARES]: square,
  [BOXES]: box,
  [DOTS]: dot,
  [PLATE]: plate,
  [RULES]: segment,
};

/** @returns {Shape} Through all of a mark's rows */
export function path(kind, [first, ...rest]) {
  if (kind === PATH && rest.length === 1)
    return ["line", { x1: first[0], y1: first[1], x2: rest[0][0], y2: rest[0][1] }];
  return ["path", { d: rest.length ? `M${first}${kind === PATH ? "L" : "Q"}${rest}` : "" }];
}
