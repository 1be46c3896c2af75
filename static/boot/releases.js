// What the page and the service worker both know about a release: how to read its page, and where
// the files of a newer one are kept.

/** Holds the extras, and a newer release with its page until that release's worker takes over. */
export const onDemandCache = (/** @type {string} */ scope) => `lab-extras-${scope}`;

/** Undefined if this is not the simulator's page. */
export const versionOf = (/** @type {string} */ html) =>
  html.match(/name="?lab-version"? content="?(\w+)/)?.[1];

/** The files that the page needs, leaving out the extras. */
export const filesOf = (/** @type {string} */ html) =>
  new Set(html.match(/assets\/[\w-]+\.[0-9a-f]{12}\.\w+/g));
