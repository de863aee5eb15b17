/**
 * Words in a shortest ladder, or 0 if there is none.
 * @param {string} start
 * @param {string} end
 * @param {string[]} wordList
 * @returns {number}
 */
function ladderLength(start, end, wordList) {
  const words = new Set(wordList);
  if (!words.has(end)) return 0; // LeetCode 127 only
  if (start === end) return 1;

  /** @param {string} word */
  function* neighbours(word) {
    for (let i = 0; i < word.length; i++) {
      for (const letter of 'abcdefghijklmnopqrstuvwxyz') {
        const guess = word.slice(0, i) + letter + word.slice(i + 1);
        if (words.has(guess) || guess === end) yield guess;
      }
    }
  }

  const queue = [start];
  const seen = new Set(queue);
  let front = 0; // An index, because shift() can be slow.
  let level = 1;
  let found = false;
  while (front < queue.length) {
    const size = queue.length - front;
    for (let i = 0; i < size; i++) {
      const word = queue[front++];
      for (const next of neighbours(word)) {
        if (seen.has(next)) continue;
        seen.add(next);
        queue.push(next);
        if (next === end) found = true;
      }
    }
    if (found) return level + 1;
    level++;
  }
  return 0;
}
