package dev.rollcall.memory.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Takes out of the summary's index what led to the removed parts of {@code MEMORY.md}. A topic names no thread, so it
 * is taken to belong to the task group that has most of its title and keywords.
 */
final class IndexExcision {
    private static final double BELONGS = 0.5;

    private record Group(Section section, String text, String left, Wording headline) {}

    private final Draft handbook;
    private final List<Group> groups = new ArrayList<>();
    private final String going;

    IndexExcision(Document original, Draft handbook, List<Document> goingTexts) {
        this.handbook = handbook;
        this.going = goingTexts.stream()
                .map(Document::text)
                .collect(Collectors.joining("\n"))
                .toLowerCase(Locale.ROOT);
        for (Section section : original.outline().groups()) {
            List<Line> lines = original.lines().subList(section.first(), section.end());
            groups.add(new Group(
                    section,
                    lowerCase(lines, line -> true),
                    lowerCase(lines, line -> !handbook.isRemoved(line.index())),
                    Wording.of(lowerCase(
                            lines,
                            line -> line.source().startsWith("# ")
                                    || line.source().startsWith("## Task ")))));
        }
    }

    private static String lowerCase(List<Line> lines, Predicate<Line> wanted) {
        return lines.stream()
                .filter(wanted)
                .map(Line::source)
                .collect(Collectors.joining("\n"))
                .toLowerCase(Locale.ROOT);
    }

    void cut(Document summary, Draft draft) {
        for (Topic topic : Topic.in(summary)) {
            Group group = groupOf(topic);
            if (group == null
                    || group.left().equals(group.text())
                    || topic.item().text().contains(Marks.NOTE)) {
                continue;
            }
            List<String> lost = topic.keywords().stream()
                    .filter(keyword -> Topic.mentions(going, keyword) && !Topic.mentions(group.left(), keyword))
                    .toList();
            boolean leadsNowhere = !lost.isEmpty()
                    && topic.keywords().stream().noneMatch(keyword -> Topic.mentions(group.left(), keyword));
            if (leadsNowhere || group.section().tasks().stream().allMatch(task -> handbook.isRemoved(task.first()))) {
                draft.remove(topic.item());
            } else if (!lost.isEmpty()) {
                List<String> left = new ArrayList<>(topic.keywords());
                left.removeAll(lost);
                draft.replace(topic.item().head(), topic.lead() + ": " + String.join(", ", left));
                topic.details().forEach(line -> cutClauses(line, lost, draft));
            }
        }
    }

    private @Nullable Group groupOf(Topic topic) {
        Wording title = Wording.of(topic.lead());
        Group best = null;
        double most = BELONGS;
        for (Group group : groups) {
            long found = topic.keywords().stream()
                    .filter(keyword -> Topic.mentions(group.text(), keyword))
                    .count();
            double score = title.coveredBy(group.headline()) / 2
                    + (double) found / Math.max(1, topic.keywords().size());
            if (score > most || (best == null && score == most)) {
                best = group;
                most = score;
            }
        }
        return best;
    }

    private static void cutClauses(Line line, List<String> lost, Draft draft) {
        int label = line.source().indexOf(": ");
        draft.removeClauses(
                line,
                label < 0 ? 0 : label + 2,
                "(?<=[;.] |[；。])",
                clause -> lost.stream().anyMatch(word -> Topic.mentions(clause.toLowerCase(Locale.ROOT), word)));
    }
}
