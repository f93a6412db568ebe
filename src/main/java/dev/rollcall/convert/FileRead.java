package dev.rollcall.convert;

import java.util.List;
import java.util.Optional;

/**
 * A command that does nothing but print one file, or one range of its lines.
 *
 * @param limit how many lines, or 0 for all that follow
 */
record FileRead(String path, int firstLine, int limit) {
    private static final int MOST_DIGITS = 9;

    static Optional<FileRead> of(List<String> words) {
        if (words.size() < 2) {
            return Optional.empty();
        }
        String path = words.getLast();
        List<String> options = words.subList(1, words.size() - 1);
        boolean ended = !options.isEmpty() && options.getLast().equals("--");
        options = ended ? options.subList(0, options.size() - 1) : options;
        if (path.isEmpty() || path.equals("-") || (path.startsWith("-") && !ended)) {
            return Optional.empty();
        }
        if (words.getFirst().equals("cat") && (options.isEmpty() || options.equals(List.of("-n")))) {
            return Optional.of(new FileRead(path, 1, 0));
        }
        boolean sed = words.getFirst().equals("sed")
                && options.size() == 2
                && options.getFirst().equals("-n");
        return sed ? range(path, options.get(1)) : Optional.empty();
    }

    /** Reads sed's {@code 5p}, {@code 5,9p} and {@code 5,$p}. */
    private static Optional<FileRead> range(String path, String script) {
        if (!script.endsWith("p")) {
            return Optional.empty();
        }
        String lines = script.substring(0, script.length() - 1);
        int comma = lines.indexOf(',');
        int first = number(comma < 0 ? lines : lines.substring(0, comma));
        if (first > 0 && lines.substring(comma + 1).equals("$")) {
            return Optional.of(new FileRead(path, first, 0));
        }
        int last = number(lines.substring(comma + 1));
        return first > 0 && last >= first ? Optional.of(new FileRead(path, first, last - first + 1)) : Optional.empty();
    }

    /** The value of a word of digits, else -1. */
    static int number(String word) {
        boolean digits = !word.isEmpty() && word.length() <= MOST_DIGITS;
        for (int at = 0; at < word.length() && digits; at++) {
            digits = word.charAt(at) >= '0' && word.charAt(at) <= '9';
        }
        return digits ? Integer.parseInt(word) : -1;
    }
}
