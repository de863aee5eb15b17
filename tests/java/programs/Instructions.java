/** The instructions that the other programs do not happen to use. */
public class Instructions {
    int count;
    long total;
    static long sum;

    static void show(Object... values) {
        System.out.println(java.util.Arrays.deepToString(values));
    }

    static int ints() { int a = 0, b = 1, c = 2, d = 3, e = 4; return a + b + c + d + e + 5 - 1 * -1; }
    static long longs() { long a = 0, b = 1, c = 2; return a + b + c; }
    static long oddLongs(int first) { long a = first, b = 3; return a * b; }
    static float floats() { float a = 0, b = 1, c = 2, d = 3, e = 4; return a + b + c + d + e; }
    static double doubles() { double a = 0, b = 1, c = 2; return a + b + c; }
    static double oddDoubles(int first) { double a = first, b = 3; return a / b; }
    static String objects() { String a = "a", b = null, c = "c", d = "d", e = "e"; return a + b + c + d + e; }

    void duplicates() {
        int[] ints = {1, 2};
        long[] longs = {1, 2};
        int at = 0;
        show(count++, ++count, total++, total += 5, sum = total = 9, ints[at]++, ints[at++] += at, longs[at]--, longs[0] = 7);
        show(ints, longs, at, at = at + 1, at > 1 ? at-- : at++, at, count = at > 0 ? 1 : 2);
        longs();
        ints();
    }

    static void arrays() {
        byte[] bytes = {-1, 2};
        short[] shorts = {-300, 4};
        char[] chars = {'é', '€'};
        boolean[] flags = new boolean[300];
        float[] floats = {0.1f};
        double[] doubles = new double[400];
        long[][][] cube = new long[2][3][];
        bytes[1] += 200;
        shorts[1] *= 20000;
        flags[299] = !flags[0];
        doubles[399] += floats[0];
        cube[1][2] = new long[300];
        cube[1][2][299]--;
        show(bytes, shorts, (int) chars[1], flags[299], doubles[399], cube[0], cube[1][2][299], new int[2][2], bytes.clone());
        Object words = new String[0][0];
        show(words instanceof Object[], words instanceof CharSequence[][], words instanceof int[][], words instanceof Cloneable);
    }

    static String switches(int key) {
        String dense = switch (key) { case -1 -> "less"; case 0, 1 -> "few"; case 2 -> "two"; default -> "many"; };
        switch (key) {
            case 1000: dense += "!";
            case -5: dense += "?"; break;
            default:
        }
        return dense + switch (key) { case Integer.MAX_VALUE - 2, Integer.MAX_VALUE - 1, Integer.MAX_VALUE -> 1; default -> 0; };
    }

    static void loops() {
        StringBuilder trail = new StringBuilder();
        int turns = 0;
        outer:
        while (true) {
            while (turns % 3 != 2) {
                if (++turns > 9) break outer;
                if (turns == 4) continue outer;
                trail.append(turns);
            }
            do trail.append('.'); while (++turns % 2 == 0);
        }
        show(trail, 1 + switch (turns) { default -> { int sum = 0; for (int at = 0; at < 4; at++) sum += at; yield sum; } });
    }

    public static void main(String[] arguments) {
        show(ints(), longs(), oddLongs(2), floats(), doubles(), oddDoubles(1), objects());
        Instructions own = new Instructions();
        synchronized (own) {
            own.duplicates();
        }
        arrays();
        loops();
        for (int key : new int[] {-5, -1, 0, 2, 1000, Integer.MAX_VALUE}) show(switches(key));
        Object same = own;
        show(same == own, same != own, same == null, same != null);
    }
}
