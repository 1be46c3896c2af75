// Unpacks what lsq_lab/builder/packs.py wrote into Python's file system.
export const LIBRARY = "/lab";

// Makes Python look at its folders again. importlib's own way imports the whole of `email`.
export const noticeNewFiles = (pyodide) => pyodide._api.sys.path_importer_cache.clear();

// Returns the paths written.
export function unpack(FS, pack) {
  let offset = 4 + new DataView(pack.buffer).getUint32(0, true);
  const index = JSON.parse(new TextDecoder().decode(pack.subarray(4, offset)));
  const folders = new Set();
  return index.map(([name, size]) => {
    const path = `${LIBRARY}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(path, pack.subarray(offset, offset + size), { canOwn: true });
    offset += size;
    return path;
  });
}
