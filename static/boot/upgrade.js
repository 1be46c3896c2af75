// Moves the page to the host's newest release, for a link that this release cannot open.

import { ON_SITE, readChunks, request, unlessStalled } from "./download.js";
import { phrase, say } from "./language.js";
import { confirmSaved } from "./offline.js";
import { filesOf, onDemandCache, versionOf } from "./releases.js";
import { absolute, setting } from "./settings.js";

const PATIENCE_SECONDS = 60; // of silence: the link is no use without the answer
const NOT_THE_SIMULATOR = phrase("The site did not answer with the simulator. Try again later.");
const DID_NOT_OPEN = phrase(
  "The site has a newer version, but it did not open. Reload in a few minutes.",
);

/** @type {Promise<void> | undefined} */
let underWay;

function newestPage() {
  return unlessStalled(async (signal, heard) => {
    // The query takes this past the service worker, which would answer for a host that is down.
    const response = await request("?newest", { ...ON_SITE, cache: "no-store", signal });
    await readChunks(response.clone(), heard);
    return { html: await response.text(), headers: response.headers };
  }, PATIENCE_SECONDS);
}

/** @param {string[]} urls */
function fetchAll(urls) {
  return unlessStalled(
    (signal, heard) =>
      Promise.all(urls.map(async (url) => readChunks(await request(url, { signal }), heard))),
    PATIENCE_SECONDS,
  );
}

function isControlled() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false; // plain http, or a sandboxed frame
  }
}

/**
 * The worker gives the host only a second, so it must find this release already saved.
 * @param {Response} page
 * @param {string[]} urls
 */
async function leaveForWorker(page, urls) {
  const { scope } = await navigator.serviceWorker.ready;
  await Promise.all(urls.map(confirmSaved));
  const cache = await caches.open(onDemandCache(scope));
  await cache.put(scope, page);
}

/**
 * Whether a reload for this same step has just failed, as behind caches that disagree.
 * @param {string} step
 */
function isGoingRound(step) {
  const [arrival] = performance.getEntriesByType("navigation");
  const wasReloaded = arrival instanceof PerformanceNavigationTiming && arrival.type === "reload";
  try {
    const key = `lsq-lab:upgrade:${step}`;
    const wasTried = sessionStorage.getItem(key) !== null;
    sessionStorage.setItem(key, "");
    return wasReloaded && wasTried;
  } catch {
    return wasReloaded; // with nowhere to keep a note, any reload may have been ours
  }
}

async function openNewest() {
  const { html, headers } = await newestPage();
  const [current, newest] = [setting("version"), versionOf(html)];
  if (!newest) throw new Error(say(NOT_THE_SIMULATOR));
  if (newest === current) return;
  const held = filesOf(document.head.innerHTML);
  const urls = [...filesOf(html)].filter((url) => !held.has(url)).map(absolute);
  await fetchAll(urls);
  if (isControlled()) await leaveForWorker(new Response(html, { headers }), urls);
  if (isGoingRound(`${current}-${newest}`)) throw new Error(say(DID_NOT_OPEN));
  location.reload();
  await new Promise(() => {});
}

/**
 * Reloads into a newer release, or else calls `onDone` with "" or what went wrong.
 * @param {(message: string) => void} onDone
 */
export function upgrade(onDone) {
  underWay ??= openNewest().finally(() => (underWay = undefined));
  underWay.then(
    () => onDone(""),
    (error) => onDone(error.message || String(error)),
  );
}
