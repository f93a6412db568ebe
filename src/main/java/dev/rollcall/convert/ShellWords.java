package dev.rollcall.convert;

import java.util.ArrayList;
import java.util.List;

/** Splits a command into words, if it is one simple command in which the shell would expand nothing. */
final class ShellWords {
    private static final String SPECIAL = "|&;<>()$`\\*?[]{}#~\n\r";

    private ShellWords() {}

    /** The words without their quotes; none if the command has a pipe, a redirection, a wildcard or the like. */
    static List<String> of(String command) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean inWord = false;
        char quote = 0;
        String line = command.strip() + ' ';
        for (int at = 0; at < line.length(); at++) {
            char c = line.charAt(at);
            if (quote == 0 && (c == ' ' || c == '\t')) {
                if (inWord) {
                    words.add(word.toString());
                }
                word.setLength(0);
                inWord = false;
            } else if (quote == 0 ? SPECIAL.indexOf(c) >= 0 : quote == '"' && expands(line, at)) {
                return List.of();
            } else if (c == quote || (quote == 0 && (c == '\'' || c == '"'))) {
                quote = quote == 0 ? c : 0;
                inWord = true;
            } else {
                boolean escape = quote == '"' && c == '\\' && "\\\"$`".indexOf(line.charAt(at + 1)) >= 0;
                word.append(escape ? line.charAt(++at) : c);
                inWord = true;
            }
        }
        return quote == 0 ? words : List.of();
    }

    /** Between double quotes, a dollar sign that ends the word or an alternative is only a regex anchor. */
    private static boolean expands(String line, int at) {
        return line.charAt(at) == '`' || (line.charAt(at) == '$' && "\"|)".indexOf(line.charAt(at + 1)) < 0);
    }
}
