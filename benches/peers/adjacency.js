// Every word's neighbours, ready in typed arrays: the quickest way found to search a loaded list in JavaScript.
// The lists are quadratic where many words share a bucket, and building them is not timed.

import { TypedBuckets } from './typed_buckets.js';

const FROM_START = 1;
const FROM_END = 2;

export class Adjacency {
  /**
   * @param {number} length
   * @param {string} file A shipped word file of fewer than 65,536 words.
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
    this.queue = new Uint16Array(count + 1);
    this.endQueue = new Uint16Array(count + 1);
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
    const { starts, neighbours, seen, queue } = this;
    const goal = this.find(end);
    seen.fill(0);
    queue[0] = this.find(start);
    seen[queue[0]] = 1;
    let head = 0;
    let tail = 1;
    for (let length = 2; head < tail; length++) {
      for (const levelEnd = tail; head < levelEnd; head++) {
        const word = queue[head];
        for (let edge = starts[word], last = starts[word + 1]; edge < last; edge++) {
          const next = neighbours[edge];
          if (seen[next]) continue;
          if (next === goal) return length;
          queue[tail++] = next;
          seen[next] = 1;
        }
      }
    }
    return 0;
  }

  /**
   * The same answer from both ends, the smaller frontier first.
   * @param {string} start
   * @param {string} end
   */
  twoEnded(start, end) {
    const { starts, neighbours, seen } = this;
    const first = { mark: FROM_START, queue: this.queue, head: 0, tail: 1 };
    const second = { mark: FROM_END, queue: this.endQueue, head: 0, tail: 1 };
    seen.fill(0);
    first.queue[0] = this.find(start);
    second.queue[0] = this.find(end);
    seen[first.queue[0]] = FROM_START;
    seen[second.queue[0]] = FROM_END;
    for (let length = 2; first.head < first.tail && second.head < second.tail; length++) {
      const side = first.tail - first.head <= second.tail - second.head ? first : second;
      const { mark, queue, tail: levelEnd } = side;
      let tail = levelEnd;
      for (let head = side.head; head < levelEnd; head++) {
        const word = queue[head];
        for (let edge = starts[word], last = starts[word + 1]; edge < last; edge++) {
          const next = neighbours[edge];
          if (seen[next] === mark) continue;
          if (seen[next] !== 0) return length;
          seen[next] = mark;
          queue[tail++] = next;
        }
      }
      side.head = levelEnd;
      side.tail = tail;
    }
    return 0;
  }
}
