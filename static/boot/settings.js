// What the build wrote into the page's <meta> tags.

/**
 * @typedef {{ url: string, size: number }} SizedFile
 * @typedef {object} Downloads As lsq_lab/builder/release.py writes them
 * @property {SizedFile} wasm
 * @property {string} pyodide
 * @property {string} pyscript
 * @property {string} socket
 * @property {Record<string, SizedFile[]>} bundles
 */

/** @param {"downloads" | "site" | "version"} name */
export const setting = (name) =>
  /** @type {HTMLMetaElement} */ (document.querySelector(`meta[name=lab-${name}]`)).content;
/** @type {Downloads} */
export const downloads = JSON.parse(setting("downloads"));
/** @param {string} url */
export const absolute = (url) => new URL(url, location.href).href;
