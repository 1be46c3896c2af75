// Stands in for PyScript's IndexedDB maps. It opens them at start-up for a package cache that we
// do not use, and fails where storage is denied, as in a sandboxed frame.
export default class extends Map {
  // biome-ignore lint/complexity/noUselessConstructor: it drops the database's name
  constructor() {
    super();
  }
  async sync() {}
  async close() {}
}
