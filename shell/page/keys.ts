// Decides who gets a key: the focused control, the page's shortcuts, or the browser.
import { type EventSink, pageEvent } from './events.ts';
import { tabbable, topModal } from './modals.ts';
import type { Twins } from './twins.ts';

const arrows = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
const transportKeys = ['Space', 'Home', 'End', 'Shift+ArrowLeft', 'Shift+ArrowRight', ...arrows];
const historyKeys = ['Control+z', 'Control+Shift+z', 'Control+y'];
const otherShortcuts = ['?', ...historyKeys];
/** The browser's own undo would change such a field's text, and the app would not hear of it. */
const reportsOnEnter = 'input[type=text]:not([data-live], [readonly])';

function nameOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const command = ctrlKey || metaKey;
  const base = key === ' ' ? 'Space' : command && key.length === 1 ? key.toLowerCase() : key;
  // A sign such as "?" already says whether Shift was down.
  const shifted = shiftKey && (command || base.length > 1);
  return `${altKey ? 'Alt+' : ''}${command ? 'Control+' : ''}${shifted ? 'Shift+' : ''}${base}`;
}

/** Whether a control that was reached by keyboard has its own use for a transport key. */
function uses(control: HTMLElement, key: string): boolean {
  if (control.matches('select, input[type=radio]')) return true;
  if (control.matches('button, input[type=checkbox]')) return key === 'Space';
  return control.dataset.scroll !== undefined;
}

/** Arrows move within a menu or a row of tabs. */
function rove(from: HTMLElement, key: string): boolean {
  const group = from.closest('[role=menu], [role=tablist]');
  if (!group) return false;
  const items = [...group.querySelectorAll('button')];
  const at = items.indexOf(from as HTMLButtonElement);
  const [back, forth] = group.role === 'menu' ? ['ArrowUp', 'ArrowDown'] : ['ArrowLeft', 'ArrowRight'];
  const to = { [back as string]: at - 1, [forth as string]: (at + 1) % items.length, Home: 0, End: -1 }[key];
  if (to === undefined) return false;
  items.at(to)?.focus();
  if (group.role === 'tablist') items.at(to)?.click();
  return true;
}

/** In a gallery, left and right go to the neighbours, and up and down to the nearest item of the next row. */
function roveGallery(from: HTMLElement, key: string): boolean {
  const items = [...(from.closest('[data-rove]')?.querySelectorAll('button') ?? [])];
  const at = items.indexOf(from as HTMLButtonElement);
  if (at < 0) return false;
  const top = (item: Element) => item.getBoundingClientRect().top;
  const columns = items.filter((item) => top(item) === top(items[0] as Element)).length;
  const stride = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns, Home: -at, End: items.length };
  const by = stride[key as keyof typeof stride];
  if (by === undefined) return false;
  if (at + by >= 0) items[Math.min(at + by, items.length - 1)]?.focus();
  return true;
}

function wrapTab(modal: HTMLElement, from: HTMLElement, key: string): boolean {
  const stops = tabbable(modal);
  const [edge, next] = key === 'Tab' ? [stops.at(-1), stops[0]] : [stops[0], stops.at(-1)];
  if (from !== edge && (key === 'Tab' || stops.includes(from)) && modal.contains(from)) return false;
  next?.focus();
  return true;
}

export function listenToKeys(twins: Twins, sink: EventSink): void {
  let focusCameByPointer = false;
  let spaceTaken = false;
  twins.root.addEventListener('focusin', () => {
    focusCameByPointer = twins.pointerLast;
  });
  addEventListener('pointerdown', () => {
    focusCameByPointer = true;
  });

  const take = (target: HTMLElement, key: string): boolean => {
    const send = (type: 'key' | 'dismiss', id: number) => {
      sink.answer(pageEvent(type, id, { text: key }));
      return true;
    };
    // On a slow screen a key can overtake the frame that answers Enter or Undo, and that frame would wipe it out.
    if (target.matches(reportsOnEnter)) sink.catchUp();
    const modal = topModal(twins.root);
    if (key === 'Escape') return modal ? send('dismiss', twins.idOf(modal)) : !send('key', 0);
    if (modal && key.endsWith('Tab')) return (key === 'Tab' || key === 'Shift+Tab') && wrapTab(modal, target, key);
    if (target.matches(reportsOnEnter) && historyKeys.includes(key)) {
      const dropped = twins.dropTyping(target as HTMLInputElement);
      return dropped || target.dataset.draft !== undefined || send('key', 0);
    }
    if (target.matches('input[type=text], textarea')) return false;
    // After a click, the transport's keys stay the transport's.
    const clicked = focusCameByPointer && !modal && transportKeys.includes(key);
    if (!clicked && target.dataset.keys?.split(' ').includes(key)) {
      // Whoever uses one of a drawing's own keys means the arrows for it too.
      focusCameByPointer = false;
      return send('key', twins.idOf(target));
    }
    if (!clicked && (rove(target, key) || roveGallery(target, key))) return true;
    if (modal || (target.matches('input[type=range]') && key !== 'Space' && transportKeys.includes(key))) return false;
    const ours = transportKeys.includes(key) ? clicked || !uses(target, key) : otherShortcuts.includes(key);
    return ours && send('key', 0);
  };

  addEventListener('keydown', (event) => {
    if (event.isComposing || !take(event.target as HTMLElement, nameOf(event))) return;
    event.preventDefault();
    spaceTaken = event.key === ' ';
  });
  // Undo also comes from the browser's menus, and from a shake of a phone.
  addEventListener('beforeinput', (event) => {
    const key = { historyUndo: 'Control+z', historyRedo: 'Control+y' }[event.inputType];
    if (key && take(event.target as HTMLElement, key)) event.preventDefault();
  });
  // Firefox clicks a button when Space is let go, whatever became of its press.
  addEventListener('keyup', (event) => {
    if (spaceTaken && event.key === ' ') event.preventDefault();
    spaceTaken = false;
  });
}
