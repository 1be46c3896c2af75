// The SVG for each kind of mark that Python packs (app/drawing/marks.py). It only scales them.
export const [SEGMENTS, SQUARES, BOXES, PATH, CURVES, DOTS, LABEL, PLATE, RULES] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8,
];
export const COLUMNS = [4, 4, 4, 2, 2, 2, 2, 4, 4];

/**
 * @typedef {[stroke: string, width: number, dash: number[], fill: string, fillOpacity: number,
 *   size: number, weight: number, outline: number[]]} Style
 * @typedef {(at: number[], setting: number, style: Style) => string} Outline Of one row, in pixels
 */

// Short numbers are quicker to write and to read back.
export const round = (/** @type {number} */ pixels) => Math.round(pixels * 10) / 10;

/** @type {Outline} */
const segment = ([x, y, toX, toY]) => `M${x} ${y}L${toX} ${toY}`;

/** @type {Outline} */
const box = ([x, y, toX, toY]) => `M${x} ${y}H${toX}V${toY}H${x}z`;

/** @type {Outline} */
function square([x, y, toX, toY]) {
  const [across, down] = [round(y - toY), round(toX - x)];
  return `M${x} ${y}l${down} ${-across} ${across} ${down} ${-down} ${across}z`;
}

/** @type {Outline} */
function dot([x, y], radius, style) {
  const corners = style[7].map((offset, at) => round((at % 2 ? y : x) + radius * offset));
  if (corners.length) return `M${corners.join(" ")}z`;
  const half = `a${radius} ${radius} 0 0 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0z`;
}

/** @type {Outline} */
function plate([x, y, width, height], radius) {
  const corner = (across, down) => `a${radius} ${radius} 0 0 1 ${across * radius} ${down * radius}`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  return (
    `M${x + radius} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}` +
    `h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}`
  );
}

/** @type {Record<number, Outline>} */
export const OUTLINES = {
  [SEGMENTS]: segment,
  [SQUARES]: square,
  [BOXES]: box,
  [DOTS]: dot,
  [PLATE]: plate,
  [RULES]: segment,
};
