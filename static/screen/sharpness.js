// How many pixels of canvas a CSS pixel needs. A deck enlarges its slides with a transform, which
// changes neither a frame's size nor its `devicePixelRatio`, and sends the frame no event.
const SHARPEST = 3; // past this, pixels cost more than the eye gains
const CHECK_MILLISECONDS = 1000;

// Another site's deck cannot be measured, but it can enlarge a slide only until it fills the
// screen. Whole multiples shrink back cleanly if it turns out to be smaller.
function likelyScale() {
  if (document.documentElement.dataset.ui !== "slide" || !innerWidth || !innerHeight) return 1;
  // A window may be larger than the screen that is reported.
  const [width, height] = [
    Math.max(screen.width, outerWidth),
    Math.max(screen.height, outerHeight),
  ];
  const room = Math.min(width / innerWidth, height / innerHeight);
  return room < 1.1 ? 1 : Math.max(2, Math.round(room));
}

function frameScale() {
  let scale = 1;
  for (let view = /** @type {Window} */ (self); view !== view.parent; view = view.parent) {
    const frame = /** @type {HTMLElement | null} */ (view.frameElement);
    if (!frame) return Math.max(scale, likelyScale());
    scale *= frame.getBoundingClientRect().width / frame.offsetWidth || 1;
  }
  return scale > 1.02 ? scale : 1; // `offsetWidth` is rounded
}

/**
 * Returns a function that gives the ratio without laying any page out, so a drag can call it.
 * @param {() => void} onChange
 */
export function watchSharpness(onChange) {
  let scale = frameScale();
  function check() {
    const before = scale;
    scale = frameScale();
    if (scale !== before) onChange();
  }
  if (parent !== self) {
    addEventListener("resize", check);
    setInterval(check, CHECK_MILLISECONDS);
  }
  return () => Math.min(devicePixelRatio * scale, SHARPEST);
}
