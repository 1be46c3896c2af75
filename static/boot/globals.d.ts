/** Pyodide's lock file without its packages, written in by lsq_lab/builder/scripts.mjs. */
declare const PYODIDE_LOCK: string;

/** From Pyodide's classic script. */
declare var createPyodideModule: NonNullable<
  import("pyodide").PyodideConfig["createPyodideModule"]
>;

/** What Python is given. docs/startup.md describes it. */
declare var lab: {
  site: string;
  screen: ReturnType<typeof import("../screen/screen.js").createScreen>;
  load: typeof import("./bundles.js").load;
  fetchBytes: typeof import("./fetch-bytes.js").fetchBytes;
  prefetch: typeof import("./offline.js").prefetch;
  presenterKey: typeof import("./classes.js").presenterKey;
  loadSocket: typeof import("./classes.js").loadSocket;
  upgrade: typeof import("./upgrade.js").upgrade;
  language: typeof import("./language.js").language;
};
