// The page's side of offline use. The service worker is static/service-worker.js.

import { reportTo, requestedFiles } from "./bundles.js";
import { download, progressOver, unlessStalled } from "./download.js";
import { languageFiles, phrase, say } from "./language.js";
import { downloads } from "./settings.js";

const NEEDS_HTTPS = phrase(
  "This site cannot be saved for offline use, because its address is not https.",
);
const IN_FRAME = phrase(
  "The simulator cannot be saved from inside this page. Open it full size first.",
);
const UNAVAILABLE = phrase(
  "This browser cannot save the simulator. If you are inside another app or a private window, " +
    "open the link in your usual browser.",
);
const INCOMPLETE = phrase(
  "The simulator could not be saved. Check your connection and free space.",
);
const isExtra = (file) => file.url.startsWith("extras/");

function whyUnavailable() {
  if (parent !== self) return IN_FRAME;
  return isSecureContext ? UNAVAILABLE : NEEDS_HTTPS;
}

async function activeWorker() {
  let registration;
  try {
    registration = await navigator.serviceWorker.register("sw.js");
  } catch {
    // Plain http, a sandbox, an in-app browser or storage denied. The simulator works all the same.
  }
  if (!registration) throw new Error(say(whyUnavailable()));
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new Error(say(INCOMPLETE));
    await new Promise((next) => worker.addEventListener("statechange", next, { once: true }));
  }
  return worker;
}

// The worker keeps whatever passes through it. Files fetched before come from the HTTP cache.
async function save(files, onProgress) {
  const worker = await activeWorker();
  await unlessStalled(async (signal, heard) => {
    if (!navigator.serviceWorker.controller) {
      worker.postMessage("claim"); // a forced reload leaves the page outside the worker
      await new Promise((claimed, stalled) => {
        navigator.serviceWorker.oncontrollerchange = claimed;
        signal.onabort = stalled;
      });
    }
    const onBytes = progressOver(files, (fraction) => {
      heard();
      onProgress(fraction);
    });
    await Promise.all(files.map((file) => download(file, onBytes, signal)));
  });
}

export async function confirmSaved(url) {
  // The worker finishes writing a moment after the page has read the last byte.
  for (let attempt = 0; attempt < 100; attempt++) {
    if (await caches.match(url, { ignoreVary: true })) return;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  throw new Error(say(INCOMPLETE));
}

// Installs the worker, and gives it the language, and any extras that came before it was there.
export async function goOffline() {
  try {
    const wasControlled = navigator.serviceWorker.controller;
    await activeWorker();
    const extras = wasControlled ? [] : (await requestedFiles()).filter(isExtra);
    const files = [...extras, ...languageFiles()];
    if (files.length || !wasControlled) await save(files, () => {});
  } catch {
    // Nobody asked for offline use yet, so nobody needs telling. The next visit tries again.
  }
}

export function prefetch(onProgress, onDone) {
  const { spare, ...bundles } = downloads.bundles;
  const files = [...Object.values(bundles).flat().filter(isExtra), ...languageFiles()];
  reportTo(onProgress, onDone, async (progress) => {
    await save(files, progress);
    await Promise.all(files.map((file) => confirmSaved(file.url)));
  });
}
