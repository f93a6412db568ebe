package dev.rollcall.convert;

import dev.rollcall.json.Json;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An {@code rg} command that Claude Code's Grep or Glob can express exactly.
 *
 * @param listsFiles whether it is {@code rg --files}, a Glob
 * @param input the tool's input, without the path
 * @param path where it searches, or empty
 */
record Ripgrep(boolean listsFiles, Json input, String path) {
    static final String MODE = "output_mode";

    static Optional<Ripgrep> of(List<String> words) {
        if (words.isEmpty() || !words.getFirst().equals("rg")) {
            return Optional.empty();
        }
        Deque<String> rest = new ArrayDeque<>(words.subList(1, words.size()));
        List<String> operands = new ArrayList<>();
        Json input = Json.OBJECT;
        boolean listsFiles = false;
        while (!rest.isEmpty() && !input.isMissing()) {
            String word = rest.removeFirst();
            if (word.equals("--")) {
                operands.addAll(rest);
                rest.clear();
            } else if (word.equals("--files")) {
                listsFiles = true;
            } else if (word.startsWith("-")) {
                input = option(input, separated(word, rest), rest);
            } else {
                operands.add(word);
            }
        }
        if (input.isMissing()) {
            return Optional.empty();
        }
        if (listsFiles) {
            String glob = input.get("glob").exists() ? input.get("glob").text() : "**/*";
            if (glob.startsWith("!") || !input.without("glob").members().isEmpty()) {
                return Optional.empty();
            }
            input = Json.OBJECT.with("pattern", glob);
        } else {
            input = input.get("pattern").exists() || operands.isEmpty()
                    ? input
                    : input.with("pattern", operands.remove(0));
            input = input.get(MODE).exists() ? input : input.with(MODE, "content");
        }
        return operands.size() > 1 || !input.get("pattern").exists()
                ? Optional.empty()
                : Optional.of(new Ripgrep(listsFiles, input, operands.isEmpty() ? "" : operands.getFirst()));
    }

    /** The first option in a word such as {@code -ni}, {@code -C3} or {@code --glob=x}. What follows it goes back. */
    private static String separated(String word, Deque<String> rest) {
        boolean isLong = word.startsWith("--");
        int end = isLong ? word.indexOf('=') : 2;
        if (end < 0 || end >= word.length()) {
            return word;
        }
        boolean value = isLong || "ABCegt".indexOf(word.charAt(1)) >= 0;
        rest.addFirst((value ? "" : "-") + word.substring(isLong ? end + 1 : end));
        return word.substring(0, end);
    }

    /** The input with this option applied; missing if Grep has nothing like it. */
    private static Json option(Json input, String option, Deque<String> rest) {
        return switch (option) {
            case "-n", "--line-number" -> input.with("-n", true);
            case "-i", "--ignore-case" -> input.with("-i", true);
            case "-l", "--files-with-matches" -> input.with(MODE, "files_with_matches");
            case "-c", "--count" -> input.with(MODE, "count");
            case "-U", "--multiline", "--multiline-dotall" -> input.with("multiline", true);
            case "-e", "--regexp" -> once(input, "pattern", rest.pollFirst());
            case "-g", "--glob" -> once(input, "glob", rest.pollFirst());
            case "-t", "--type" -> once(input, "type", rest.pollFirst());
            case "-A", "--after-context" -> lines(input, "-A", rest.pollFirst());
            case "-B", "--before-context" -> lines(input, "-B", rest.pollFirst());
            case "-C", "--context" -> lines(input, "-C", rest.pollFirst());
            case "--color" -> "never".equals(rest.pollFirst()) ? input : Json.MISSING;
            case "--hidden", "--no-heading", "-H", "--with-filename" -> input;
            default -> Json.MISSING;
        };
    }

    private static Json once(Json input, String key, @Nullable String value) {
        return value == null || input.get(key).exists() ? Json.MISSING : input.with(key, value);
    }

    private static Json lines(Json input, String key, @Nullable String value) {
        int count = value == null ? -1 : FileRead.number(value);
        return count < 0 ? Json.MISSING : input.with(key, count);
    }
}
