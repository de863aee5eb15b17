import java.util.*;
import java.util.function.*;

/** Classes, lambdas, records and patterns. */
public class Language {
    sealed interface Shape permits Dot, Line {}
    record Dot(int x, double y, char mark, boolean isLit, long weight, String name) implements Shape {}
    record Line(Dot from, Dot to) implements Shape {}
    enum Side { START { @Override int sign() { return 1; } }, END; int sign() { return -1; } }

    interface Named { default String name() { return "named" + secret(); } private String secret() { return "!"; } static int one() { return 1; } }
    interface Titled extends Named { default String name() { return "titled " + Named.super.name(); } }
    static class Base implements Named, Cloneable {
        static { System.out.println("Base is ready"); }
        int size = 1;
        private String own() { return "base"; }
        String describe() { return own() + size; }
        @Override protected Object clone() throws CloneNotSupportedException { return super.clone(); }
    }
    static class Derived extends Base implements Titled, Comparable<Derived> {
        static { System.out.println("Derived is ready"); }
        int size = 2;
        String own() { return "derived"; }
        @Override String describe() { return super.describe() + own() + size + super.size; }
        @Override public int compareTo(Derived other) { return size - other.size; }
    }
    int type = 3, items = 4, constructor = 5, __proto__ = 6, größe = 7;
    class Inner { int sum() { return type + items + constructor + __proto__ + größe; } }

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    static String describe(Object value) {
        return switch (value) {
            case null -> "nothing";
            case Line(Dot(var x, var y, var mark, var isLit, var weight, var name), Dot to) when x > 0 -> "line " + x + name;
            case Shape shape -> "shape";
            case Integer number when number > 9 -> "large";
            case Side side -> switch (side) { case START -> "start"; case Side other -> "other"; };
            case String word -> switch (word) { case "hit", "Aa" -> "known"; case "BB" -> "twin"; default -> word; };
            case int[] numbers -> "ints";
            default -> value.getClass().getSimpleName();
        };
    }

    public static void main(String[] arguments) throws Exception {
        Dot dot = new Dot(1, -0.0, 'x', true, 1L << 40, null);
        Line line = new Line(dot, new Dot(0, Double.NaN, '€', false, -1, "é"));
        show(line, line.hashCode(), line.equals(new Line(dot, line.to())), dot.equals(null), dot.equals(new Dot(1, 0.0, 'x', true, 1L << 40, null)));
        for (Object each : Arrays.asList(null, line, dot, 10, 3, Side.START, Side.END, "Aa", "BB", "x", new int[0], new long[0][])) show(describe(each));
        show(Side.valueOf("END").sign(), Side.START.sign(), EnumSet.allOf(Side.class), new EnumMap<>(Map.of(Side.END, 1)));

        Derived derived = new Derived();
        show(derived.describe(), derived.name(), new Base().name(), ((Base) derived).size, ((Derived) derived.clone()).size, Named.one());
        show(new Language().new Inner().sum(), new TreeSet<>(List.of(derived, new Derived())).size(), derived.getClass().getName());

        long wide = 5;
        double half = 0.5;
        Function<Integer, Function<Integer, Double>> curried = a -> b -> a * b + wide + half;
        ToLongFunction<String> widened = String::length;
        Function<Integer, Long> boxed = Long::valueOf;
        BiFunction<String, Integer, Character> letter = String::charAt;
        ToDoubleFunction<Long> unboxed = Math::abs;
        Supplier<List<String>> maker = ArrayList::new;
        IntFunction<int[]> arrays = int[]::new;
        Function<String, StringBuilder> builder = StringBuilder::new;
        Predicate<String> isHit = "hit"::equals;
        Consumer<String> dropping = maker.get()::add;
        dropping.accept("x");
        Runnable marked = (Runnable & java.io.Serializable) () -> show("ran");
        marked.run();
        show(curried.apply(2).apply(3), widened.applyAsLong("abc") << 40, boxed.apply(4), letter.apply("abc", 1), unboxed.applyAsDouble(-2L));
        show(arrays.apply(2), builder.apply("ab").reverse(), isHit.negate().test("hot"), marked instanceof java.io.Serializable);

        String none = null;
        char half1 = '\ud83d';
        byte small = -3;
        var text = """
            a "block"\t\0
            """;
        show("" + none + 'c' + small + wide + half + 1.5f + true + dot.mark() + "\u0001" + line.to().mark() + text, ("" + half1 + "\ude00").codePointAt(0));
        String built = new StringBuilder("hi").append('t').toString();
        Integer low = 127, high = 128;
        show(built == "hit", built.intern() == "hit", low == Integer.valueOf(127), high == Integer.valueOf(128));
    }
}
