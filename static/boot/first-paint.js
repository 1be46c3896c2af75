// The little that must be known about the link before Python can read it properly.
const root = document.documentElement;
const CHOICES = { ui: ["full", "slide", "embed", "figure"], theme: ["light", "dark"] };

/** @returns {string} The language that the link asks for */
export function applyLink() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const query = new URLSearchParams(fragment.has("v") ? "" : location.search);
  const values = new Map([...query, ...fragment]);
  for (const [key, value] of values) {
    if (Object.hasOwn(CHOICES, key)) {
      if (CHOICES[key].includes(value)) root.dataset[key] = value;
    } else if (key !== "v" && key !== "lang") root.dataset.linked = "";
  }
  return values.get("lang") ?? "";
}

// Until Python can follow a finger, a touch is at least seen to have arrived.
export function answerEarlyTouches() {
  const mark = /** @type {HTMLElement} */ (document.getElementById("early-touch"));
  const answer = ({ clientX, clientY }) => {
    if (root.dataset.state === "ready") return removeEventListener("pointerdown", answer);
    root.dataset.touched = "";
    Object.assign(mark.style, { left: `${clientX}px`, top: `${clientY}px` });
  };
  addEventListener("pointerdown", answer);
}

// The built-in picture is of the default data, so a link to anything else must not show it.
export function blankDefaultNumbers() {
  if (!("linked" in root.dataset)) return;
  for (const readout of document.querySelectorAll("[data-stat]")) {
    readout.setAttribute("data-value", "");
    readout.textContent = "";
  }
}
