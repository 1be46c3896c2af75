// Downloads and starts Python, with the network, the compiler and Python all at work together.
import { noteInstalled, packsAtOnce, setInterpreter } from "./bundles.js";
import {
  download,
  progressOver,
  readsWhole,
  request,
  throwCut,
  watchForStall,
} from "./download.js";
import { absolute, downloads } from "./settings.js";
import { showFailure, showProgress, withdrawStall } from "./status.js";

// Of the wasm. Its very end keeps the page too busy to ask for the next file.
const NEARLY_ALL = 0.99;

const runScript = (src) =>
  new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });

// The service worker checked this file when it saved it, so it need not be counted again.
async function savedCopy({ url }) {
  try {
    if (!navigator.serviceWorker.controller) return undefined;
    // Chrome keeps the code it compiled on the first visit with the HTTP cache's copy.
    const [saved, first] = await Promise.all([
      caches.match(url),
      fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => {}),
    ]);
    return saved && first?.ok ? first : saved;
  } catch {
    return undefined; // no service worker here
  }
}

async function requestWasm(onBytes) {
  const { wasm } = downloads;
  const copy = await savedCopy(wasm);
  if (copy) {
    onBytes(wasm.size);
    return { response: copy, isWhole: true };
  }
  const response = await request(wasm.url);
  return { response, isWhole: readsWhole(wasm, response.clone(), onBytes) };
}

async function compile({ response, isWhole }, onBytes) {
  // Only the browser's own response streams into the compiler and keeps its compiled code.
  const streams = response.headers.get("Content-Type") === "application/wasm";
  const compiling = streams
    ? WebAssembly.compileStreaming(response)
    : response.arrayBuffer().then(WebAssembly.compile);
  compiling.catch(() => {}); // a cut download is the better explanation, so it is heard first
  if (await isWhole) return compiling;
  return WebAssembly.compile(await download(downloads.wasm, onBytes, undefined, ["reload"]));
}

export function startDownloads() {
  const { wasm, bundles } = downloads;
  // The plain first screen needs little of the app. A link or a frame may need any of it at once.
  const needsRest = "linked" in document.documentElement.dataset || parent !== self;
  const app = [...bundles.app, ...(needsRest ? bundles.rest : [])];
  if (needsRest) noteInstalled("rest");
  const watch = watchForStall(() => showFailure("stalled"));
  const onBytes = progressOver([wasm, ...bundles.interpreter, ...app], (fraction) => {
    watch.heard();
    withdrawStall();
    showProgress(fraction);
  });
  const packs = (files) => Promise.all(files.map((file) => download(file, onBytes)));

  // Each file downloads while the one before it is put to work.
  let awaited = wasm.size * NEARLY_ALL;
  let onNearlyAll;
  const interpreterPacks = new Promise((resolve) => (onNearlyAll = resolve)).then(() =>
    packs(bundles.interpreter),
  );
  function onWasmBytes(count) {
    onBytes(count);
    awaited -= count;
    if (awaited <= 0) onNearlyAll();
  }
  const arrival = requestWasm(onWasmBytes);
  const parts = {
    module: arrival.then((arrived) => compile(arrived, onWasmBytes)),
    pyodide: runScript(downloads.pyodide).catch(throwCut),
    pyscript: import(absolute(downloads.pyscript)).catch(throwCut),
    interpreterPacks,
    appPacks: arrival.then(({ isWhole }) => isWhole).then(() => packs(app)),
  };
  const all = Promise.all(Object.values(parts)).finally(watch.stop);
  return { ...parts, all };
}

export async function startPython(parts, page) {
  const running = parts.pyscript.then(async ({ runApp }) => {
    await page;
    await runApp({ ...parts, packsAtOnce, onInterpreter: setInterpreter, onRun: withdrawStall });
  });
  await Promise.all([parts.all, page, running]);
}
