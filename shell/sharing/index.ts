import type { Host } from '../page/host.ts';
import { connectDownloads } from './downloads.ts';
import { connectExports } from './exports.ts';
import { connectSaving } from './saved.ts';
import { connectShare } from './share.ts';

export function connectSharing(host: Host): void {
  for (const connect of [connectDownloads, connectExports, connectSaving, connectShare]) connect(host);
}
