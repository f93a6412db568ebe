package dev.rollcall.memory.prose;

import dev.rollcall.memory.prose.Token.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Refuses a rewrite that loses or invents something that a rule cannot do without. */
public final class Guard {
    /** Programs whose arguments are a command even without backticks. */
    private static final Set<String> PROGRAMS =
            Set.of(("git gh npm npx pnpm yarn bun node mvn gradle cargo pip uv conda"
                            + " pytest docker kubectl helm terraform systemctl sudo apt brew curl ssh rsync rg codex")
                    .split(" ", -1));

    private static final int SHORTEST_HASH = 7;

    private Guard() {}

    /** Why the text after cannot stand for the text before, such as "loses the path src/a.c". */
    public static Optional<String> objection(String before, String after) {
        Marks old = Marks.of(before);
        Marks fresh = Marks.of(after);
        if (old.noted() != fresh.noted()) {
            return Optional.of("changes the " + Marks.NOTE + " mark");
        }
        if (!old.tasks().equals(fresh.tasks()) || !old.also().equals(fresh.also())) {
            return Optional.of("changes the task marks");
        }
        List<Token> oldTokens = Lexer.tokens(old.words());
        List<Token> freshTokens = Lexer.tokens(fresh.words());
        Map<String, String> had = essentials(old.words(), oldTokens);
        Map<String, String> has = essentials(fresh.words(), freshTokens);
        for (Map.Entry<String, String> essential : had.entrySet()) {
            if (!has.containsKey(essential.getKey())) {
                return Optional.of("loses the " + essential.getValue() + " " + essential.getKey());
            }
        }
        for (Map.Entry<String, String> essential : has.entrySet()) {
            if (!had.containsKey(essential.getKey()) && !old.words().contains(essential.getKey())) {
                return Optional.of("invents the " + essential.getValue() + " " + essential.getKey());
            }
        }
        if (negations(oldTokens) != negations(freshTokens)
                || new Wording(old.words(), oldTokens).contradicts(new Wording(fresh.words(), freshTokens))) {
            return Optional.of("changes a negation");
        }
        return Optional.empty();
    }

    /** Whether a line can go because it has no negation or mark, and the rest still has all its literal parts. */
    static boolean canDrop(String text, String rest) {
        List<Token> tokens = Lexer.tokens(text);
        if (negations(tokens) > 0 || !Marks.of(text).words().equals(text.stripTrailing())) {
            return false;
        }
        return essentials(rest, Lexer.tokens(rest))
                .keySet()
                .containsAll(essentials(text, tokens).keySet());
    }

    /** Each path, number, id, hash and command, with the name of its kind. */
    private static Map<String, String> essentials(String text, List<Token> tokens) {
        Map<String, String> found = new LinkedHashMap<>();
        for (Token token : tokens) {
            if (token.isLiteral()) {
                found.put(
                        token.text(),
                        token.kind() == Kind.PATH ? "path" : token.kind() == Kind.CODE ? "command" : "number");
            }
        }
        char[] chars = text.toCharArray();
        for (int from = 0, to; from < chars.length; from = to + 1) {
            to = wordEnd(chars, from);
            String word = text.substring(from, to);
            if (PROGRAMS.contains(word)) {
                String next = text.startsWith(" ", to) ? text.substring(to + 1, wordEnd(chars, to + 1)) : "";
                boolean argument = !next.isEmpty()
                        && Character.isLowerCase(next.charAt(0))
                        && Glossary.word(next).kind() == Kind.WORD;
                found.putIfAbsent(argument ? word + " " + next : word, "command");
            } else if (isHash(chars, from, to)) {
                found.putIfAbsent(word, "hash");
            }
        }
        return found;
    }

    private static int wordEnd(char[] chars, int from) {
        int to = from;
        while (to < chars.length
                && ((chars[to] >= 'a' && chars[to] <= 'z')
                        || (chars[to] >= 'A' && chars[to] <= 'Z')
                        || (chars[to] >= '0' && chars[to] <= '9')
                        || chars[to] == '_'
                        || chars[to] == '-')) {
            to++;
        }
        return to;
    }

    /** One with a digit in it is a number already. */
    private static boolean isHash(char[] chars, int from, int to) {
        int at = from;
        while (at < to && chars[at] >= 'a' && chars[at] <= 'f') {
            at++;
        }
        return at == to && to - from >= SHORTEST_HASH;
    }

    private static int negations(List<Token> tokens) {
        int count = 0;
        for (Token token : tokens) {
            count += token.kind() == Kind.NOT || token.kind() == Kind.GATE ? 1 : 0;
        }
        return count;
    }
}
