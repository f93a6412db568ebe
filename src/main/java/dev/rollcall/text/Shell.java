package dev.rollcall.text;

import java.util.List;
import java.util.StringJoiner;

/** Writes commands that a POSIX shell reads back as the same words. */
public final class Shell {
    private Shell() {}

    public static String quote(String word) {
        boolean plain = !word.isEmpty();
        for (int i = 0; i < word.length() && plain; i++) {
            char c = word.charAt(i);
            plain = (c < 0x80 && Character.isLetterOrDigit(c))
                    || "_-./:,@%+".indexOf(c) >= 0
                    || (c == '=' && word.charAt(0) == '-');
        }
        return plain ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    public static String join(List<String> words) {
        StringJoiner line = new StringJoiner(" ");
        for (String word : words) {
            line.add(quote(word));
        }
        return line.toString();
    }
}
