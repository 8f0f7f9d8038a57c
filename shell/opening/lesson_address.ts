// Keeps a lesson's open card in the address, while the user's own work is set aside.

import type { Host } from '../page/host.ts';
import type { Autosave } from '../sharing/autosave.ts';

export function lessonInAddress() {
  const keys = new URLSearchParams(location.hash.slice(1));
  const name = keys.get('lesson');
  const card = Number(keys.get('card'));
  const index = Number.isInteger(card) && card > 0 && card < 1000 ? card - 1 : 0;
  return name === null ? undefined : { name, index };
}

export function setAddress(hash: string, state = history.state): void {
  if (hash !== location.hash) history.replaceState(state, '', location.href.replace(/#.*|$/, hash));
}

export class LessonAddress {
  /** The address that a lesson has put in the place of the user's own. */
  written: string | undefined;
  /** The address and history state of the user's own work, during a lesson. */
  private own: { hash: string; state: object | null } | undefined;
  private readonly host: Host;

  constructor(host: Host, autosave: Autosave) {
    this.host = host;
    host.on('LessonTurned', ({ name, index }) => {
      autosave.holds.add('lesson');
      this.own ??= { hash: location.hash, state: history.state };
      const card = index > 0 ? `&card=${index + 1}` : '';
      // Work that was only opened has no record yet, so a reload needs its address.
      setAddress(name ? `#lesson=${name}${card}` : this.own.hash, { ...this.own.state, beforeLesson: this.own.hash });
      this.written = location.hash;
    });
    host.on('LessonEnded', () => {
      // Unless it is another address that ends the lesson.
      if (this.own && location.hash === this.written) setAddress(this.own.hash, this.own.state);
      this.own = this.written = undefined;
      autosave.endLesson();
    });
  }

  leave(): void {
    if (this.own) this.host.send('LeaveLesson');
  }
}
