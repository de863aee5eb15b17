// The usual JavaScript answers to LeetCode 127. Both return as soon as they see the end word.

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/**
 * @param {number} length
 * @param {string} file A shipped word file, whose lines start with their word.
 * @returns {Set<string>}
 */
export function wordSet(length, file) {
  return new Set(file.trimEnd().split('\n').map((line) => line.slice(0, length)));
}

/**
 * @param {Set<string>} words
 * @param {string} start
 * @param {string} end
 * @returns {number}
 */
export function substitution(words, start, end) {
  const seen = new Set([start]);
  for (let level = [start], length = 2; level.length; length++) {
    const next = [];
    for (const word of level) {
      for (let at = 0; at < word.length; at++) {
        const before = word.slice(0, at);
        const after = word.slice(at + 1);
        for (const letter of LETTERS) {
          const guess = before + letter + after;
          if (!words.has(guess) || seen.has(guess)) continue;
          if (guess === end) return length;
          seen.add(guess);
          next.push(guess);
        }
      }
    }
    level = next;
  }
  return 0;
}

/**
 * @param {Set<string>} words
 * @param {string} start
 * @param {string} end
 * @returns {number}
 */
export function twoEnded(words, start, end) {
  const seen = new Set([start, end]);
  let [near, far] = [new Set([start]), new Set([end])];
  for (let length = 2; near.size; length++) {
    if (near.size > far.size) [near, far] = [far, near];
    const next = new Set();
    for (const word of near) {
      for (let at = 0; at < word.length; at++) {
        const before = word.slice(0, at);
        const after = word.slice(at + 1);
        for (const letter of LETTERS) {
          const guess = before + letter + after;
          if (!words.has(guess)) continue;
          if (far.has(guess)) return length;
          if (seen.has(guess)) continue;
          seen.add(guess);
          next.add(guess);
        }
      }
    }
    near = next;
  }
  return 0;
}
