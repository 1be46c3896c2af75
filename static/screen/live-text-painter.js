// Writes live-text.js's values where the page would have them.
import { cleared } from "./painter.js";

const metricsByFont = new Map();

function metrics(context, font) {
  if (!metricsByFont.has(font)) {
    const { width, fontBoundingBoxAscent, fontBoundingBoxDescent } = context.measureText("0");
    const isTabular = Math.abs(context.measureText("1").width - width) < 0.01;
    metricsByFont.set(font, { width, isTabular, drop: (fontBoundingBoxAscent - fontBoundingBoxDescent) / 2 });
  }
  return metricsByFont.get(font);
}

// A canvas cannot ask for tabular digits, so in some fonts they are spaced one by one.
function writeSpaced(context, text, x, y, anchor, digitWidth) {
  const pieces = text.match(/\d|\D+/g);
  const widths = pieces.map((piece) => (/\d/.test(piece) ? digitWidth : context.measureText(piece).width));
  let left = x - anchor * widths.reduce((sum, width) => sum + width);
  context.textAlign = "center";
  pieces.forEach((piece, index) => {
    context.fillText(piece, left + widths[index] / 2, y);
    left += widths[index];
  });
}

export function paintLiveText(canvas, layout, texts, ratio) {
  if (!layout) return void cleared(canvas, canvas.width, canvas.height, 1);
  const context = cleared(canvas, ...layout.size, ratio);
  const [left, width] = layout.across;
  let inUse = {};
  context.save();
  texts.split("\x1f").forEach((text, index) => {
    if (!text) return;
    const place = layout.places[index];
    const { font, colour, anchor, x, y, band } = place;
    if (band[0] !== inUse.band?.[0] || band[1] !== inUse.band[1]) {
      context.restore();
      context.save();
      context.beginPath();
      context.rect(left, band[0], width, Math.max(0, band[1] - band[0]));
      context.clip();
      inUse = {};
    }
    if (font !== inUse.font) context.font = font;
    if (colour !== inUse.colour) context.fillStyle = colour;
    inUse = place;
    const { width: digitWidth, isTabular, drop } = metrics(context, font);
    const baseline = Math.round((y + drop) * ratio) / ratio;
    if (!isTabular) return writeSpaced(context, text, x, baseline, anchor, digitWidth);
    context.textAlign = ["left", "center", "right"][2 * anchor];
    context.fillText(text, x, baseline);
  });
  context.restore();
}
