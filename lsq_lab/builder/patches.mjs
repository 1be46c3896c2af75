// Our changes to the JavaScript of Pyodide and PyScript. docs/startup.md says what each one earns.
// Each names the text that it relies on, so a version that it no longer fits stops the build.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

const ours = (name) => JSON.stringify(resolve("static/boot", name));
const WATCHING_EVERYTHING =
  "mo.observe(root, { childList: true, subtree: true, attributes: true });";
const CLASSIC_ENDING = "export default _createPyodideModule;";

/**
 * By path under node_modules. With no `change`, static/boot only relies on the text.
 * @type {Record<string, { expects: string[], change?: (source: string) => string }>}
 */
const PATCHES = {
  "@pyscript/core/src/plugins.js": {
    expects: ["export default {"],
    change: () => "export default {};",
  },
  "@pyscript/core/src/stdlib.js": {
    expects: ['write(".", pyscript);', "export const stdlib =", "export const optional ="],
    change: () => 'export const stdlib = "", optional = "";',
  },
  "@pyscript/core/src/hooks.js": { expects: ["onBeforeRunAsync: new SetFunction(["] },
  "@webreflection/idb-map/index.js": {
    expects: ["indexedDB.open("],
    change: () => `export { default } from ${ours("no-storage.js")};`,
  },
  "@webreflection/idb-map/sync.js": {
    expects: ["async sync()"],
    change: () => `export { default } from ${ours("no-storage.js")};`,
  },
  // It would look at every attribute that a drag sets, and search every new element for `py-click`.
  "polyscript/esm/index.js": {
    expects: [WATCHING_EVERYTHING],
    change: (source) =>
      source.replace(WATCHING_EVERYTHING, "mo.observe(root.body ?? root, { childList: true });"),
  },
  "pyodide/pyodide.mjs": {
    expects: [
      "{response:fetch(",
      "await WebAssembly.instantiateStreaming(",
      ".createPyodideModule",
      ".lockFileContents",
    ],
    change: (source) => `import { fetch, WebAssembly } from ${ours("pyodide-hooks.js")};${source}`,
  },
  // As a classic script, Pyodide's largest file is stored fully compiled by the service worker.
  // The brackets make browsers compile its one huge function as it downloads, off the main thread.
  "pyodide/pyodide.asm.mjs": {
    expects: [CLASSIC_ENDING, "import.meta.url", "API.loadDynlib=", "API.sys="],
    change(source) {
      const body = source
        .replace(CLASSIC_ENDING, "")
        .replaceAll("import.meta.url", "location.href");
      return `"use strict";self.createPyodideModule=(${body});`;
    },
  },
};
const unapplied = new Set(Object.keys(PATCHES));

/** @param {string} name */
export function patched(name) {
  const { expects, change } = PATCHES[name];
  const source = readFileSync(resolve("node_modules", name), "utf8");
  const missing = expects.find((text) => !source.includes(text));
  if (missing) throw new Error(`${name} no longer holds ${missing}`);
  unapplied.delete(name);
  return change?.(source) ?? source;
}

/** @type {import("esbuild").Plugin} */
export const patchPlugin = {
  name: "patches",
  setup(builder) {
    builder.onLoad({ filter: /node_modules/ }, ({ path }) => {
      const name = path.replaceAll("\\", "/").split("node_modules/").at(-1) ?? "";
      return name in PATCHES ? { contents: patched(name) } : undefined;
    });
  },
};

export function requireAllApplied() {
  if (unapplied.size) throw new Error(`The site no longer uses ${[...unapplied].join(" or ")}`);
}
