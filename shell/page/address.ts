import { measure } from './environment.ts';
import type { Host } from './host.ts';

export function currentLink(host: Host): string {
  const link = new URL(location.href);
  link.hash = new URLSearchParams(JSON.parse(host.native.address())).toString();
  return link.href;
}

/** Opens the address, now and whenever it is edited. With none, the opening set plays by itself. */
export function connectAddress(host: Host): void {
  const open = () => host.send('address', [...new URLSearchParams(location.hash.slice(1))]);
  addEventListener('hashchange', open);
  if (location.hash.length > 1) open();
  else if (!measure().reducedMotion) host.send('play');
}
