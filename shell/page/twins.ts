// Keeps the DOM in step with the twins that a pass declared; see web/ui/context.cpp for their records.
// Dear ImGui's own widgets are only pixels: a screen reader cannot see them, and they get no focus, Chinese input,
// phone keyboard, momentum scrolling or text selection from the browser. So we write our own, and twins give them all that.
import { Modals, placeOf } from './modals.ts';

interface Twin {
  element: HTMLElement;
  record: string;
  text: string;
  attributes: Map<string, string>;
}

type Control = HTMLInputElement & HTMLSelectElement;

/** The attributes that mean more than an attribute. The first three are also the user's to change. */
const properties: Record<string, (control: Control, value: string, last?: string) => void> = {
  value(control, value, last) {
    // A run may change a number while the user types another in its place.
    const inUse = control === document.activeElement && control.matches('[type=text]') && last !== undefined;
    if (inUse && control.value !== last) return;
    const selected = inUse && control.selectionStart === 0 && control.selectionEnd === last.length;
    control.value = value;
    if (selected) control.select();
  },
  checked(control, value) {
    control.checked = value !== '';
  },
  selected(control, value) {
    control.selectedIndex = Number(value);
  },
  options(control, value) {
    const names = value.split('\n').slice(0, -1);
    control.replaceChildren(...names.map((name) => new Option(name)));
  },
  font(control, value) {
    const [fontWeight, fontSize, lineHeight, textAlign] = value.split(' ');
    Object.assign(control.style, { fontWeight, fontSize, lineHeight, textAlign });
  },
};

export class Twins {
  readonly root: HTMLElement;
  /** Whether the user's last act was with a pointer, and not a key. */
  pointerLast = false;
  private twins = new Map<number, Twin>();
  private records = '';
  private readonly ids = new WeakMap<EventTarget, number>();
  private readonly modals = new Modals();
  private scrolls: [HTMLElement, number][] = [];
  private wantFocus: HTMLElement[] = [];

  constructor(root: HTMLElement) {
    this.root = root;
    for (const type of ['pointerdown', 'keydown']) {
      const note = () => {
        this.pointerLast = type === 'pointerdown';
      };
      addEventListener(type, note, true);
    }
  }

  idOf(target: EventTarget | null): number {
    return (target && this.ids.get(target)) ?? 0;
  }

  /** The user has changed a control, or left it. The next update sets it again, since the change may have been refused. */
  distrust(control: HTMLElement): void {
    const siblings = control.matches('[type=radio]') ? [...(control.parentElement?.children ?? [])] : [control];
    for (const element of siblings) {
      const twin = this.twins.get(this.idOf(element));
      if (!twin) continue;
      twin.record = this.records = '';
      for (const name of ['value', 'checked', 'selected']) twin.attributes.delete(name);
    }
  }

  /** Puts the app's value back into a field. Returns whether it held anything else. */
  dropTyping(field: HTMLInputElement): boolean {
    const value = this.twins.get(this.idOf(field))?.attributes.get('value') ?? field.value;
    if (value === field.value) return false;
    field.value = value;
    field.select();
    return true;
  }

  update(records: string): void {
    if (records === this.records) return;
    this.records = records;
    const refocus = placeOf(document.activeElement, this.root, !this.pointerLast);
    const next = new Map<number, Twin>();
    const children = new Map<HTMLElement, HTMLElement[]>();
    for (const record of records.split('\x1e').slice(0, -1)) {
      const [id = 0, parent = 0] = record.split('\x1f', 2).map(Number);
      const twin = this.revise(id, record);
      next.set(id, twin);
      const holder = next.get(parent)?.element ?? this.root;
      if (!children.get(holder)?.push(twin.element)) children.set(holder, [twin.element]);
    }
    const gone = [...this.twins].filter(([id, twin]) => next.get(id) !== twin);
    this.twins = next;
    for (const [, twin] of gone) twin.element.remove();
    for (const [holder, wanted] of children) arrange(holder, wanted);
    for (const [element, top] of this.scrolls.splice(0)) element.scrollTop = top;
    this.modals.update(this.root, refocus);
    this.wantFocus.splice(0).at(-1)?.focus({ preventScroll: true });
  }

  private revise(id: number, record: string): Twin {
    const known = this.twins.get(id);
    if (known?.record === record) return known;
    const [, , x, y, width, height, tag = 'div', text = '', ...pairs] = record.split('\x1f');
    const twin = known?.element.localName === tag ? known : this.create(id, tag);
    const { element } = twin;
    twin.record = record;
    Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    if (text !== twin.text) {
      twin.text = text;
      if (element.firstChild instanceof Text) element.firstChild.data = text;
      else element.prepend(text);
    }

    const attributes = new Map<string, string>();
    for (let i = 0; i < pairs.length; i += 2) attributes.set(pairs[i] as string, pairs[i + 1] as string);
    for (const name of twin.attributes.keys()) if (!attributes.has(name)) element.removeAttribute(name);
    for (const [name, value] of attributes) {
      if (twin.attributes.get(name) === value) continue;
      // New options lose the selection, and a new range may have clamped the value.
      if (name === 'options' || name === 'max') twin.attributes.delete(name === 'max' ? 'value' : 'selected');
      if (name === 'scroll') this.scrolls.push([element, Number.parseFloat(value)]);
      else if (name === 'focus') this.wantFocus.push(element);
      else if (properties[name]) properties[name](element as Control, value, twin.attributes.get(name));
      else element.setAttribute(name, value);
    }
    twin.attributes = attributes;
    return twin;
  }

  private create(id: number, tag: string): Twin {
    const element = document.createElement(tag);
    this.ids.set(element, id);
    return { element, record: '', text: '', attributes: new Map() };
  }
}

/** Moves only what is out of place, since a move drops the focus and the scroll position. */
function arrange(holder: HTMLElement, wanted: HTMLElement[]): void {
  let cursor = holder.firstElementChild;
  for (const element of wanted) {
    if (element === cursor) cursor = cursor.nextElementSibling;
    else holder.insertBefore(element, cursor);
  }
}
