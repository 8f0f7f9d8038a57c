// What lies over the page while it loads, or when it cannot run.
import { say, type Words } from './preferences.ts';
import { words } from './words.ts';

const cover = document.getElementById('cover') as HTMLElement;

function make<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text: string): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { textContent: text });
}

export function showLoading(): void {
  const bar = Object.assign(make('progress', ''), { ariaLabel: say(words.loading) });
  cover.replaceChildren(make('p', say(words.loading)), bar);
}

export function showFailure(message: Words): void {
  const reload = make('button', say(words.reload));
  reload.addEventListener('click', () => location.reload());
  cover.replaceChildren(make('p', say(message)), reload);
  cover.role = 'alert';
  cover.hidden = false;
  (document.getElementById('page') as HTMLElement).inert = true;
}

export function hideCover(): void {
  cover.hidden = true;
  cover.role = null;
  cover.replaceChildren();
}
