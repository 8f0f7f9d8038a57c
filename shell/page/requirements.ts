// What the page cannot start without. Each check throws the cause, and a way on.
import { RefusalError } from '../text/refusal.ts';
import { msg } from '../text/text.ts';

const emptyModule = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

export function withoutSimd(): RefusalError {
  return new RefusalError(
    'browser',
    msg(
      'This browser has no WebAssembly with SIMD, which the playground needs. Use a current Chrome, Edge, Firefox or Safari.',
    ),
  );
}

export async function requireStyle(): Promise<void> {
  // WebKit runs a module without waiting for the style sheet.
  if (document.readyState !== 'complete') await new Promise((resolve) => addEventListener('load', resolve));
  if (getComputedStyle(document.getElementById('page') as HTMLElement).position !== 'fixed')
    throw new RefusalError('network', msg("The page's style sheet has not loaded. Check the connection, and reload."));
}

export function requireWebAssembly(): void {
  if (typeof WebAssembly !== 'object') throw withoutSimd();
  try {
    // Every browser understands this module, so only a policy can refuse it.
    new WebAssembly.Instance(new WebAssembly.Module(emptyModule));
  } catch {
    throw new RefusalError(
      'policy',
      msg(
        "This site's Content Security Policy forbids WebAssembly, which the playground needs. Ask the site's owner to add 'wasm-unsafe-eval' to script-src.",
      ),
    );
  }
}

export function requireGraphics(canvas: HTMLCanvasElement): void {
  if (!canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false }))
    throw new RefusalError(
      'browser',
      msg(
        'This browser has no WebGL 2, which the playground draws with. Turn on hardware acceleration in its settings, or use another browser.',
      ),
    );
}
