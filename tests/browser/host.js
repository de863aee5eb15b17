// A plain static host on loopback that serves a built site from a sub-path, and misbehaves when it is told to.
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

export async function host(folder = DIST) {
  const site = {
    /** Change it to deploy another build. */
    folder,
    /** Picks the paths whose connections drop. */
    cuts: () => false,
    /** Sends a file that exists, or anything else in its place. `name` is its path within the site. */
    send: (response, content) => response.end(content),
    /** The files that were found. */
    served: new Set(),
    /** The name in every request, in order. */
    requests: [],
  };

  const read = (name) => readFile(join(site.folder, name)).catch(() => null);

  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://127.0.0.1').pathname;
    const name = path.slice(PREFIX.length);
    site.requests.push(name);
    if (site.cuts(path)) return request.socket.destroy();

    const file = name || 'index.html';
    const content = path.startsWith(PREFIX) && (await read(file));
    if (!content) return response.writeHead(404, { 'content-type': 'text/html' }).end(await read('404.html'));
    site.served.add(join(site.folder, file));
    response.setHeader('content-type', TYPES[extname(file)] ?? 'text/plain');
    site.send(response, content, name);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));

  site.url = `http://127.0.0.1:${server.address().port}${PREFIX}`;

  /** From now on `fault` answers for the files whose names match `pattern`. It replaces any earlier fault. */
  site.spoil = (pattern, fault) => {
    site.send = (response, content, name) => (pattern.test(name) ? fault(response, content) : response.end(content));
  };
  site.mend = () => {
    site.cuts = () => false;
    site.send = (response, content) => response.end(content);
  };
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}

// Faults for `site.spoil`. The bad files are marked as never changing, so the browser's own cache keeps them too.

const FOR_EVER = { 'cache-control': 'max-age=31536000, immutable' };

const firstHalf = (content) => content.subarray(0, Math.floor(content.length / 2));

export const BAD_FILES = {
  'cut short': (response, content) => response.writeHead(200, FOR_EVER).end(firstHalf(content)),
  empty: (response) => response.writeHead(200, FOR_EVER).end(),
  'a fallback page': (response) => {
    response.writeHead(200, { ...FOR_EVER, 'content-type': 'text/html' });
    response.end('<!doctype html><html><body>This page could not be found here</body></html>');
  },
};

export const stall = (response, content) => response.write(firstHalf(content));

export const redirectTo = (location) => (response) => response.writeHead(302, { location }).end();
