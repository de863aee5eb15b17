import java.util.*;

class Ladder {
    /** Words in a shortest ladder, or 0 if there is none. */
    static int ladderLength(String start, String end, List<String> wordList) {
        Set<String> words = new HashSet<>(wordList);
        if (!words.contains(end)) return 0; // LeetCode 127 only
        if (start.equals(end)) return 1;

        Queue<String> queue = new ArrayDeque<>(List.of(start));
        Set<String> seen = new HashSet<>(queue);
        int level = 1;
        boolean found = false;
        while (!queue.isEmpty()) {
            int size = queue.size();
            for (int i = 0; i < size; i++) {
                String word = queue.remove();
                for (String next : neighbours(word, words, end)) {
                    if (seen.contains(next)) continue;
                    seen.add(next);
                    queue.add(next);
                    if (next.equals(end)) found = true;
                }
            }
            if (found) return level + 1;
            level++;
        }
        return 0;
    }

    static List<String> neighbours(String word, Set<String> words, String end) {
        List<String> result = new ArrayList<>();
        for (int i = 0; i < word.length(); i++) {
            for (char c = 'a'; c <= 'z'; c++) {
                String guess = word.substring(0, i) + c + word.substring(i + 1);
                if (words.contains(guess) || guess.equals(end)) result.add(guess);
            }
        }
        return result;
    }
}
