// The `MutationObserver` that PyScript sees. Left alone, it searches every change to the page for
// scripts and py- attributes, on each frame. This one notices only what is added to <body> itself.
export class MutationObserver extends globalThis.MutationObserver {
  observe() {
    super.observe(document.body, { childList: true });
  }
}
