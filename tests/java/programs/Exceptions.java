import java.util.*;

/** Each exception's class, message and lines, and the order of catch and finally. */
public class Exceptions {
    static class Node { Node next; int[] depths; static String label; }
    static class Broken { static int value = Integer.parseInt("x"); }
    record Resource(String name) implements AutoCloseable {
        public void close() { throw new IllegalStateException(name); }
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("fine");
        } catch (Throwable error) {
            List<String> frames = new ArrayList<>();
            for (StackTraceElement frame : error.getStackTrace()) {
                if (frame.getClassName().startsWith("Exceptions")) frames.add(frame.getMethodName() + ":" + frame.getLineNumber());
            }
            // HotSpot goes on to name the classes' modules.
            String text = error.toString().replaceAll(" \\(.* loader .*", "");
            System.out.println(text + " " + frames + " " + Arrays.toString(error.getSuppressed()) + " " + error.getCause());
        }
    }

    static int deep(int depth) { return deep(depth + 1) + 1; }

    static String order() {
        StringBuilder trail = new StringBuilder();
        for (int turn = 0; turn < 4; turn++) {
            try {
                try {
                    if (turn == 0) continue;
                    if (turn == 1) throw new IllegalArgumentException();
                    if (turn == 2) throw new Error();
                    return trail.append("return").toString();
                } catch (IllegalStateException | IllegalArgumentException error) {
                    trail.append("inner ");
                } finally {
                    trail.append("finally ");
                }
            } catch (Error error) {
                trail.append("outer ");
            }
        }
        return "never";
    }

    public static void main(String[] arguments) {
        Node node = new Node();
        Map<String, Integer> far = new HashMap<>();
        Queue<Node> queue = new LinkedList<>();
        String[] words = new String[2];
        attempt(() -> { String word = null; word.length(); });
        attempt(() -> { int steps = far.get("hit"); });
        attempt(() -> queue.poll().next = node);
        attempt(() -> node.next.next.depths = null);
        attempt(() -> node.depths[0]++);
        attempt(() -> node.depths[0] = 1);
        attempt(() -> { int length = node.depths.length; });
        attempt(() -> { for (int at = 0; ; at++) words[at].equals(null); });
        attempt(() -> Node.label.substring(1, 2));
        attempt(() -> { RuntimeException error = null; throw error; });
        attempt(() -> { synchronized (node.next) { } });
        attempt(() -> words[2] = "x");
        attempt(() -> words[-1].length());
        attempt(() -> "hit".toCharArray()[3]++);
        attempt(() -> "hit".charAt(3));
        attempt(() -> "hit".substring(2, 1));
        attempt(() -> new StringBuilder("hit").setCharAt(3, 'x'));
        attempt(() -> new ArrayList<>().get(0));
        attempt(() -> queue.remove());
        attempt(() -> List.of(1).add(2));
        attempt(() -> { int[][] grid = new int[2][words.length - 3]; });
        attempt(() -> { Object[] objects = words; objects[0] = 1; });
        attempt(() -> { Object word = "hit"; Integer number = (Integer) word; });
        attempt(() -> System.arraycopy(words, 1, words, 0, 2));
        attempt(() -> System.arraycopy(new int[2], 0, new int[1], 0, 2));
        attempt(() -> { Set<Integer> seen = new HashSet<>(List.of(1, 2)); for (int each : seen) seen.remove(each); });
        attempt(() -> new PriorityQueue<>(List.of(node, node)));
        attempt(() -> Broken.value++);
        attempt(() -> { try (Resource outer = new Resource("a"); Resource inner = new Resource("b")) { far.size(); } });
        attempt(() -> List.of("a")
            .forEach(word ->
                word.charAt(5)));
        try {
            deep(0);
        } catch (StackOverflowError error) {
            System.out.println("overflowed");
        }
        System.out.println(order());
    }
}
