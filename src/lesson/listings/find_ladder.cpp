#include <algorithm>
#include <queue>
#include <string>
#include <unordered_map>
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

// A shortest ladder from start to end, or an empty vector if there is none.
std::vector<std::string> findLadder(const std::string& start, const std::string& end,
                                    const std::vector<std::string>& wordList) {
    const Words words(wordList.begin(), wordList.end());
    if (!words.count(end)) return {}; // LeetCode 127 only

    std::queue<std::string> queue;
    queue.push(start);
    // The word that added each word. Its keys are the seen set.
    std::unordered_map<std::string, std::string> parent{{start, start}};
    while (!queue.empty() && !parent.count(end)) {
        const std::string word = queue.front();
        queue.pop();
        for (const std::string& next : neighbours(word, words, end)) {
            if (parent.count(next)) continue;
            parent[next] = word;
            queue.push(next);
        }
    }
    if (!parent.count(end)) return {};

    std::vector<std::string> ladder{end};
    while (ladder.back() != start) ladder.push_back(parent[ladder.back()]);
    std::reverse(ladder.begin(), ladder.end());
    return ladder;
}
