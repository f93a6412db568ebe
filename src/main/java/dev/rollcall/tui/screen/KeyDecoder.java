package dev.rollcall.tui.screen;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.googlecode.lanterna.input.CharacterPattern;
import com.googlecode.lanterna.input.EscapeSequenceCharacterPattern;
import com.googlecode.lanterna.input.KeyStroke;
import dev.rollcall.text.Cells;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Turns a terminal's bytes into keys, however they are split among reads. Lanterna's own decoder knows no bracketed
 * paste, and either takes a split arrow key for Esc or makes every Esc wait a quarter of a second.
 */
final class KeyDecoder {
    private static final char ESC = 0x1b;
    private static final String PASTE_START = "\033[200~";
    private static final String PASTE_END = "\033[201~";
    private static final int PATIENT_TICKS = 20;

    private final Consumer<Key> keys;
    private final int escapeTicks;
    private final CharacterPattern sequences = new EscapeSequenceCharacterPattern();
    /** The unfinished key, one char for each byte. */
    private final StringBuilder held = new StringBuilder();

    private boolean pasting;
    private int quietTicks;

    /** Makes a decoder that takes ESC for the Esc key once nothing has followed it for so many ticks. */
    KeyDecoder(Consumer<Key> keys, int escapeTicks) {
        this.keys = keys;
        this.escapeTicks = escapeTicks;
    }

    void accept(byte next) {
        quietTicks = 0;
        char c = (char) (next & 0xff);
        boolean continues = held.isEmpty() || pasting || continuesKey(c);
        if (!continues) {
            giveUp();
        }
        held.append(c);
        if (pasting) {
            if (held.indexOf(PASTE_END, held.length() - PASTE_END.length()) >= 0) {
                held.setLength(held.length() - PASTE_END.length());
                giveUp();
            }
        } else if (isComplete()) {
            String key = take();
            pasting = key.equals(PASTE_START);
            String name = key.charAt(0) == ESC ? sequenceName(key) : characterName(key);
            if (!name.isEmpty()) {
                keys.accept(Key.named(name));
            }
        }
    }

    /** Notes that a read found nothing. */
    void tick() {
        quietTicks++;
        if (quietTicks >= (isLoneEscape() ? escapeTicks : PATIENT_TICKS)) {
            giveUp();
        }
    }

    private boolean continuesKey(char c) {
        if (held.charAt(0) != ESC) {
            return (c & 0xc0) == 0x80;
        }
        return isLoneEscape() ? c == '[' || c == 'O' : c >= ' ' && c <= '~';
    }

    private boolean isComplete() {
        char first = held.charAt(0);
        if (first == ESC) {
            // The Linux console's function keys are ESC [ [ and a letter.
            char last = held.charAt(held.length() - 1);
            return held.length() > 2 && last >= '@' && last != '[';
        }
        return held.length() >= (first >= 0xf0 ? 4 : first >= 0xe0 ? 3 : first >= 0xc0 ? 2 : 1);
    }

    private boolean isLoneEscape() {
        return !pasting && held.length() == 1 && held.charAt(0) == ESC;
    }

    private void giveUp() {
        boolean escape = isLoneEscape();
        String text = take();
        if (pasting || escape) {
            keys.accept(pasting ? Key.paste(text) : Key.named("Esc"));
        }
        pasting = false;
    }

    private String take() {
        String text = new String(held.toString().getBytes(ISO_8859_1), UTF_8);
        held.setLength(0);
        return text;
    }

    private static String characterName(String character) {
        char c = character.charAt(0);
        return switch (c) {
            case '\r', '\n' -> "Enter";
            case '\t' -> "Tab";
            case '\b', 0x7f -> "Backspace";
            default -> c < ' ' ? "Ctrl-" + (char) (c + '@') : Cells.clean(character);
        };
    }

    private String sequenceName(String sequence) {
        List<Character> characters = new ArrayList<>();
        for (int i = 0; i < sequence.length(); i++) {
            characters.add(sequence.charAt(i));
        }
        CharacterPattern.Matching match = sequences.match(characters);
        KeyStroke stroke = match == null ? null : match.fullMatch;
        if (stroke == null) {
            return "";
        }
        // ESC O is the cursor keys' application mode, which Lanterna reads as Ctrl.
        String word = sequence.charAt(1) == '[' && (stroke.isCtrlDown() || stroke.isAltDown()) ? "Ctrl-" : "";
        return switch (stroke.getKeyType()) {
            case ArrowUp -> "Up";
            case ArrowDown -> "Down";
            case ArrowLeft -> word + "Left";
            case ArrowRight -> word + "Right";
            case PageUp -> "PgUp";
            case PageDown -> "PgDn";
            case ReverseTab -> "Shift-Tab";
            default -> stroke.getKeyType().name();
        };
    }
}
