// Turns a program's values into the trees that src/judge/value.rs reads.

/**
 * @typedef {{ kind: 'sequence' | 'set' | 'map' | 'record', parts: Iterable<any>, size: number }} Container
 *   The parts of a map or a record are pairs.
 * @typedef {Container | { other: string } | { sameAs: unknown }} View
 * @typedef {(value: any, room: number, depth?: number) => unknown} Tree
 */

export const MOST_TEXT = 300;
const MOST_DEPTH = 3;
// Enough for an entry of a queue, however many there are.
const LEAST_SHARE = 3;

/**
 * A container shows its first `room` parts, and they share that room among their own.
 * @param {(value: any) => View} viewOf For all but null, a string, a boolean and a whole number.
 */
export function treeMaker(viewOf) {
  /** @type {Tree} */
  const entry = ([key, value], room, depth) => [tree(key, room, depth), tree(value, room, depth)];
  /** @type {Tree} */
  const tree = (value, room, depth = 0) => {
    if (typeof value === 'string') return value.slice(0, MOST_TEXT);
    if (value === null || typeof value === 'boolean' || Number.isSafeInteger(value)) return value;
    const view = viewOf(value);
    if ('sameAs' in view) return tree(view.sameAs, room, depth);
    if ('other' in view) return view;

    const treeOf = view.kind === 'map' || view.kind === 'record' ? entry : tree;
    const count = depth < MOST_DEPTH ? Math.min(view.size, room) : 0;
    const trees = [];
    for (const part of view.parts) {
      if (trees.length === count) break;
      trees.push(treeOf(part, Math.max(Math.floor(room / count), depth === 0 ? LEAST_SHARE : 0), depth + 1));
    }
    if (count < view.size) trees.push({ more: view.size - count });
    return view.kind === 'sequence' ? trees : { [view.kind]: trees };
  };
  return tree;
}
