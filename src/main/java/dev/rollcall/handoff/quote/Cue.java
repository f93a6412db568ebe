package dev.rollcall.handoff.quote;

import dev.rollcall.text.Cells;
import dev.rollcall.text.secret.Secrets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Words by which a sentence shows what it is about. They only choose what to quote. */
enum Cue {
    RULE("never|always|don't|don’t|do not|must|only|keep |avoid|instead|make sure|不要|必须" + "|禁止"),
    DECISION("decided|decision|chose|chosen|opted|went with|settled on|instead of|rather than"
            + "|ruled out|rejected|决定|选择了|而不是"),
    RISK("risk|caveat|warning|careful|beware|untested|not tested|not verified|did not run"
            + "|didn't run|didn’t run|could not|couldn't|couldn’t|unable to|blocked|blocker"
            + "|flaky|still fail|风险|注意|无法"),
    NEXT("next step|next action|next:|next,|next i|next we|next up| next.|remaining:|remaining work"
            + "|remaining step|remains|still need|still to|still open|still have to|left to do"
            + "|todo|to do:|follow-up|not yet|haven't yet|haven’t yet|not done|下一步|接下来|待办|还需");

    private static final Pattern BULLET = Pattern.compile("\\s*(?:[-*•+]|\\d{1,2}[.)、])\\s+(?:\\[ ] )?(.+)");
    private static final Pattern TITLE = Pattern.compile("\\*\\*[^*]+\\*\\*|[A-Z][a-z]+( [A-Za-z]+)?");
    private static final Pattern SENTENCE_END =
            Pattern.compile("(?<=[.!?])(?<!e\\.g\\.|i\\.e\\.)\\s+(?=[A-Z`])|(?<=[。！？])");
    /** Words that are too common in a sentence, but tell enough in a heading. */
    private static final Pattern OPEN_WORK =
            Pattern.compile("(?i)\\b(?:next|remaining|left|open|outstanding|pending|to do)\\b");

    private static final int LONGEST_SENTENCE = 600;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> words;

    /** The words are separated by bars. */
    Cue(String words) {
        this.words = List.of(words.split("\\|", -1));
    }

    boolean isIn(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        for (String word : words) {
            if (lower.contains(word)) {
                return true;
            }
        }
        return false;
    }

    /** The sentences of a message that hold a cue, and the items of a list whose heading holds one. */
    List<String> quotes(String message) {
        List<String> quotes = new ArrayList<>();
        if (!isIn(message) && (this != NEXT || !message.contains("\n"))) {
            return quotes;
        }
        boolean code = false;
        boolean listed = false;
        for (String line : Secrets.redact(Cells.clean(message)).split("\n", -1)) {
            code ^= line.strip().startsWith("```");
            if (code || line.isBlank() || line.strip().startsWith("```")) {
                continue;
            }
            Matcher bullet = BULLET.matcher(line);
            boolean item = bullet.matches();
            String text = (item ? bullet.group(1) : line).strip();
            if (item && listed) {
                quotes.add(Excerpt.of(text, LONGEST_SENTENCE));
            } else if (isHeading(text, item)) {
                listed = isIn(text) || (this == NEXT && OPEN_WORK.matcher(text).find());
            } else {
                listed &= line.startsWith(" ");
                for (String sentence : isIn(text) ? SENTENCE_END.split(text, -1) : new String[0]) {
                    if (isIn(sentence)) {
                        quotes.add(Excerpt.of(sentence, LONGEST_SENTENCE));
                    }
                }
            }
        }
        return quotes;
    }

    private static boolean isHeading(String line, boolean item) {
        return !item
                && (line.startsWith("#")
                        || line.endsWith(":")
                        || line.endsWith("：")
                        || TITLE.matcher(line).matches());
    }
}
