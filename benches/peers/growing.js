// Two ways to search with moves that change, add or drop a letter, over a list of one word a line.

/**
 * Words in a shortest ladder, or 0.
 * @type {(start: string, end: string, visitNeighbours: (word: string, visit: (next: string) => void) => void) => number}
 */
function search(start, end, visitNeighbours) {
  const seen = new Set([start]);
  let level = [start];
  for (let length = 2; level.length > 0; length++) {
    const next = [];
    const visit = (neighbour) => {
      if (!seen.has(neighbour)) next.push(neighbour);
      seen.add(neighbour);
    };
    for (const word of level) {
      visitNeighbours(word, visit);
      if (seen.has(end)) return length;
    }
    level = next;
  }
  return 0;
}

/**
 * The Map of wildcard patterns, as in pattern_map.js. A star in a gap finds the words with a letter added there.
 * @type {(list: string, start: string, end: string) => number}
 */
export function byPatterns(list, start, end) {
  const words = list.split('\n');
  const listed = new Set(words);
  /** @type {Map<string, string[]>} */
  const buckets = new Map();
  for (const word of words) {
    for (let position = 0; position < word.length; position++) {
      const key = `${word.slice(0, position)}*${word.slice(position + 1)}`;
      const bucket = buckets.get(key);
      if (bucket) bucket.push(word);
      else buckets.set(key, [word]);
    }
  }
  return search(start, end, (word, visit) => {
    const open = (key) => {
      buckets.get(key)?.forEach(visit);
      buckets.delete(key);
    };
    for (let position = 0; position <= word.length; position++) {
      const before = word.slice(0, position);
      open(`${before}*${word.slice(position)}`);
      if (position === word.length) break;
      const after = word.slice(position + 1);
      open(`${before}*${after}`);
      if (listed.has(before + after)) visit(before + after);
    }
  });
}

/**
 * Builds no index, and tries every spelling in a Set. That suits a search that reaches little of a long list.
 * @type {(list: string, start: string, end: string) => number}
 */
export function bySpellings(list, start, end) {
  const listed = new Set(list.split('\n'));
  return search(start, end, (word, visit) => {
    const tryOut = (guess) => listed.has(guess) && visit(guess);
    for (let position = 0; position <= word.length; position++) {
      const before = word.slice(0, position);
      const rest = word.slice(position);
      const after = word.slice(position + 1);
      for (const letter of 'abcdefghijklmnopqrstuvwxyz') {
        tryOut(before + letter + rest);
        if (rest) tryOut(before + letter + after);
      }
      if (rest) tryOut(before + after);
    }
  });
}
