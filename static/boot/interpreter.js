// PyScript, and the module that it loads as its interpreter: Pyodide, given what boot downloaded.
import { loadPyodide as loadRealPyodide } from "pyodide/pyodide.mjs";
import { LIBRARY, noticeNewFiles, unpack } from "./packs.js";
import { useModule } from "./pyodide-hooks.js";

export { version } from "pyodide/pyodide.mjs";

const APP = "import first_screen; first_screen.start()";
let boot;

// Neither PyScript nor Pyodide has a way to hear of a failure in its hooks.
function giveUp(error) {
  boot.fail(error);
  return new Promise(() => {});
}

export async function loadPyodide(options) {
  try {
    useModule(boot.module, boot.fail);
    await boot.pyodide;
    const pyodide = await loadRealPyodide({
      ...options,
      createPyodideModule: self.createPyodideModule,
      lockFileContents: PYODIDE_LOCK,
      env: { PYTHONPATH: LIBRARY, PYTHONNOUSERSITE: "1" },
      fsInit: async (FS) => {
        for (const pack of await boot.interpreterPacks.catch(giveUp)) unpack(FS, pack);
      },
    });
    const install = (pack) => unpack(pyodide.FS, pack);
    pyodide.registerJsModule("lab_host", {
      installAtOnce: (bundle, name) => boot.packsAtOnce(bundle, name).forEach(install),
    });
    boot.onInterpreter(pyodide);
    (await boot.appPacks).forEach(install);
    noticeNewFiles(pyodide);
    return pyodide;
  } catch (error) {
    return giveUp(error);
  }
}

/** @returns {Promise<void>} Resolves when the app's `start` has returned. */
export function runApp(given) {
  return new Promise((resolve, fail) => {
    boot = { ...given, fail };
    // PyScript lets its own errors go unhandled. Browser extensions' errors are not ours.
    addEventListener("unhandledrejection", ({ reason }) => {
      if (reason?.stack?.includes(import.meta.url)) fail(reason);
    });
    const script = Object.assign(document.createElement("script"), { type: "py", text: APP });
    script.id = "python";
    script.setAttribute("target", script.id); // or PyScript adds an element for output
    script.setAttribute("async", "false");
    script.setAttribute("config", JSON.stringify({ interpreter: import.meta.url }));
    document.head.append(script);

    // PyScript reads the page as it is imported, so this waits until the script is there.
    import("@pyscript/core").then(({ hooks }) => {
      hooks.worker.onBeforeRunAsync.clear(); // for workers only, and built with `eval`
      hooks.main.onBeforeRun.add(({ io }) => {
        boot.onRun();
        const { stderr } = io;
        io.stderr = (output) => (output instanceof Error ? fail(output) : stderr(output));
      });
      hooks.main.onAfterRun.add(({ interpreter }) => {
        const gc = interpreter.pyimport("gc");
        gc.freeze(); // modules live for ever, so no collection during a drag need visit them
        gc.enable();
        resolve();
      });
    }, fail);
  });
}
