// Paints off the main thread, which is then free for Python. Only the newest frame is painted.
import { paint } from "./painter.js";

let canvases, look, latest, isWanted, hasPainted;

function paintLatest() {
  isWanted = false;
  paint(canvases, { ...latest, look });
  if (!hasPainted) requestAnimationFrame(() => postMessage("painted"));
  hasPainted = true;
}

function wantPaint() {
  if (latest && !isWanted) requestAnimationFrame(paintLatest);
  isWanted = Boolean(latest);
}

self.onmessage = ({ data }) => {
  canvases = data.canvases ?? canvases;
  // A phone that is short of memory may wipe a canvas while its tab is away.
  for (const canvas of data.canvases ?? []) canvas.addEventListener("contextrestored", wantPaint);
  look = data.look ?? look;
  if (data.numbers) latest = data;
  wantPaint();
};

// Throws, and so leaves the painting to the page, where a worker cannot do it.
if (!new OffscreenCanvas(1, 1).getContext("2d")) throw new Error("A worker cannot paint here.");
cancelAnimationFrame(0);
postMessage("ready");
