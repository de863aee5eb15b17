// A slow link between the host and the browser. It is made at the host, so it slows the worker's downloads too.
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';

/** @typedef {{ name: string, megabitsPerSecond: number, latencyMs: number }} Link */

/** @type {Link[]} */
export const LINKS = [
  { name: '4G', megabitsPerSecond: 9, latencyMs: 170 },
  { name: 'slow 4G', megabitsPerSecond: 1.6, latencyMs: 150 },
];

const PIECE_BYTES = 8000;

/**
 * A `send` for the host. It gzips each file, and downloads that overlap take turns on the link.
 * @type {(link: Link) => (response: import('node:http').ServerResponse, content: Buffer, name: string) => Promise<void>}
 */
export function sendOver(link) {
  const bytesPerMs = (link.megabitsPerSecond * 1000) / 8;
  const gzipped = new Map();
  let busyUntil = 0;

  return async (response, content, name) => {
    if (!gzipped.has(name)) gzipped.set(name, gzipSync(content));
    const body = gzipped.get(name);
    await sleep(link.latencyMs);
    response.setHeader('content-encoding', 'gzip');
    // Each piece is timed from when the one before was due, so that late timers do not add up.
    let due = performance.now();
    for (let start = 0; start < body.length; start += PIECE_BYTES) {
      const piece = body.subarray(start, start + PIECE_BYTES);
      due = Math.max(due, busyUntil) + piece.length / bytesPerMs;
      busyUntil = due;
      await sleep(Math.max(0, due - performance.now()));
      response.write(piece);
    }
    response.end();
  };
}
