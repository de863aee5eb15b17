from collections import deque


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        """Words in a shortest ladder from beginWord to endWord, or 0 if there is none."""
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            # Your turn: add to the queue each new word of wordList that is one letter from word.
        return 0
