package dev.rollcall.bench;

import dev.rollcall.store.PrivateFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The program behind {@code scripts/bench}: generates each home when it is first needed, and times work on it. */
public final class Bench implements AutoCloseable {
    static final String FAILED = "FAILED: ";

    /** Two timings, of runs that took turns. */
    record Pair(Sample ours, Sample theirs) {}

    private final Path scratch = Files.createTempDirectory("rollcall-bench");
    private final Map<Size, Site> sites = new ConcurrentHashMap<>();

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
        long start = System.nanoTime();
        List<String> words = List.of(args);
        boolean seeded = words.size() > 1 && words.get(0).equals("--seed");
        long seed = seeded ? Long.parseLong(words.get(1)) : new Random().nextInt(1_000_000);
        System.out.printf(
                "Seed %d, Java %s, %d cores.%n",
                seed, Runtime.version(), Runtime.getRuntime().availableProcessors());
        Bench bench = new Bench(seed, words.subList(seeded ? 2 : 0, words.size()));
        Runtime.getRuntime().addShutdownHook(new Thread(bench::close));
        if (bench.wanted.isEmpty()) {
            bench.generateAll();
        }
        Targets.print(bench);
        Commands.print(bench);
        Actions.print(bench);
        System.out.printf("%nThe run took %.0f seconds.%n", Sample.millisSince(start) / 1000);
        System.exit(bench.failed ? 1 : 0);
    }

    /** Starts a table, which appears with its first wanted row. */
    void table(String name, String... columns) {
        title = name;
        unprintedHeader = "\n### " + name + "\n\n" + line(List.of(columns)) + "\n|---|"
                + "--:|".repeat(columns.length - 1) + "\n";
    }

    void row(String name, Callable<List<String>> cells) {
        String text = (title + " " + name).toLowerCase(Locale.ROOT);
        if (!wanted.isEmpty() && wanted.stream().noneMatch(word -> text.contains(word.toLowerCase(Locale.ROOT)))) {
            return;
        }
        List<String> row = new ArrayList<>(List.of(name));
        try {
            row.addAll(cells.call());
        } catch (Exception | AssertionError failure) {
            row.add(FAILED + String.valueOf(failure.getMessage()).replace('\n', ' '));
        }
        failed |= line(row).contains(FAILED);
        System.out.println(unprintedHeader + line(row));
        unprintedHeader = "";
    }

    /** The fastest of up to five runs. There are at least two if the first may have filled a cache. */
    Sample best(Size size, Work work) throws IOException, InterruptedException {
        List<Sample> samples = takeTurns(site(size), List.of(work), work.startsAlike() ? 1 : 2, 5, 600)
                .get(0);
        return Collections.min(samples, Comparator.comparingDouble(Sample::millis));
    }

    /** The medians of runs that take turns, so that both programs meet the same load on the machine. */
    Pair compare(Size size, Work ours, Work theirs, int mostRuns) throws IOException, InterruptedException {
        Site site = site(size);
        ours.time(site);
        theirs.time(site);
        List<List<Sample>> samples = takeTurns(site, List.of(ours, theirs), 5, mostRuns, 12_000);
        return new Pair(Sample.summary(samples.get(0)), Sample.summary(samples.get(1)));
    }

    private static List<List<Sample>> takeTurns(Site site, List<Work> works, int fewestRuns, int mostRuns, int millis)
            throws IOException, InterruptedException {
        List<List<Sample>> samples =
                works.stream().<List<Sample>>map(work -> new ArrayList<>()).toList();
        long start = System.nanoTime();
        for (int run = 0; run < fewestRuns || (run < mostRuns && Sample.millisSince(start) < millis); run++) {
            for (int i = 0; i < works.size(); i++) {
                samples.get(i).add(works.get(i).time(site));
            }
        }
        return samples;
    }

    /** On all cores, before anything is timed. */
    private void generateAll() {
        Stream.of(Size.values()).parallel().forEach(size -> {
            try {
                site(size);
            } catch (Exception | AssertionError failure) {
                // The first row that needs this home tries again, and reports it.
            }
        });
    }

    Site site(Size size) throws IOException, InterruptedException {
        if (!sites.containsKey(size)) {
            Path root = Files.createTempDirectory(scratch, "site");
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
        try {
            PrivateFiles.deleteTree(scratch);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
