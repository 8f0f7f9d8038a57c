// The reader's theme and language, the presentation mode, and notices that fade.
import type { Host } from './host.ts';
import { type Preferences, prefer, preferences, say } from './preferences.ts';
import { words } from './words.ts';

const noticeMilliseconds = 4000;

export function connectAppearance(host: Host): void {
  const publish = (change: Partial<Preferences>) => {
    prefer(change);
    document.title = say(words.title);
    host.send('preferences', preferences);
  };
  host.on<Partial<Preferences>>('prefer', (change) => {
    publish(change);
    // Where full screen is not allowed, as on an iPhone, the large type still is.
    if (change.presenting && document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
    if (change.presenting === false && document.fullscreenElement) void document.exitFullscreen();
  });
  document.addEventListener('fullscreenchange', () => document.fullscreenElement ?? publish({ presenting: false }));
  host.on<number>('fadeNotice', (serial) => setTimeout(() => host.send('noticeFaded', serial), noticeMilliseconds));
  publish({ presenting: false });
}
