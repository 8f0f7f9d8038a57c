import { connectAnalysis } from './analysis/analyst.ts';
import { compile, fetchAhead } from './assets/files.ts';
import { connectChecking } from './checking/checker.ts';
import { connectImporting } from './importing/sources.ts';
import { RefusalError } from './module/reply.ts';
import { Addresses } from './opening/addresses.ts';
import { Opener } from './opening/opener.ts';
import { connectAppearance, switchLanguage } from './page/appearance.ts';
import { endLoading, showFailure, showLoading, showProgress } from './page/cover.ts';
import { applyTheme } from './page/environment.ts';
import { measureGlyph, uploadGlyph } from './page/glyphs.ts';
import { Host } from './page/host.ts';
import { startNativePage } from './page/native.ts';
import { preferences } from './page/preferences.ts';
import { requireGraphics, requireStyle, requireWebAssembly, withoutSimd } from './page/requirements.ts';
import { connectDownloads } from './sharing/downloads.ts';
import { connectEarlierWork } from './sharing/earlier_work.ts';
import { connectExports } from './sharing/exports.ts';
import { connectSaving } from './sharing/saved.ts';
import { connectShare, currentLink } from './sharing/share.ts';
import { connectStudies } from './studies/studies.ts';
import { msg } from './text/text.ts';
import { standby } from './workers/spawn.ts';

/** A link to a far step is waited for this long. The page goes on seeking afterwards. */
const mostWaitMilliseconds = 10_000;
/** After this long the page starts in English, and changes when its catalogue comes. */
const catalogueMilliseconds = 3000;

function arrival(host: Host): Promise<void> {
  return new Promise((resolve) => {
    const check = () => {
      if (host.native.ask('IsSeeking')) host.addEventListener('frame', check, { once: true });
      else resolve();
    };
    check();
    setTimeout(resolve, mostWaitMilliseconds);
  });
}

let running: Host | undefined;
let addresses: Addresses | undefined;

async function openPage(translated: Promise<unknown>): Promise<void> {
  const canvas = document.querySelector('canvas') as HTMLCanvasElement;
  canvas.ariaHidden = 'true';
  requireWebAssembly();
  const module = await compile('playground.wasm', showProgress).catch((error) => {
    throw error instanceof WebAssembly.CompileError ? withoutSimd() : error;
  });
  await Promise.all([translated, requireStyle()]);
  // Only now, since nothing would notice a context that was lost during the download.
  requireGraphics(canvas);
  const gl = canvas.getContext('webgl2') as WebGL2RenderingContext;
  const native = await startNativePage(module, { canvas, measureGlyph, uploadGlyph: uploadGlyph.bind(null, gl) });

  const host = new Host(native, canvas, document.getElementById('twins') as HTMLElement);
  connectAppearance(host);
  connectStudies(host);
  connectAnalysis(host);
  for (const connect of [connectDownloads, connectExports, connectSaving, connectShare]) connect(host);
  const opener = new Opener(host);
  // What cannot be read at all gets its message from the import sheet.
  const checker = connectChecking(host);
  const openerOf = async (file: File) => (await opener.forFile(file).catch(() => undefined)) ?? checker.forFile(file);
  connectImporting(host, openerOf, checker.offer);
  connectEarlierWork(host, opener.autosave);
  addresses = new Addresses(host, opener);
  await addresses.opened();
  running = host;
  host.send('Uncovered');
  host.frame();
}

/** What the page does not need for its first screen. A failure is reported when the user asks for what is missing. */
function prepareForOffline(): void {
  void Promise.allSettled([standby(), fetchAhead()]);
}

async function start(): Promise<void> {
  applyTheme();
  showLoading();
  const translated = Promise.race([
    switchLanguage(preferences.language).then(showLoading, () => {}),
    new Promise((resolve) => setTimeout(resolve, catalogueMilliseconds)),
  ]);
  try {
    await openPage(translated);
  } catch (error) {
    await translated;
    showFailure(
      error instanceof RefusalError ? error.text : msg('The playground could not start ({0}).', String(error)),
    );
    throw error;
  } finally {
    endLoading();
  }
  prepareForOffline();
  addEventListener('online', prepareForOffline);
}

const started = start();

/** An address that was given after the start is waited for too. */
async function ready(): Promise<void> {
  await started;
  await addresses?.opened();
  await arrival(running as Host);
}

async function picture(): Promise<string> {
  await ready();
  const host = running as Host;
  for (;;) {
    const svg = host.native.ask('PictureOnScreen');
    if (svg === '') throw new Error('The view on screen has no picture.');
    if (svg !== null) return svg;
    await new Promise((resolve) => host.addEventListener('frame', resolve, { once: true }));
  }
}

Object.assign(window, {
  playground: {
    get ready() {
      return ready();
    },
    result: () => running?.native.ask('RunResult') ?? null,
    picture,
    link: () => started.then(() => addresses?.opened()).then(() => currentLink(running as Host)),
  },
});
