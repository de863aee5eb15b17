// A plain static host on loopback that serves a built site from a sub-path.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, resolve } from 'node:path';

const PREFIX = '/a/sub-path/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.json': 'application/json',
};

export const DIST = process.env.DIST ?? resolve(import.meta.dirname, '../../dist');

/** Change `folder` to deploy another build; `cuts` picks the paths whose connections drop. */
export async function host(folder = DIST) {
  const site = { folder, cuts: () => false, served: new Set() };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://127.0.0.1').pathname;
    if (site.cuts(path)) return request.socket.destroy();
    const file = join(site.folder, path.slice(PREFIX.length) || 'index.html');
    const content = path.startsWith(PREFIX) && (await readFile(file).catch(() => null));
    if (!content) return response.writeHead(404).end();
    site.served.add(file);
    response.writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'text/plain' }).end(content);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  site.url = `http://127.0.0.1:${server.address().port}${PREFIX}`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
