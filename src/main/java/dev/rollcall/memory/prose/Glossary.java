package dev.rollcall.memory.prose;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.rollcall.memory.prose.Token.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Maps English and Chinese words to their meaning, so that rules in other words or the other language can match. */
final class Glossary {
    static final int LONGEST_CHINESE = 5;

    private static final List<String> ENDINGS = List.of("ingly", "ing", "edly", "ed", "ly", "es", "s");
    private static final Map<String, Token> SPELLED = new ConcurrentHashMap<>(4096);
    private static final Map<String, Token> STEMS = new HashMap<>(1024);
    private static final Terms NAMES;

    static {
        List<String> names = new ArrayList<>();
        try (InputStream in = requireNonNull(Glossary.class.getResourceAsStream("glossary.txt"))) {
            for (String line : new String(in.readAllBytes(), UTF_8).split("\n", -1)) {
                if (line.startsWith("= ")) {
                    for (String name : line.substring(2).strip().split(" ", -1)) {
                        names.add(name);
                    }
                } else if (!line.isBlank() && !line.startsWith("#")) {
                    add(line.strip().split(" ", -1));
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        long[] terms = new long[names.size()];
        for (int i = 0; i < terms.length; i++) {
            terms[i] = word(names.get(i)).term();
        }
        NAMES = Terms.of(terms, terms.length);
    }

    private Glossary() {}

    private static void add(String[] words) {
        boolean grammar = words[0].startsWith("@");
        Token meaning = grammar ? role(words[0].substring(1)) : new Token(Kind.WORD, stem(words[0]));
        for (int i = grammar ? 1 : 0; i < words.length; i++) {
            SPELLED.put(words[i], meaning);
            if (!grammar) {
                STEMS.put(stem(words[i]), meaning);
            }
        }
    }

    private static Token role(String name) {
        return new Token(
                Character.isDigit(name.charAt(0)) ? Kind.NUMBER : Kind.valueOf(name.toUpperCase(Locale.ROOT)), name);
    }

    /** The meaning of a lower-case word of a language that spaces its words. */
    static Token word(String word) {
        Token known = SPELLED.get(word);
        if (known != null) {
            return known;
        }
        if (word.endsWith("n't")) {
            return word("not");
        }
        int apostrophe = word.indexOf('\'');
        String stem = stem(apostrophe > 0 ? word.substring(0, apostrophe) : word);
        Token meaning = STEMS.get(stem);
        meaning = meaning != null ? meaning : new Token(Kind.WORD, stem);
        SPELLED.put(word, meaning);
        return meaning;
    }

    static boolean isName(long term) {
        return NAMES.contains(term);
    }

    static @Nullable Token chinese(String word) {
        return SPELLED.get(word);
    }

    /** Cuts the endings that tell "commit", "commits" and "committing" apart. */
    private static String stem(String word) {
        int end = word.length();
        for (String ending : ENDINGS) {
            if (word.length() - ending.length() >= 3 && word.endsWith(ending) && !word.endsWith("ss")) {
                end -= ending.length();
                break;
            }
        }
        if (end > 3 && ("eyi".indexOf(word.charAt(end - 1)) >= 0 || word.charAt(end - 1) == word.charAt(end - 2))) {
            end--;
        }
        return word.substring(0, end);
    }
}
