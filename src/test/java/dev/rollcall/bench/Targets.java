package dev.rollcall.bench;

import static dev.rollcall.bench.Run.ours;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;

/** The speeds that rollcall promises, each beside its peer. */
final class Targets {
    private static final int ANY_MEMORY = Integer.MAX_VALUE;
    private static final Run PEER_INFO = Run.of("cxs-cloner info {id}");
    /** It refuses to clone without a strip flag. */
    private static final Run PEER_CLONE = Run.of("cxs-cloner clone {id} --strip-tools -o {out}");

    private final Bench bench;

    private Targets(Bench bench) {
        this.bench = bench;
    }

    static void print(Bench bench) {
        bench.table("Targets", "Work", "rollcall", "Peak", "Beside", "Its time", "Its peak", "Result", "Target", "Met");
        Targets targets = new Targets(bench);
        targets.sessions();
        targets.otherTools();
        targets.memory();
        targets.search();
    }

    private void sessions() {
        faster(Size.SMALL, ours("list"), Run.of("cxs-cloner list"), 2, ANY_MEMORY);
        faster(Size.SMALL, ours("info {id}"), PEER_INFO, 2, ANY_MEMORY);
        faster(Size.SMALL, ours("clone {id} -o {out}"), PEER_CLONE, 2, ANY_MEMORY);
        faster(Size.THOUSANDS, ours("list --json"), Run.of("cxs-cloner list --json"), 10, ANY_MEMORY);
        faster(Size.LARGE, ours("info {id}").withoutCache(), PEER_INFO, 8, ANY_MEMORY);
        faster(Size.LARGE, ours("clone {id} --strip-tools -o {out}").withoutCache(), PEER_CLONE, 10, 200);
        faster(Size.LARGE, ours("clone {id} -o {out}").withoutCache(), PEER_CLONE, 10, 200);
        within(Size.SCREENSHOTS, ours("clone {id} -o {out}").withoutCache(), Run.of("cp {file} {out}"), 3, 300);
        faster(Size.LARGE, ours("doctor {id}").withoutCache(), PEER_INFO, 3, ANY_MEMORY);
        faster(Size.THOUSANDS, new FirstFrame(), Run.of("cxs-cloner list --limit 20"), 1.5, ANY_MEMORY);
    }

    private void otherTools() {
        Run convert = ours("convert {id} --claude-dir {out}");
        faster(Size.SMALL, convert, PEER_CLONE, 2, ANY_MEMORY);
        faster(Size.LARGE, convert.withoutCache(), PEER_CLONE, 4, 250);
        faster(Size.LARGE, ours("handoff save --from {id}").withoutCache(), PEER_INFO, 5, ANY_MEMORY);
    }

    private void search() {
        Run rg = Run.of("rg -l -i -F " + MadeHome.RARE_WORD + " {sessions}");
        Run conversation = ours("search " + MadeHome.RARE_WORD + " --in prompts,answers,commands");
        within(Size.THOUSANDS, conversation.withoutCache(), rg, 20, 300);
        within(Size.THOUSANDS, conversation, rg, 1.5, ANY_MEMORY);
        within(Size.THOUSANDS, ours("search " + MadeHome.RARE_WORD), rg, 4, ANY_MEMORY);
        limit("Search cache as a share of the home, 2,000 sessions", 15, "%", () -> {
            Site site = bench.site(Size.THOUSANDS);
            conversation.time(site);
            List<String> sizes = site.sh("du -sk ~/.cache/rollcall ~/.codex | cut -f1")
                    .lines()
                    .toList();
            return 100 * Double.parseDouble(sizes.get(0)) / Double.parseDouble(sizes.get(1));
        });
        limit(
                "Search in the app: first hit after a key, 2,000 sessions",
                50,
                " ms",
                () -> searching(app -> {
                    app.send("zephyrix").millisUntilIdle();
                    return app.send("\177").millisUntil(MadeHome.RARE_WORD);
                }));
        limit(
                "Search in the app: a key while it scans, 2,000 sessions",
                17,
                " ms",
                () -> searching(app -> {
                    app.send("zephyri").millisUntil(MadeHome.RARE_WORD);
                    return app.send("x").millisUntil("zephyrix");
                }));
        limit("First frame at 20,000 short sessions, over 2,000", 1.5, "x", () -> {
            Sample myriad = bench.best(Size.SHORT_MYRIAD, new FirstFrame());
            return myriad.millis()
                    / bench.best(Size.SHORT_THOUSANDS, new FirstFrame()).millis();
        });
    }

    private interface Typing {
        double millis(Console app) throws IOException, InterruptedException;
    }

    /** The median of five tries in one run of the app. */
    private double searching(Typing typing) throws IOException, InterruptedException {
        List<Sample> samples = new ArrayList<>();
        try (Console app = new Console(bench.site(Size.THOUSANDS))) {
            app.millisUntil(Console.ROW);
            app.millisUntilIdle();
            app.send("S").millisUntilIdle();
            while (samples.size() < 5) {
                samples.add(new Sample(typing.millis(app), 0));
                app.send("\025").millisUntilIdle();
            }
        }
        return Sample.summary(samples).millis();
    }

    /** A figure that has a limit and no peer. */
    private void limit(String name, double most, String unit, Callable<Double> figure) {
        bench.row(name, () -> {
            double value = figure.call();
            String result = String.format(Locale.ROOT, "%.1f%s", value, unit);
            return List.of("", "", "", "", "", result, "at most " + number(most) + unit, verdict(value <= most));
        });
    }

    private static String verdict(boolean met) {
        return met ? "yes" : "**no**";
    }

    private void memory() {
        for (String command : List.of("memory audit", "memory dedupe --dry-run")) {
            within(Size.MEMORY, ours(command), ours("list"), 3, ANY_MEMORY);
            within(Size.TENFOLD_MEMORY, ours(command), ours("list"), 30, ANY_MEMORY);
        }
    }

    private void faster(Size size, Work ours, Work peer, double times, int megabytes) {
        row(size, ours, peer, 1 / times, number(times) + "x faster", megabytes);
    }

    private void within(Size size, Work ours, Work peer, double times, int megabytes) {
        row(size, ours, peer, times, "at most " + number(times) + "x", megabytes);
    }

    private void row(Size size, Work ours, Work peer, double mostRatio, String target, int megabytes) {
        bench.row(ours.name() + ", " + size.label, () -> {
            Bench.Pair pair = bench.compare(size, ours, peer, 41);
            Sample us = pair.ours();
            Sample them = pair.theirs();
            boolean met = us.millis() <= them.millis() * mostRatio && us.megabytes() <= megabytes;
            return List.of(
                    us.time(),
                    us.memory(),
                    peer.name(),
                    them.time(),
                    them.memory(),
                    mostRatio < 1 ? them.over(us) + " faster" : us.over(them) + " the time",
                    target + (megabytes == ANY_MEMORY ? "" : ", " + megabytes + " MB"),
                    verdict(met));
        });
    }

    private static String number(double value) {
        return String.valueOf(value).replace(".0", "");
    }
}
