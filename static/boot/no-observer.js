// The `MutationObserver` that PyScript sees. It would search every change to the page for scripts
// and py- attributes, on each frame. The page's one script is there before PyScript is imported.
export class MutationObserver {
  observe() {}
}
