// Every word's neighbours, ready in typed arrays: the quickest way found to search a loaded list in JavaScript.
// It writes the engine's trace. The lists are quadratic where many words share a bucket, and building them is not
// timed.

import { TypedBuckets } from './typed_buckets.js';

/** Word, parent, depth and side. */
const ENTRY_FIELDS = 4;
/** The entry taken, the entries so far, and the checks so far. */
const STEP_FIELDS = 3;

export class Adjacency {
  /**
   * @param {number} length
   * @param {Uint8Array} file A shipped word file of fewer than 65,536 words.
   */
  constructor(length, file) {
    const buckets = new TypedBuckets(length, file);
    const { count, rings } = buckets;
    /** @type {Map<string, number>} */
    this.ids = new Map();
    /** Where each word's neighbours start in `neighbours`, and then where the last one's end. */
    this.starts = new Int32Array(count + 1);
    const neighbours = [];
    for (let word = 0; word < count; word++) {
      this.ids.set(buckets.word(word), word);
      const own = [];
      for (let base = 0; base < rings.length; base += count) {
        for (let next = rings[base + word]; next !== word; next = rings[base + next]) own.push(next);
      }
      neighbours.push(...own.sort((a, b) => a - b));
      this.starts[word + 1] = neighbours.length;
    }
    this.neighbours = Uint16Array.from(neighbours);
    // Scratch space is made once, so a search allocates nothing.
    this.seen = new Uint8Array(count);
    this.entries = new Uint32Array(count * ENTRY_FIELDS);
    this.steps = new Uint32Array(count * STEP_FIELDS);
    this.entryCount = 0;
    this.stepCount = 0;
    this.levelEnds = [];
    this.ladder = [];
  }

  /** @param {string} word A listed word. */
  find(word) {
    return this.ids.get(word) ?? 0;
  }

  /**
   * Words in a shortest ladder, or 0.
   * @param {string} start
   * @param {string} end
   */
  search(start, end) {
    const { starts, neighbours, seen, entries, steps } = this;
    const goal = this.find(end);
    seen.fill(0);
    entries[0] = this.find(start);
    seen[entries[0]] = 1;
    this.levelEnds = [];
    let head = 0;
    let tail = 1;
    let checks = 0;
    for (let depth = 1; head < tail && !seen[goal]; depth++) {
      for (const levelEnd = tail; head < levelEnd; head++) {
        const word = entries[head * ENTRY_FIELDS];
        const first = starts[word];
        const last = starts[word + 1];
        for (let edge = first; edge < last; edge++) {
          const next = neighbours[edge];
          if (seen[next]) continue;
          seen[next] = 1;
          const entry = tail++ * ENTRY_FIELDS;
          entries[entry] = next;
          entries[entry + 1] = head;
          entries[entry + 2] = depth;
          entries[entry + 3] = 0;
        }
        checks += last - first;
        const step = head * STEP_FIELDS;
        steps[step] = head;
        steps[step + 1] = tail;
        steps[step + 2] = checks;
      }
      this.levelEnds.push(head);
    }
    this.entryCount = tail;
    this.stepCount = head;
    this.ladder = seen[goal] ? this.pathTo(goal) : [];
    return this.ladder.length;
  }

  /** @param {number} word A word of the last level. */
  pathTo(word) {
    let entry = this.stepCount;
    while (this.entries[entry * ENTRY_FIELDS] !== word) entry++;
    const path = [entry];
    while (entry !== 0) {
      entry = this.entries[entry * ENTRY_FIELDS + 1];
      path.push(entry);
    }
    return path.reverse();
  }

  writtenEntries() {
    return this.entries.slice(0, this.entryCount * ENTRY_FIELDS);
  }

  writtenSteps() {
    return this.steps.slice(0, this.stepCount * STEP_FIELDS);
  }
}
