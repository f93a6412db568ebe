package dev.rollcall.memory;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.rollcall.bus.Command;
import dev.rollcall.bus.Job;
import dev.rollcall.bus.Lane;
import dev.rollcall.bus.Problem;
import dev.rollcall.memory.change.FileEdit;
import dev.rollcall.memory.change.Plan;
import dev.rollcall.memory.layers.Folder;
import dev.rollcall.memory.layers.Folders;
import dev.rollcall.memory.prose.Document;
import dev.rollcall.memory.prose.Excision;
import dev.rollcall.memory.prose.Injection;
import dev.rollcall.memory.prose.Preferences;
import dev.rollcall.memory.prose.Quote;
import dev.rollcall.memory.prose.Statement;
import dev.rollcall.memory.prose.Wording;
import dev.rollcall.text.Cells;
import dev.rollcall.text.Times;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Plans a change to the global rules. It stays out of the git baseline, so that the next consolidation honours it.
 *
 * @param rule the one to edit or retire, by its number or part of its note's name or text; null to add one
 * @param text the new words; null to retire the rule
 */
public record PlanRule(@Nullable String rule, @Nullable String text) implements Command<PlanRule.Change> {
    private static final int LONGEST_BYTES = 2000;
    private static final int LONGEST_SLUG = 60;
    private static final double RELATED = 1.0 / 3;

    /**
     * The plan and its note's name.
     *
     * @param injected whether new threads will be given the rule
     * @param conflicts each with the rule as its second quote
     */
    public record Change(Plan plan, String note, boolean injected, List<Conflict> conflicts) {}

    public static PlanRule add(String text) {
        return new PlanRule(null, text);
    }

    public static PlanRule edit(String rule, String text) {
        return new PlanRule(rule, text);
    }

    public static PlanRule retire(String rule) {
        return new PlanRule(rule, null);
    }

    @Override
    public Lane lane() {
        return Lane.PREVIEW;
    }

    @Override
    public Change run(Job job) throws IOException {
        String words = text == null ? "" : checked(text);
        Folders folders = Folders.read(job);
        Folder folder = folders.main();
        folder.requireReadable();
        Rulebook book = new Rulebook(folder);
        Rule old = rule != null ? book.find(rule) : book.withText(words);
        if (rule == null && old != null && old.injected()) {
            job.warn("This is rule " + old.number() + " already.");
            return new Change(new Plan("", List.of(), List.of(), folders.all()), old.note(), true, List.of());
        }
        String note =
                old != null ? old.note() : newNote(words, folder, job.host().now());
        Excision.Result rest = old == null
                ? new Excision.Result(folder.file(Folder.HANDBOOK), folder.file(Folder.SUMMARY))
                : book.without(old);
        Document handbook = rule == null ? folder.file(Folder.HANDBOOK) : rest.handbook();
        Document summary = text == null ? rest.summary() : Preferences.withRule(rest.summary(), words, handbook);
        List<FileEdit> edits = new ArrayList<>();
        if (rule != null || old == null) {
            edits.add(FileEdit.of(folder, Folder.NOTES + note, text == null ? null : Document.of(words + "\n"))
                    .uncommitted());
        }
        if (!summary.equals(folder.file(Folder.SUMMARY))) {
            edits.add(FileEdit.of(folder, Folder.SUMMARY, summary).uncommitted());
        }
        if (!handbook.equals(folder.file(Folder.HANDBOOK))) {
            edits.add(FileEdit.of(folder, Folder.HANDBOOK, handbook).uncommitted());
        }
        String action = rule == null ? "addition" : text == null ? "retirement" : "edit";
        Plan plan = new Plan(
                action + " of the rule \"" + Cells.cut(Cells.line(old != null ? old.text() : words), 50) + "\"",
                edits,
                List.of(),
                folders.all());
        return text == null
                ? new Change(plan, note, false, List.of())
                : new Change(
                        plan,
                        note,
                        isInjected(summary, folder, job)
                                && folders.config().memories().injected(),
                        conflicts(folder, new Quote(folder.qualified(Folder.NOTES + note), 1, words), old, book));
    }

    private static String checked(String text) {
        String words = text.replace("\r\n", "\n").strip();
        if (words.isEmpty()) {
            throw Problem.usage("The rule is empty.");
        }
        for (int i = 0; i < words.length(); i++) {
            char c = words.charAt(i);
            if (Character.isISOControl(c) && c != '\n' && c != '\t') {
                throw Problem.usage("The rule has a control character in it.");
            }
        }
        if (words.getBytes(UTF_8).length > LONGEST_BYTES) {
            throw Problem.usage("A rule may have at most " + LONGEST_BYTES
                            + " bytes, since all of injected memory has only " + Injection.CAP + ".")
                    .next("Put longer instructions in AGENTS.md.");
        }
        return words;
    }

    private static String newNote(String words, Folder folder, Instant now) {
        String ascii =
                words.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", " ").strip();
        String slug = ascii.isEmpty()
                ? "rule"
                : Cells.take(ascii, LONGEST_SLUG).strip().replace(' ', '-');
        String stem = Times.clock(now, ZoneOffset.UTC).replace(':', '-') + "-" + slug;
        String name = stem + ".md";
        for (int n = 2; folder.has(Folder.NOTES + name); n++) {
            name = stem + "-" + n + ".md";
        }
        return name;
    }

    private static boolean isInjected(Document summary, Folder folder, Job job) {
        Injection injection = Injection.of(summary);
        String file = folder.qualified(Folder.SUMMARY);
        if (injection.invalidLine() > 0) {
            job.warn(file + " is not valid UTF-8, so Codex injects no memory at all. See rollcall memory audit.");
        } else if (injection.droppedBytes() > 0) {
            job.warn("The rule is injected, but " + file
                    + " is over the cap and loses its middle. See rollcall memory compress.");
        }
        return injection.invalidLine() == 0;
    }

    private static List<Conflict> conflicts(Folder folder, Quote added, @Nullable Rule replaced, Rulebook book) {
        Wording wording = Wording.of(added.text().replace('\n', ' '));
        Map<String, Quote> others = new LinkedHashMap<>();
        for (String name : List.of(Folder.SUMMARY, Folder.HANDBOOK)) {
            for (Statement statement : Statement.in(folder.file(name))) {
                if (replaced == null || !book.noteOf(statement).equals(replaced.note())) {
                    others.putIfAbsent(statement.marks().words(), statement.quote(folder.qualified(name)));
                }
            }
        }
        for (Rule other : book.rules()) {
            if (replaced == null || other.number() != replaced.number()) {
                others.putIfAbsent(
                        other.text(), new Quote(folder.qualified(Folder.NOTES + other.note()), 1, other.text()));
            }
        }
        List<Conflict> conflicts = new ArrayList<>();
        others.forEach((words, quote) -> {
            Wording other = Wording.of(words);
            double likeness = wording.likeness(other);
            boolean narrower = wording.coveredBy(other) == 1 || other.coveredBy(wording) == 1;
            wording.difference(other)
                    .filter(difference -> switch (difference) {
                        case NEGATION -> likeness >= RELATED;
                        case WORD ->
                            wording.rivals(other) ? likeness >= RELATED : likeness >= Wording.ALIKE && !narrower;
                        default -> likeness >= Wording.ALIKE;
                    })
                    .ifPresent(difference -> conflicts.add(new Conflict(difference, quote, added)));
        });
        return conflicts;
    }
}
