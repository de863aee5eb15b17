// The well-known fast answer to LeetCode 127: a Map from each wildcard pattern to the words that match it.

/** @typedef {{ words: number[], openedIn: number }} Bucket */

/** @type {(word: string, position: number) => string} */
const pattern = (word, position) => word.slice(0, position) + word.slice(position + 1);

export class PatternMap {
  /**
   * @param {number} length
   * @param {string} file A shipped word file, whose lines start with their word.
   */
  constructor(length, file) {
    /** @type {string[]} */
    this.words = [];
    for (let at = 0; at < file.length; at = file.indexOf('\n', at) + 1) {
      this.words.push(file.slice(at, at + length));
    }
    /**
     * One Map for each position, so that a pattern needs no star and each Map stays small.
     * @type {Map<string, Bucket>[]}
     */
    this.maps = Array.from({ length }, (_, position) => this.index(position));
    this.searches = 0;
  }

  /** @param {number} position */
  index(position) {
    /** @type {Map<string, Bucket>} */
    const map = new Map();
    for (let id = 0; id < this.words.length; id++) {
      const key = pattern(this.words[id], position);
      const bucket = map.get(key);
      if (bucket) bucket.words.push(id);
      else map.set(key, { words: [id], openedIn: 0 });
    }
    return map;
  }

  /**
   * Words in a shortest ladder, or 0. Each bucket is opened once.
   * @param {string} start
   * @param {string} end
   */
  search(start, end) {
    const search = ++this.searches;
    const { words, maps } = this;
    // For a word that has been seen, the position that led to it, plus one. That bucket needs no second look-up.
    const foundAt = new Uint8Array(words.length);
    const first = maps[0].get(pattern(start, 0))?.words.find((id) => words[id] === start) ?? 0;
    foundAt[first] = maps.length + 1;
    let level = [first];
    for (let length = 2; level.length > 0; length++) {
      const next = [];
      for (const word of level) {
        for (let position = 0; position < maps.length; position++) {
          if (foundAt[word] === position + 1) continue;
          const bucket = maps[position].get(pattern(words[word], position));
          if (!bucket || bucket.openedIn === search) continue;
          bucket.openedIn = search;
          for (const id of bucket.words) {
            if (foundAt[id] !== 0) continue;
            if (words[id] === end) return length;
            foundAt[id] = position + 1;
            next.push(id);
          }
        }
      }
      level = next;
    }
    return 0;
  }
}
