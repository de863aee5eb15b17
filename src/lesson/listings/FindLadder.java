import java.util.*;

class FindLadder {
    /** A shortest ladder from start to end, or an empty list if there is none. */
    static List<String> findLadder(String start, String end, List<String> wordList) {
        Set<String> words = new HashSet<>(wordList);
        if (!words.contains(end)) return List.of(); // LeetCode 127 only

        Queue<String> queue = new ArrayDeque<>(List.of(start));
        // The word that added each word. Its keys are the seen set.
        Map<String, String> parent = new HashMap<>();
        parent.put(start, null);
        while (!queue.isEmpty() && !parent.containsKey(end)) {
            String word = queue.remove();
            for (String next : neighbours(word, words, end)) {
                if (parent.containsKey(next)) continue;
                parent.put(next, word);
                queue.add(next);
            }
        }
        if (!parent.containsKey(end)) return List.of();

        List<String> ladder = new ArrayList<>();
        for (String word = end; word != null; word = parent.get(word)) ladder.add(word);
        Collections.reverse(ladder);
        return ladder;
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
