// Usage: node run.mjs MODULE FILE. Has the `convert` of a module here rewrite the file, in Pyodide.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [module, file] = process.argv.slice(2);
const here = new URL(".", import.meta.url);
// A fixed hash seed makes the output repeatable. Tracebacks lose their columns, not their lines.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.mkdir("compiler");
for (const name of readdirSync(here).filter((name) => name.endsWith(".py"))) {
  pyodide.FS.writeFile(`compiler/${name}`, readFileSync(new URL(name, here)));
}
pyodide.FS.writeFile("source", readFileSync(file));
try {
  pyodide.pyimport(`compiler.${module}`).convert("source", "target");
  writeFileSync(file, pyodide.FS.readFile("target"));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
