import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

const BASE = '/some/where/';

/** A plain host on loopback that serves `folder` under a sub-path. Change `folder` to upload, or `down` to cut the line. */
export async function startHost(folder: string, headers: Record<string, string> = {}) {
  const server = createServer((request, response) => {
    if (host.down) return request.socket.destroy();
    if (request.url === BASE.slice(0, -1)) return response.writeHead(301, { location: BASE }).end();
    if (!request.url.startsWith(BASE)) return response.writeHead(404).end();
    request.url = request.url.slice(BASE.length - 1);
    response.setHeaders(new Map(Object.entries(headers)));
    sirv(host.folder, { dev: true, etag: true, gzip: true })(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE}`,
    folder,
    down: false,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return host;
}
