#include <queue>
#include <string>
#include <unordered_set>
#include <vector>

using Words = std::unordered_set<std::string>;

std::vector<std::string> neighbours(const std::string& word, const Words& words, const std::string& end) {
    std::vector<std::string> result;
    for (std::size_t i = 0; i < word.size(); i++) {
        std::string guess = word;
        for (char c = 'a'; c <= 'z'; c++) {
            guess[i] = c;
            if (words.count(guess) || guess == end) result.push_back(guess);
        }
    }
    return result;
}

// Words in a shortest ladder, or 0 if there is none.
int ladderLength(const std::string& start, const std::string& end, const std::vector<std::string>& wordList) {
    const Words words(wordList.begin(), wordList.end());
    if (!words.count(end)) return 0; // LeetCode 127 only
    if (start == end) return 1;

    std::queue<std::string> queue;
    queue.push(start);
    Words seen{start};
    int level = 1;
    bool found = false;
    while (!queue.empty()) {
        const std::size_t size = queue.size();
        for (std::size_t i = 0; i < size; i++) {
            const std::string word = queue.front();
            queue.pop();
            for (const std::string& next : neighbours(word, words, end)) {
                if (seen.count(next)) continue;
                seen.insert(next);
                queue.push(next);
                if (next == end) found = true;
            }
        }
        if (found) return level + 1;
        level++;
    }
    return 0;
}
