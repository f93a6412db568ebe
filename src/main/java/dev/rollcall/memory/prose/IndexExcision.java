package dev.rollcall.memory.prose;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Takes out of the summary's index what led to the removed parts of {@code MEMORY.md}. A topic names no thread, so it
 * is taken to belong to the task group that has most of its title and keywords.
 */
final class IndexExcision {
    private static final double BELONGS = 0.5;
    private static final Pattern CLAUSE_END = Pattern.compile("(?<=[;.] |[；。])");

    private record Group(String text, Wording headline) {}

    private final Document original;
    private final Draft handbook;
    private final List<Supplier<Document>> going;
    private final Map<Section, Group> groups = new HashMap<>();

    IndexExcision(Document original, Draft handbook, List<Supplier<Document>> goingTexts, Document removed) {
        this.original = original;
        this.handbook = handbook;
        this.going = new ArrayList<>(goingTexts);
        going.add(0, () -> removed);
    }

    void cut(Document summary, Draft draft) {
        List<Section> all = original.outline().groups();
        List<Section> edited = new ArrayList<>(all);
        edited.removeIf(group -> !handbook.removesFrom(group));
        for (Topic topic : Topic.in(summary)) {
            Section group = Marks.of(topic.item().text()).noted() ? null : groupOf(topic, edited, all);
            if (group != null) {
                cut(topic, group, draft);
            }
        }
    }

    private void cut(Topic topic, Section group, Draft draft) {
        String left = lowerCase(group, line -> !handbook.isRemoved(line.index()));
        List<String> lost = new ArrayList<>(topic.keywords());
        lost.removeIf(keyword -> Topic.mentions(left, keyword) || !isInGoing(keyword));
        if ((!lost.isEmpty() && !topic.leadsTo(left)) || handbook.removesAll(group.tasks())) {
            draft.remove(topic.item());
        } else if (!lost.isEmpty()) {
            List<String> kept = new ArrayList<>(topic.keywords());
            kept.removeAll(lost);
            draft.replace(topic.item().head(), topic.lead() + ": " + String.join(", ", kept));
            topic.details().forEach(line -> cutClauses(line, lost, draft));
        }
    }

    private boolean isInGoing(String keyword) {
        for (Supplier<Document> text : going) {
            if (Topic.mentions(Topic.searchable(text.get().text()), keyword)) {
                return true;
            }
        }
        return false;
    }

    /** The topic's group, if that is one of those edited. The others are many, and read only until one fits better. */
    private @Nullable Section groupOf(Topic topic, List<Section> edited, List<Section> all) {
        Wording title = Wording.of(topic.lead());
        Section best = null;
        double most = 0;
        for (Section group : edited) {
            double fit = fit(topic, title, group);
            if (fit >= BELONGS && fit > most) {
                best = group;
                most = fit;
            }
        }
        for (int i = 0; best != null && i < all.size(); i++) {
            double fit = fit(topic, title, all.get(i));
            if (fit > most || (fit == most && all.get(i).first() < best.first())) {
                return null;
            }
        }
        return best;
    }

    private double fit(Topic topic, Wording title, Section section) {
        Group group = groups.computeIfAbsent(section, this::read);
        return title.coveredBy(group.headline()) / 2
                + (double) topic.keywordsIn(group.text())
                        / Math.max(1, topic.keywords().size());
    }

    private Group read(Section group) {
        String headline = lowerCase(
                group, line -> line.text().startsWith("# ") || line.text().startsWith("## Task "));
        return new Group(lowerCase(group, line -> true), Wording.of(headline));
    }

    private String lowerCase(Section group, Predicate<Line> wanted) {
        StringJoiner text = new StringJoiner("\n");
        for (Line line : original.lines().subList(group.first(), group.end())) {
            if (wanted.test(line)) {
                text.add(line.text());
            }
        }
        return text.toString().toLowerCase(Locale.ROOT);
    }

    private static void cutClauses(Line line, List<String> lost, Draft draft) {
        int label = line.text().indexOf(": ");
        draft.removeClauses(line, label < 0 ? 0 : label + 2, CLAUSE_END, clause -> {
            String text = Topic.searchable(clause);
            return lost.stream().anyMatch(keyword -> Topic.mentions(text, keyword));
        });
    }
}
