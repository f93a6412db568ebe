package dev.rollcall.cli;

import dev.rollcall.config.Settings;
import java.util.List;
import java.util.function.Function;

/**
 * One option of a verb.
 *
 * @param name without its dashes
 * @param letter the short form, or empty
 * @param value what help calls its value, or empty if it takes none
 * @param optional whether the value may be left out; the next word is then taken only if it is one of the choices
 * @param choices the values to offer in completion
 */
public record Flag(
        String name,
        String letter,
        String value,
        boolean optional,
        String help,
        Function<Settings, List<String>> choices) {

    public static final Flag CODEX_DIR =
            valued("codex-dir", "DIR", "the Codex home (default: $CODEX_HOME, else ~/.codex)");
    public static final Flag CODEX_BIN = valued("codex-bin", "FILE", "the Codex program, if it is not on PATH");
    public static final Flag JSON = toggle("json", "print the result as JSON");
    public static final Flag READ_ONLY = toggle("read-only", "refuse every write");
    public static final Flag YES =
            toggle("yes", "answer yes where rollcall would ask").withLetter("y");
    public static final Flag DEMO = toggle("demo", "use a generated scratch home, never real data");
    public static final Flag ASCII = toggle("ascii", "draw the app with ASCII alone");
    public static final Flag HELP = toggle("help", "show help").withLetter("h");
    public static final Flag VERSION = toggle("version", "show the version");

    /** The flags that every verb takes. */
    public static final List<Flag> GLOBAL =
            List.of(CODEX_DIR, CODEX_BIN, JSON, READ_ONLY, YES, DEMO, ASCII, HELP, VERSION);

    public static Flag toggle(String name, String help) {
        return valued(name, "", help);
    }

    public static Flag valued(String name, String value, String help) {
        return new Flag(name, "", value, false, help, settings -> List.of());
    }

    public Flag withLetter(String shortForm) {
        return new Flag(name, shortForm, value, optional, help, choices);
    }

    public Flag withChoices(String... values) {
        return new Flag(name, letter, value, optional, help, settings -> List.of(values));
    }

    public Flag withOptionalValue(Function<Settings, List<String>> values) {
        return new Flag(name, letter, value, true, help, values);
    }

    public boolean takesValue() {
        return !value.isEmpty();
    }

    /** Whether this word is the flag itself, with no value attached. */
    boolean isSpelled(String word) {
        return word.equals("--" + name) || (!letter.isEmpty() && word.equals("-" + letter));
    }

    /** Such as {@code -o, --output FILE}. */
    public String synopsis() {
        String argument = optional ? "[=" + value + "]" : takesValue() ? " " + value : "";
        return (letter.isEmpty() ? "" : "-" + letter + ", ") + "--" + name + argument;
    }
}
