// A dialog or menu holds the focus, makes the rest inert, and gives the focus back. A control that goes hands it on.

export function topModal(root: HTMLElement): HTMLElement | undefined {
  return [...root.querySelectorAll<HTMLElement>(':scope > [data-modal]')].at(-1);
}

export function tabbable(within: HTMLElement): HTMLElement[] {
  const controls = [...within.querySelectorAll<HTMLElement>('button, input, select, textarea, [tabindex]')];
  const skipped = (control: HTMLElement) => control.matches('[type=radio]:not(:checked)');
  return controls.filter((control) => control.tabIndex >= 0 && !skipped(control));
}

/**
 * Returns a way back to `element`. If that is gone by then, someone who uses the keyboard gets the control that now
 * follows its nearest predecessor, and need not start again from the top of the page.
 */
export function placeOf(element: Element | null, root: HTMLElement, byKeyboard: boolean): () => void {
  if (!(element instanceof HTMLElement) || !root.contains(element)) return () => {};
  const precedes = (stop: Element) => element.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_PRECEDING;
  const before = byKeyboard ? tabbable(root).filter(precedes) : undefined;
  return () => {
    if (element.isConnected || !before) return element.focus({ preventScroll: true });
    const stops = tabbable(topModal(root) ?? root);
    const last = before.findLast((stop) => stops.includes(stop));
    (stops[last ? stops.indexOf(last) + 1 : 0] ?? last)?.focus({ preventScroll: true });
  };
}

export class Modals {
  private readonly openers = new Map<HTMLElement, () => void>();

  /** After the twins have changed. `refocus` leads back to where the focus was before that. */
  update(root: HTMLElement, refocus: () => void): void {
    const top = topModal(root);
    for (const child of root.children as Iterable<HTMLElement>) {
      const inert = top !== undefined && child !== top && child.dataset.always === undefined;
      if (child.inert !== inert) child.inert = inert;
    }
    let opener = refocus;
    let closed = false;
    for (const [modal, from] of [...this.openers].reverse()) {
      if (modal.isConnected) continue;
      this.openers.delete(modal);
      // A dialog that a menu opened returns to the menu's button.
      opener = from;
      closed = true;
    }
    if (top && !this.openers.has(top)) {
      this.openers.set(top, opener);
      top.querySelector<HTMLElement>('[role=dialog], [role^=menuitem]')?.focus({ preventScroll: true });
    } else if (closed || document.activeElement === document.body) {
      opener();
    }
  }
}
