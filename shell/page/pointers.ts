// Drags, pinches and the wheel, on the twins of drawings that take them.
import type { Point } from '#messages';
import { framed, measure } from './environment.ts';
import { type EventName, type EventSink, pageEvent } from './events.ts';
import type { Twins } from './twins.ts';

function placeOf(event: MouseEvent): Point {
  const { zoom } = measure();
  return { x: event.clientX / zoom, y: event.clientY / zoom };
}

function padOf({ target }: Event): HTMLElement | undefined {
  return target instanceof HTMLElement && target.dataset.pointer !== undefined ? target : undefined;
}

function pinchOf([a, b]: Point[]): (Point & { span: number }) | undefined {
  return a && b && { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
}

export function listenToPointers(twins: Twins, sink: EventSink): void {
  const down = new Map<number, Point>();
  let pinching = false;
  const send = (type: EventName, event: PointerEvent) =>
    sink.queue(pageEvent(type, twins.idOf(event.target), { at: placeOf(event), text: event.pointerType }));
  const on = (type: keyof HTMLElementEventMap, listener: (event: PointerEvent, pad: HTMLElement) => void) =>
    twins.root.addEventListener(type, (event) => {
      const pad = padOf(event);
      if (pad) listener(event as PointerEvent, pad);
    });

  on('pointerdown', (event, pad) => {
    if (event.button !== 0) return;
    if (event.isPrimary) down.clear();
    pad.setPointerCapture(event.pointerId);
    down.set(event.pointerId, placeOf(event));
    pinching = down.size > 1;
    send(pinching ? 'leave' : 'down', event);
  });
  on('pointermove', (event, pad) => {
    const before = pinchOf([...down.values()]);
    if (down.has(event.pointerId)) down.set(event.pointerId, placeOf(event));
    const after = pinchOf([...down.values()]);
    if (before && after) {
      const shift = { x: after.x - before.x, y: after.y - before.y };
      sink.queue(pageEvent('zoom', twins.idOf(pad), { at: after, factor: after.span / before.span, shift }));
    } else if (!pinching) {
      send('move', event);
    }
  });
  const lift = (event: PointerEvent) => {
    if (down.delete(event.pointerId) && !pinching) send(event.type === 'pointerup' ? 'up' : 'leave', event);
    if (down.size === 0) pinching = false;
  };
  on('pointerup', lift);
  on('pointercancel', lift);
  on('pointerout', (event) => event.pointerType === 'touch' || down.size > 0 || send('leave', event));

  const wheel = (event: WheelEvent) => {
    const pad = padOf(event);
    // The plain wheel belongs to the page that embeds this one. A pinch on a trackpad comes with Ctrl.
    if (pad?.dataset.zoom === undefined || (framed && !event.ctrlKey)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    const factor = Math.exp(-Math.max(-0.4, Math.min(0.4, pixels * (event.ctrlKey ? 0.01 : 0.002))));
    sink.queue(pageEvent('zoom', twins.idOf(pad), { at: placeOf(event), factor }));
  };
  twins.root.addEventListener('wheel', wheel, { passive: false });
}
