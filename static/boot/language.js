// Chooses the language, and fetches its page and messages. English fetches nothing.
import { setting } from "./settings.js";

/**
 * @typedef {import("./settings.js").SizedFile} SizedFile
 * @typedef {SizedFile & { code: string }} Language As lsq_lab/languages/files.py writes them
 */
const STORED_AS = "lsq-lab:language";
const root = document.documentElement;
/** @type {Language[]} */
const languages = JSON.parse(setting("site")).languages;
/** @type {{ messages: Record<string, string>, bundles: Record<string, SizedFile> }} */
let inUse = { messages: {}, bundles: {} };
let chosen = languages[0];
const arrived = []; // texts that Python has yet to read

/** Marks a message that is translated later, by `say`. */
export const phrase = (/** @type {string} */ message) => message;
export const say = (/** @type {string} */ message, holes = {}) =>
  (inUse.messages[message] ?? message).replace(/\{(\w+)\}/g, (_, name) => holes[name]);

const decimalIn = (/** @type {string} */ code) => (1.5).toLocaleString(code);

/** Of a language's variants, the very one, or else one with the same decimal mark. */
function named(tag) {
  const whole = tag.toLowerCase().replace("_", "-");
  const variants = languages.filter(({ code }) => code.split("-")[0] === whole.split("-")[0]);
  const hasChoice = variants.length > 1 && /^[a-z]+-([a-z]{2}|\d{3})$/.test(whole);
  return (
    variants.find(({ code }) => code.toLowerCase() === whole) ??
    variants.find(({ code }) => hasChoice && decimalIn(code) === decimalIn(whole)) ??
    variants[0]
  );
}

function remembered() {
  try {
    return localStorage.getItem(STORED_AS) ?? "";
  } catch {
    return "";
  }
}

/** Resolves, once the page can be rewritten, whether or not the language could be fetched. */
export async function chooseLanguage(inLink, fetchFile, parsed) {
  chosen = [inLink, remembered(), ...navigator.languages].map(named).find(Boolean) ?? chosen;
  if (!chosen.url) return;
  root.dataset.translating = "";
  try {
    const text = new TextDecoder().decode(await fetchFile(chosen));
    const { page, ...settings } = JSON.parse(text);
    await parsed;
    if (root.dataset.state === "failed") throw new Error(); // whose message must stay
    document.body.innerHTML = page;
    Object.assign(root, { lang: settings.code, dir: settings.direction });
    root.toggleAttribute("data-wordy", settings.is_wordy);
    inUse = settings;
    arrived.push(JSON.stringify(settings));
  } catch {
    // English is better than nothing.
  }
  delete root.dataset.translating;
}

export const messagesOf = (/** @type {string} */ bundle) => inUse.bundles[bundle];
export const hearMessages = (bytes) => arrived.push(new TextDecoder().decode(bytes));
export const languageFiles = () => (chosen.url ? [chosen, ...Object.values(inUse.bundles)] : []);

export const language = {
  take: () => arrived.shift() ?? "",
  differsFrom: (tag) => (named(tag) ?? chosen) !== chosen,
};
