// Bundles the site's JavaScript and CSS with esbuild, and prints them as JSON by name.
// Usage: node scripts.mjs STYLESHEET PYODIDE_LOCK_JSON
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, transform } from "esbuild";
import { patched, patchPlugin, requireAllApplied } from "./patches.mjs";

const [stylesheet, lock] = process.argv.slice(2);
const target = ["chrome112", "firefox121", "safari16.4"]; // the oldest with Pyodide and :has()

/** @type {import("esbuild").Plugin} */
const pyscriptFromSource = {
  name: "pyscript-from-source",
  setup(builder) {
    builder.onResolve({ filter: /^@pyscript\/core$/ }, () => ({
      path: resolve("node_modules/@pyscript/core/src/core.js"),
    }));
    // What it imports on demand (editors, terminals, TOML) we never ask for.
    builder.onResolve({ filter: /./ }, ({ kind }) =>
      kind === "dynamic-import" ? { external: true } : undefined,
    );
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

const css = await transform(readFileSync(stylesheet), { loader: "css", minify: true, target });
const pyodide = await transform(patched("pyodide/pyodide.asm.mjs"), {
  minify: true,
  charset: "utf8",
  target,
});
const files = {
  "styles.css": css.code,
  "boot.js": await bundle("static/boot.js"),
  "socket.js": await bundle("static/class/socket.js", { format: "esm" }),
  "pyscript.js": await bundle("static/boot/interpreter.js", {
    format: "esm",
    plugins: [pyscriptFromSource, patchPlugin],
  }),
  "pyodide.js": pyodide.code,
  "sw.js": await bundle("static/service-worker.js"),
};
requireAllApplied();
process.stdout.write(JSON.stringify(files));
