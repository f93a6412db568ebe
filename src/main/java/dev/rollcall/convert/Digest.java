package dev.rollcall.convert;

import dev.rollcall.text.Units;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;

/**
 * Stands in for the messages that the model will not receive: what was asked, what was answered and which files were
 * changed. When that is too long, the longest texts are cut first, and then the oldest turns after the first go.
 */
final class Digest {
    private static final int LEAST_CHARACTERS = 240;
    private static final int MOST_CHARACTERS = 1 << 19;
    private static final int RECENT_FILES = 40;
    private static final int RECENT_COMMANDS = 12;
    private static final int COMMAND_CHARACTERS = 200;

    /** A prompt and the last answer to it. */
    private record Turn(String prompt, String answer) {}

    private final String opening;
    private final List<Turn> turns = new ArrayList<>();
    private final Set<String> files = new LinkedHashSet<>();
    private final Deque<Message.Use> commands = new ArrayDeque<>();
    private String fromCodex = "";

    /** Starts a summary for the session that is saved in this file. */
    Digest(Path transcript) {
        opening = "This session is being continued from a conversation in OpenAI's Codex. The summary below covers "
                + "its earlier part. Every message, command and output of that part is in " + transcript + "\n";
    }

    void add(Message message) {
        if (message instanceof Message.Prompt prompt && prompt.sender() == Message.Sender.USER) {
            String text = prompt.content().text();
            turns.add(new Turn(text.isEmpty() ? "[An image]" : Content.excerpt(text, MOST_CHARACTERS), ""));
        } else if (message instanceof Message.Answer answer && !turns.isEmpty()) {
            Turn last = turns.removeLast();
            turns.add(new Turn(last.prompt(), Content.excerpt(answer.text().text(), MOST_CHARACTERS)));
        } else if (message instanceof Message.Use use && use.tool().changesFile()) {
            String path = use.tool().input().get(Tool.FILE_PATH).text();
            files.remove(path);
            files.add(path);
        } else if (message instanceof Message.Use use && !use.command().isEmpty()) {
            commands.addLast(use);
            if (commands.size() > RECENT_COMMANDS) {
                commands.removeFirst();
            }
        }
    }

    /** Adds the summary that Codex made when it compacted, which covers its earlier ones. */
    void addFromCodex(String text) {
        fromCodex = text.isBlank() ? fromCodex : text;
    }

    boolean hasCodexSummary() {
        return !fromCodex.isEmpty();
    }

    /** The size of the whole summary, or this many tokens if it is larger. */
    long tokensUpTo(long most) {
        long characters = fromCodex.length();
        for (Turn turn : turns) {
            characters += turn.prompt().length() + turn.answer().length();
        }
        return characters > most * Size.BYTES_PER_TOKEN
                ? most
                : Math.min(
                        most,
                        Size.of(prompt(text(turns.size(), MOST_CHARACTERS), Instant.EPOCH))
                                .tokens());
    }

    /** The most detailed summary that is no larger than this, or else the smallest there is. */
    Message.Prompt within(long tokens, Instant time) {
        IntFunction<Message.Prompt> cut = characters -> prompt(text(turns.size(), characters), time);
        if (Size.of(cut.apply(LEAST_CHARACTERS)).fits(tokens)) {
            return largest(LEAST_CHARACTERS, MOST_CHARACTERS, tokens, cut);
        }
        return largest(
                0, turns.size(), tokens, kept -> prompt(kept == 0 ? opening : text(kept, LEAST_CHARACTERS), time));
    }

    /** Doubles and then bisects, so that no trial is much larger than the result. */
    private static Message.Prompt largest(int least, int most, long tokens, IntFunction<Message.Prompt> make) {
        int fits = least;
        int tooMany = most + 1;
        while (tooMany - fits > 1 + fits / 64) {
            int trial = Math.min(fits * 4 + 1, (fits + tooMany) / 2);
            if (Size.of(make.apply(trial)).fits(tokens)) {
                fits = trial;
            } else {
                tooMany = trial;
            }
        }
        return make.apply(fits);
    }

    private static Message.Prompt prompt(String text, Instant time) {
        return new Message.Prompt(time, Content.of(text), Message.Sender.SUMMARY);
    }

    private String text(int keptTurns, int characters) {
        StringBuilder text = new StringBuilder(opening);
        if (!fromCodex.isEmpty()) {
            text.append("\n## Codex's own summary\n\n")
                    .append(Content.excerpt(fromCodex, characters * 16))
                    .append('\n');
        }
        int skipped = turns.size() - keptTurns;
        for (int index = 0; index < turns.size(); index += index == 0 ? 1 + skipped : 1) {
            Turn turn = turns.get(index);
            text.append("\n## Turn ").append(index + 1);
            text.append("\nUser: ")
                    .append(Content.excerpt(turn.prompt(), characters))
                    .append('\n');
            if (!turn.answer().isEmpty()) {
                text.append("Assistant: ")
                        .append(Content.excerpt(turn.answer(), characters))
                        .append('\n');
            }
            if (index == 0 && skipped > 0) {
                text.append("\n[").append(Units.count(skipped, "turn")).append(" left out]\n");
            }
        }
        text.append(files.isEmpty() ? "" : "\n## Files changed, the latest last\n");
        for (String file : List.copyOf(files).subList(Math.max(0, files.size() - RECENT_FILES), files.size())) {
            text.append("- ").append(file).append('\n');
        }
        text.append(commands.isEmpty() ? "" : "\n## The last commands\n");
        for (Message.Use use : commands) {
            text.append("- ")
                    .append(Content.excerpt(use.command(), COMMAND_CHARACTERS).replace('\n', ' '));
            text.append(use.tool().failed() ? " (failed)\n" : "\n");
        }
        return text.toString();
    }
}
