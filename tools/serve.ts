// Serves dist/ on loopback: on the given port, or else on any free one.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

const server = createServer(sirv('dist', { dev: true }));
server.once('error', () => server.listen(0, '127.0.0.1'));
server.on('listening', () => console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`));
server.listen(Number(process.argv[2]), '127.0.0.1');
