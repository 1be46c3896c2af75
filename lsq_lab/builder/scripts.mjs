// Bundles the site's JavaScript and CSS with esbuild, and prints them as JSON by name.
// Usage: node scripts.mjs STYLESHEET PYODIDE_LOCK_JSON
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, transform } from "esbuild";

const [stylesheet, lock] = process.argv.slice(2);
const target = ["chrome112", "firefox112", "safari16.4"]; // the oldest that run Pyodide
const ours = (name) => resolve("static/boot", name);

const replace = (builder, filter, contents) =>
  builder.onLoad({ filter }, ({ path }) => ({ contents: contents(path) }));

// docs/startup.md explains each of these.
const tunedRuntime = {
  name: "tuned-runtime",
  setup(builder) {
    builder.onResolve({ filter: /^pyscript$/ }, () => ({
      path: resolve("node_modules/@pyscript/core/src/core.js"),
    }));
    builder.onResolve({ filter: /^@webreflection\/idb-map/ }, () => ({
      path: ours("no-storage.js"),
    }));
    builder.onResolve({ filter: /./ }, ({ kind }) =>
      kind === "dynamic-import" ? { external: true } : undefined,
    );
    replace(builder, /core[\\/]src[\\/]plugins\.js$/, () => "export default {};");
    replace(
      builder,
      /core[\\/]src[\\/]stdlib\.js$/,
      () => 'export const stdlib = "", optional = "";',
    );
    replace(builder, /pyodide[\\/]pyodide\.mjs$/, (path) => {
      const hooks = JSON.stringify(ours("pyodide-hooks.js"));
      return `import { fetch, WebAssembly } from ${hooks};${readFileSync(path, "utf8")}`;
    });
  },
};

async function bundle(entry, options = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    legalComments: "none",
    logLevel: "error",
    define: { "process.env.NODE_ENV": '"production"', PYODIDE_LOCK: JSON.stringify(lock) },
    target,
    ...options,
  });
  return outputFiles[0].text;
}

// As a classic script, Pyodide's largest file is stored fully compiled by the service worker.
// The brackets make browsers compile its one huge function as it downloads, off the main thread.
function pyodideAsClassicScript() {
  const source = readFileSync("node_modules/pyodide/pyodide.asm.mjs", "utf8");
  const [body, ending] = source.split("export default _createPyodideModule;");
  if (ending?.trim() !== "") throw new Error("pyodide.asm.mjs has changed its shape");
  const script = body.replaceAll("import.meta.url", "location.href");
  return `"use strict";self.createPyodideModule=(${script});`;
}

const css = await transform(readFileSync(stylesheet), { loader: "css", minify: true, target });
const files = {
  "styles.css": css.code,
  "boot.js": await bundle("static/boot.js"),
  "painter.js": await bundle("static/screen/painter-worker.js"),
  "pyscript.js": await bundle(ours("interpreter.js"), {
    format: "esm",
    plugins: [tunedRuntime],
    inject: [ours("quiet-observer.js")],
  }),
  "pyodide.js": pyodideAsClassicScript(),
  "sw.js": await bundle("static/service-worker.js"),
};
process.stdout.write(JSON.stringify(files));
