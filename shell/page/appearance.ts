// The reader's theme and language, and the presentation mode.
import { Theme } from '#messages';
import { catalogue } from '../assets/files.ts';
import { textOfError } from '../module/reply.ts';
import { language, languages, say, setLanguage } from '../text/language.ts';
import { english, joined, msg } from '../text/text.ts';
import type { Host } from './host.ts';
import { nameOf } from './native.ts';
import { type Preferences, prefer, preferences } from './preferences.ts';

const notLoaded = (error: unknown) => joined(msg('The language could not be loaded.'), textOfError(error));

/** A catalogue that cannot be had leaves the language as it was, and rejects. One that comes late yields to a later choice. */
export async function switchLanguage(code: string): Promise<void> {
  const next = code === 'en' ? english : { code, catalogue: await catalogue(code) };
  if (code === preferences.language) setLanguage(next);
}

export function connectAppearance(host: Host): void {
  const publish = (change: Partial<Preferences>) => {
    prefer(change);
    host.send('Appearance', { theme: Theme[preferences.theme] ?? Theme.system, presenting: preferences.presenting });
  };
  const publishLanguage = () => {
    document.title = say(msg('Perceptron Playground'));
    host.send('LanguageLoaded', { ...language, all: languages });
  };
  host.on('Prefer', (change) => {
    if (change.language) {
      prefer({ language: change.language });
      switchLanguage(change.language).then(publishLanguage, (error) => host.notify(notLoaded(error)));
    }
    if (change.theme != null) publish({ theme: nameOf(Theme, change.theme) });
    if (change.presenting != null) publish({ presenting: change.presenting });
    // Where full screen is not allowed, as on an iPhone, the large type still is.
    if (change.presenting && document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
    if (change.presenting === false && document.fullscreenElement) void document.exitFullscreen();
  });
  document.addEventListener('fullscreenchange', () => document.fullscreenElement ?? publish({ presenting: false }));
  publish({ presenting: false });
  publishLanguage();

  const late = languages.find(({ code }) => code === preferences.language && code !== language.code);
  if (!late) return;
  host.notify(msg('The page is in English until the words for {0} have arrived.', late.name));
  switchLanguage(late.code).then(
    () => {
      publishLanguage();
      host.notify(msg('The words for {0} have arrived.', late.name), true);
    },
    (error) => language.code !== preferences.language && host.notify(notLoaded(error)),
  );
}
