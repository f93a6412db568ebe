package dev.rollcall.memory.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** An entry of the summary's index: {@code - title: keyword, keyword}, with {@code desc} and {@code learnings} below. */
record Topic(Item item, String lead, List<String> keywords) {
    static List<Topic> in(Document summary) {
        List<Topic> topics = new ArrayList<>();
        for (Item item : summary.outline().items()) {
            String source = item.head().text();
            if (item.section().isInIndex() && !source.contains(Pointer.FOLDER)) {
                int colon = source.indexOf(": ");
                topics.add(
                        colon < 0
                                ? new Topic(item, source, List.of())
                                : new Topic(
                                        item,
                                        source.substring(0, colon),
                                        List.of(source.substring(colon + 2).split(", ", -1))));
            }
        }
        return topics;
    }

    List<Line> details() {
        return item.lines().subList(1, item.lines().size());
    }

    /** Text in the form in which keywords are looked for. */
    static String searchable(String text) {
        return Line.plain(text).toLowerCase(Locale.ROOT);
    }

    boolean leadsTo(String searchable) {
        for (String keyword : keywords) {
            if (mentions(searchable, keyword)) {
                return true;
            }
        }
        return false;
    }

    int keywordsIn(String searchable) {
        int found = 0;
        for (String keyword : keywords) {
            found += mentions(searchable, keyword) ? 1 : 0;
        }
        return found;
    }

    /** Whether {@link #searchable} text has this keyword, as a whole word. */
    static boolean mentions(String text, String keyword) {
        String wanted = keyword.replace("`", "").strip().toLowerCase(Locale.ROOT);
        for (int at = text.indexOf(wanted); at >= 0 && !wanted.isEmpty(); at = text.indexOf(wanted, at + 1)) {
            if (!isWordPart(text, at - 1) && !isWordPart(text, at + wanted.length())) {
                return true;
            }
        }
        return false;
    }

    private static boolean isWordPart(String text, int at) {
        return at >= 0 && at < text.length() && text.charAt(at) < 0x80 && Character.isLetterOrDigit(text.charAt(at));
    }
}
