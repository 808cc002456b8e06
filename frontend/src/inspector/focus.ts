/** Waits a frame, since the drawer may be only about to open. */
export function focusDrawer(): void {
  requestAnimationFrame(() => document.querySelector<HTMLElement>(".inspector [aria-selected=true]")?.focus());
}
