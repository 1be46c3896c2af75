// What Python cannot do itself: it cannot hold another site's window, and waiting on a promise
// would bring asyncio into start-up.
const MOST_WAITING = 50;
let waiting = [];
let hear = (...message) => (waiting = [...waiting, message].slice(-MOST_WAITING));

addEventListener("message", ({ source, data }) => {
  if (parent === self || source !== parent || typeof data?.type !== "string") return;
  hear(data.type, typeof data.link === "string" ? data.link : undefined);
});

export const bridge = {
  isFramed: parent !== self,
  // An event costs Python more to open than a whole fit does, so a move crosses as three numbers.
  onMove: (element, hear) =>
    element.addEventListener("pointermove", (event) =>
      hear(event.pointerId, event.clientX, event.clientY),
    ),
  // For the same reason, Python hears only of the events that are meant for it, before their targets do.
  onWithin: (selector, type, hear) =>
    document.addEventListener(
      type,
      ({ target }) => target.closest?.(selector) && hear(target),
      true,
    ),
  // Some browsers return a promise from this.
  scrollTo: (selector, block) => void document.querySelector(selector)?.scrollIntoView({ block }),
  focusParent: () => parent.focus(),
  steer: (frame, url) => frame.contentWindow.location.replace(url),
  tellParent: (json) => parent.postMessage(JSON.parse(json), "*"),
  hearParent(listener) {
    hear = listener;
    for (const message of waiting.splice(0)) hear(...message);
  },
  openTab(url) {
    try {
      return open(url, "_blank") !== null;
    } catch {
      return false; // some browsers throw where others return null
    }
  },
  toggleFullscreen() {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch((error) => console.warn(error));
  },
};
