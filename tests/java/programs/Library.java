import java.io.*;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.time.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.stream.*;

/** The parts of the class library that programs use, and that lean on native methods. */
public class Library {
    static final List<String> WORDS = List.of("hot", "dot", "dog", "lot", "log", "cog");

    static void show(Object... values) {
        System.out.println(Arrays.deepToString(values));
    }

    static void collections() {
        for (Collection<String> each : List.<Collection<String>>of(new HashSet<>(), new LinkedHashSet<>(), new TreeSet<>(),
                new ArrayDeque<>(), new PriorityQueue<>(), new Stack<>(), new LinkedList<>(), new ConcurrentLinkedQueue<>(),
                new ConcurrentLinkedDeque<>(), new LinkedBlockingQueue<>(), new LinkedBlockingDeque<>(), new ArrayBlockingQueue<>(9),
                new PriorityBlockingQueue<>(), new CopyOnWriteArrayList<>(), new ConcurrentSkipListSet<>(), ConcurrentHashMap.newKeySet())) {
            each.addAll(WORDS);
            show(each.remove("dog"), each.removeIf("lot"::equals), each.toArray(String[]::new), each.stream().count());
        }
        List<String> list = new ArrayList<>(WORDS);
        Collections.shuffle(list, new Random(7));
        show(list.removeLast(), list.getFirst(), list.reversed(), new Hashtable<>(Map.of("a", 1)), BitSet.valueOf(new long[] {5}));
        Set<String> crowded = new HashSet<>();
        for (int bits = 0; bits < 32; bits++) crowded.add(Integer.toBinaryString(bits + 32).replace("0", "Aa").replace("1", "BB"));
        show(crowded.size(), crowded.contains("BBAaAaAaAaBB"), String.join("", crowded).hashCode());
        int[] numbers = new Random(1).ints(500, 0, 99).toArray();
        Arrays.sort(numbers);
        show(Arrays.hashCode(numbers), Arrays.equals(numbers, numbers.clone()), Arrays.mismatch(new int[20], numbers));
    }

    static void streams() {
        show(WORDS.stream().collect(Collectors.groupingBy(word -> word.charAt(1) + "" + word.charAt(2), Collectors.counting())));
        show(WORDS.stream().sorted(Comparator.comparing((String word) -> word.charAt(2)).reversed()).flatMap(word -> word.chars().boxed()).distinct().toList());
        show(IntStream.iterate(1, each -> each * 3).limit(30).summaryStatistics(), Stream.of(1, 2).reduce(Integer::sum));
    }

    static void text() {
        System.out.printf("%5d|%-5s|%08.3f|%,d|%x|%b|%c|%e%n", 42, "ab", Math.PI, 1234567L, 255, true, 'é', 12345.678);
        show("a, b;c".split("[,;]\\s*"), "hit".matches("h.t"), "Straße İ".toUpperCase(), " ÉA ".strip().toLowerCase(), "ab".repeat(2));
        show(new BigInteger("26").pow(30).mod(BigInteger.valueOf(1_000_000_007)), Double.parseDouble("1e-3"), Character.isLetter('ж'));
        show(new java.text.DecimalFormat("#,##0.00").format(1234.565), new String("é€".getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8));
        Scanner scanner = new Scanner("3 hit 2.5");
        show(scanner.nextInt(), scanner.next(), scanner.nextDouble(), scanner.hasNext());
    }

    static void files() throws IOException {
        File file = new File("words.txt");
        Path path = Paths.get("words.txt");
        try (Scanner scanner = new Scanner(file); BufferedReader reader = new BufferedReader(new FileReader("words.txt"))) {
            show(file.exists(), file.length(), scanner.nextLine(), scanner.tokens().toList(), reader.readLine(), reader.lines().toList());
        }
        show(Files.readAllLines(path), Files.readString(Path.of("words.txt")), Files.lines(file.toPath()).toList(), Files.exists(path));
        show(new Scanner(path).next(), Files.newBufferedReader(path).readLine(), new FileInputStream(file).readAllBytes());
        show(new Scanner(Library.class.getResourceAsStream("words.txt")).next(), new DataInputStream(new FileInputStream(file)).read());
    }

    public static void main(String[] arguments) throws Exception {
        collections();
        streams();
        text();
        files();
        AtomicBoolean found = new AtomicBoolean();
        show(new AtomicInteger(1).incrementAndGet(), found.compareAndSet(false, true), found, new AtomicReference<>("a").getAndSet("b"), new AtomicLong().addAndGet(2));
        show(ThreadLocal.withInitial(() -> 4).get(), Thread.currentThread().getName(), Math.random() < 1, ThreadLocalRandom.current().nextInt(1));
        show(Duration.between(Instant.now(), Instant.now()).toHours(), System.nanoTime() != 0, TimeUnit.SECONDS.toMillis(2));
    }
}
