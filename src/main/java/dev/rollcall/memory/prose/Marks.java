package dev.rollcall.memory.prose;

import java.util.ArrayList;
import java.util.List;

/**
 * A bullet's words, and the marks after them that say where it comes from and applies.
 *
 * @param tasks the tasks of its group that support it: {@code [Task 1][Task 2]}
 * @param also the other projects that had it before a merge: {@code [also: shop]}
 * @param noted whether it comes from one of the user's notes: {@code [ad-hoc note]}
 */
public record Marks(String words, List<Integer> tasks, List<String> also, boolean noted) {
    public static final String NOTE = "[ad-hoc note]";

    private static final String TASK = "[Task ";
    private static final String ALSO = "[also: ";
    private static final int MOST_DIGITS = 6;

    public static Marks of(String source) {
        if (source.indexOf('[') < 0) {
            return new Marks(source.stripTrailing(), List.of(), List.of(), false);
        }
        String text = Line.plain(source);
        StringBuilder words = new StringBuilder();
        List<Integer> tasks = new ArrayList<>();
        List<String> also = new ArrayList<>();
        int from = 0;
        for (int open = text.indexOf('['); open >= 0; open = text.indexOf('[', Math.max(from, open + 1))) {
            boolean task = text.startsWith(TASK, open) && numberAt(text, open + TASK.length()) > 0;
            boolean mark = task || text.startsWith(ALSO, open) || text.startsWith(NOTE, open);
            int close = mark ? text.indexOf(']', open) : -1;
            if (close < 0) {
                continue;
            }
            if (task) {
                addNumbers(text.substring(open, close), tasks);
            } else if (text.startsWith(ALSO, open)) {
                also.add(text.substring(open + ALSO.length(), close));
            }
            words.append(source.substring(
                    from, from + text.substring(from, open).stripTrailing().length()));
            from = close + 1;
        }
        return new Marks(
                words.append(source.substring(from)).toString().stripTrailing(), tasks, also, text.contains(NOTE));
    }

    /** Reads {@code Task 1}, {@code Task 1, Task 3} and {@code Task 1-3}. */
    private static void addNumbers(String tag, List<Integer> tasks) {
        for (int at = 1; at < tag.length(); at++) {
            int number = Character.isDigit(tag.charAt(at - 1)) ? 0 : numberAt(tag, at);
            boolean range = tag.charAt(at - 1) == '-' && !tasks.isEmpty() && number < 100;
            for (int next = range ? tasks.getLast() + 1 : number; next > 0 && next <= number; next++) {
                tasks.add(next);
            }
        }
    }

    static int numberAt(String text, int from) {
        int to = from;
        while (to < Math.min(text.length(), from + MOST_DIGITS) && text.charAt(to) >= '0' && text.charAt(to) <= '9') {
            to++;
        }
        return to == from ? 0 : Integer.parseInt(text, from, to, 10);
    }

    /** The words with the marks after them. */
    public String render() {
        StringBuilder text = new StringBuilder(words).append(tasks.isEmpty() ? "" : " ");
        for (int task : tasks) {
            text.append(TASK).append(task).append(']');
        }
        for (String project : also) {
            text.append(' ').append(ALSO).append(project).append(']');
        }
        return text.append(noted ? " " + NOTE : "").toString();
    }
}
