import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { InputError } from '../core/input-error.ts';
import { explainFailure } from './failures.ts';

const SITE = fileURLToPath(new URL('../../dist', import.meta.url));
const LOOPBACK = '127.0.0.1';

/** Serves the built game until the process is ended. */
export async function serve(port: number): Promise<void> {
  if (!existsSync(join(SITE, 'index.html')))
    throw new InputError('the game', 'is not built yet; run "npm run build" first');
  // `dev` looks each file up when it is asked for, so a rebuild under a running server does no harm.
  const sendFile = sirv(SITE, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // sirv throws on some ranges and misreads others. The game asks for none, and HTTP lets a server send the whole file.
    delete request.headers.range;
    sendFile(request, response);
  }).listen(port, LOOPBACK);
  await once(server, 'listening').catch(explainFailure('--port', port));
  console.log(`Molespire is at http://localhost:${(server.address() as AddressInfo).port}/`);
  console.error('Press Ctrl-C to stop.');
}
