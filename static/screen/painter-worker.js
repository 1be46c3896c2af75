// Paints off the main thread, which is then free for Python. Only the newest frame is painted.
import { paintLiveText } from "./live-text-painter.js";
import { paint } from "./painter.js";

let canvases, look, layout, latest, newest, hasPainted;

function paintNewest() {
  const { numbers, labels, texts } = newest;
  newest = undefined;
  if (numbers) paint(canvases, { numbers, labels, look });
  if (texts !== undefined) paintLiveText(canvases.at(-1), layout, texts, look.ratio);
  if (!hasPainted) requestAnimationFrame(() => postMessage("painted"));
  hasPainted = true;
}

function want(frame) {
  if (!newest) requestAnimationFrame(paintNewest);
  newest = { ...newest, ...frame };
}

onmessage = ({ data }) => {
  canvases = data.canvases ?? canvases;
  // A phone that is short of memory may wipe a canvas while its tab is away.
  for (const canvas of data.canvases ?? []) canvas.addEventListener("contextrestored", () => want(latest));
  look = data.look ?? look;
  if ("layout" in data) layout = data.layout;
  if (data.numbers) latest = data;
  if (data.numbers || data.texts !== undefined) want(data);
};

// Throws, and so leaves the painting to the page, where a worker cannot do it.
new OffscreenCanvas(1, 1).getContext("2d").fillRect(0, 0, 1, 1);
cancelAnimationFrame(0);
postMessage("ready");
