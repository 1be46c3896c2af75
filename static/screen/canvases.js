// Where the marks are painted: by a worker once one answers, and on the page until then or without.
import { paint, plotsIn } from "./painter.js";
import { watchSharpness } from "./sharpness.js";

// WebKitGTK 2.50 now and then crashes the whole page while a worker paints. Safari shares its engine.
const IS_WEBKIT = navigator.vendor.startsWith("Apple");

export function createCanvases(painterUrl) {
  let canvases = [...document.querySelectorAll("canvas")].filter((each) => each.closest(".panel"));
  const sizes = [];
  let worker, look, sentLook, latest;
  const sharpness = watchSharpness(() => latest && draw(latest.numbers, latest.labels));

  // The look is large and seldom changes.
  function send(frame) {
    worker.postMessage(look === sentLook ? frame : { ...frame, look });
    sentLook = look;
  }

  // To whole pixels of the screen, since a stretched canvas blurs its text.
  function resize(index, ...size) {
    const [width, height] = size.map(
      (length) => `${Math.round(length * look.ratio) / look.ratio}px`,
    );
    if (sizes[index] !== width + height) Object.assign(canvases[index].style, { width, height });
    sizes[index] = width + height;
  }

  // A canvas cannot change hands once it has been used, so fresh ones take their places.
  function renew() {
    const used = canvases;
    canvases = used.map((canvas) => {
      const fresh = /** @type {HTMLCanvasElement} */ (canvas.cloneNode());
      canvas.after(fresh);
      return fresh;
    });
    return () => {
      for (const canvas of used) canvas.remove();
    };
  }

  function handOver(ready) {
    const removeUsed = renew();
    const offscreen = canvases.map((canvas) => canvas.transferControlToOffscreen());
    worker = ready;
    worker.onmessage = removeUsed;
    worker.onerror = () => {
      removeUsed();
      takeBack();
    };
    worker.postMessage({ canvases: offscreen }, offscreen);
    if (latest) send(latest);
  }

  // A worker that fails must not leave an old picture beside new numbers.
  function takeBack() {
    worker?.terminate();
    worker = undefined;
    const removeUsed = renew();
    removeUsed();
    if (latest) paint(canvases, { ...latest, look });
  }

  function draw(numbers, labels) {
    const ratio = sharpness();
    if (look.ratio !== ratio) look = { ...look, ratio };
    latest = { numbers, labels };
    if (worker) send(latest);
    else paint(canvases, { ...latest, look });
    for (const plot of plotsIn(numbers)) resize(plot[0], plot[2], plot[3]);
  }

  function startWorker() {
    const starting = new Worker(painterUrl);
    starting.onmessage = () => handOver(starting);
    starting.onerror = (event) => event.preventDefault();
  }

  try {
    if (!IS_WEBKIT) startWorker();
  } catch {
    // A sandboxed frame may not start a worker.
  }

  function setStyles(font, styles) {
    look = { font, styles, ratio: sharpness() };
  }

  return { setStyles, draw };
}
