// The queries of the engine's benchmark, and the word files.
import { readdirSync, readFileSync } from 'node:fs';

/** The bytes of each shipped file of Large English, by its length. */
export const FILES = new Map(
  readdirSync('static/words').map((name) => [parseInt(name, 10), readFileSync(`static/words/${name}`)]),
);

/** All those words, one a line and in alphabetical order, as a user's own list might be. */
export const WHOLE_LIST = [...FILES.values()]
  .flatMap((file) => file.toString().match(/^[a-z]+/gm))
  .sort()
  .join('\n');

/**
 * `avoided` is the middle word of the first shortest ladder.
 * @typedef {{ start: string, end: string, avoided: string }} Query
 * @type {Query[]}
 */
export const QUERIES = [
  { start: 'cold', end: 'warm', avoided: 'card' },
  { start: 'chaos', end: 'order', avoided: 'tides' },
  { start: 'charge', end: 'comedo', avoided: 'spring' },
  { start: 'atlases', end: 'cabaret', avoided: 'earings' },
];

/** @type {(word: string) => Uint8Array} */
export function fileWithout(word) {
  const file = FILES.get(word.length).toString();
  const shorter = file.replace(new RegExp(`^${word} .*\n`, 'm'), '');
  if (shorter === file) throw new Error(`${word} is not listed`);
  return Buffer.from(shorter);
}
