package dev.rollcall.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** One walk through the app on each of several homes, with the time that each key takes. */
final class Actions {
    private static final String ENTER = "\r";
    private static final String ESC = "\033";

    /** The last of the keys is timed. The others lead to where it applies. */
    private record Step(String name, List<String> keys) {}

    private static final List<Step> ON_SESSIONS = List.of(
            step("Sort", "s"),
            step("Filter, for each key", "/", "e"),
            step("Open the turns", ESC, ENTER),
            step("Pin a turn", "p"),
            step("Move to the last turn", "p", "G"),
            step("Open the transcript", ENTER),
            step("Unfold all output", "z"),
            step("Find in the transcript", "/", "e"),
            step("Open the clone dialog", ESC, ESC, "1", "c"),
            step("Choose another trim", "j"),
            step("Write the clone", "k", ENTER),
            step("Undo it", ESC, "u", ENTER),
            step("Open the convert dialog", "v"),
            step("Convert", ENTER),
            step("Draft a handoff", ESC, "h"),
            step("Save the handoff", "\023"),
            step("Complete a command", "1", ":", "l", "\t"),
            step("Show the keys", ESC, "?"));

    private static final List<Step> ON_MEMORY = List.of(
            step("Open the pane", "3"),
            step("Move the selection", "j"),
            step("Read a thread", ENTER),
            step("Show what is injected", ESC, "i"),
            step("Review forgetting", ESC, "f"),
            step("Review duplicates", ESC, "d"),
            step("Review compressing", ESC, "c"));

    private Actions() {}

    static void print(Bench bench) {
        table(bench, "The app on sessions", ON_SESSIONS, List.of(Size.SMALL, Size.LARGE, Size.THOUSANDS));
        table(bench, "The app on memory", ON_MEMORY, List.of(Size.MEMORY, Size.TENFOLD_MEMORY));
    }

    private static void table(Bench bench, String title, List<Step> steps, List<Size> sizes) {
        bench.table(
                title,
                Stream.concat(
                                Stream.of("First / last byte, in ms"),
                                sizes.stream().map(size -> size.label))
                        .toArray(String[]::new));
        Map<Size, List<String>> walks = new EnumMap<>(Size.class);
        List<String> names = new ArrayList<>(List.of("Start, and measure every row"));
        steps.forEach(step -> names.add(step.name()));
        names.add("Peak memory");
        for (String name : names) {
            bench.row(name, () -> {
                for (Size size : sizes) {
                    if (!walks.containsKey(size)) {
                        walks.put(size, walk(bench.site(size), steps));
                    }
                }
                return walks.values().stream()
                        .map(cells -> cells.get(names.indexOf(name)))
                        .toList();
            });
        }
    }

    private static List<String> walk(Site site, List<Step> steps) throws IOException, InterruptedException {
        site.sh(Run.DROP_CACHE);
        List<String> cells = new ArrayList<>();
        try (Console app = new Console(site)) {
            cells.add(times(app, Console.ROW));
            for (Step step : steps) {
                for (String key : step.keys().subList(0, step.keys().size() - 1)) {
                    app.send(key).millisUntilQuiet();
                }
                cells.add(times(app.send(step.keys().get(step.keys().size() - 1)), ""));
            }
            cells.add(app.peakMegabytes() + " MB");
        } catch (IOException failure) {
            cells.addAll(Collections.nCopies(steps.size() + 2, Bench.FAILED + failure.getMessage()));
        }
        return cells;
    }

    private static String times(Console app, String text) throws IOException, InterruptedException {
        return String.format(Locale.ROOT, "%,.0f / %,.0f", app.millisUntil(text), app.millisUntilQuiet());
    }

    private static Step step(String name, String... keys) {
        return new Step(name, List.of(keys));
    }
}
