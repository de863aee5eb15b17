/** Every operator and conversion, on the edges of each type. */
public class Arithmetic {
    static final int[] INTS = {0, 1, -1, 2, 5, -7, 31, 32, 33, 63, 64, 127, 128, 255, 32768, 65535, 65536, 16777217,
        123456789, Integer.MAX_VALUE, Integer.MIN_VALUE};
    static final long[] LONGS = {0L, 1L, -1L, 7L, -64L, 1L << 31, 1L << 32, (1L << 53) + 1, (1L << 60) + (1L << 36) + 1,
        -(1L << 60) - (1L << 36) - 1, (1L << 60) + (1L << 36), 0x123456789abcdefL, Long.MAX_VALUE, Long.MIN_VALUE};
    static final float[] FLOATS = {0f, -0f, 1f, 2f, -1.5f, 0.1f, 16777216f, 3e9f, -1e19f, Float.MIN_VALUE, Float.MAX_VALUE,
        Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY};
    static final double[] DOUBLES = {0d, -0d, 1d, -2.5, 0.1, 1e-7, 1e21, 2147483647.5, -2147483648.5, 9.223372036854775807e18,
        -1e300, Double.MIN_VALUE, Double.MAX_VALUE, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};

    static void show(Object... values) {
        System.out.println(java.util.Arrays.toString(values));
    }

    static void ints(int a, int b) {
        show(a + b, a - b, a * b, a << b, a >> b, a >>> b, a & b, a | b, a ^ b, a < b, a <= b, a > b, a >= b, a == b, a != b);
        try {
            show(a / b, 1.0 / (a % b));
        } catch (ArithmeticException error) {
            show(error);
        }
    }

    static long longs(long a, long b) {
        show(a + b, a - b, a * b, a << b, a >> b, a >>> b, a & b, a | b, a ^ b, a < b, a == b, a > b);
        try {
            show(a % b);
            return a / b;
        } catch (ArithmeticException error) {
            show(error);
            return 0L;
        }
    }

    static float floats(float a, float b) {
        show(a + b, a - b, a * b, a % b, a < b, a <= b, a > b, a >= b, a == b, a != b, Math.min(a, b));
        return a / b;
    }

    static double doubles(double a, double b) {
        show(a + b, a - b, a * b, a % b, a < b, a <= b, a > b, a >= b, a == b, a != b, Math.max(a, b));
        return a / b;
    }

    public static void main(String[] arguments) {
        for (int a : INTS) {
            show(-a, ~a, (byte) a, (int) (char) a, (short) a, (long) a, (float) a, (double) a, Integer.toHexString(a));
            show(a < 0, a <= 0, a > 0, a >= 0, a == 0, a != 0, Integer.bitCount(a), Math.abs(a), Math.floorMod(a, 3));
            for (int b : INTS) ints(a, b);
        }
        for (long a : LONGS) {
            show(-a, (int) a, (float) a, (double) a, Long.hashCode(a), Long.toUnsignedString(a));
            for (long b : LONGS) show(longs(a, b));
        }
        for (float a : FLOATS) {
            show(-a, (int) a, (long) a, (double) a, Float.floatToIntBits(a), Math.round(a));
            for (float b : FLOATS) show(floats(a, b));
        }
        for (double a : DOUBLES) {
            show(-a, (int) a, (long) a, (float) a, Double.doubleToLongBits(a), Math.round(a), Math.floor(a), Math.sqrt(a));
            show(StrictMath.pow(a, 3), StrictMath.log(a), StrictMath.sin(a), Math.ceil(a));
            for (double b : DOUBLES) show(doubles(a, b));
        }
        int counter = Integer.MAX_VALUE;
        counter++;
        counter += 1000;
        byte small = 127;
        small += 2;
        char letter = 'z';
        letter -= 200;
        show(counter, counter++ + counter-- - --counter, small, (int) letter, Math.pow(26, 5));
    }
}
