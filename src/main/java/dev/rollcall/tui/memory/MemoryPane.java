package dev.rollcall.tui.memory;

import static java.util.Objects.requireNonNull;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Problem;
import dev.rollcall.json.Reports;
import dev.rollcall.memory.Conflict;
import dev.rollcall.memory.FindDuplicates;
import dev.rollcall.memory.ListMemory;
import dev.rollcall.memory.MemoryThread;
import dev.rollcall.memory.PlanCompress;
import dev.rollcall.memory.PlanForget;
import dev.rollcall.memory.PlanTrim;
import dev.rollcall.memory.Verdict;
import dev.rollcall.memory.change.Backups;
import dev.rollcall.memory.change.Plan;
import dev.rollcall.memory.layers.Folder;
import dev.rollcall.memory.prose.Injection;
import dev.rollcall.memory.prose.Quote;
import dev.rollcall.text.Units;
import dev.rollcall.tui.app.App;
import dev.rollcall.tui.app.Keymap;
import dev.rollcall.tui.app.Pager;
import dev.rollcall.tui.app.Pane;
import dev.rollcall.tui.app.Prompt;
import dev.rollcall.tui.command.CommandLine;
import dev.rollcall.tui.part.Movable;
import dev.rollcall.tui.part.Rows;
import dev.rollcall.tui.screen.Canvas;
import dev.rollcall.tui.screen.Style;
import dev.rollcall.tui.screen.Styled;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The threads that Codex remembers, under a gauge of the summary against its cap. */
public final class MemoryPane implements Pane {
    public static final Keymap<MemoryPane> KEYS = Keymap.of("Memory", MemoryPane.class)
            .on("Enter", "read", "Read the thread's memory and see what refers to it", MemoryPane::read)
            .on("Space", "mark", "Mark or unmark the thread", pane -> pane.rows.toggleMark())
            .on("t", "trim", "Review a trim of the marked threads, or else of the safe ones", MemoryPane::trim)
            .on("f", "forget", "Review forgetting the marked threads, or else this one, for good", MemoryPane::forget)
            .on("d", "dedupe", "Review the rules that are stated more than once", MemoryPane::dedupe)
            .on("c", "compress", "Shorten MEMORY.md and the summary by rules", pane -> pane.compress(false))
            .on("C", "", "Shorten them with your own Codex too", pane -> pane.compress(true))
            .on("a", "add rule", "Add a global rule", pane -> MemoryRules.add(pane.app))
            .on("R", "", "List the global rules, to edit or retire one", pane -> MemoryRules.open(pane.app))
            .on(
                    "i",
                    "",
                    "Show what Codex injects and what it drops, with the rest of the audit",
                    pane -> pane.verb("audit"))
            .on("T", "", "Show the schedule of the safe trim", pane -> pane.verb("schedule", "status"))
            .on(
                    "/",
                    "",
                    "Filter by title, project, id, verdict or reason",
                    pane -> Prompt.filter(pane.app, pane.rows.filter(), pane.rows::filter));

    private static final int GAUGE_CELLS = 12;

    private final App app;
    private final Rows<MemoryThread> rows = new Rows<>(
            MemoryThread::id,
            thread -> String.join(
                    " ",
                    thread.label(),
                    thread.project(),
                    thread.id(),
                    thread.verdict().name(),
                    why(thread)));
    private ListMemory.@Nullable Listing listing;
    private List<String> notices = List.of("...");

    public MemoryPane(App app) {
        this.app = app;
    }

    @Override
    public void start() {
        app.run(new ListMemory())
                .then(loaded -> {
                    listing = loaded;
                    notices = loaded.memory().notices();
                    rows.set(loaded.threads());
                })
                .failed(problem -> notices = List.of(problem.what()));
    }

    @Override
    public void changed() {
        start();
    }

    @Override
    public String title() {
        return "Memory";
    }

    @Override
    public String tab() {
        return safe().isEmpty() ? "Memory" : "Memory(" + safe().size() + ")";
    }

    private List<MemoryThread> safe() {
        return listing == null
                ? List.of()
                : listing.threads().stream()
                        .filter(thread -> thread.verdict() == Verdict.SAFE)
                        .toList();
    }

    @Override
    public String status() {
        long tokens = rows.marked().stream().mapToLong(MemoryThread::tokens).sum();
        return listing == null || listing.threads().isEmpty()
                ? ""
                : rows.status() + (tokens == 0 ? "" : ", " + Units.tokens(tokens, false) + " tokens");
    }

    @Override
    public void draw(Canvas canvas) {
        List<Styled> top = new ArrayList<>();
        if (listing != null && listing.injection().bytes() > 0) {
            top.add(gauge(listing.injection(), canvas.width() < Rows.NARROW ? GAUGE_CELLS / 2 : GAUGE_CELLS));
        }
        notices.forEach(notice -> top.add(Styled.of(notice, listing == null ? Style.FAINT : Style.WARN)));
        Canvas list = canvas.below(canvas.lines(top));
        int width = list.width() - Rows.GUTTER;
        if (listing != null && !listing.threads().isEmpty()) {
            rows.draw(
                    list,
                    Styled.of((width < Rows.NARROW ? "" : "CITED  AGE TOKENS ") + "VERDICT TITLE"),
                    thread -> row(thread, width));
        }
    }

    private static Styled gauge(Injection injection, int cells) {
        boolean whole = injection.droppedBytes() == 0;
        String state = injection.invalidLine() > 0
                ? "bad UTF-8: none injected"
                : whole
                        ? Units.tokens(injection.tokens(), false) + " tokens"
                        : Units.count(injection.dropped().size(), "line") + " dropped";
        return Styled.of("Summary ")
                .bar(
                        Math.min(injection.bytes(), injection.cap()),
                        injection.cap(),
                        cells,
                        whole ? Style.GOOD : Style.BAD)
                .add(" " + Units.percent(injection.bytes(), injection.cap()) + "% of cap, ")
                .add(state, whole ? Style.PLAIN : Style.BAD);
    }

    private Styled row(MemoryThread thread, int width) {
        Style style = switch (thread.verdict()) {
            case SAFE -> Style.GOOD;
            case REVIEW -> Style.WARN;
            case KEEP -> Style.PLAIN;
            case PENDING -> Style.FAINT;
        };
        Styled figures = Styled.EMPTY
                .right(thread.cited(), 5, Style.PLAIN)
                .right(thread.updatedAt() == null ? "?" : thread.ageDays() + "d", 4, Style.PLAIN)
                .right(Units.tokens(thread.tokens(), false), 6, Style.PLAIN);
        return (width < Rows.NARROW ? Styled.EMPTY : figures)
                .left(Reports.name(thread.verdict()), 7, style)
                .label(thread.label(), width, rows.labelStyle(thread, Style.PLAIN));
    }

    private static String why(MemoryThread thread) {
        return String.join(", ", thread.reasons());
    }

    @Override
    public Optional<Detail> detail(int width) {
        return rows.selected()
                .map(thread -> new Detail(
                        thread.id() + "  " + app.host().abbreviate(thread.project()),
                        List.of(
                                Styled.EMPTY.label(
                                        Reports.name(thread.verdict()) + ": " + why(thread), width, Style.PLAIN),
                                Styled.of(
                                        thread.references().isEmpty()
                                                ? "Nothing refers to it."
                                                : Units.count(
                                                                thread.references()
                                                                        .size(),
                                                                "reference") + " to it; Enter shows them."))));
    }

    private void read() {
        MemoryThread thread = rows.selected().orElseThrow(MemoryPane::noThread);
        List<Quote> references = requireNonNull(listing).references(thread.id());
        List<Styled> lines = new ArrayList<>();
        lines.add(Styled.of(Reports.name(thread.verdict()) + ": " + why(thread)));
        lines.add(Styled.of(references.isEmpty() ? "Nothing refers to it." : "Referred to by", Style.HEADING));
        references.forEach(
                quote -> lines.add(Styled.of(quote.place() + " ", Style.ACCENT).add(quote.text())));
        lines.add(Styled.EMPTY);
        app.await(new ListMemory.Read(requireNonNull(listing), thread.id()), "Reading", text -> {
            lines.addAll(Styled.lines(text, Style.PLAIN));
            app.open(new Pager(app, thread.label(), lines));
        });
    }

    private void trim() {
        List<MemoryThread> threads = rows.marked().isEmpty() ? safe() : rows.marked();
        if (threads.isEmpty()) {
            throw Problem.usage("No thread is safe to trim unasked. Mark some with Space.");
        }
        review("trim", threads, ids -> new PlanTrim(ids), PlanTrim.Trim::plan);
    }

    private void forget() {
        if (rows.targets().isEmpty()) {
            throw noThread();
        }
        review("forget", rows.targets(), ids -> new PlanForget(ids, ""), PlanForget.Forget::plan);
    }

    private <R> void review(
            String verb,
            List<MemoryThread> threads,
            Function<List<String>, Command<R>> command,
            Function<R, Plan> plan) {
        List<MemoryReview.Part> parts = threads.stream()
                .map(thread -> new MemoryReview.Part(thread.id(), thread.label(), why(thread)))
                .toList();
        String note =
                verb.equals("forget") ? "Session files stay, and so does a backup for undo. " + Backups.RETENTION : "";
        MemoryReview review =
                new MemoryReview(app, verb, verb, parts, Styled.lines(note, Style.WARN), rows::clearMarks);
        review.open(ids -> app.run(command.apply(ids))
                .then(result -> review.planned(ids, plan.apply(result)))
                .failed(review::failed));
    }

    private void dedupe() {
        app.await(new FindDuplicates(), "Comparing rules", dedupe -> {
            List<Styled> conflicts = new ArrayList<>();
            for (Conflict conflict : dedupe.conflicts()) {
                String heading = "Never merged, since they differ by "
                        + conflict.difference().label() + ":";
                conflicts.addAll(Proposal.conflict(heading, conflict.first(), conflict.second()));
            }
            if (dedupe.groups().isEmpty()) {
                conflicts.add(0, Styled.of("No rule is stated twice."));
                app.open(new Pager(app, "Duplicates", conflicts));
                return;
            }
            List<MemoryReview.Part> parts = dedupe.groups().stream()
                    .map(group -> new MemoryReview.Part(
                            Integer.toString(group.number()),
                            (group.repeats().size() + 1) + " wordings"
                                    + (group.kept().file().endsWith(Folder.SUMMARY) ? " in the summary" : ""),
                            "keep: " + group.kept().text()))
                    .toList();
            MemoryReview review = new MemoryReview(app, "dedupe", "", parts, conflicts, () -> {});
            review.open(numbers -> review.planned(
                    numbers, dedupe.plan(numbers.stream().map(Integer::valueOf).collect(Collectors.toSet()))));
        });
    }

    private void compress(boolean withCodex) {
        app.await(new PlanCompress(withCodex), "Shortening", compress -> {
            List<Styled> notes = new ArrayList<>();
            for (Plan.Size size : compress.plan().sizes()) {
                notes.add(Styled.of(size.file() + ": " + size.bytesBefore() + " to " + size.bytesAfter() + " bytes"));
            }
            for (PlanCompress.Refusal refusal : compress.refused()) {
                notes.add(Styled.of("Refused a rewrite that " + refusal.reason() + ": ", Style.WARN)
                        .add(refusal.after()));
            }
            List<String> command = withCodex ? List.of("compress", "--with-codex") : List.of("compress");
            Proposal.of(command, compress.plan()).confirm(app, notes);
        });
    }

    private void verb(String... words) {
        CommandLine.run(
                app, Stream.concat(Stream.of("memory"), Stream.of(words)).toList());
    }

    private static Problem noThread() {
        return Problem.usage("There is no memory thread here.");
    }

    @Override
    public Keymap<?> keys() {
        return KEYS;
    }

    @Override
    public Optional<Movable> movable() {
        return Optional.of(rows);
    }

    @Override
    public boolean back() {
        return rows.back();
    }
}
