// How a JavaScript value looks to the judge, and when it is printed.

import { MOST_TEXT, treeMaker } from '../shared/trees.js';
import { NAMES } from './provided.js';

/** Their own fields would hide which items they hold. */
const LINES = [NAMES.Queue, NAMES.Deque, NAMES.Stack];

export const tree = treeMaker((value) => {
  if (typeof value === 'function') return { other: '<function>' };
  if (typeof value !== 'object' || value instanceof RegExp) return { other: String(value).slice(0, MOST_TEXT) };
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return { kind: 'sequence', parts: /** @type {any} */ (value), size: /** @type {any} */ (value).length };
  }
  if (value instanceof Set) return { kind: 'set', parts: value, size: value.size };
  if (value instanceof Map) return { kind: 'map', parts: value, size: value.size };
  if (LINES.some((line) => value instanceof line)) return { kind: 'sequence', parts: value.toArray(), size: value.size() };
  const fields = Object.entries(value);
  const isPlain = [Object.prototype, null].includes(Object.getPrototypeOf(value));
  return { kind: isPlain ? 'map' : 'record', parts: fields, size: fields.length };
});

/** A value as console.log shows it, roughly. @param {unknown} value */
export function shown(value) {
  if (typeof value !== 'object' || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, (_, part) => (part instanceof Set || part instanceof Map ? [...part] : part));
  } catch {
    return '[an object that holds itself]';
  }
}
