// Usage: node run.mjs ARCHIVE. Replaces a zip of sources with a zip of bytecode.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const archive = process.argv[2];
const here = new URL(".", import.meta.url);
// A fixed hash seed makes the output repeatable. Tracebacks lose their columns, not their lines.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.mkdir("compiler");
for (const name of readdirSync(here).filter((name) => name.endsWith(".py"))) {
  pyodide.FS.writeFile(`compiler/${name}`, readFileSync(new URL(name, here)));
}
pyodide.FS.writeFile("sources.zip", readFileSync(archive));
try {
  pyodide.pyimport("compiler.bytecode").compile_archive("sources.zip", "compiled.zip");
  writeFileSync(archive, pyodide.FS.readFile("compiled.zip"));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
