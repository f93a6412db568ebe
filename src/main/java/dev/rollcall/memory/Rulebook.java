package dev.rollcall.memory;

import static java.util.Objects.requireNonNull;

import dev.rollcall.bus.Problem;
import dev.rollcall.memory.layers.Folder;
import dev.rollcall.memory.prose.Document;
import dev.rollcall.memory.prose.Draft;
import dev.rollcall.memory.prose.Excision;
import dev.rollcall.memory.prose.Injection;
import dev.rollcall.memory.prose.Line;
import dev.rollcall.memory.prose.Marks;
import dev.rollcall.memory.prose.Statement;
import dev.rollcall.memory.prose.Wording;
import dev.rollcall.text.Cells;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The user's notes in one store, and the bullets that come from them. */
final class Rulebook {
    private static final double REWORDED = 0.5;

    private final Folder folder;
    private final Map<String, String> texts = new LinkedHashMap<>();
    private final Map<String, Wording> wordings = new HashMap<>();
    private final List<Rule> rules = new ArrayList<>();

    Rulebook(Folder folder) {
        this.folder = folder;
        for (String name : folder.under(Folder.NOTES)) {
            String note = name.substring(Folder.NOTES.length());
            texts.put(note, body(folder.file(name)));
            wordings.put(note, Wording.of(Line.plain(folder.file(name).text())));
        }
        Set<String> injected = injectedNotes();
        texts.forEach((note, text) -> rules.add(new Rule(rules.size() + 1, note, text, injected.contains(note))));
    }

    /** A note's words. One that Codex wrote has a heading and bullets; one of ours is the rule alone. */
    private static String body(Document note) {
        List<Line> lines = new ArrayList<>(note.lines());
        lines.removeIf(Line::isBlank);
        boolean headed = lines.size() > 1 && lines.getFirst().text().strip().startsWith("# ");
        StringJoiner body = new StringJoiner("\n");
        for (Line line : headed ? lines : note.lines()) {
            if (!headed || !line.text().startsWith("#")) {
                body.add(line.text().substring(headed && line.isBullet() ? 2 : 0));
            }
        }
        return body.toString().strip();
    }

    List<Rule> rules() {
        return List.copyOf(rules);
    }

    private Set<String> injectedNotes() {
        Injection injection = Injection.of(folder.file(Folder.SUMMARY));
        Set<String> injected = new HashSet<>();
        for (Statement statement : Statement.in(folder.file(Folder.SUMMARY))) {
            if (statement.marks().noted() && injection.shows(statement.item().lines())) {
                injected.add(noteOf(statement));
            }
        }
        return injected;
    }

    @Nullable
    Rule withText(String words) {
        for (Rule rule : rules) {
            if (rule.text().equals(Line.plain(words))) {
                return rule;
            }
        }
        return null;
    }

    /** The rule with this number, or the only one with this in its note's name or its text. */
    Rule find(String name) {
        boolean number = name.matches("\\d{1,3}");
        List<Rule> matches = new ArrayList<>(rules);
        matches.removeIf(rule -> number
                ? rule.number() != Integer.parseInt(name)
                : name.isBlank() || !(rule.note().contains(name) || rule.text().contains(name)));
        if (matches.size() != 1) {
            throw Problem.usage(
                            matches.isEmpty()
                                    ? "There is no rule \"" + name + "\"."
                                    : "\"" + name + "\" fits " + matches.size() + " rules.")
                    .next("See rollcall memory rules.");
        }
        return matches.getFirst();
    }

    /** The prose without the bullets that come from this rule's note, and without the tasks that point only to it. */
    Excision.Result without(Rule rule) {
        return Excision.of(
                withoutBullets(rule, Folder.HANDBOOK), withoutBullets(rule, Folder.SUMMARY), new Excision.Sources() {
                    @Override
                    public boolean namesGoing(Line line) {
                        return line.source().contains(rule.note());
                    }

                    @Override
                    public List<Supplier<Document>> farTexts() {
                        return folder.filesUnder(Folder.SUMMARIES);
                    }
                });
    }

    private Document withoutBullets(Rule rule, String file) {
        Draft draft = folder.file(file).edit();
        for (Statement statement : Statement.in(folder.file(file))) {
            if (noteOf(statement).equals(rule.note())) {
                draft.remove(statement.item());
            }
        }
        return draft.removeEmptied(file.equals(Folder.HANDBOOK) ? 2 : 3).finish();
    }

    /** The note that a marked bullet is closest to, since consolidation may have reworded it; else empty. */
    String noteOf(Statement statement) {
        String best = "";
        double most = 0;
        for (Map.Entry<String, String> note :
                statement.marks().noted() ? texts.entrySet() : Set.<Map.Entry<String, String>>of()) {
            Wording wording = requireNonNull(wordings.get(note.getKey()));
            if (Cells.line(Marks.of(note.getValue()).words())
                    .equals(Cells.line(statement.marks().words()))) {
                return note.getKey();
            }
            double covered = statement.wording().coveredBy(wording);
            double score = covered + statement.wording().likeness(wording);
            if (covered >= REWORDED && score > most) {
                best = note.getKey();
                most = score;
            }
        }
        return best;
    }
}
