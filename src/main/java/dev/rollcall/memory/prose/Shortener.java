package dev.rollcall.memory.prose;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** Shortens {@code MEMORY.md} and the summary by rules that take out only padding, and what is said elsewhere too. */
public final class Shortener {
    /** What the rollout summaries say of themselves. */
    public interface Headers {
        /** A field of that file's header, or empty if there is no such file or field. */
        String field(String file, String name);
    }

    private record Detail(int group, String file, String name, String value) {}

    private record Bullet(int section, String text) {}

    private Shortener() {}

    public static Document shorten(Document document, Headers headers) {
        Draft draft = document.edit();
        dropRepeatedDetails(document, headers, draft);
        for (Line line : rewritable(document)) {
            String shorter = Phrases.shorten(line.source()).stripTrailing();
            if (!shorter.equals(line.source())
                    && Guard.objection(line.source(), shorter).isEmpty()) {
                draft.replace(line, shorter);
            }
        }
        dropRepeatsAndBlanks(document, draft);
        return draft.finish();
    }

    /** The lines that may be reworded: no heading, code, pointer, keyword list, note or damaged text. */
    public static List<Line> rewritable(Document document) {
        List<Line> lines = new ArrayList<>();
        for (Section section : document.outline().sections()) {
            for (Line line : section.prose()) {
                if (section.level() > 0
                        && !section.isKeywords()
                        && !line.source().startsWith("applies_to:")) {
                    lines.add(line);
                }
            }
        }
        for (Item item : document.outline().items()) {
            if (!item.text().contains(Marks.NOTE) && !item.text().contains("```")) {
                int from = item.isStatement()
                        ? 0
                        : item.section().isInIndex() ? 1 : item.lines().size();
                lines.addAll(item.lines().subList(from, item.lines().size()));
            }
        }
        lines.removeIf(line -> !Lossless.isValid(line.source())
                || line.source().contains(Pointer.FOLDER)
                || line.text().contains(Marks.NOTE)
                || line.source().toLowerCase(Locale.ROOT).contains("keywords:"));
        lines.sort((a, b) -> a.index() - b.index());
        return lines;
    }

    /**
     * A detail goes if the file repeats it, or an earlier pointer of the group does. Each group keeps a thread id once: the model
     * cites threads by it, and Codex expires those that are never cited.
     */
    private static void dropRepeatedDetails(Document document, Headers headers, Draft draft) {
        NavigableMap<Integer, Section> groups = new TreeMap<>(Map.of(-1, document.outline()));
        for (Section group : document.outline().groups()) {
            groups.put(group.first(), group);
        }
        Set<Detail> seen = new HashSet<>();
        for (Pointer pointer : Pointer.in(document)) {
            if (Pointer.namesIn(pointer.line(), Pointer.FOLDER).size() > 1) {
                continue;
            }
            Section group = groups.floorEntry(pointer.line().index()).getValue();
            String source = pointer.line().source();
            for (String name : Pointer.DETAILS) {
                String value = Pointer.detail(source, name);
                String header = headers.field(pointer.file(), name);
                boolean again = !seen.add(new Detail(group.first(), pointer.file(), name, value));
                boolean inFile = header.equals(value) || header.equals(Pointer.EXTENDED_PATH + value);
                boolean inGroup = name.equals("cwd") && value.equals(group.project());
                if (again || inGroup || (inFile && !name.equals(Pointer.THREAD_ID))) {
                    source = Pointer.without(source, name);
                }
            }
            draft.replace(pointer.line(), source);
        }
    }

    private static void dropRepeatsAndBlanks(Document document, Draft draft) {
        Set<Bullet> seen = new HashSet<>();
        for (Item item : document.outline().items()) {
            if (item.lines().size() == 1 && !seen.add(new Bullet(item.section().first(), item.text()))) {
                draft.remove(item);
            }
            int next = skipBlanks(document, item.end());
            boolean listGoesOn =
                    next < item.section().end() && document.line(next).isBullet();
            draft.remove(listGoesOn ? item.end() : Math.min(next, item.end() + 1), next);
        }
        for (Section section : document.outline().sections()) {
            int next = skipBlanks(document, section.first() + 1);
            if (section.level() > 0 && next < section.end()) {
                draft.remove(section.first() + 1, next);
            }
        }
    }

    private static int skipBlanks(Document document, int from) {
        int index = from;
        while (index < document.lines().size() && document.line(index).isBlank()) {
            index++;
        }
        return index;
    }

    /**
     * Brings a summary towards the cap by dropping the descriptions of index topics, then their learnings, oldest
     * first. The topic and its keywords stay, and must lead to {@code MEMORY.md}, which has the full text.
     */
    public static Document fit(Document summary, Document handbook) {
        int excess = summary.bytes().length - (Injection.CAP - 1);
        if (excess <= 0) {
            return summary;
        }
        String known = Topic.searchable(handbook.text());
        List<Topic> topics = Topic.in(summary);
        topics.removeIf(topic -> !topic.leadsTo(known));
        Collections.reverse(topics);
        Draft draft = summary.edit();
        for (String label : List.of("- desc:", "- learnings:")) {
            for (Topic topic : topics) {
                for (Line line : topic.details()) {
                    if (excess > 0 && isWholeDetail(summary, line, label) && Guard.canDrop(plain(line), rest(topic))) {
                        draft.remove(line.index(), line.index() + 1);
                        excess -= summary.start(line.index() + 1) - summary.start(line.index());
                    }
                }
            }
        }
        return draft.finish();
    }

    private static boolean isWholeDetail(Document summary, Line line, String label) {
        String next = line.number() < summary.lines().size()
                ? summary.line(line.number()).text()
                : "";
        return Lossless.isValid(line.source())
                && line.text().strip().startsWith(label)
                && (!next.startsWith(" ") || next.strip().startsWith("- "));
    }

    private static String plain(Line line) {
        return line.text().replace("cwd=", "");
    }

    /** What stays of a topic: its headings, and its first line with the keywords as code. */
    private static String rest(Topic topic) {
        return topic.item().section().path() + " " + topic.item().head().text() + " `"
                + String.join("` `", topic.keywords()).replace("``", "`") + "`";
    }
}
