package dev.rollcall.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** The program behind {@code scripts/bench}: generates each home when it is first needed, and times work on it. */
public final class Bench implements AutoCloseable {
    private static final int MOST_RUNS = 21;
    private static final double SLOW_MILLIS = 1_000;

    private record Timed(Size size, Work work) {}

    /** Two timings, of runs that took turns. */
    record Pair(Sample ours, Sample theirs) {}

    /** The cells of a row, after its name. */
    interface Cells {
        List<String> measure() throws IOException, InterruptedException;
    }

    private final Path scratch = Files.createTempDirectory("rollcall-bench");
    private final Map<Size, Site> sites = new EnumMap<>(Size.class);
    private final Map<Timed, Sample> slow = new HashMap<>();
    private final long seed;
    private final List<String> wanted;
    private String title = "";
    private String unprintedHeader = "";
    private boolean failed;

    private Bench(long seed, List<String> wanted) throws IOException {
        this.seed = seed;
        this.wanted = wanted;
    }

    public static void main(String[] args) throws Exception {
        List<String> words = List.of(args);
        boolean seeded = words.size() > 1 && words.get(0).equals("--seed");
        long seed = seeded ? Long.parseLong(words.get(1)) : new Random().nextInt(1_000_000);
        System.out.printf(
                "Seed %d, Java %s, %d cores.%n",
                seed, Runtime.version(), Runtime.getRuntime().availableProcessors());
        Bench bench = new Bench(seed, words.subList(seeded ? 2 : 0, words.size()));
        Runtime.getRuntime().addShutdownHook(new Thread(bench::close));
        Targets.print(bench);
        System.exit(bench.failed ? 1 : 0);
    }

    /** Starts a table, which appears with its first wanted row. */
    void table(String name, String... columns) {
        title = name;
        unprintedHeader = "\n### " + name + "\n\n" + line(List.of(columns)) + "\n|---|"
                + "--:|".repeat(columns.length - 1) + "\n";
    }

    void row(String name, Cells cells) throws InterruptedException {
        String text = (title + " " + name).toLowerCase(Locale.ROOT);
        if (!wanted.isEmpty() && wanted.stream().noneMatch(word -> text.contains(word.toLowerCase(Locale.ROOT)))) {
            return;
        }
        List<String> row = new ArrayList<>(List.of(name));
        try {
            row.addAll(cells.measure());
        } catch (IOException | RuntimeException | AssertionError failure) {
            failed = true;
            row.add("FAILED: " + String.valueOf(failure.getMessage()).replace('\n', ' '));
        }
        System.out.println(unprintedHeader + line(row));
        unprintedHeader = "";
    }

    /** Times work for about this long, after one run to warm up, and at least twice. */
    Sample time(Size size, Work work, int millis) throws IOException, InterruptedException {
        return takeTurns(size, List.of(work), 2, millis).get(0);
    }

    Pair compare(Size size, Work ours, Work theirs, int millis) throws IOException, InterruptedException {
        Sample known = slow.get(new Timed(size, theirs));
        List<Sample> samples = takeTurns(size, known == null ? List.of(ours, theirs) : List.of(ours), 3, millis);
        Pair pair = new Pair(samples.get(0), known == null ? samples.get(1) : known);
        if (pair.theirs().millis() > SLOW_MILLIS) {
            slow.put(new Timed(size, theirs), pair.theirs());
        }
        return pair;
    }

    private List<Sample> takeTurns(Size size, List<Work> works, int fewestRuns, int millis)
            throws IOException, InterruptedException {
        Site site = site(size);
        works.get(0).time(site);
        List<List<Sample>> samples =
                works.stream().<List<Sample>>map(work -> new ArrayList<>()).toList();
        long start = System.nanoTime();
        for (int run = 0; run < fewestRuns || (run < MOST_RUNS && Sample.millisSince(start) < millis); run++) {
            for (int i = 0; i < works.size(); i++) {
                samples.get(i).add(works.get(i).time(site));
            }
        }
        return samples.stream().map(Sample::summary).toList();
    }

    Site site(Size size) throws IOException, InterruptedException {
        if (!sites.containsKey(size)) {
            Path root = Files.createDirectories(scratch.resolve(size.name().toLowerCase(Locale.ROOT)));
            sites.put(size, new Site(root, seed + size.label.hashCode(), size.contents));
        }
        return sites.get(size);
    }

    private static String line(List<String> cells) {
        return "| " + String.join(" | ", cells) + " |";
    }

    @Override
    public void close() {
        sites.values().forEach(Site::close);
        try (Stream<Path> files = Files.walk(scratch)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
