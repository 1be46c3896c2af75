// Python that is fetched only when it is first needed.

import { download, progressOver, unlessStalled } from "./download.js";
import { hearMessages, messagesOf } from "./language.js";
import { noticeNewFiles, unpack } from "./packs.js";
import { downloads } from "./settings.js";

// These are compiled ahead, because older browsers refuse to do it in the middle of an import.
const SHARED_LIBRARY = /\.so$/;
const loads = new Map();
let pyodide;

export const setInterpreter = (interpreter) => (pyodide = interpreter);

// Resolves, once the loads now under way have ended, to the files of those that succeeded.
export async function requestedFiles() {
  const names = [...loads.keys()];
  await Promise.allSettled(names.map((name) => loads.get(name).done));
  return names.filter((name) => loads.has(name)).flatMap((name) => downloads.bundles[name]);
}

async function install(name, onProgress) {
  const files = downloads.bundles[name];
  if (!files) throw new Error(`There is no bundle named ${name}.`); // not translated
  const messages = messagesOf(name);
  const rest = name === "rest" ? undefined : loading("rest").done; // which any other may import
  const [text, ...packs] = await unlessStalled((signal, heard) => {
    const onBytes = progressOver(files, (fraction) => {
      heard();
      onProgress(fraction);
    });
    return Promise.all([
      messages && download(messages, heard, signal),
      ...files.map((file) => download(file, onBytes, signal)),
    ]);
  });
  await rest;
  if (text) hearMessages(text);
  const paths = packs.flatMap((pack) => unpack(pyodide.FS, pack));
  for (const path of paths) if (SHARED_LIBRARY.test(path)) await pyodide._api.loadDynlib(path);
  noticeNewFiles(pyodide);
}

// Calls back, never at once and never after `onDone`, which gets "" or what went wrong.
export function reportTo(onProgress, onDone, work) {
  let isDone = false;
  let shownPercent = -1;
  const progress = (fraction) => {
    const percent = Math.floor(100 * fraction);
    if (isDone || percent === shownPercent) return;
    shownPercent = percent;
    onProgress(fraction);
  };
  work(progress)
    .then(
      () => "",
      (error) => error.message || String(error),
    )
    .then((message) => {
      isDone = true;
      onDone(message);
    });
}

export const noteInstalled = (name) => loads.set(name, { listeners: [], done: Promise.resolve() });

function loading(name) {
  if (!loads.has(name)) {
    const listeners = [];
    const done = install(name, (fraction) => {
      for (const listener of listeners) listener(fraction);
    });
    done.catch(() => loads.delete(name));
    loads.set(name, { listeners, done });
  }
  return loads.get(name);
}

export function load(name, onProgress, onDone) {
  const { listeners, done } = loading(name);
  reportTo(onProgress, onDone, (progress) => {
    listeners.push(progress);
    return done.finally(() => (listeners.length = 0));
  });
}

// An import cannot wait, so this blocks. A very quick tap can come to it for the rest of the app.
// The browser tests fail if any feature comes to it for the spare library.
export function packsAtOnce(bundle, moduleName) {
  if (bundle === "spare")
    console.warn(`Fetching the rest of the standard library for ${moduleName}`);
  return downloads.bundles[bundle].map((file) => {
    const request = new XMLHttpRequest();
    request.open("GET", file.url, false);
    request.overrideMimeType("text/plain; charset=x-user-defined"); // a character for each byte
    request.send();
    const text = request.responseText;
    if (text.length !== file.size) throw new Error(moduleName);
    return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  });
}
