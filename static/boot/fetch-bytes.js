// Fetches a table or a lesson, from this site only.

import { ON_SITE, readChunks, request, unlessStalled } from "./download.js";
import { say } from "./language.js";

const MEGABYTES = 20;

async function fetchFromSite(address) {
  let url;
  try {
    url = new URL(address, location.href);
  } catch {
    throw new Error(say("That is not a valid address."));
  }
  if (url.origin !== location.origin || url.protocol !== location.protocol) {
    throw new Error(say("Only a file on the same site as the simulator can be opened."));
  }
  return unlessStalled(async (signal, heard) => {
    const chunks = [];
    let size = 0;
    await readChunks(await request(url, { ...ON_SITE, signal }), (chunk) => {
      heard();
      chunks.push(chunk);
      size += chunk.length;
      if (size > MEGABYTES * 2 ** 20)
        throw new Error(say("The file is larger than {size} MB.", { size: MEGABYTES }));
    });
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  });
}

export function fetchBytes(address, onDone) {
  fetchFromSite(address).then(
    (bytes) => onDone(bytes, ""),
    (error) => onDone(undefined, error.message),
  );
}
