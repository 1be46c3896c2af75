// A template's DOM, and for each of its holes a way to fill it. Values stay text.
const HOLE = "\ue000";
const SWITCHES = new Set(["disabled", "hidden"]);

/** @typedef {{ write: (value: string) => void, value?: string }} Hole */

function attributeWriter(element, name) {
  if (name !== "data-share") element.removeAttribute(name);
  if (name === "selected") {
    return (value) => (element.selected = element.defaultSelected = Boolean(value));
  }
  if (SWITCHES.has(name)) return (value) => element.toggleAttribute(name, Boolean(value));
  if (name === "data-box") {
    return (value) => {
      const [left, top, width, height] = value.split(" ").map((length) => `${length}px`);
      Object.assign(element.style, { left, top, width, height });
    };
  }
  if (name === "data-characters") return (value) => (element.style.width = `${value}ch`);
  if (name === "data-length") return (value) => element.style.setProperty("--length", value);
  if (name === "data-share") return (value) => (element.style.backgroundSize = value);
  if (name === "value" && element.matches("input, textarea")) {
    return (value) => {
      element.inUse = value;
      if (element.value !== value) element.value = value; // or typing would lose its own undo
    };
  }
  return (value) => element.setAttribute(name, value);
}

function textsIn(node) {
  if (node.data === HOLE) return [node];
  const [first, ...after] = node.data.split(HOLE);
  const texts = after.map(() => new Text());
  node.replaceWith(
    ...[first, ...texts.flatMap((text, index) => [text, after[index]])].filter(Boolean),
  );
  return texts;
}

export function build(template) {
  const draft = document.createElement("template");
  draft.innerHTML = template.replaceAll("{}", HOLE);
  const nodes = [];
  const walker = document.createTreeWalker(
    draft.content,
    NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT,
  );
  while (walker.nextNode()) nodes.push(walker.currentNode);
  /** @type {Hole[]} */
  const holes = [];
  for (const node of nodes) {
    if (node.nodeType === Node.ELEMENT_NODE) {
      for (const name of node.getAttributeNames()) {
        if (node.getAttribute(name) !== HOLE) continue;
        holes.push({ write: attributeWriter(node, name) });
      }
    } else if (node.data.includes(HOLE)) {
      for (const text of textsIn(node)) holes.push({ write: (value) => (text.data = value) });
    }
  }
  return { content: draft.content, holes };
}

/**
 * @param {Hole[]} holes
 * @param {string[]} values
 */
export function fill(holes, values) {
  holes.forEach((hole, index) => {
    if (values[index] === hole.value) return;
    hole.value = values[index];
    hole.write(hole.value);
  });
}
