/**
 * @typedef {import('./vm/machine.js').Frame & { variables: [name: string, slot: number, descriptor: string][] }} Place
 */

/** More than any engine's stack holds. */
const MOST_DEPTH = 1 << 16;
/** As in HotSpot. */
const MOST_FRAMES = 1024;

/** How far each of the program's calls has got. The translated code keeps it up to date. */
export class Calls {
  depth = 0;
  /** For each depth from 1, the number of a place. */
  places = new Int32Array(MOST_DEPTH);
  /** @type {Place[]} */
  table = [];

  enter() {
    return ++this.depth;
  }

  /** The innermost first. */
  trace() {
    return Array.from({ length: Math.min(this.depth, MOST_FRAMES) }, (_, out) => this.table[this.places[this.depth - out]]);
  }
}
