package dev.rollcall.session;

import dev.rollcall.bus.Problem;
import dev.rollcall.json.Json;
import java.util.Locale;

/**
 * A limit on a session's tokens: a number, or a share of the model's context window.
 *
 * @param amount tokens, or a percentage
 */
public record Budget(double amount, boolean percent) {
    public static Budget tokens(long tokens) {
        return new Budget((double) tokens, false);
    }

    /** Reads {@code 60000}, {@code 60k}, {@code 1.2m} or {@code 30%}. */
    public static Budget parse(String text) {
        String typed = text.strip().toLowerCase(Locale.ROOT).replace("_", "");
        boolean percent = typed.endsWith("%");
        int unit = typed.endsWith("k") ? 1000 : typed.endsWith("m") ? 1_000_000 : 1;
        String digits = (percent || unit > 1 ? typed.substring(0, typed.length() - 1) : typed).strip();
        Json number = Json.tryParse(digits);
        double amount = number.isNumber() ? Double.parseDouble(digits) * unit : 0;
        if (amount <= 0 || amount > (percent ? 100 : Integer.MAX_VALUE) || (!percent && amount < 1)) {
            throw Problem.usage(
                    "A budget is a number of tokens, such as 60k, or a share of the context window, such as 30%; not \""
                            + text + "\".");
        }
        return new Budget(amount, percent);
    }

    /** The limit in tokens, given the window. */
    public long in(long window) {
        return (long) (percent ? amount * (double) window / 100 : amount);
    }

    /** As {@link #parse} reads it. */
    @Override
    public String toString() {
        long whole = (long) amount;
        if (percent) {
            return (whole == amount ? Long.toString(whole) : Double.toString(amount)) + "%";
        }
        return whole % 1000 == 0 ? whole / 1000 + "k" : Long.toString(whole);
    }
}
