// Turns what the user does with the twins into events for the widget layer.
import { EventType, type Event as PageEvent } from '#messages';
import type { Twins } from './twins.ts';

export type EventName = keyof typeof EventType;

export interface EventSink {
  /** For the next frame, since many may come before it. */
  queue(event: PageEvent): void;
  /** At once, while the browser still lets the page use the clipboard or open a file. */
  answer(event: PageEvent): void;
  /** Runs a frame that is due now, so that the twins show what came of the events so far. */
  catchUp(): void;
}

export function pageEvent(type: EventName, id: number, details: Partial<PageEvent> = {}): PageEvent {
  return { id, type: EventType[type], text: '', at: { x: 0, y: 0 }, factor: 1, shift: { x: 0, y: 0 }, ...details };
}

function typedValue(field: HTMLInputElement): string {
  // An input method may type digits in their full-width form.
  return field.inputMode === 'decimal' ? field.value.normalize('NFKC').replaceAll('。', '.') : field.value;
}

function holdsNumber(target: EventTarget | null): target is HTMLInputElement {
  return target instanceof HTMLInputElement && target.type === 'text' && /^[−-]?\d[\d.ek+−-]*$/.test(target.value);
}

export function listenToControls(twins: Twins, sink: EventSink): void {
  const { root } = twins;
  const changed = (target: EventTarget | null) => {
    const control = target as HTMLInputElement | HTMLSelectElement;
    twins.distrust(control);
    const text = control instanceof HTMLSelectElement ? String(control.selectedIndex) : typedValue(control);
    return pageEvent('change', twins.idOf(control), { text });
  };
  const isRange = (target: EventTarget | null) => (target as HTMLInputElement).type === 'range';

  root.addEventListener('click', ({ target }) => sink.answer(pageEvent('click', twins.idOf(target))));
  root.addEventListener('change', ({ target }) => isRange(target) || sink.answer(changed(target)));
  root.addEventListener('input', ({ target }) => {
    if (isRange(target)) sink.queue(changed(target));
    else if ((target as HTMLElement).dataset.live !== undefined) sink.answer(changed(target));
  });
  root.addEventListener('pointerover', ({ target }) => sink.queue(pageEvent('hover', twins.idOf(target))));
  root.addEventListener('pointerout', ({ relatedTarget, pointerType }) => {
    // What a finger touched last stays hovered, so that a tap gives what hovering does.
    if (pointerType !== 'touch') sink.queue(pageEvent('hover', twins.idOf(relatedTarget)));
  });
  root.addEventListener('pointerdown', ({ target }) => sink.queue(pageEvent('press', twins.idOf(target))));
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, () => sink.queue(pageEvent('press', 0)));
  root.addEventListener('focusin', ({ target }) => {
    // A number is typed anew, and not added to.
    if (holdsNumber(target)) target.select();
    const byKeyboard = (target as HTMLElement).matches(':focus-visible') && !twins.pointerLast;
    sink.queue(pageEvent('focus', twins.idOf(target), { text: byKeyboard ? 'keyboard' : '' }));
  });
  root.addEventListener('focusout', ({ target }) => {
    // A field keeps the focus, and shows its own text, while the window is in the background.
    if (document.activeElement === target) return;
    twins.distrust(target as HTMLElement);
    sink.queue(pageEvent('focus', 0));
  });
  const scrolled = ({ target }: Event) => {
    const { scrollLeft, scrollTop } = target as HTMLElement;
    sink.queue(pageEvent('scroll', twins.idOf(target), { at: { x: scrollLeft, y: scrollTop } }));
  };
  root.addEventListener('scroll', scrolled, { capture: true, passive: true });
}
