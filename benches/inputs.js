// What the engine's benchmarks share: the engine itself, the queries and the word files.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

export const { LoadedList } = createRequire(import.meta.url)('../target/bench/bench_engine.js');

/** @typedef {{ name: string, start: string, end: string, length: number, file: string }} Query */

/** @type {(start: string, end: string) => Query} */
function query(start, end) {
  const file = readFileSync(`static/words/${start.length}.txt`, 'utf8');
  return { name: `${start} to ${end}`, start, end, length: start.length, file };
}

export const EVERY_LENGTH = Array.from({ length: 32 }, (_, index) => readFileSync(`static/words/${index + 1}.txt`, 'utf8'));

export const QUERIES = [
  query('cold', 'warm'),
  query('chaos', 'order'),
  query('charge', 'comedo'),
  query('atlases', 'cabaret'),
];
