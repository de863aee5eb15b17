from collections import deque
from collections.abc import Iterator
from string import ascii_lowercase


def ladder_length(start: str, end: str, word_list: list[str]) -> int:
    """Words in a shortest ladder, or 0 if there is none."""
    words = set(word_list)
    if end not in words: return 0  # LeetCode 127 only
    if start == end:
        return 1

    def neighbours(word: str) -> Iterator[str]:
        for i in range(len(word)):
            for letter in ascii_lowercase:
                guess = word[:i] + letter + word[i + 1:]
                if guess in words or guess == end:
                    yield guess

    queue, seen = deque([start]), {start}
    level, found = 1, False
    while queue:
        for _ in range(len(queue)):
            word = queue.popleft()
            for neighbour in neighbours(word):
                if neighbour in seen:
                    continue
                seen.add(neighbour)
                queue.append(neighbour)
                if neighbour == end:
                    found = True
        if found:
            return level + 1
        level += 1
    return 0
