// Runs before the first paint. Prepares the page, then starts Python, which does the rest.

import { load } from "./boot/bundles.js";
import { loadSocket, presenterKey, watchForKey } from "./boot/classes.js";
import { reasonFor } from "./boot/diagnosis.js";
import { download, unlessStalled } from "./boot/download.js";
import { fetchBytes } from "./boot/fetch-bytes.js";
import { answerEarlyTouches, applyLink, blankDefaultNumbers } from "./boot/first-paint.js";
import { chooseLanguage, language } from "./boot/language.js";
import { goOffline, prefetch } from "./boot/offline.js";
import { setting } from "./boot/settings.js";
import { startDownloads, startPython } from "./boot/start.js";
import { parsed, showFailure } from "./boot/status.js";
import { upgrade } from "./boot/upgrade.js";
import { createScreen } from "./screen/screen.js";

// Browsers ignore the margin in a cross-origin frame, which starts as it comes into view.
/** @returns {Promise<void>} */
function nearScreen() {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        observer.disconnect();
        resolve();
      },
      { rootMargin: "300px" },
    );
    observer.observe(document.documentElement);
  });
}

// A hidden page is never painted, so this does not wait long.
const painted = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 300);
  });

async function boot() {
  watchForKey();
  const fetchFile = (file) => unlessStalled((signal, heard) => download(file, heard, signal));
  const translated = chooseLanguage(applyLink(), fetchFile, parsed);
  const page = Promise.all([parsed, translated]).then(async () => {
    blankDefaultNumbers();
    answerEarlyTouches();
    await painted();
    const screen = createScreen();
    window.lab = {
      screen,
      site: setting("site"),
      load,
      fetchBytes,
      prefetch,
      upgrade,
      presenterKey,
      loadSocket,
      language,
    };
  });
  if (typeof WebAssembly !== "object") return translated.then(() => showFailure("unsupported"));
  if (document.documentElement.dataset.ui === "embed") await page.then(nearScreen);
  await startPython(startDownloads(), page);
  load("tracebacks", () => {}, goOffline);
}

boot().catch(async (error) => {
  console.error(error);
  showFailure(await reasonFor(error));
});
