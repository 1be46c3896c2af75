// The progress bar and the failure messages that show until Python is running.
import { phrase, say } from "./language.js";

const MESSAGES = {
  download: phrase(
    "The simulator did not finish downloading. Check your connection, then try again.",
  ),
  stalled: phrase("The download has stalled. Check your connection, then try again."),
  sandbox: phrase(
    "The page around this frame does not let the simulator load. Its author can add " +
      "allow-same-origin to the frame’s sandbox, or have the simulator’s host send " +
      "Access-Control-Allow-Origin: *.",
  ),
  start: phrase("The simulator could not start. Try again, or use another browser."),
  unsupported: phrase(
    "The simulator needs WebAssembly, which is turned off or too old in this browser. " +
      "It runs in Safari 16.4, Chrome 112, Firefox 121 and later.",
  ),
};
const REDRAW_MILLISECONDS = 200; // each redraw takes time from starting Python
const root = document.documentElement;
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
let shownAt = -Infinity;
let catchUp;
let shownFailure = "";

export const parsed = new Promise((resolve) => {
  document.addEventListener("readystatechange", resolve, { once: true });
});

export function showProgress(fraction) {
  const percent = Math.floor(100 * fraction);
  const isTooSoon = percent < 100 && performance.now() - shownAt < REDRAW_MILLISECONDS;
  clearTimeout(catchUp);
  if (isTooSoon || !element("progress-text")) {
    catchUp = setTimeout(showProgress, REDRAW_MILLISECONDS, fraction); // in case nothing follows
    return;
  }
  shownAt = performance.now();
  element("progress").setAttribute("value", fraction);
  element("progress-text").textContent =
    percent < 100 ? say("Loading… {percent}%", { percent }) : say("Starting…");
}

export async function showFailure(reason) {
  await parsed;
  root.dataset.state = "failed";
  element("alert").textContent = shownFailure = say(MESSAGES[reason]);
  element("retry").hidden = false;
  // Browsers remember a failed module for the life of the page. Finished files stay cached.
  element("retry").onclick = () => location.reload();
}

// A stalled download may come back to life by itself.
export function withdrawStall() {
  if (shownFailure !== say(MESSAGES.stalled)) return;
  root.dataset.state = "loading";
  element("alert").textContent = shownFailure = "";
  element("retry").hidden = true;
}
