package dev.rollcall.memory.prose;

import dev.rollcall.memory.prose.Token.Kind;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Refuses a rewrite that loses or invents something that a rule cannot do without. */
public final class Guard {
    /** Programs whose arguments are a command even without backticks. */
    private static final Pattern BARE_COMMAND = Pattern.compile(
            "\\b(?:git|gh|npm|npx|pnpm|yarn|bun|node|mvn|gradle|cargo|pip|uv|conda|pytest|docker|kubectl|helm"
                    + "|terraform|systemctl|sudo|apt|brew|curl|ssh|rsync|rg|codex)(?: [a-z][\\w-]*)?");

    private static final Pattern HASH = Pattern.compile("\\b[a-f]{7,}\\b");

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
        Map<String, String> had = essentials(old.words());
        Map<String, String> has = essentials(fresh.words());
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
        if (negations(before) != negations(after) || Wording.of(before).contradicts(Wording.of(after))) {
            return Optional.of("changes a negation");
        }
        return Optional.empty();
    }

    /** Whether a line can go because it has no negation or mark, and the rest still has all its literal parts. */
    static boolean canDrop(String text, String rest) {
        if (negations(text) > 0 || !Marks.of(text).words().equals(text.stripTrailing())) {
            return false;
        }
        return essentials(rest).keySet().containsAll(essentials(text).keySet());
    }

    /** Each path, number, id, hash and command, with the name of its kind. */
    private static Map<String, String> essentials(String text) {
        Map<String, String> found = new LinkedHashMap<>();
        for (Token token : Lexer.tokens(text)) {
            if (token.isLiteral()) {
                found.put(
                        token.text(),
                        token.kind() == Kind.PATH ? "path" : token.kind() == Kind.CODE ? "command" : "number");
            }
        }
        for (Matcher command = BARE_COMMAND.matcher(text); command.find(); ) {
            String[] words = command.group().split(" ", -1);
            boolean argument = words.length > 1 && Glossary.word(words[1]).kind() == Kind.WORD;
            found.putIfAbsent(argument ? command.group() : words[0], "command");
        }
        for (Matcher hash = HASH.matcher(text); hash.find(); ) {
            found.putIfAbsent(hash.group(), "hash");
        }
        return found;
    }

    private static int negations(String text) {
        int count = 0;
        for (Token token : Lexer.tokens(text)) {
            count += token.kind() == Kind.NOT || token.kind() == Kind.GATE ? 1 : 0;
        }
        return count;
    }
}
