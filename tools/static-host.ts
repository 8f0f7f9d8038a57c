import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

const subPath = '/some/course/';
const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:";

/** Returns whether it has taken the request. */
type Intercept = (request: IncomingMessage, response: ServerResponse) => boolean;

/** Serves dist/ on loopback as a demanding host would: under a sub-path and a strict policy. */
export async function serveSite(intercept?: Intercept): Promise<{ url: string; close(): void }> {
  const files = sirv('dist', { dev: true });
  const server = createServer((request, response) => {
    response.setHeader('Content-Security-Policy', policy);
    if (intercept?.(request, response)) return;
    if (!request.url?.startsWith(subPath)) return response.writeHead(404).end();
    request.url = request.url.slice(subPath.length - 1);
    return files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${subPath}`,
    close: () => server.close().closeAllConnections(),
  };
}
