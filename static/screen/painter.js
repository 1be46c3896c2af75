// Draws the marks that Python packs (app/drawing/buffer.py). It only scales and inks them.
const [SEGMENTS, SQUARES, BOXES, PATH, CURVES, DOTS, LABEL, PLATE, RULES] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8,
];
const COLUMNS = [4, 4, 4, 2, 2, 2, 2, 4, 4];
const SUBSCRIPT = "\x02";
const contexts = new WeakMap(); // in a worker, Firefox throws if asked for one twice

// The canvas's context, blank and measured in CSS pixels.
function cleared(canvas, width, height, ratio) {
  const [pixelWidth, pixelHeight] = [Math.round(width * ratio), Math.round(height * ratio)];
  if (canvas.width !== pixelWidth) canvas.width = pixelWidth;
  if (canvas.height !== pixelHeight) canvas.height = pixelHeight;
  if (!contexts.has(canvas)) contexts.set(canvas, canvas.getContext("2d"));
  const context = contexts.get(canvas);
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.clearRect(0, 0, width + 1, height + 1);
  return context;
}

/**
 * @typedef {(column: number, row: number) => number} Reader
 * @typedef {[stroke: string, width: number, dash: number[], fill: string, fillOpacity: number,
 *   size: number, weight: number, outline: number[]]} Style
 * @typedef {{ kind: number, style: Style, setting: number, count: number, text: string,
 *   font: string, raw: Reader, x: Reader, y: Reader }} Mark `x` and `y` give pixels
 * @typedef {(context: OffscreenCanvasRenderingContext2D, mark: Mark & { ink(): void }) => void} Draw
 */

/** @type {Draw} */
function label(context, { raw, style, setting: anchor, text, font }) {
  const [halo, , , , , size, weight] = style;
  const runs = text.split(SUBSCRIPT);
  const use = (index) => (context.font = `${weight} ${size * (index % 2 ? 0.72 : 1)}px ${font}`);
  const widths = runs.map((run, index) => {
    use(index);
    return context.measureText(run).width;
  });
  const start = raw(0, 0) - anchor * widths.reduce((sum, width) => sum + width);
  for (const draw of halo ? ["strokeText", "fillText"] : ["fillText"]) {
    let left = start;
    runs.forEach((run, index) => {
      if (runs.length > 1) use(index);
      context[draw](run, left, raw(1, 0) + size * (index % 2 ? 0.6 : 0.35));
      left += widths[index];
    });
  }
}

/** @type {Draw} */
function plate(context, { raw, setting, ink }) {
  context.roundRect(raw(0, 0), raw(1, 0), raw(2, 0), raw(3, 0), setting);
  ink();
}

/** @type {Draw} */
function rules(context, { raw, count, style: [stroke, width] }) {
  context.fillStyle = stroke;
  for (let row = 0; row < count; row++) {
    const [left, top] = [raw(0, row), raw(1, row)];
    context.fillRect(
      left - width / 2,
      top - width / 2,
      raw(2, row) - left + width,
      raw(3, row) - top + width,
    );
  }
}

/** @type {Draw} */
function path(context, { kind, x, y, count, ink }) {
  context.moveTo(x(0, 0), y(1, 0));
  for (let row = 1; row < count; row++) {
    if (kind === PATH) context.lineTo(x(0, row), y(1, row));
    else context.quadraticCurveTo(x(0, row), y(1, row), x(0, ++row), y(1, row));
  }
  ink();
}

/** @type {Draw} */
function dots(context, { x, y, count, setting: radius, style, ink }) {
  const outline = style[7];
  for (let row = 0; row < count; row++) {
    const [across, down] = [x(0, row), y(1, row)];
    if (outline.length) {
      for (let at = 0; at < outline.length; at += 2)
        context.lineTo(across + radius * outline[at], down + radius * outline[at + 1]);
      context.closePath();
    } else context.arc(across, down, radius, 0, 2 * Math.PI);
    ink();
  }
}

/** @type {Draw} */
function boxes(context, { x, y, count, ink }) {
  for (let row = 0; row < count; row++) {
    context.rect(x(0, row), y(1, row), x(2, row) - x(0, row), y(3, row) - y(1, row));
    ink();
  }
}

// Crowds of upright segments go as plain rectangles, which cost far less than paths.
/** @type {Draw} */
function segments(context, { x, y, count, style: [stroke, width], setting: opacity, ink }) {
  Object.assign(context, { globalAlpha: opacity, fillStyle: stroke });
  for (let row = 0; row < count; row++) {
    const [x0, y0, x1, y1] = [x(0, row), y(1, row), x(2, row), y(3, row)];
    if (x0 === x1 && opacity < 1) {
      context.fillRect(x0 - width / 2, y0, width, y1 - y0);
      continue;
    }
    context.moveTo(x0, y0);
    context.lineTo(x1, y1);
    ink();
  }
}

/** @type {Draw} */
function squares(context, { x, y, count, ink }) {
  for (let row = 0; row < count; row++) {
    const [x0, y0, x1, y1] = [x(0, row), y(1, row), x(2, row), y(3, row)];
    const [across, down] = [y0 - y1, x1 - x0];
    context.moveTo(x0, y0);
    context.lineTo(x1, y1);
    context.lineTo(x1 + across, y1 + down);
    context.lineTo(x0 + across, y0 + down);
    context.closePath();
    ink();
  }
}

const DRAW = {
  [SEGMENTS]: segments,
  [SQUARES]: squares,
  [BOXES]: boxes,
  [PATH]: path,
  [CURVES]: path,
  [DOTS]: dots,
  [LABEL]: label,
  [PLATE]: plate,
  [RULES]: rules,
};

function readMarks(numbers, labels, { font, styles }) {
  const [, , , , left, top, , height, xLow, xScale, yLow, yScale] = numbers;
  /** @type {Mark[]} */
  const marks = [];
  for (let at = 12; at < numbers.length; ) {
    const [kind, styleIndex, setting, count] = numbers.subarray(at, at + 4);
    const first = at + 4;
    at = first + count * COLUMNS[kind];
    const raw = (column, row) => numbers[first + column * count + row];
    const x = (column, row) => left + (raw(column, row) - xLow) * xScale;
    const y = (column, row) => top + height - (raw(column, row) - yLow) * yScale;
    const text = kind === LABEL ? labels.shift() : "";
    marks.push({ kind, style: styles[styleIndex], setting, count, raw, x, y, text, font });
  }
  return marks;
}

function paintMark(context, mark, area) {
  const [stroke, lineWidth, dash, fill, fillOpacity] = mark.style;
  const opacity = mark.kind < DOTS ? mark.setting : 1;
  mark.ink = () => {
    context.globalAlpha = opacity * fillOpacity;
    if (fill) context.fill();
    context.globalAlpha = opacity;
    if (stroke) context.stroke();
    context.beginPath();
  };
  context.save();
  if (stroke) Object.assign(context, { strokeStyle: stroke, lineWidth }).setLineDash(dash);
  if (fill) context.fillStyle = fill;
  context.beginPath();
  if (mark.kind < DOTS) {
    context.rect(...area);
    context.clip();
    context.beginPath();
  }
  DRAW[mark.kind](context, mark);
  context.restore();
}

export function* plotsIn(numbers) {
  for (let at = 0; at < numbers.length; at += numbers[at + 1])
    yield numbers.subarray(at, at + numbers[at + 1]);
}

// A panel's first plot clears it, and any others are insets.
export function paint(canvases, { numbers, labels, look }) {
  const unread = labels.split("\x1f");
  let panel, context;
  for (const plot of plotsIn(numbers)) {
    if (plot[0] !== panel) {
      panel = plot[0];
      context = cleared(canvases[panel], plot[2], plot[3], look.ratio);
      context.lineCap = context.lineJoin = "round";
    }
    for (const mark of readMarks(plot, unread, look)) paintMark(context, mark, plot.subarray(4, 8));
  }
}
