import { type FromShell, type Event as PageEvent, type Questions, Tone, type ToShell } from '#messages';
import { RefusalError } from '../module/reply.ts';
import { msg, type Text } from '../text/text.ts';
import { hideFailure, showFailure } from './cover.ts';
import { applyEnvironment, measure, watchEnvironment } from './environment.ts';
import { type EventSink, listenToControls } from './events.ts';
import { listenToKeys } from './keys.ts';
import type { Contents, NativePage } from './native.ts';
import { listenToPointers } from './pointers.ts';
import { Twins } from './twins.ts';

const lateFrameMilliseconds = 20;
const workMilliseconds = 8;
/** Work gives way to drawing, to keep a frame within this. */
const frameMilliseconds = 11;

const graphicsLost = msg(
  'The browser has taken away the graphics of this page (its WebGL context). If they do not come back, close some other tabs and reload.',
);

const utf8 = new TextDecoder();

/** Runs the app: a frame only when one is needed, and the mail both ways. It sends the event "frame" after each. */
export class Host extends EventTarget implements EventSink {
  readonly native: NativePage;
  private readonly canvas: HTMLCanvasElement;
  private readonly twins: Twins;
  private readonly handlers = new Map<string, (message: never) => void>();
  private events: PageEvent[] = [];
  private lastFrame: number | undefined;
  private lateWork: number | undefined;
  private paintMilliseconds = 0;
  private requested = false;
  private inSight = true;
  private contextLost = false;
  private broken = false;
  /** Removing a focused field makes the browser send its events in the middle of a frame. */
  private busy = false;

  constructor(native: NativePage, canvas: HTMLCanvasElement, root: HTMLElement) {
    super();
    this.native = native;
    this.canvas = canvas;
    this.twins = new Twins(root);
    native.tell('StartScreen');
    for (const listen of [listenToControls, listenToPointers, listenToKeys]) listen(this.twins, this);
    watchEnvironment(() => this.wake());
    new IntersectionObserver((entries) => {
      this.inSight = entries.at(-1)?.isIntersecting ?? true;
      this.wake();
    }).observe(canvas);
    canvas.addEventListener('webglcontextlost', (event) => {
      event.preventDefault();
      this.contextLost = true;
      if (!this.broken) showFailure(graphicsLost);
    });
    canvas.addEventListener('webglcontextrestored', () => {
      this.contextLost = false;
      if (!this.broken) hideFailure();
      this.send('StartScreen');
    });
    this.on('SetTimer', ({ number, milliseconds }) =>
      setTimeout(() => this.send('TimerRang', { number }), milliseconds),
    );
  }

  /** Takes one kind of the app's mail. */
  on<Kind extends keyof ToShell>(kind: Kind, handler: (message: ToShell[Kind]) => void): void {
    this.handlers.set(kind, handler);
  }

  send<Kind extends keyof FromShell>(kind: Kind, ...message: Contents<FromShell[Kind]>): void {
    this.guard(() => this.native.tell(kind, ...message));
    this.wake();
  }

  /** Throws the app's refusal. A broken app gives no reply. */
  ask<Kind extends keyof Questions>(kind: Kind, ...question: Contents<Questions[Kind][0]>) {
    let reply: Questions[Kind][1] | undefined;
    let refusal: RefusalError | undefined;
    this.guard(() => {
      try {
        reply = this.native.ask(kind, ...question);
      } catch (error) {
        if (!(error instanceof RefusalError)) throw error;
        refusal = error;
      }
    });
    this.wake();
    if (refusal) throw refusal;
    return reply;
  }

  notify(words: Text, good = false): void {
    this.send('ShowNotice', { words, tone: good ? Tone.good : Tone.warning });
  }

  queue(event: PageEvent): void {
    this.events.push(event);
    this.wake();
  }

  answer(event: PageEvent): void {
    this.queue(event);
    if (this.busy) return;
    this.guard(() => {
      this.answerEvents();
      // So that a short step or seek is done by the time that the event returns.
      this.work(0, workMilliseconds);
    });
  }

  catchUp(): void {
    if (this.requested) this.frame();
  }

  wake(): void {
    if (this.requested || this.broken) return;
    this.requested = true;
    requestAnimationFrame((time) => {
      this.requested = false;
      if (this.inSight) this.frame(time);
      if (!this.requested) this.lastFrame = undefined;
    });
  }

  frame(time = performance.now()): void {
    if (this.contextLost) return;
    // After a pause, as in a hidden tab, the run goes on from where it was.
    const seconds = this.lastFrame === undefined ? 1 / 60 : Math.min(Math.max(time - this.lastFrame, 0) / 1000, 0.25);
    this.lastFrame = time;
    clearTimeout(this.lateWork);
    this.guard(() => {
      const start = performance.now();
      this.answerEvents();
      const spare = frameMilliseconds - this.paintMilliseconds - (performance.now() - start);
      const working = this.work(seconds, Math.min(Math.max(spare, 2), workMilliseconds));
      const worked = performance.now();
      const environment = measure(seconds);
      applyEnvironment(environment, this.canvas, this.twins.root);
      const moving = this.native.ask('PaintFrame', { environment });
      this.twins.update(utf8.decode(this.native.ask('TwinRecords')));
      this.paintMilliseconds = performance.now() - worked;
      if (working || moving) this.wake();
      if (working) this.workIfFrameIsLate(lateFrameMilliseconds);
    });
    this.dispatchEvent(new Event('frame'));
  }

  /** Where the screen is slow, as without a graphics card, training does not wait for it. */
  private workIfFrameIsLate(milliseconds: number): void {
    this.lateWork = window.setTimeout(() => {
      if (!this.requested || document.hidden) return;
      this.guard(() => {
        const start = performance.now();
        // Work that returns at once is only waiting for Play's next update.
        if (this.work(0, workMilliseconds) && performance.now() - start > 2) this.workIfFrameIsLate(0);
      });
    }, milliseconds);
  }

  private work(seconds: number, milliseconds: number): boolean {
    return this.native.ask('WorkFor', { seconds, milliseconds });
  }

  private answerEvents(): void {
    if (this.events.length > 0 && !this.contextLost)
      this.native.ask('AnswerEvents', { environment: measure(), events: this.events.splice(0) });
  }

  private guard(work: () => void): void {
    if (this.broken) return;
    this.busy = true;
    try {
      work();
    } catch (error) {
      // A trap leaves the app's memory in doubt, so nothing more is asked of it, or saved from it.
      this.broken = true;
      showFailure(msg('Something went wrong inside the playground. Your work is saved: reload to go on.'));
      this.dispatchEvent(new Event('broken'));
      reportError(error);
      return;
    } finally {
      this.busy = false;
    }
    for (const [kind, message] of this.native.takeMail()) this.handlers.get(kind)?.(message as never);
  }
}
