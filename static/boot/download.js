// Fetching with progress, and noticing when a download is cut or has stalled.
import { say } from "./language.js";

const STALL_SECONDS = 15;

/**
 * Both refuse a redirect to another site. A sandboxed frame is the same origin as nothing.
 * @type {RequestInit}
 */
export const ON_SITE = self.origin === "null" ? { redirect: "error" } : { mode: "same-origin" };

const failure = (reason, message) => Object.assign(new Error(message), { reason });
const cut = () =>
  failure("download", say("The download failed. Check your connection and try again."));
export const throwCut = () => {
  throw cut();
};

// Counts ticks and not elapsed time, so that a busy page or a sleeping phone is not a stall.
export function watchForStall(onStall, seconds = STALL_SECONDS) {
  let quietTicks = 0;
  const timer = setInterval(() => ++quietTicks === seconds && onStall(), 1000);
  return { heard: () => (quietTicks = 0), stop: () => clearInterval(timer) };
}

// Runs `work(signal, heard)`, and gives up if it goes too long without calling `heard`.
export async function unlessStalled(work, seconds = STALL_SECONDS) {
  const controller = new AbortController();
  const watch = watchForStall(() => controller.abort(), seconds);
  try {
    return await work(controller.signal, watch.heard);
  } catch (error) {
    if (!controller.signal.aborted) throw error;
    throw failure("stalled", say("The download stalled. Check your connection and try again."));
  } finally {
    watch.stop();
    controller.abort();
  }
}

export async function request(url, options) {
  const response = await fetch(url, options).catch(throwCut);
  if (response.ok) return response;
  throw failure(
    "download",
    say("The site could not supply the file (error {status}).", { status: response.status }),
  );
}

export async function readChunks(response, onChunk) {
  const reader = response.body.getReader();
  for (;;) {
    const { done, value } = await reader.read().catch(throwCut);
    if (done) return;
    onChunk(value);
  }
}

// Resolves to whether the file has the size that the build recorded. Fills `bytes`, if given.
export async function readsWhole(file, response, onBytes, bytes) {
  let size = 0;
  await readChunks(response, (chunk) => {
    if (size + chunk.length <= file.size) bytes?.set(chunk, size);
    size += chunk.length;
    onBytes(chunk.length);
  });
  return size === file.size;
}

// A short file that looked whole stays in the browser's cache, so the second try goes round it.
export async function download(file, onBytes, signal, cacheModes = ["default", "reload"]) {
  const bytes = new Uint8Array(file.size);
  for (const cache of cacheModes) {
    const response = await request(file.url, { signal, cache });
    if (await readsWhole(file, response, onBytes, bytes)) return bytes;
  }
  throw cut();
}

// Returns a function to tell of each arrival, which reports the fraction of `files` received.
export function progressOver(files, onProgress) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  return (count) => {
    received += count;
    onProgress(Math.min(1, received / total));
  };
}
