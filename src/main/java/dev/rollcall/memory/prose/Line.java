package dev.rollcall.memory.prose;

/**
 * One line of a {@link Document}, without its ending.
 *
 * @param index its place, from 0
 * @param source what to edit: its exact text, in which each byte that is not UTF-8 stands as a lone surrogate
 * @param text what to read and show: the source made {@link #plain}
 */
public record Line(int index, String source, String text) {
    /** Text of the same length, with U+FFFD for each bad byte, and a plain space for a no-break space and its kin. */
    public static String plain(String source) {
        char[] chars = source.toCharArray();
        boolean changed = false;
        for (int i = 0; i < chars.length; i++) {
            if (chars[i] >= 0xA0 && Character.getType(chars[i]) == Character.SPACE_SEPARATOR) {
                chars[i] = ' ';
                changed = true;
            }
        }
        return Lossless.printable(changed ? new String(chars) : source);
    }

    public int number() {
        return index + 1;
    }

    public boolean isBullet() {
        return text.length() > 1 && "-*+".indexOf(text.charAt(0)) >= 0 && " \t".indexOf(text.charAt(1)) >= 0;
    }

    public boolean isBlank() {
        return text.isBlank();
    }
}
