package dev.rollcall.tui.screen;

import dev.rollcall.bus.Host;
import java.util.Locale;

/**
 * What the user's terminal can show.
 *
 * @param glyphs whether borders and bars may use box and block characters
 * @param unicode whether users' own text may hold more than ASCII
 * @param clipboard whether it understands, or safely ignores, a request to copy
 * @param remote whether it is at the far end of an SSH connection
 */
public record Look(boolean colour, boolean glyphs, boolean unicode, boolean clipboard, boolean remote) {
    private static final String GLYPHS = "─│┌┐└┘═║╔╗╚╝█░·•▸→";
    private static final String ASCII = "-|++++=|++++#.-*>>";

    public static Look of(Host host, boolean ascii) {
        String term = host.variable("TERM").orElse("");
        String locale = locale(host).toUpperCase(Locale.ROOT);
        boolean utf8 = locale.contains("UTF-8") || locale.contains("UTF8");
        boolean vintage = term.startsWith("vt");
        return new Look(
                !vintage && host.variable("NO_COLOR").isEmpty(),
                utf8 && !ascii && !vintage,
                // A login that names no character set is nearly always a UTF-8 terminal that was not asked.
                !ascii && (utf8 || !locale.contains(".")),
                !vintage && !term.equals("linux"),
                host.variable("SSH_CONNECTION").isPresent());
    }

    private static String locale(Host host) {
        String all = host.variables()
                .getOrDefault(Host.USER_LOCALE, host.variable("LC_ALL").orElse(""));
        return all.isEmpty()
                ? host.variable("LC_CTYPE").orElse(host.variable("LANG").orElse(""))
                : all;
    }

    /** The character, or its ASCII substitute if this terminal needs one. */
    String show(String character) {
        int glyph = glyphs ? -1 : GLYPHS.indexOf(character);
        if (glyph >= 0) {
            return ASCII.substring(glyph, glyph + 1);
        }
        return unicode || (character.length() == 1 && character.charAt(0) < 0x80) ? character : "?";
    }
}
