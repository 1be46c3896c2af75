// The presenter's key, taken out of the address before anyone can see it, and the class's socket.
import { absolute, downloads } from "./settings.js";

const STORED_AS = "lsq-lab:presenter-key";
const IN_ADDRESS = /([#?&])present=([^&#]*)&?/g;
let key = "";

function takeKey() {
  const found = [...location.href.matchAll(IN_ADDRESS)].pop();
  if (found) {
    key = found[2];
    const address = location.href.replace(IN_ADDRESS, "$1").replace(/[#?&]+$/, "");
    history.replaceState(history.state, "", address);
  }
  try {
    if (key) sessionStorage.setItem(STORED_AS, key);
    else key = sessionStorage.getItem(STORED_AS) ?? "";
  } catch {
    // Where storage is denied, the key lasts until a reload.
  }
  return Boolean(found);
}

export function watchForKey() {
  takeKey();
  addEventListener("hashchange", (event) => {
    if (!takeKey()) return;
    event.stopImmediatePropagation();
    // The key alone must not take away the picture that was set up.
    const newURL = location.hash ? location.href : event.oldURL;
    dispatchEvent(new HashChangeEvent("hashchange", { newURL }));
  });
}

export const presenterKey = () => key;

export function loadSocket(done) {
  import(absolute(downloads.socket)).then(done, () => done(null));
}
