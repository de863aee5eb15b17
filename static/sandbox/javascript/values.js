// Turns a program's values into the trees that src/judge/value.rs reads.

import { NAMES } from './provided.js';

export const MOST_TEXT = 300;
const MOST_DEPTH = 3;
// Enough for an entry of a queue, however many there are.
const LEAST_SHARE = 3;
/** Their own fields would hide which items they hold. */
const LINES = [NAMES.Queue, NAMES.Deque, NAMES.Stack];

/**
 * A container shows its first `room` parts, and they share that room among their own.
 * @param {any} value @param {number} room @returns {unknown}
 */
export function tree(value, room, depth = 0) {
  if (typeof value === 'string') return value.slice(0, MOST_TEXT);
  if (value === null || typeof value === 'boolean' || Number.isSafeInteger(value)) return value;
  if (typeof value === 'function') return { other: '<function>' };
  if (typeof value !== 'object' || value instanceof RegExp) return { other: String(value).slice(0, MOST_TEXT) };

  /** @type {(whole: Iterable<any>, size: number, treeOf?: typeof tree) => unknown[]} */
  const parts = (whole, size, treeOf = tree) => {
    const count = depth < MOST_DEPTH ? Math.min(size, room) : 0;
    const trees = [];
    for (const part of whole) {
      if (trees.length === count) break;
      trees.push(treeOf(part, Math.max(Math.floor(room / count), depth === 0 ? LEAST_SHARE : 0), depth + 1));
    }
    return count < size ? [...trees, { more: size - count }] : trees;
  };
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return parts(/** @type {any} */ (value), /** @type {any} */ (value).length);
  }
  if (value instanceof Set) return { set: parts(value, value.size) };
  if (value instanceof Map) return { map: parts(value, value.size, entry) };
  if (LINES.some((line) => value instanceof line)) return parts(value.toArray(), value.size());
  const fields = Object.entries(value);
  const isPlain = [Object.prototype, null].includes(Object.getPrototypeOf(value));
  return { [isPlain ? 'map' : 'record']: parts(fields, fields.length, entry) };
}

/** @type {typeof tree} */
function entry([key, value], room, depth) {
  return [tree(key, room, depth), tree(value, room, depth)];
}

/** A value as console.log shows it, roughly. @param {unknown} value */
export function shown(value) {
  if (typeof value !== 'object' || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, (_, part) => (part instanceof Set || part instanceof Map ? [...part] : part));
  } catch {
    return '[an object that holds itself]';
  }
}
