/** Words in a shortest ladder from beginWord to endWord, or 0 if there is none. */
function ladderLength(beginWord, endWord, wordList) {
  const queue = [[beginWord, 1]];
  while (queue.length > 0) {
    const [word, length] = queue.shift();
    if (word === endWord) return length;
    // Your turn: add to the queue each new word of wordList that is one letter from word.
  }
  return 0;
}
