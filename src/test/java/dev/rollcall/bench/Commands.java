package dev.rollcall.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Every command, on a small input and on two large ones of which the second is ten times the first. */
final class Commands {
    private static final Run SAVED = Run.ours("handoff status").before("""
            [ -d .codex-handoff/current ] || rollcall handoff save --from $id
            [ -f ~/handoff.zip ] || rollcall handoff export --out ~/handoff.zip""");
    private static final String RULE =
            "rollcall memory rules | grep -q Measure || rollcall memory add-global Measure -y";

    private static final List<Run> ON_A_SESSION = Stream.of(
                    Run.ours("info {id}"),
                    Run.ours("turns {id}"),
                    Run.ours("show {id}"),
                    Run.ours("show {id} --turn 1"),
                    Run.ours("doctor {id}"),
                    Run.ours("clone {id}").undone(),
                    Run.ours("clone {id} -o {out}"),
                    Run.ours("clone {id} --budget 60k --dry-run"),
                    Run.ours("clone {id} --portable -o {out}"),
                    Run.ours("repair {id} -o {out}"),
                    Run.ours("convert {id} --claude-dir {out}"),
                    Run.ours("handoff save --from {id}"),
                    Run.ours("handoff recover {id}"),
                    SAVED.running("handoff export --with-session {id} --out {out}"))
            .map(Run::withoutCache)
            .toList();

    private static final List<Run> ON_A_HOME = List.of(
            Run.ours("list").withoutCache(),
            Run.ours("list"),
            Run.ours("list --hidden"),
            Run.ours("info last"),
            Run.ours("doctor").withoutCache(),
            Run.ours("search " + MadeHome.RARE_WORD),
            Run.ours("search " + MadeHome.RARE_WORD + " --in prompts,answers,commands"),
            Run.ours("usage").withoutCache(),
            Run.ours("usage"),
            Run.ours("handoff recover list"),
            Run.ours("archive {id} --yes").undone(),
            Run.ours("unarchive {id} --yes").before("rollcall archive $id --yes"),
            Run.ours("reveal {id}").before("rollcall archive $id --yes"),
            Run.ours("delete Spare --yes").before("rollcall clone $id --name Spare"));

    private static final List<Run> ON_MEMORY = List.of(
            Run.ours("memory audit"),
            Run.ours("memory rules"),
            Run.ours("memory trim --dry-run"),
            Run.ours("memory dedupe --yes").undone(),
            Run.ours("memory compress --yes").undone(),
            Run.ours("memory forget {memory} --yes").undone(),
            Run.ours("memory add-global Measure --yes").undone(),
            Run.ours("memory rules edit 1 Weigh --yes").before(RULE).undone(),
            Run.ours("memory rules retire 1 --yes").before(RULE).undone());

    private static final List<Run> OF_FIXED_SIZE = List.of(
            Run.ours("--help"),
            Run.ours("completion bash"),
            Run.ours("undo --yes").before("rollcall convert $id"),
            Run.ours("memory schedule daily 09:30 --yes"),
            Run.ours("memory schedule status"),
            Run.ours("memory unschedule --yes").before("rollcall memory schedule daily 09:30 --yes"),
            Run.ours("handoff init --hooks none"),
            Run.ours("handoff save --draft draft.json").before("echo '{\"goal\":\"Measure\"}' >draft.json"),
            SAVED,
            SAVED.running("handoff verify"),
            SAVED.running("handoff resume"),
            SAVED.running("handoff export --out {out}"),
            SAVED.running("handoff import ~/handoff.zip --activate"),
            Run.ours("handoff schema"),
            Run.ours("handoff hooks record"),
            Run.ours("handoff hooks install").after("rollcall handoff hooks uninstall"),
            Run.ours("handoff hooks status"),
            Run.ours("handoff hooks uninstall").before("rollcall handoff hooks install"),
            Run.ours("plugin install").after("rollcall plugin uninstall"),
            Run.ours("plugin status"),
            Run.ours("plugin uninstall").before("rollcall plugin install"));

    /** The first size is small, and the third is ten times the second. */
    record Table(String title, List<Run> runs, List<Size> sizes) {}

    static final List<Table> TABLES = List.of(
            new Table(
                    "Commands on one session",
                    ON_A_SESSION,
                    List.of(Size.SMALL, Size.MEDIUM, Size.LARGE, Size.COMPRESSED)),
            new Table("Commands on a home", ON_A_HOME, List.of(Size.SMALL, Size.HUNDREDS, Size.THOUSANDS)),
            new Table("Commands on memory", ON_MEMORY, List.of(Size.SMALL_MEMORY, Size.MEMORY, Size.TENFOLD_MEMORY)),
            new Table("Other commands", OF_FIXED_SIZE, List.of(Size.SMALL)));

    private Commands() {}

    static void print(Bench bench) {
        for (Table table : TABLES) {
            List<Size> sizes = table.sizes();
            List<String> columns = new ArrayList<>(
                    List.of("Command", sizes.get(0).label, "Waiting", "The rest, over `cxs-cloner list`"));
            sizes.stream().skip(1).forEach(size -> columns.add(size.label));
            columns.addAll(sizes.size() > 1 ? List.of("Growth for 10x") : List.of());
            bench.table(table.title(), columns.toArray(String[]::new));
            for (Run run : table.runs()) {
                bench.row(run.name(), () -> cells(bench, run, sizes));
            }
        }
    }

    private static List<String> cells(Bench bench, Run run, List<Size> sizes) throws IOException, InterruptedException {
        Bench.Pair onSmall = bench.compare(sizes.get(0), run, Run.of("cxs-cloner list"), 5);
        List<Sample> samples = new ArrayList<>(List.of(onSmall.ours()));
        for (Size size : sizes.subList(1, sizes.size())) {
            samples.add(bench.best(size, run));
        }
        List<String> cells = new ArrayList<>();
        samples.forEach(sample -> cells.add(sample.time() + ", " + sample.memory()));

        Sample small = samples.get(0);
        double waiting = run.shareOfWaiting(bench.site(sizes.get(0)));
        cells.add(1, waiting == 0 ? "" : small.part(waiting).time());
        cells.add(2, small.part(1 - waiting).over(onSmall.theirs()));
        if (sizes.size() > 1) {
            cells.add(samples.get(2).over(samples.get(1)));
        }
        return cells;
    }
}
