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
    private static final String CTRL_S = "\023";
    private static final String ESC = "\033";

    /** The last of the keys is timed, and must leave the text on the screen. The others lead to where it applies. */
    private record Step(String name, String shows, List<String> keys) {}

    private static final List<Step> ON_SESSIONS = List.of(
            step("Sort", "by tokens", "s"),
            step("Filter, for each key", "Esc clears", "/", "e"),
            step("Open the turns", "p pin", ESC, ENTER),
            step("Pin a turn", "p pin", "p"),
            step("Read the last turn", "next turn", "p", "G", ENTER),
            step("Unfold all output", "next turn", "z"),
            step("Find in the transcript, for each key", "other turns", "/", "e"),
            step("Open the clone dialog", "Clone:", ESC, ESC, "1", "c"),
            step("Choose another trim", "Clone:", "j"),
            step("Write the clone", "Wrote 1 clone", "k", ENTER),
            step("Undo it", "Undone", ESC, "u", ENTER),
            step("Open the convert dialog", "Convert to", "v"),
            step("Convert", "Converted", ENTER),
            step("Draft a handoff", "Ctrl-S", ESC, "h"),
            step("Save the handoff", "Handoff saved", CTRL_S),
            step("Verify it", "Valid", ESC, "4", "v"),
            step("Export it", "Handoff exported", ESC, "e", ENTER),
            step("Complete a command", ":list", ESC, "1", ":li", "\t"),
            step("Run it", "rollcall list", ENTER),
            step("Open the search", "Search everything", ESC, "S"),
            step("Search", MadeHome.RARE_WORD, "zephyri"),
            step("Read at the hit", "next turn", ENTER),
            step("Show disk usage", "tool output", ESC, ESC, ESC, ESC, "U"),
            step("Review a deletion", "delete", ESC, "D"),
            step("Show the keys", "Enter close", ESC, "?"));

    private static final List<Step> ON_MEMORY = List.of(
            step("Open the pane", "d dedupe", "3"),
            step("Move the selection", "d dedupe", "j"),
            step("Read a thread", "Enter close", ENTER),
            step("Show what is injected", "rollcall memory audit", ESC, "i"),
            step("Review duplicates", "Memory: dedupe", ESC, "d"),
            step("Review compressing", "memory compress", ESC, "c"),
            step("Review forgetting", "Memory: forget", ESC, "f"));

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
                    app.send(key).millisUntilIdle();
                }
                cells.add(times(app.send(step.keys().get(step.keys().size() - 1)), step.shows()));
            }
            cells.add(app.peakMegabytes() + " MB");
        } catch (IOException failure) {
            cells.addAll(Collections.nCopies(steps.size() + 2, Bench.FAILED + failure.getMessage()));
        }
        return cells;
    }

    private static String times(Console app, String text) throws IOException, InterruptedException {
        double first = app.millisUntil(text.equals(Console.ROW) ? text : "");
        app.millisUntil(text);
        return String.format(Locale.ROOT, "%,.0f / %,.0f", first, app.millisUntilIdle());
    }

    private static Step step(String name, String shows, String... keys) {
        return new Step(name, shows, List.of(keys));
    }
}
