package dev.rollcall.cli;

import dev.rollcall.bus.Problem;
import dev.rollcall.config.Settings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.jspecify.annotations.Nullable;

/** Splits a command line into its verb, flags and operands. */
final class Arguments {
    private static final String END_OF_FLAGS = "--";

    private Arguments() {}

    /** The positions of the leading words that are not global flags or their values: where a verb can be. */
    static List<Integer> verbPositions(List<String> words) {
        List<Integer> positions = new ArrayList<>();
        int at = 0;
        while (at < words.size() && !words.get(at).equals(END_OF_FLAGS)) {
            Flag flag = spelled(words.get(at), Flag.GLOBAL);
            if (!words.get(at).startsWith("-")) {
                positions.add(at);
            }
            at += flag != null && flag.takesValue() ? 2 : 1;
        }
        return positions;
    }

    static CommandLine parse(List<String> words, List<Flag> flags, Supplier<Settings> settings) {
        Options options = new Options();
        for (Flag flag : flags) {
            options.addOption(
                    new Option(flag.letter().isEmpty() ? null : flag.letter(), flag.name(), flag.takesValue(), null));
        }
        DefaultParser parser = DefaultParser.builder()
                .setAllowPartialMatching(false)
                .setStripLeadingAndTrailingQuotes(false)
                .get();
        try {
            return parser.parse(options, attachValues(words, flags, settings).toArray(new String[0]));
        } catch (ParseException error) {
            throw Problem.usage(error.getMessage() + ".");
        }
    }

    /** Rewrites each flag that takes a value as {@code --name=value}, deciding what the next word is. */
    private static List<String> attachValues(List<String> words, List<Flag> flags, Supplier<Settings> settings) {
        List<String> attached = new ArrayList<>();
        Deque<String> rest = new ArrayDeque<>();
        for (String word : words) {
            rest.add(word);
        }
        while (!rest.isEmpty() && !rest.getFirst().equals(END_OF_FLAGS)) {
            String word = rest.removeFirst();
            Flag flag = spelled(word, flags);
            attached.add(
                    flag == null || !flag.takesValue()
                            ? word
                            : "--" + flag.name() + "=" + takeValue(flag, rest, settings));
        }
        attached.addAll(rest);
        return attached;
    }

    private static String takeValue(Flag flag, Deque<String> rest, Supplier<Settings> settings) {
        String next = rest.peekFirst();
        if (flag.optional()) {
            return next != null && flag.choices().apply(settings.get()).contains(next) ? rest.removeFirst() : "";
        }
        if (END_OF_FLAGS.equals(next) && rest.size() > 1) {
            rest.removeFirst();
        } else if (next == null || next.startsWith("--")) {
            throw Problem.usage("--" + flag.name() + " needs a value: " + flag.value() + ".");
        }
        return rest.removeFirst();
    }

    private static @Nullable Flag spelled(String word, List<Flag> flags) {
        for (Flag flag : flags) {
            if (flag.isSpelled(word)) {
                return flag;
            }
        }
        return null;
    }
}
