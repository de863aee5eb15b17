// Wildcard buckets with no strings and no Map: the quickest way found from bytes to an answer in JavaScript.
// It takes only words of up to seven letters from a to z, whose patterns fit in an integer.

const LETTER_BITS = 5;
const GOLDEN_RATIO = 0x9e3779b1;

export class TypedBuckets {
  /**
   * @param {number} length
   * @param {Uint8Array} file A shipped word file, whose lines start with their word and are in order.
   */
  constructor(length, file) {
    this.length = length;
    this.file = file;
    this.lineStarts = new Int32Array(Math.ceil(file.length / (length + 1)));
    this.count = 0;
    for (let at = 0; at < file.length; at++) {
      this.lineStarts[this.count++] = at;
      at += length;
      while (file[at] !== 10) at++;
    }
    /** Each bucket is a ring: this holds the next word in it, at `position * count + word`. */
    this.rings = new Int32Array(this.count * length);
    this.linkRings();
  }

  linkRings() {
    const { count, length, file, lineStarts, rings } = this;
    const tableBits = 33 - Math.clz32(count);
    const mask = (1 << tableBits) - 1;
    // Open addressing. A slot holds a word's id plus one, or 0 while it is free.
    const table = new Int32Array(mask + 1);
    const keys = new Int32Array(count);
    for (let word = 0; word < count; word++) {
      for (let position = 1; position < length; position++) {
        keys[word] |= (file[lineStarts[word] + position] & 31) << ((position - 1) * LETTER_BITS);
      }
    }
    for (let position = 0; position < length; position++) {
      if (position > 0) this.moveWildcard(keys, position);
      table.fill(0);
      const base = position * count;
      for (let word = 0; word < count; word++) {
        const key = keys[word];
        let slot = Math.imul(key, GOLDEN_RATIO) >>> (32 - tableBits);
        while (table[slot] !== 0 && keys[table[slot] - 1] !== key) slot = (slot + 1) & mask;
        const previous = table[slot] - 1;
        table[slot] = word + 1;
        if (previous < 0) {
          rings[base + word] = word;
        } else {
          rings[base + word] = rings[base + previous];
          rings[base + previous] = word;
        }
      }
    }
  }

  /**
   * Turns keys that leave out the letter before `position` into keys that leave out the letter at it.
   * @param {Int32Array} keys
   * @param {number} position
   */
  moveWildcard(keys, position) {
    const { count, file, lineStarts } = this;
    const shift = (position - 1) * LETTER_BITS;
    for (let word = 0; word < count; word++) {
      const letter = file[lineStarts[word] + position - 1] & 31;
      keys[word] = (keys[word] & ~(31 << shift)) | (letter << shift);
    }
  }

  /** @param {number} id */
  word(id) {
    return String.fromCharCode(...this.file.subarray(this.lineStarts[id], this.lineStarts[id] + this.length));
  }

  /** @param {string} word A listed word. */
  find(word) {
    let low = 0;
    let high = this.count;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.word(middle) < word) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /**
   * Words in a shortest ladder, or 0.
   * @param {string} start
   * @param {string} end
   */
  search(start, end) {
    const { count, rings } = this;
    const goal = this.find(end);
    const lengths = new Uint16Array(count);
    const queue = new Int32Array(count);
    queue[0] = this.find(start);
    lengths[queue[0]] = 1;
    let tail = 1;
    for (let head = 0; head < tail; head++) {
      const word = queue[head];
      const length = lengths[word] + 1;
      for (let base = 0; base < rings.length; base += count) {
        for (let next = rings[base + word]; next !== word; next = rings[base + next]) {
          if (lengths[next] !== 0) continue;
          if (next === goal) return length;
          lengths[next] = length;
          queue[tail++] = next;
        }
      }
    }
    return 0;
  }
}
