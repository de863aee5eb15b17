/**
 * A shortest ladder from start to end, or an empty array if there is none.
 * @param {string} start
 * @param {string} end
 * @param {string[]} wordList
 * @returns {string[]}
 */
function findLadder(start, end, wordList) {
  const words = new Set(wordList);
  if (!words.has(end)) return []; // LeetCode 127 only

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
  const parent = new Map([[start, start]]); // The word that added each word. Its keys are the seen set.
  let front = 0; // An index, because shift() can be slow.
  while (front < queue.length && !parent.has(end)) {
    const word = queue[front++];
    for (const next of neighbours(word)) {
      if (parent.has(next)) continue;
      parent.set(next, word);
      queue.push(next);
    }
  }
  if (!parent.has(end)) return [];

  const ladder = [end];
  while (ladder[0] !== start) ladder.unshift(parent.get(ladder[0]) ?? start);
  return ladder;
}
