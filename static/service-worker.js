// Keeps one whole release for offline use. The build puts `labSite` in front of this script.
// A new worker waits until every page of the old release has closed, so none loses its files.
import { clientsClaim } from "workbox-core";
import { PrecacheController } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";
import { filesOf, onDemandCache, versionOf } from "./boot/releases.js";

const ANSWER_MILLISECONDS = 1000; // to hear whether there is a newer release
const UPGRADE_MILLISECONDS = 5000; // to fetch it, before the saved one opens instead

/**
 * @typedef {{ url: string, size: number, revision: string | null, isOnDemand: boolean }} SiteFile
 * @typedef {{ labSite: { version: string, files: SiteFile[] } }} Preamble
 */
const worker = /** @type {ServiceWorkerGlobalScope & Preamble} */ (/** @type {unknown} */ (self));
const { version, files } = worker.labSite;
const { scope } = worker.registration;
const IS_LOCAL = /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(location.hostname);
const absolute = (url) => new URL(url, scope).href;
const sizes = new Map(files.map((file) => [absolute(file.url), file.size]));
const HASHED = /^(assets|extras)\/[\w-]+\.[0-9a-f]{12}\.\w+$/; // a teacher's other files may change
const isHashed = (href) => href.startsWith(scope) && HASHED.test(href.slice(scope.length));
const after = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// Refuses a truncated file, and a page from another release, as a half-updated host may send.
const onlyIntact = {
  async cacheWillUpdate({ request, response }) {
    if (response.status !== 200) return null;
    const { url } = request;
    if (url === scope) return (await response.clone().text()).includes(version) ? response : null;
    if (!url.endsWith(".wasm")) return response;
    const { size } = await response.clone().blob();
    const expected = sizes.get(url);
    const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
    return (expected ? size === expected : !isPage) ? response : null;
  },
};
// Workbox would download the unhashed files again. Asking if they have changed is enough.
const revalidate = {
  requestWillFetch: async ({ request }) =>
    request.cache === "reload" ? new Request(request, { cache: "no-cache" }) : request,
};

const precache = new PrecacheController({
  cacheName: `lab-release-${scope}`,
  plugins: [onlyIntact, revalidate],
});
precache.precache([{ url: scope, revision: version }, ...files.filter((file) => !file.isOnDemand)]);

const onDemand = new CacheFirst({ cacheName: onDemandCache(scope), plugins: [onlyIntact] });

async function hashedFile({ event, request }) {
  if (request.cache === "reload") {
    await (await caches.open(onDemand.cacheName)).delete(request); // the page found it damaged
  } else {
    const saved = await caches.match(request.url, { ignoreVary: true });
    if (saved) return saved;
  }
  return onDemand.handle({ event, request });
}

async function saveRelease(event, response, html) {
  const fetchOne = async (url) => {
    if (await caches.match(url, { ignoreVary: true })) return;
    await Promise.all(onDemand.handleAll({ event, request: url }));
    if (!(await caches.match(url, { ignoreVary: true }))) throw new Error(`No ${url}`);
  };
  await Promise.all([...filesOf(html)].map(absolute).map(fetchOne));
  await (await caches.open(onDemand.cacheName)).put(scope, response); // last, so it is whole
}

// Undefined when the host is out of reach or in trouble.
async function askHost() {
  const response = await fetch(scope, { cache: "no-cache", redirect: "manual" });
  if (response.status >= 500 || response.status === 429) return undefined;
  const html = await response.clone().text();
  const hostVersion = response.ok ? versionOf(html) : undefined;
  // Programs take turns at a port of this computer, so there the simulator has gone for good.
  if (!hostVersion && IS_LOCAL) await worker.registration.unregister();
  return { response, html, hostVersion };
}

async function savedPage() {
  const newer = await caches.match(scope, { cacheName: onDemand.cacheName, ignoreVary: true });
  return newer ?? precache.matchPrecache(scope);
}

async function page({ event, request }) {
  const asking = askHost().catch(() => undefined);
  event.waitUntil(asking);
  const answer = await Promise.race([asking, after(ANSWER_MILLISECONDS)]);
  if (answer && !answer.hostVersion) return fetch(request); // another site, or a page to sign in
  if (answer?.hostVersion === version) {
    await (await caches.open(onDemand.cacheName)).delete(scope); // a newer one was withdrawn
  } else if (answer) {
    // A teacher's new link must work at once, so a newer release wins if all of it arrives.
    const saving = saveRelease(event, answer.response, answer.html).catch(() => {});
    event.waitUntil(saving);
    await Promise.race([saving, after(UPGRADE_MILLISECONDS)]);
  }
  return (await savedPage()) ?? fetch(request);
}

const isPage = ({ request, url }) =>
  request.mode === "navigate" && [scope, `${scope}index.html`].includes(url.origin + url.pathname);

registerRoute(isPage, page);
// The page asks the HTTP cache directly for the wasm, to get the code compiled from it.
registerRoute(
  ({ url, request }) => isHashed(url.href) && request.cache !== "only-if-cached",
  hashedFile,
);
registerRoute(
  ({ url }) => !isHashed(url.href) && precache.getCacheKeyForURL(url.href),
  ({ request }) =>
    fetch(request).catch(
      async () => (await precache.matchPrecache(request.url)) ?? Response.error(),
    ),
);

async function dropOldExtras() {
  const cache = await caches.open(onDemand.cacheName);
  for (const request of await cache.keys()) {
    const isCurrent = sizes.has(request.url) && request.url.startsWith(`${scope}extras/`);
    if (!isCurrent) await cache.delete(request);
  }
}

worker.addEventListener("activate", (event) => event.waitUntil(dropOldExtras()));
worker.addEventListener("message", ({ data }) => data === "claim" && worker.clients.claim());
clientsClaim();
