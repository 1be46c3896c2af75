// What is cut off, or lies over something else.
(() => {
  const overlap = (one, other, by) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > by &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > by;
  const overhang = (box, outer) =>
    Math.max(
      outer.left - box.left,
      outer.top - box.top,
      box.right - outer.right,
      box.bottom - outer.bottom,
    );
  const pairs = (items) =>
    items.flatMap((one, at) => items.slice(0, at).map((other) => [one, other]));

  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  // Of its ink: a text's own box is as tall as its font.
  function labelBox(label) {
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(label);
    const [text, y, { x, width }] = [label.textContent, +label.getAttribute("y"), label.getBBox()];
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const { actualBoundingBoxAscent: up, actualBoundingBoxDescent: down } = ruler.measureText(text);
    return { text, left: x, right: x + width, top: y - up, bottom: y + down };
  }

  const labelFaults = () =>
    all(".picture").flatMap((picture) => {
      const { clientWidth: right, clientHeight: bottom } = picture.parentElement;
      const labels = [...picture.querySelectorAll("text")];
      const boxes = labels.filter((each) => each.textContent.trim()).map(labelBox);
      return [
        ...boxes
          .filter((box) => overhang(box, { left: 0, top: 0, right, bottom }) > 1)
          .map(({ text }) => `label cut: ${text}`),
        ...pairs(boxes)
          .filter(([one, other]) => overlap(one, other, 0.5))
          .map(([one, other]) => `label ${one.text} over ${other.text}`),
      ];
    });

  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (each) =>
        each.checkVisibility({ visibilityProperty: true }) && !each.closest(".unseen, .working"),
    );
  const name = (element) =>
    element.id ||
    `${element.tagName} ${element.className} ${element.textContent.trim().slice(0, 30)}`;
  const box = (element) => element.getBoundingClientRect();
  const isTooWide = ({ scrollWidth, clientWidth }) => clientWidth && scrollWidth > clientWidth + 1;
  const isTooTall = ({ scrollHeight, clientHeight }) => scrollHeight > clientHeight + 3;
  function inked(element) {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getBoundingClientRect();
  }

  window.faultsAtRest = () => window.atRest().then(layoutFaults);

  const layoutFaults = () => {
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    const parts = all(
      "#bar button, #tabs button, .panel, #detail, #sentence, #controls .row > *, .guide > *",
    );
    return [
      ...labelFaults(),
      ...all("#alert:not(:empty)").map(() => "an error"),
      ...all("[data-plot]")
        .filter((each) => box(each).height < 56)
        .map(() => "a plot under 56 px high"),
      ...all("#app :is(button, input, select, [data-plot], [data-stat]), #dialog")
        .filter((each) => overhang(box(each), screen) > 1)
        .map((each) => `off screen: ${name(each)}`),
      ...all("html, #readout, #sentence, #detail, #tabs, .words, .guide, .options button")
        .filter(isTooTall)
        .map((each) => `too tall: ${name(each)}`),
      ...all(
        "html, #readout, #detail, #detail p, .row, .row > button, .answers, .options span, .compared button, input.number, .dialog-body",
      )
        .filter(isTooWide)
        .map((each) => `too wide: ${name(each)}`),
      ...pairs(parts)
        .filter(([one, other]) => overlap(box(one), box(other), 1))
        .map((both) => `overlap: ${both.map(name).join(", ")}`),
      ...pairs(all(".lead > p"))
        .filter(([one, other]) => overlap(inked(one), inked(other), 0.3 * inked(other).height))
        .map((both) => `overlap: ${both.map(name).join(", ")}`),
    ];
  };
})();
