package dev.rollcall.bench;

import static dev.rollcall.harness.Trees.object;

import dev.rollcall.harness.Rollout;
import dev.rollcall.text.Shell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** One walk through the app on each of several homes, with the time that each key takes. */
final class Actions {
    /** The silence that ends a key which only draws. */
    private static final int BRIEF_MILLIS = 60;

    /** Codex, except that its own app ends at once and its model rewrites nothing. */
    private static final String STAND_IN = """
            case $1 in
              resume) ;;
              exec) until [ "$1" = -o ]; do shift; done; echo '{"rewrites":[]}' >"$2" ;;
              *) exec codex "$@" ;;
            esac""";

    private static final String START = "Start, and measure every row";
    private static final String OTHERS = "The slowest of the other keys";
    private static final String PEAK = "Peak memory";

    /** Milliseconds from a key to the first and the last byte that it draws. */
    private record Times(double first, double last) {
        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%,.0f / %,.0f", first, last);
        }
    }

    private Actions() {}

    static void print(Bench bench) {
        table(bench, "The app on sessions", Walks.ON_SESSIONS, List.of(Size.SMALL, Size.LARGE, Size.THOUSANDS));
        table(bench, "The app on memory", Walks.ON_MEMORY, List.of(Size.MEMORY, Size.TENFOLD_MEMORY));
    }

    private static void table(Bench bench, String title, List<Step> steps, List<Size> sizes) {
        bench.table(
                title,
                Stream.concat(
                                Stream.of("First / last byte, in ms"),
                                sizes.stream().map(size -> size.label))
                        .toArray(String[]::new));
        Map<Size, Map<String, String>> walks = new EnumMap<>(Size.class);
        List<String> names = new ArrayList<>(List.of(START));
        steps.stream().map(Step::name).filter(name -> !name.isEmpty()).forEach(names::add);
        names.addAll(List.of(OTHERS, PEAK));
        for (String name : names) {
            bench.row(name, () -> {
                for (Size size : sizes) {
                    if (!walks.containsKey(size)) {
                        walks.put(size, walk(bench.site(size), steps, names));
                    }
                }
                return walks.values().stream().map(cells -> cells.get(name)).toList();
            });
        }
    }

    /** The cell of each row, by its name. */
    private static Map<String, String> walk(Site site, List<Step> steps, List<String> names)
            throws IOException, InterruptedException {
        Map<String, String> cells = new HashMap<>();
        String doing = "at the start";
        try (Console app = new Console(site, prepare(site))) {
            double first = app.millisUntil(Console.ROW);
            app.awaitWholeList();
            cells.put(START, new Times(first, app.millisUntilIdle()).toString());
            Map<String, String> last = new HashMap<>();
            double slowest = 0;
            for (Step step : steps) {
                doing = "at " + step;
                for (String key : step.lead()) {
                    app.press(key.equals("{id}") ? site.largest() : key)
                            .millisUntilQuiet(key.equals("Esc") ? Console.QUIET_MILLIS : BRIEF_MILLIS);
                }
                last.put(PEAK, app.peakMegabytes() + " MB");
                Times times = time(app.press(step.timed()), step);
                if (!step.name().isEmpty()) {
                    cells.put(step.name(), times.toString());
                } else if (times.last() > slowest) {
                    slowest = times.last();
                    last.put(OTHERS, times + ", " + step);
                }
            }
            cells.putAll(last);
        } catch (IOException failure) {
            for (String name : names) {
                cells.putIfAbsent(name, Bench.FAILED + doing + ", " + failure.getMessage());
            }
        }
        return cells;
    }

    /** Gives the largest session a subagent, and returns the flags that name the stand-in for Codex. */
    private static String prepare(Site site) throws IOException, InterruptedException {
        site.sh(Run.DROP_CACHE);
        new Rollout(1, true, "source", object("subagent", object()), "parent_thread_id", site.largest())
                .turn(1)
                .writeTo(site.codexHome());
        site.sandbox().script("claude", "exit 0");
        Path script = site.sandbox().script("codex-that-ends", STAND_IN);
        return "--codex-bin " + Shell.quote(script.toString());
    }

    private static Times time(Console app, Step step) throws IOException, InterruptedException {
        double first = app.millisUntil("");
        app.millisUntil(step.shows());
        return new Times(first, app.millisUntilQuiet(step.name().isEmpty() ? BRIEF_MILLIS : Console.QUIET_MILLIS));
    }
}
