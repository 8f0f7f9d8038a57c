import { RefusalError } from '../text/refusal.ts';
import { msg, type Text } from '../text/text.ts';
import type { SiteFile } from './one_file.ts';

/** So long without a byte is a stall. */
const stallMilliseconds = 20_000;

const refusal = (why: Text) => new RefusalError('network', why);

/** Rejects with the cause. Progress is counted against the known size, since a host's headers give the compressed one. */
export async function download({ address, size }: SiteFile, report?: (share: number) => void): Promise<Blob> {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), stallMilliseconds);
  let timer = watch();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let arrived = 0;
  try {
    const { ok, status, body } = await fetch(address, { signal: stall.signal });
    if (!ok || !body)
      throw refusal(
        msg('The site answered with error {0} for {1}. It may have been updated, so reload the page.', status, address),
      );
    const reader = body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      parts.push(part.value);
      arrived += part.value.length;
      report?.(arrived / size);
    }
  } catch (error) {
    if (error instanceof RefusalError) throw error;
    throw refusal(
      stall.signal.aborted
        ? msg('The download of {0} has stalled. Check the connection, and try again.', address)
        : msg('{0} could not be downloaded. Check the connection, and try again.', address),
    );
  } finally {
    clearTimeout(timer);
  }
  // Some hosts answer for a missing file with a page of their own.
  if (arrived !== size)
    throw refusal(msg('{0} arrived damaged. The site may have been updated, so reload the page.', address));
  return new Blob(parts);
}
