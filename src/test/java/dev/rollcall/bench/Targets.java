package dev.rollcall.bench;

import java.util.List;

/** The speeds that rollcall promises, each beside its peer. */
final class Targets {
    private static final int MILLIS = 3_000;
    private static final int ANY_MEMORY = Integer.MAX_VALUE;
    private static final Run PEER_INFO = Run.of("cxs-cloner info {id}");
    private static final Run PEER_CLONE = Run.of("cxs-cloner clone {id} -o {out}");
    private static final Run PEER_STRIP = Run.of("cxs-cloner clone {id} --strip-tools -o {out}");

    private final Bench bench;

    private Targets(Bench bench) {
        this.bench = bench;
    }

    static void print(Bench bench) throws InterruptedException {
        bench.table("Targets", "Work", "rollcall", "Peak", "Beside", "Its time", "Its peak", "Result", "Target", "Met");
        Targets targets = new Targets(bench);
        targets.sessions();
        targets.memory();
    }

    private void sessions() throws InterruptedException {
        faster(Size.SMALL, ours("list"), Run.of("cxs-cloner list"), 2, ANY_MEMORY);
        faster(Size.SMALL, ours("info {id}"), PEER_INFO, 2, ANY_MEMORY);
        faster(Size.SMALL, ours("clone {id} -o {out}"), PEER_CLONE, 2, ANY_MEMORY);
        faster(Size.THOUSANDS, ours("list --json"), Run.of("cxs-cloner list --json"), 10, ANY_MEMORY);
        faster(Size.LARGE, ours("info {id}").withoutCache(), PEER_INFO, 8, ANY_MEMORY);
        faster(Size.LARGE, ours("clone {id} --strip-tools -o {out}").withoutCache(), PEER_STRIP, 10, 200);
        faster(Size.LARGE, ours("clone {id} -o {out}").withoutCache(), PEER_STRIP, 10, 200);
        within(Size.SCREENSHOTS, ours("clone {id} -o {out}").withoutCache(), Run.of("cp {file} {out}"), 3, 300);
        faster(Size.LARGE, ours("doctor {id}").withoutCache(), PEER_INFO, 3, ANY_MEMORY);
    }

    private void memory() throws InterruptedException {
        for (String command : List.of("memory audit", "memory dedupe --dry-run")) {
            within(Size.MEMORY, ours(command), ours("list"), 3, ANY_MEMORY);
            within(Size.TENFOLD_MEMORY, ours(command), ours("list"), 30, ANY_MEMORY);
        }
    }

    private void faster(Size size, Work ours, Work peer, double times, int megabytes) throws InterruptedException {
        row(size, ours, peer, 1 / times, number(times) + "x faster", megabytes);
    }

    private void within(Size size, Work ours, Work peer, double times, int megabytes) throws InterruptedException {
        row(size, ours, peer, times, "at most " + number(times) + "x", megabytes);
    }

    private void row(Size size, Work ours, Work peer, double mostRatio, String target, int megabytes)
            throws InterruptedException {
        bench.row(ours.name() + ", " + size.label, () -> {
            Bench.Pair pair = bench.compare(size, ours, peer, MILLIS);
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
                    met ? "yes" : "**no**");
        });
    }

    private static Run ours(String arguments) {
        return Run.of("rollcall " + arguments);
    }

    private static String number(double value) {
        return String.valueOf(value).replace(".0", "");
    }
}
