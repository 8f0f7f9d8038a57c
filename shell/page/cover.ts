// What lies over the page while it loads, or when it cannot run. The end of loading never hides a failure.

import { say } from '../text/language.ts';
import { msg, type Text } from '../text/text.ts';

const page = document.getElementById('page') as HTMLElement;
const cover = document.getElementById('cover') as HTMLElement;
const loading = document.getElementById('loading') as HTMLElement;
const bar = loading.querySelector('progress') as HTMLProgressElement;

function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text: string): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** Puts the words of index.html into the reader's language. */
export function showLoading(): void {
  loading.querySelector('.late')?.remove();
  loading.querySelector('.name')?.replaceChildren(say(msg('Perceptron Playground')));
  loading.querySelector('.headline')?.replaceChildren(say(msg('Watch one neuron learn from its mistakes')));
  bar.ariaLabel = say(msg('Loading Perceptron Playground…'));
}

export function showProgress(share: number): void {
  bar.value = share;
}

export function endLoading(): void {
  loading.remove();
}

export function showFailure(message: Text): void {
  const reload = make('button', say(msg('Reload')));
  reload.addEventListener('click', () => location.reload());
  const name = Object.assign(make('p', say(msg('Perceptron Playground'))), { className: 'name' });
  cover.replaceChildren(name, make('p', say(message)), reload);
  cover.role = 'alert';
  cover.hidden = false;
  page.inert = true;
}

export function hideFailure(): void {
  cover.hidden = true;
  cover.role = null;
  cover.replaceChildren();
  page.inert = false;
}
