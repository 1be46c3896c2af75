// Why the simulator did not start, as the name of one of status.js's messages.
import { downloads } from "./settings.js";

/** @param {RequestMode} mode */
const canFetch = (mode) =>
  fetch(downloads.socket, { mode, cache: "no-store", signal: AbortSignal.timeout(5000) }).then(
    () => true,
    () => false,
  );

// To a script, a refusal under CORS looks like a lost connection. Only the second stops both.
async function isShutOutBySandbox() {
  if (self.origin !== "null") return false;
  const [mayRead, isReachable] = await Promise.all([canFetch("cors"), canFetch("no-cors")]);
  return isReachable && !mayRead;
}

/** @param {Error & { reason?: string }} error */
export async function reasonFor(error) {
  if (error.reason === "download" && (await isShutOutBySandbox())) return "sandbox";
  return error.reason ?? (error instanceof WebAssembly.CompileError ? "unsupported" : "start");
}
