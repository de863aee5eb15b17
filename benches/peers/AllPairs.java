import java.util.*;

/** Finds a word's neighbours by comparing it with every word that has not been seen. */
class AllPairs {
    static int ladderLength(String start, String end, List<String> words) {
        boolean[] seen = new boolean[words.size()];
        Queue<String> queue = new ArrayDeque<>(List.of(start));
        for (int level = 1; !queue.isEmpty(); level++) {
            for (int left = queue.size(); left > 0; left--) {
                String word = queue.remove();
                if (word.equals(end)) return level;
                for (int i = 0; i < words.size(); i++) {
                    if (!seen[i] && areNeighbours(word, words.get(i))) {
                        seen[i] = true;
                        queue.add(words.get(i));
                    }
                }
            }
        }
        return 0;
    }

    static boolean areNeighbours(String first, String second) {
        int differences = 0;
        for (int i = 0; i < first.length(); i++) {
            if (first.charAt(i) != second.charAt(i)) differences++;
        }
        return differences == 1;
    }
}
