from collections import deque
from collections.abc import Iterator
from string import ascii_lowercase


def find_ladder(start: str, end: str, word_list: list[str]) -> list[str]:
    """A shortest ladder from start to end, or an empty list if there is none."""
    words = set(word_list)
    if end not in words: return []  # LeetCode 127 only

    def neighbours(word: str) -> Iterator[str]:
        for i in range(len(word)):
            for letter in ascii_lowercase:
                guess = word[:i] + letter + word[i + 1:]
                if guess in words or guess == end:
                    yield guess

    queue = deque([start])
    parent = {start: start}  # The word that added each word. Its keys are the seen set.
    while queue and end not in parent:
        word = queue.popleft()
        for neighbour in neighbours(word):
            if neighbour in parent:
                continue
            parent[neighbour] = word
            queue.append(neighbour)
    if end not in parent:
        return []

    ladder = [end]
    while ladder[-1] != start:
        ladder.append(parent[ladder[-1]])
    return ladder[::-1]
